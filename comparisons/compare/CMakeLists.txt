# A library of its own, because the core's tests read the same cases.
add_library(qs_csplib_cases STATIC benchmarks/csplib_cases.cpp)
target_include_directories(qs_csplib_cases PUBLIC ${PROJECT_SOURCE_DIR}/comparisons)
target_link_libraries(qs_csplib_cases PUBLIC qs::core PRIVATE qs_formats)

find_package(PkgConfig REQUIRED)
pkg_check_modules(Md4c REQUIRED IMPORTED_TARGET md4c-html)

# Everything but the command lines, which the tests link too.
add_library(qs_compare STATIC
    analysis/growth.cpp
    benchmarks/core.cpp
    benchmarks/csplib.cpp
    benchmarks/engine.cpp
    benchmarks/families.cpp
    benchmarks/files.cpp
    benchmarks/hybrid.cpp
    benchmarks/minizinc.cpp
    benchmarks/objectives.cpp
    benchmarks/subjects.cpp
    benchmarks/swaps.cpp
    experiments/experiments.cpp
    experiments/instances.cpp
    experiments/other_models.cpp
    experiments/plan.cpp
    program/commands.cpp
    records/record.cpp
    records/results_file.cpp
    report/csv.cpp
    report/gnuplot.cpp
    report/html.cpp
    report/publish.cpp
    running/campaign.cpp
    running/isolation.cpp
    running/machine.cpp
    running/program.cpp
    running/solver.cpp
    sections/claims.cpp
    sections/distributions.cpp
    sections/growth_laws.cpp
    sections/hybrid.cpp
    sections/laws.cpp
    sections/method.cpp
    sections/other_models.cpp
    sections/paper_tables.cpp
    sections/pieces.cpp
    sections/scaling.cpp
    sections/transition.cpp
    solvers/cadical.cpp
    solvers/core_solvers.cpp
    solvers/gecode_solvers.cpp
    solvers/instance_file.cpp
    solvers/measuring_solvers.cpp
    solvers/outside_solver.cpp
    solvers/own_solvers.cpp
    solvers/peers.cpp
)
target_include_directories(qs_compare PUBLIC ${PROJECT_SOURCE_DIR}/comparisons)
target_link_libraries(qs_compare
    PUBLIC qs::core qs_formats qs_models qs_baselines
    PRIVATE qs::gecode qs_csplib_cases qs_support fmt::fmt nlohmann_json::nlohmann_json PkgConfig::Md4c)
target_compile_definitions(qs_compare PRIVATE
    QS_COMPARE_RELEASE="${PROJECT_VERSION}"
    QS_COMPARE_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} $<CONFIG>"
    QS_PEER_MODELS="${PROJECT_SOURCE_DIR}/comparisons/peers"
    # What the benchmarks time from outside.
    QS_PROGRAM="$<TARGET_FILE:qs>"
    QS_FZN_PROGRAM="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fzn-qs"
    QS_MZN_SOLVERS="${PROJECT_BINARY_DIR}/share/minizinc/solvers"
    QS_MZN_MODELS="${PROJECT_SOURCE_DIR}/models/minizinc")
qs_allow_meta_engines_on_the_stack(qs_compare)

add_executable(qs-compare program/main.cpp)
target_link_libraries(qs-compare PRIVATE qs_compare qs_support fmt::fmt CLI11::CLI11)

add_executable(qs-bench program/bench_main.cpp)
target_link_libraries(qs-bench PRIVATE qs_compare CLI11::CLI11)
add_dependencies(qs-bench qs)
if(TARGET fzn-qs)
    add_dependencies(qs-bench fzn-qs)
endif()
