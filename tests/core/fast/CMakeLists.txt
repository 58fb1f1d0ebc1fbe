qs_add_test(fast
    SOURCES fast_test.cpp parts_test.cpp
    LIBRARIES qs::core Threads::Threads
    THREADED */*thread* fast/pausing*)
target_compile_options(test-fast PRIVATE -Wno-psabi)
