qs_add_test(detect SOURCES detect_test.cpp model_test.cpp sequence_test.cpp LIBRARIES qs::core)
