// fzn-qs against MiniZinc's own flattening time, and against Gecode's solver on the same model.

#include <fstream>

#include <fmt/core.h>

#include "compare/benchmarks/subjects.hpp"
#include "compare/sections/columns.hpp"
#include "compare/solvers/solvers.hpp"

namespace qs::compare {
namespace {

// Writes the model into the run's folder, and returns the command that makes model.fzn of it.
Names flattening(const Trial& trial, const std::string& form, const Names& solver_flags,
                 const std::string& solve_item) {
    std::ofstream("model.mzn") << fmt::format("include \"queens_{}.mzn\"; n = {}; {}\n", form,
                                              trial.run.n, solve_item);
    return joined({{"env", std::string("MZN_SOLVER_PATH=") + QS_MZN_SOLVERS, "minizinc", "-c", "-I",
                    QS_MZN_MODELS, "model.mzn", "--solver"},
                   solver_flags});
}

Solver flattener(const std::string& form) {
    const auto solve = [form](Trial& trial) {
        trial.time_program(flattening(trial, form, {"qs"}, "")).require_success();
        return Answer{};
    };
    return {
        .name = "flatten", .solve = solve, .role = Solver::Role::measures, .needs_folder = true};
}

Solver flatzinc_solver(std::string name, const std::string& program, const std::string& form,
                       const Names& solver_flags, const std::string& solve_item = "") {
    const auto solve = [=](Trial& trial) {
        trial.hold_clock();
        run_program(flattening(trial, form, solver_flags, solve_item)).require_success();
        const ProgramResult result = trial.time_program(
            {program, "-r", std::to_string(trial.run.seed), "-t",
             fmt::format("{:.0f}", 1000 * trial.run.limits.seconds), "model.fzn"});
        result.require_success();
        if (result.output.starts_with("=====UNKNOWN")) return Answer{};
        return Answer{Status::solved, read_placement(result.output, trial.run.n)};
    };
    return {.name = std::move(name), .solve = solve, .needs_folder = true};
}

Comparisons compare_minizinc(const Request& request) {
    const Names gecode{"gecode", "-G", "std"};  // Debian's own library cannot include globals.mzn.
    const std::string median = "solve :: int_search(q, first_fail, indomain_median) satisfy;";
    const Limits limits = limits_or(request, 3);
    Comparisons comparisons;
    for (const std::string form : {"alldifferent", "pairwise", "abs", "matrix"}) {
        Comparison small{.model = form, .sizes = {at_most(request, 100)}, .limits = limits};
        // As pairs, which is what Gecode's solver gets, the large boards would not fit in memory.
        Sizes sizes = form == "alldifferent" ? sizes_or(request, {10'000}) : Sizes{};
        sizes.push_back(small.sizes.front());
        comparisons.push_back({.model = form, .solvers = {flattener(form)}, .sizes = sizes});
        comparisons.push_back({.model = form,
                               .solvers = {flatzinc_solver("fzn-qs", QS_FZN_PROGRAM, form, {"qs"})},
                               .sizes = sizes,
                               .limits = limits});
        small.once = true;  // These searches draw no random numbers.
        small.solvers = {flatzinc_solver("fzn-gecode", "fzn-gecode", form, gecode)};
        if (form != "matrix") {
            small.solvers.push_back(
                flatzinc_solver("fzn-gecode-median", "fzn-gecode", form, gecode, median));
        }
        comparisons.push_back(small);
    }
    return comparisons;
}

void show_minizinc(Document& document, const Runs& runs) {
    document.add(table_of(
        "bench-minizinc", by_case(runs),
        {model_column("form"), size_column(), column_of("flattening", "flatten"),
         column_of("fzn-qs", "fzn-qs"), ratio_column("fzn-qs / flattening", "fzn-qs", "flatten"),
         column_of("fzn-gecode", "fzn-gecode"),
         column_of("fzn-gecode, first-fail and median", "fzn-gecode-median")}));
}

}  // namespace

Subjects minizinc_subjects() {
    return {{"minizinc", "fzn-qs against flattening and against Gecode's solver", compare_minizinc,
             show_minizinc}};
}

}  // namespace qs::compare
