qs_add_test(base
    SOURCES base_test.cpp
    LIBRARIES qs::core Threads::Threads
    THREADED base/a_pool_runs* base/a_helper*)
