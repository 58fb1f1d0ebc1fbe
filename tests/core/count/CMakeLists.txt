qs_add_test(count
    SOURCES count_test.cpp
    LIBRARIES qs::core Threads::Threads
    THREADED counting/*thread*)
