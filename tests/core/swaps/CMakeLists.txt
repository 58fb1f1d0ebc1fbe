qs_add_test(swaps SOURCES array_test.cpp planted.cpp search_test.cpp state_test.cpp
    LIBRARIES qs::core
    THREADED swap_search/*thread*)
