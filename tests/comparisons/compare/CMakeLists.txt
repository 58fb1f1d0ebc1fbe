qs_add_test(compare
    SOURCES analysis_test.cpp models_test.cpp records_test.cpp report_test.cpp running_test.cpp
    LIBRARIES qs_compare)
target_compile_definitions(test-compare PRIVATE
    QS_COMPARE_FIXTURE="${CMAKE_CURRENT_SOURCE_DIR}/format-1.jsonl")

foreach(case bad_input interruption parallel every_experiment release_1 terminal manual
             benchmarks outside_benchmarks)
    add_test(NAME compare-${case} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/program_test.sh ${case}
             $<TARGET_FILE:qs-compare> ${PROJECT_SOURCE_DIR})
    set_tests_properties(compare-${case} PROPERTIES
        SKIP_RETURN_CODE 77 TIMEOUT 600 ENVIRONMENT ${qs_known_leaks})
endforeach()

foreach(peer gprolog clingo cadical cp-sat missing command)
    add_test(NAME compare-peers-${peer} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/peers_test.sh ${peer}
             $<TARGET_FILE:qs-compare> ${PROJECT_SOURCE_DIR})
    set_tests_properties(compare-peers-${peer} PROPERTIES
        SKIP_RETURN_CODE 77 TIMEOUT 600 ENVIRONMENT ${qs_known_leaks})
endforeach()
