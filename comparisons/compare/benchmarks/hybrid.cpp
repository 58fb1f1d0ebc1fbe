// The engine against Gecode's own searches: where it optimises, where it cannot help, and where
// its schedule must find out which is the case.

#include <algorithm>
#include <memory>
#include <set>

#include "compare/benchmarks/subjects.hpp"
#include "compare/sections/columns.hpp"
#include "compare/solvers/gecode_search.hpp"
#include "models/variants.hpp"
#include "models/weighted.hpp"

namespace qs::compare {
namespace {

using models::Variant;
using models::VariantQueens;

constexpr std::size_t all_solutions = std::numeric_limits<std::size_t>::max();

struct Enumeration {
    Variant variant;
    std::size_t wanted = all_solutions;
};

struct Found {
    std::vector<Placement> solutions{};
    bool exhausted = false;  // The engine says that there is no further one.
};

template <template <class> class Engine>
Found enumerate(VariantQueens& model, const Gecode::Search::Options& options, std::uint64_t seed,
                std::size_t wanted) {
    auto engine = engine_for<Engine>(model, options, {.seed = seed});
    Found found;
    while (found.solutions.size() < wanted) {
        const std::unique_ptr<VariantQueens> solution(engine.next());
        if (!solution) return {std::move(found.solutions), !engine.stopped()};
        found.solutions.push_back(models::placement_of(solution->q));
    }
    return found;
}

void check_solutions(Variant variant, const std::vector<Placement>& solutions) {
    std::set<Placement> seen;
    Index cost = std::numeric_limits<Index>::max();
    for (const Placement& solution : solutions) {
        if (const Verdict verdict = verify(solution); !verdict) throw WrongAnswer(verdict.reason);
        if (!meets(variant, solution)) throw WrongAnswer("it breaks the model's addition");
        if (!seen.insert(solution).second) throw WrongAnswer("it repeats a solution");
        if (variant == Variant::cost && std::exchange(cost, solution[0]) <= solution[0]) {
            throw WrongAnswer("a solution is no better than the one before");
        }
    }
}

// Gecode is asked whether solutions were missed, unless the model itself shows that none was.
void check_exhaustion(Variant variant, VariantQueens& model, const std::vector<Placement>& found) {
    if (variant == Variant::pigeon || variant == Variant::impossible_sum) return;
    const bool optimises = variant == Variant::cost;
    if (optimises && !found.empty() && found.back()[0] == 0) return;
    if (optimises && !found.empty()) {
        Gecode::rel(model, model.cost, Gecode::IRT_LE, static_cast<int>(found.back()[0]));
    }
    const std::size_t claimed = optimises ? 0 : found.size();
    if (enumerate<Gecode::DFS>(model, {}, 0, claimed + 1).solutions.size() > claimed) {
        throw WrongAnswer("it ends before the last solution");
    }
}

// A search too short to time alone is repeated, as often as the run's parameter says.
template <template <class> class Engine>
Solver enumerator(std::string name, Enumeration task) {
    const auto search = [task](Trial& trial, Gecode::Search::Options& options) {
        const Index repeats = std::max(trial.run.parameter, Index{1});
        trial.hold_clock();
        VariantQueens model(task.variant, static_cast<int>(trial.run.n));
        std::vector<Found> searches(repeats);
        trial.start_clock();
        std::uint64_t seed = (trial.run.seed - 1) * repeats;
        for (Found& found : searches)
            found = enumerate<Engine>(model, options, ++seed, task.wanted);
        trial.stop_clock();

        for (const Found& found : searches) {
            check_solutions(task.variant, found.solutions);
            if (found.exhausted) check_exhaustion(task.variant, model, found.solutions);
        }
        return Answer{.counts = {{"solutions", searches.front().solutions.size()}}};
    };
    return gecode_solver(std::move(name), "", search, Solver::Role::measures);
}

Comparison enumerating(const Request& request, std::string model, Enumeration task, Sizes sizes,
                       Index repeats = 0) {
    const bool optimises = task.variant == Variant::cost;
    return {std::move(model),
            empty_board,
            {optimises ? enumerator<QSBAB>("qs", task) : enumerator<QS>("qs", task),
             optimises ? enumerator<Gecode::BAB>("gecode", task)
                       : enumerator<Gecode::DFS>("gecode", task)},
            std::move(sizes),
            {repeats},
            // Backtracking on the large boards would take all the memory that it can get.
            {limits_or(request, 8).seconds, Limits{}.mebibytes}};
}

double cpu_seconds_a_search(const Record& record) {
    // Of a run that was killed, only the wall time is known.
    const double seconds = record.cpu_seconds > 0 ? record.cpu_seconds : seconds_of(record);
    return seconds / std::max(record.run.parameter, Index{1});
}

void add_enumerations(Document& document, std::string id, const Runs& runs) {
    const CellText median = [](const Runs& cell) {
        return median_with_outcomes(cell, cpu_seconds_a_search);
    };
    const CellText worst = [](const Runs& cell) {
        return time_text(cell.quantile(cpu_seconds_a_search, 1));
    };
    const auto worst_ratio = [](const Runs& row) {
        return ratio_text(row.of_solver("qs"), row.of_solver("gecode"), [](const Runs& cell) {
            return cell.quantile(cpu_seconds_a_search, cell.front().run.solver == "qs" ? 1 : 0.5);
        });
    };
    const CellText peak = [](const Runs& cell) {
        return whole_text(cell.quantile(mebibytes_of, 1).value);
    };
    document.add(
        table_of(std::move(id), by_case(runs),
                 {model_column(),
                  size_column(),
                  column_of("our solutions", "qs", median_text(count_of("solutions"))),
                  column_of("ours", "qs", median),
                  column_of("worst seed", "qs", worst),
                  column_of("Gecode", "gecode", median),
                  ratio_column("ours / Gecode", "qs", "gecode", median_of(cpu_seconds_a_search)),
                  {"worst / Gecode", worst_ratio},
                  column_of("our peak (MiB)", "qs", peak),
                  column_of("Gecode's", "gecode", peak)}));
}

template <template <class> class Engine>
Solver on_weights(std::string name, double rows_freed = 0) {
    const auto weights_of = [](const Trial& trial) { return trial.instance.tables.at("weights"); };
    return optimiser<Engine, models::WeightedQueens>(std::move(name), weights_of, rows_freed);
}

Comparisons compare_hybrid(const Request& request) {
    const auto on = [&](std::string model, Enumeration task, Sizes sizes) {
        for (Index& n : sizes) n = at_most(request, n);
        return enumerating(request, std::move(model), task, std::move(sizes));
    };
    return {on("all-solutions", {Variant::plain}, {8, 12}),
            on("impossible-sum", {Variant::impossible_sum}, {8, 12}),
            on("ascending-all", {Variant::ascending_half}, {16}),
            on("ascending-first", {Variant::ascending_half, 1}, {30}),
            on("point-symmetric", {Variant::point_symmetric, 1}, {30}),
            {.model = "weighted",
             .make_instance = [](const Run& run) { return board_with_weights(run, run.seed); },
             .solvers = {on_weights<QSBAB>("qsbab"), on_weights<Gecode::BAB>("bab"),
                         on_weights<RestartingBab>("lns-20", 20),
                         on_weights<RestartingBab>("lns-60", 60)},
             .sizes = sizes_or(request, {200, 1'000}),
             .limits = at_most_seconds(request, 5)}};
}

void show_hybrid(Document& document, const Runs& runs) {
    add_enumerations(document, "bench-hybrid", runs.of_solvers({"qs", "gecode"}));
    document.add(table_of("bench-hybrid-weighted", by_case(of_models(runs, {"weighted"})),
                          {size_column(), column_of("qs::QSBAB", "qsbab", objective_text),
                           column_of("BAB", "bab", objective_text),
                           column_of("Gecode's LNS, 20 rows free", "lns-20", objective_text),
                           column_of("60 rows free", "lns-60", objective_text)}));
}

Comparisons compare_schedule(const Request& request) {
    constexpr std::size_t many = 10'000;
    return {enumerating(request, "cost", {Variant::cost}, sizes_or(request, {1'000, 10'000})),
            enumerating(request, "zigzag", {Variant::zigzag, many}, sizes_or(request, {100})),
            enumerating(request, "apart", {Variant::apart, many}, sizes_or(request, {100})),
            enumerating(request, "pigeon", {Variant::pigeon}, sizes_or(request, {1'000'000})),
            enumerating(request, "loop", {Variant::plain}, {at_most(request, 6)}, 200)};
}

void show_schedule(Document& document, const Runs& runs) {
    add_enumerations(document, "bench-schedule", runs);
}

}  // namespace

Subjects hybrid_subjects() {
    return {{"hybrid", "The engine against DFS, BAB and Gecode's LNS", compare_hybrid, show_hybrid},
            {.name = "schedule",
             .summary = "The engine against DFS and BAB on models that strain its schedule",
             .compare = compare_schedule,
             .show = show_schedule,
             .quick_seeds = 5}};
}

}  // namespace qs::compare
