qs_add_test(fast
    SOURCES count_test.cpp fast_test.cpp parts_test.cpp
    LIBRARIES qs::core Threads::Threads
    THREADED */*thread* fast/pausing* fast_parts/a_pool_runs*)
target_compile_options(test-fast PRIVATE -Wno-psabi)
