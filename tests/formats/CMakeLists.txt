find_package(PNG REQUIRED)

qs_add_test(formats
    SOURCES forms_test.cpp placements_test.cpp problems_test.cpp writing_test.cpp
    LIBRARIES qs_formats fmt::fmt PNG::PNG)
target_compile_definitions(test-formats PRIVATE QS_SHARED_DATA="${QS_SHARED_DATA}")
