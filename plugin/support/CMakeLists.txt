# What every program with a command line needs, whatever it solves.
add_library(qs_support STATIC memory.cpp numbers.cpp)
target_link_libraries(qs_support PRIVATE qs::core fmt::fmt)
