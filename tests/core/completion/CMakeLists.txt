qs_add_test(completion SOURCES local_search_test.cpp LIBRARIES qs::core
    THREADED local_search/*thread*)

if(TARGET qs_csplib_cases)
    qs_add_test(csplib SOURCES csplib_test.cpp LIBRARIES qs_csplib_cases)
    target_compile_definitions(test-csplib PRIVATE QS_SHARED_DATA="${QS_SHARED_DATA}")
    if(NOT IS_DIRECTORY ${QS_SHARED_DATA}/csplib)
        set_tests_properties(csplib PROPERTIES DISABLED ON)
    endif()
endif()
