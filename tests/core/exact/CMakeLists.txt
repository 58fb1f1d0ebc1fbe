qs_add_test(exact
    SOURCES exact_test.cpp refutation_test.cpp
    LIBRARIES qs::core
    THREADED exact_search/rows_too_wide*)
