# Everything but the command line, which the tests link too.
add_library(qs_compare STATIC
    analysis/growth.cpp
    analysis/quantile.cpp
    analysis/runs.cpp
    experiments/experiments.cpp
    experiments/instances.cpp
    experiments/plan.cpp
    program/commands.cpp
    program/progress_line.cpp
    program/values.cpp
    records/open_file.cpp
    records/record.cpp
    records/results_file.cpp
    report/csv.cpp
    report/document.cpp
    report/gnuplot.cpp
    report/html.cpp
    report/markdown.cpp
    report/publish.cpp
    report/wording.cpp
    running/campaign.cpp
    running/isolation.cpp
    running/machine.cpp
    running/program.cpp
    running/solver.cpp
    running/worker.cpp
    sections/claims.cpp
    sections/distributions.cpp
    sections/growth_laws.cpp
    sections/hybrid.cpp
    sections/method.cpp
    sections/paper_tables.cpp
    sections/pieces.cpp
    sections/scaling.cpp
    sections/transition.cpp
    solvers/core_solvers.cpp
    solvers/gecode_solvers.cpp
    solvers/measuring_solvers.cpp
    solvers/outside_solver.cpp
    solvers/own_solvers.cpp
)
target_include_directories(qs_compare PUBLIC ${PROJECT_SOURCE_DIR}/comparisons)
target_link_libraries(qs_compare
    PUBLIC qs::core qs_formats
    PRIVATE qs::gecode qs_models qs_baselines qs_support fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(qs_compare PRIVATE
    QS_COMPARE_RELEASE="${PROJECT_VERSION}"
    QS_COMPARE_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} $<CONFIG>")

add_executable(qs-compare program/main.cpp)
target_link_libraries(qs-compare PRIVATE qs_compare CLI11::CLI11)
