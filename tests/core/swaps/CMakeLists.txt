qs_add_test(swaps SOURCES planted.cpp search_test.cpp state_test.cpp LIBRARIES qs::core
    THREADED swap_search/*thread*)
