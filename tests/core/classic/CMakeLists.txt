qs_add_test(classic
    SOURCES algorithms.cpp given_queens.cpp parts.cpp solver.cpp
    LIBRARIES qs::core)
