qs_add_test(detect SOURCES detect_test.cpp LIBRARIES qs::core)
# g++ 12 loses track of temporary aggregates that have a base class.
target_compile_options(test-detect PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
