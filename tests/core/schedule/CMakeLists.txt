qs_add_test(schedule SOURCES scheduler_test.cpp solver_test.cpp trace_test.cpp LIBRARIES qs::core)
