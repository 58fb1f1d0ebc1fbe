find_package(Boost 1.74 REQUIRED COMPONENTS unit_test_framework)

set(QS_SHARED_DATA ${PROJECT_SOURCE_DIR}/../shared CACHE PATH
    "A folder with CSPLib's instances under csplib/; the tests that need it skip without it")

add_library(qs_test_main OBJECT main.cpp)
target_link_libraries(qs_test_main PUBLIC Boost::unit_test_framework)
target_compile_definitions(qs_test_main PUBLIC BOOST_TEST_DYN_LINK)
target_include_directories(qs_test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

add_custom_target(threaded-tests)

set(qs_known_leaks
    LSAN_OPTIONS=print_suppressions=0:suppressions=${PROJECT_SOURCE_DIR}/tests/library_leaks.supp)

# qs_add_test(<name> SOURCES ... LIBRARIES ... [THREADED <filter>...]) builds test-<name> and
# registers it as <name>. The filters, as for --run_test, name the cases for ThreadSanitizer.
function(qs_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES;THREADED")
    add_executable(test-${name} ${test_SOURCES})
    set_target_properties(test-${name} PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(test-${name} PRIVATE qs_test_main ${test_LIBRARIES})
    # Optimising the tests any further takes longer than running them.
    target_compile_options(test-${name} PRIVATE $<$<CONFIG:Release>:-O1> $<$<CONFIG:Debug>:-O0>)
    add_test(NAME ${name} COMMAND test-${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT ${qs_known_leaks})
    if(test_THREADED AND QS_SANITIZE STREQUAL thread)
        list(TRANSFORM test_THREADED PREPEND --run_test=)
        add_test(NAME ${name}-threaded COMMAND test-${name} ${test_THREADED})
        set_tests_properties(${name}-threaded PROPERTIES TIMEOUT 600 LABELS threaded ENVIRONMENT
            TSAN_OPTIONS=suppressions=${PROJECT_SOURCE_DIR}/tests/library_locks.supp)
        add_dependencies(threaded-tests test-${name})
    endif()
endfunction()

add_test(NAME dependencies
         COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/dependencies.cmake)

add_subdirectory(core)
if(QsGecode_FOUND)
    add_subdirectory(engine)
endif()
if(QS_BUILD_PROGRAMS)
    add_subdirectory(formats)
    add_subdirectory(cli)
    if(QsGecode_FOUND)
        add_subdirectory(flatzinc)
        add_subdirectory(examples)
        add_subdirectory(comparisons)
        add_subdirectory(packaging)
        add_subdirectory(snippets)
    endif()
endif()
