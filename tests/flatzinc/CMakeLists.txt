if(NOT TARGET fzn-qs)
    return()
endif()

qs_add_test(flatzinc
    SOURCES constraints_test.cpp floats_test.cpp other_models_test.cpp queens_test.cpp
    LIBRARIES qs::core)
target_compile_definitions(test-flatzinc PRIVATE
    QS_FZN_PROGRAM="$<TARGET_FILE:fzn-qs>"
    QS_MZN_SOLVERS="${PROJECT_BINARY_DIR}/share/minizinc/solvers"
    QS_MZN_MODELS="${PROJECT_SOURCE_DIR}/models/minizinc")
add_dependencies(test-flatzinc fzn-qs)
# The longest test starts first.
set_tests_properties(flatzinc PROPERTIES COST 100)
