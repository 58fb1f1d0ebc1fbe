# Everything but the command line, so that the tests can link it.
add_library(qs_commands STATIC
    count.cpp
    draw.cpp
    problems.cpp
    solve.cpp
    trace_file.cpp
    verify.cpp
    watch.cpp
)
target_link_libraries(qs_commands PUBLIC qs_formats qs_support PRIVATE fmt::fmt)

add_executable(qs main.cpp)
target_link_libraries(qs PRIVATE qs_commands CLI11::CLI11 fmt::fmt)
target_compile_definitions(qs PRIVATE QS_VERSION="${PROJECT_VERSION}")

configure_file(qs.1.in qs.1 @ONLY)
install(TARGETS qs)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/qs.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
