// fzn-qs against MiniZinc's own flattening time, and against Gecode's solver on the same model;
// and whole runs of MiniZinc with fzn-qs.

#include <algorithm>
#include <cctype>
#include <fstream>
#include <sstream>

#include <fmt/core.h>

#include "compare/benchmarks/subjects.hpp"
#include "compare/sections/columns.hpp"
#include "compare/solvers/solvers.hpp"

namespace qs::compare {
namespace {

Names minizinc_command() {
    return {"env", std::string("MZN_SOLVER_PATH=") + QS_MZN_SOLVERS, "minizinc"};
}

std::string milliseconds_allowed(const Trial& trial) {
    return fmt::format("{:.0f}", 1000 * trial.run.limits.seconds);
}

// Writes the model into the run's folder, and returns the command that makes model.fzn of it.
Names flattening(const Trial& trial, const std::string& form, const Names& solver_flags,
                 const std::string& solve_item) {
    std::ofstream("model.mzn") << fmt::format("include \"queens_{}.mzn\"; n = {}; {}\n", form,
                                              trial.run.n, solve_item);
    return joined(
        {minizinc_command(), {"-c", "-I", QS_MZN_MODELS, "model.mzn", "--solver"}, solver_flags});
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
        const ProgramResult result =
            trial.time_program({program, "-r", std::to_string(trial.run.seed), "-t",
                                milliseconds_allowed(trial), "model.fzn"});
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

// The numbers in the output, each less one.
Placement columns_in(std::string output) {
    std::ranges::replace_if(
        output, [](unsigned char letter) { return std::isdigit(letter) == 0; }, ' ');
    std::istringstream numbers(output);
    Placement columns;
    for (Index column = 0; numbers >> column;) columns.push_back(column - 1);
    return columns;
}

Solver whole_minizinc(const std::string& model) {
    const auto solve = [model](Trial& trial) {
        const ProgramResult result = trial.time_program(
            joined({minizinc_command(),
                    {"--solver", "qs", "-r", std::to_string(trial.run.seed), "--time-limit",
                     milliseconds_allowed(trial), "-D", fmt::format("n={}", trial.run.n),
                     fmt::format("{}/{}.mzn", QS_MZN_MODELS, model)}}));
        result.require_success();
        if (result.output.starts_with("=====UNKNOWN")) return Answer{};
        if (result.output.starts_with("=====UNSATISFIABLE")) return Answer{Status::unsolvable};
        return Answer{Status::solved, columns_in(result.output)};
    };
    return {.name = "qs", .solve = solve, .needs_folder = true};
}

Instance board_to_walk(const Run& run) {
    Instance instance = empty_board(run);
    instance.cost = [](const Placement& columns) {
        std::uint64_t steps = 0;
        for (std::size_t row = 1; row < columns.size(); ++row) {
            steps += std::abs(std::int64_t{columns[row]} - columns[row - 1]);
        }
        return steps;
    };
    return instance;
}

Comparisons compare_variants(const Request& request) {
    using models::Family;
    const auto on = [&](const std::string& model, Family family, Index n) {
        Comparison comparison = on_family(request, family, n, whole_minizinc(model));
        comparison.model = model;
        return comparison;
    };
    return {on("symmetric", Family::symmetric, 5'000),
            on("two-boards", Family::two_boards, 5'000),
            on("spare-column", Family::spare_column, 5'000),
            on("toroidal", Family::torus, 29),
            {.model = "shortest-tour",
             .make_instance = board_to_walk,
             .solvers = {whole_minizinc("shortest-tour")},
             .sizes = {at_most(request, 100)},
             .limits = at_most_seconds(request, 3)}};
}

void show_variants(Document& document, const Runs& runs) {
    const auto objective = [](const Runs& row) {
        return cell_or_dash(of_models(row, {"shortest-tour"}), objective_text);
    };
    document.add(table_of(
        "bench-minizinc-variants", by_case(runs),
        {model_column(), size_column(), {"time", median_time_text}, {"objective", objective}}));
}

}  // namespace

Subjects minizinc_subjects() {
    return {{"minizinc", "fzn-qs against flattening and against Gecode's solver", compare_minizinc,
             show_minizinc},
            {.name = "minizinc-variants",
             .summary = "Variants of the queens through MiniZinc",
             .compare = compare_variants,
             .show = show_variants,
             .quick_seeds = 5}};
}

}  // namespace qs::compare
