set(sanitized 0)
if(QS_SANITIZE)
    set(sanitized 1)
endif()

qs_add_test(cli
    SOURCES limits_test.cpp program_test.cpp
    LIBRARIES qs_commands nlohmann_json::nlohmann_json)
target_compile_definitions(test-cli PRIVATE
    QS_PROGRAM_FOLDER="$<TARGET_FILE_DIR:qs>"
    QS_VERSION="${PROJECT_VERSION}"
    QS_TEST_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}"
    QS_MANUAL="${PROJECT_SOURCE_DIR}/docs/program.md"
    QS_MAN_PAGE="${PROJECT_SOURCE_DIR}/plugin/cli/qs.1.in"
    QS_SANITIZED=${sanitized})
add_dependencies(test-cli qs)
