// The solvers that need no Gecode.

#include <cmath>
#include <utility>

#include <qs/core.hpp>

#include "baselines/baselines.hpp"
#include "compare/solvers/names.hpp"
#include "compare/solvers/solvers.hpp"
#include "formats/strings.hpp"

namespace qs::compare {
namespace {

Solver with_constant(Algorithm algorithm, const std::string& constant) {
    const std::string plain = "core-" + std::string(name(algorithm));
    const auto solve = [=](Trial& trial) {
        SolveOptions options{.algorithm = algorithm};
        if (constant == "c") options.constants.c = trial.run.parameter;
        if (constant == "C2") options.constants.c2 = trial.run.parameter;
        return solve_in_core(trial, options);
    };
    return {plain + "-with-" + formats::lower_case(constant),
            plain + " with the run's parameter as " + constant, solve, Solver::Role::specialist};
}

Answer solve_by_textbook(Trial& trial) {
    if (!trial.instance.has_solution) return {};  // It would never end.
    return {Status::solved, baselines::textbook_qs4(trial.run.n, trial.run.seed)};
}

Answer solve_by_min_conflicts(Trial& trial) {
    auto [placement, columns_tried, moves] = baselines::min_conflicts(
        trial.instance.problem, trial.run.seed, [&trial] { return trial.out_of_time(); });
    const Status status = placement.empty() ? Status::unknown : Status::solved;
    return {status, std::move(placement), {{"draws", columns_tried}, {"moves", moves}}};
}

// Notes the time whenever the collisions have fallen by a fifth.
Solver collision_counter(Algorithm algorithm) {
    const auto solve = [=](Trial& trial) {
        Course course;
        const auto note = [&](const SearchEvent& event) {
            const bool has_fallen = event.grain == Grain::swap && !course.empty() &&
                                    5 * event.collisions <= 4 * course.back().second;
            if (!has_fallen && event.grain != Grain::start) return;
            course.emplace_back(std::round(trial.cpu_seconds() * 1e6) / 1e6, event.collisions);
        };
        Answer answer =
            solve_in_core(trial, {.algorithm = algorithm, .trace = {note, Grain::swap}});
        answer.course = std::move(course);
        return answer;
    };
    const std::string plain = "core-" + std::string(name(algorithm));
    return {"traced-" + std::string(name(algorithm)),
            plain + ", noting its collisions as they fall", solve, Solver::Role::specialist};
}

Solver pair_solver(const std::string& pair) {
    const std::map<std::string, decltype(SolveOptions::start)> starts{
        {"random", random_start}, {"qs3", [] { return qs3_start(); }}, {"1994", start_1994}};
    const std::map<std::string, decltype(SolveOptions::repair)> repairs{
        {"qs1", qs1_repair},
        {"qs2", [] { return qs2_repair(); }},
        {"qs4", qs4_repair},
        {"1994", repair_1994}};
    const std::string start = pair.substr(0, pair.find('+'));
    const std::string repair = pair.substr(pair.find('+') + 1);
    return core_solver(
        pair, "the " + start + " start with the " + repair + " repair",
        {.algorithm = Algorithm::qs4, .start = starts.at(start), .repair = repairs.at(repair)});
}

}  // namespace

Counts counts_of(const Counters& counters) {
    Counts counts;
    // A kind of search that never ran has measured nothing.
    for (Counts kind : {Counts{{"permutations", counters.permutations},
                               {"swaps_tested", counters.swaps_tested},
                               {"swaps_made", counters.swaps_made},
                               {"initial_collisions", counters.initial_collisions},
                               {"rows_placed", counters.rows_placed},
                               {"draws", counters.draws}},
                        Counts{{"nodes", counters.nodes}, {"failures", counters.failures}}}) {
        if (std::ranges::any_of(kind, [](const auto& count) { return count.second > 0; })) {
            counts.merge(kind);
        }
    }
    return counts;
}

Answer solve_in_core(Trial& trial, SolveOptions options) {
    options.seed = trial.run.seed;
    options.stop = [&trial] { return trial.out_of_time(); };
    Result result = solve(trial.instance.problem, options);
    return {result.status, std::move(result.placement), counts_of(result.counters),
            std::string(name(result.algorithm))};
}

Solver core_solver(std::string name, std::string summary, const SolveOptions& options) {
    return {std::move(name), std::move(summary),
            [options](Trial& trial) { return solve_in_core(trial, options); }};
}

Solver core_solver_named(const std::string& name) {
    for (const Solver& solver : core_solvers()) {
        if (solver.name == name) return solver;
    }
    throw std::logic_error("there is no solver " + name);
}

std::vector<Solver> core_solvers() {
    std::vector<Solver> solvers{
        core_solver("core-qs1", "QS1 without Gecode", {.algorithm = Algorithm::qs1}),
        core_solver("core-qs2", "QS2 without Gecode", {.algorithm = Algorithm::qs2}),
        core_solver("core-qs3", "QS3 without Gecode", {.algorithm = Algorithm::qs3}),
        core_solver("core-qs4", "QS4 without Gecode", {.algorithm = Algorithm::qs4}),
        core_solver("core-fast", "our successor to QS4, on one thread",
                    {.algorithm = Algorithm::fast}),
        core_solver("core-exact", "backtracking on bitsets", {.algorithm = Algorithm::exact}),
        core_solver("closed-form", "one fixed solution, from a formula",
                    {.algorithm = Algorithm::construct}),
        {"textbook", "the plain baseline: the 1994 form of QS4, untuned", solve_by_textbook},
        {"min-conflicts", "the heuristic of Minton, Johnston, Philips and Laird",
         solve_by_min_conflicts},
        with_constant(Algorithm::qs2, "C2"),
        with_constant(Algorithm::qs3, "c"),
        with_constant(Algorithm::qs4, "c")};
    for (const std::string& pair : pair_names()) solvers.push_back(pair_solver(pair));
    for (const auto algorithm : {Algorithm::qs1, Algorithm::qs2, Algorithm::qs3, Algorithm::qs4}) {
        solvers.push_back(collision_counter(algorithm));
    }
    return solvers;
}

}  // namespace qs::compare
