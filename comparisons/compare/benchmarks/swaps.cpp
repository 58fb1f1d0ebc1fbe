// The swap search against searches that were written for one problem, and on two threads.

#include "compare/benchmarks/families.hpp"
#include "compare/sections/columns.hpp"
#include "core/swaps/search.hpp"
#include "models/weighted.hpp"

namespace qs::compare {
namespace {

using models::Family;

// As the engine would read three `distinct`, but without Gecode.
Answer swap_queens(Trial& trial) {
    namespace swaps = detail::swaps;
    const Index n = trial.run.n;
    const auto model = std::make_shared<detail::Model>();
    model->add_variable({{{0, static_cast<int>(n) - 1}}});
    while (model->variable_count() < n) model->add_similar_variable();
    const auto rows = detail::Variables::stepping(n, 1);
    for (const int slope : {0, 1, -1}) {
        model->add(detail::Distinct{{rows}, detail::Sequence<int>::stepping(n, slope)});
    }
    detail::Context context(trial.run.seed);
    const auto search = swaps::make_search(model, rows, {}, context);
    for (auto step = search->advance(); step != swaps::Search::Step::solved;) {
        if (step == swaps::Search::Step::finished || trial.out_of_time()) return {};
        step = search->advance();
    }
    const swaps::Values values = search->values();
    trial.stop_clock();
    return {Status::solved, {values.begin(), values.end()}, counts_of(context.counters)};
}

Comparisons compare_swaps(const Request& request) {
    return {{.solvers = {{"swaps", "", swap_queens}}, .sizes = sizes_or(request, {1'000'000})}};
}

void show_swaps(Document& document, const Runs& runs) {
    document.add(table_of(
        "bench-swaps", by_case(runs),
        {size_column(), column_of("swap search", "swaps"), column_of("baseline", "textbook"),
         ratio_column("time against it", "swaps", "textbook"),
         column_of("bytes a queen", "swaps", median_text(bytes_a_queen))}));
}

Comparisons compare_programs(const Request& request) {
    Comparisons comparisons;
    for (const auto& [family, n] :
         {std::pair{Family::magic_square, 50}, std::pair{Family::langford, 300}}) {
        for (const Solver& program : request.outside_solvers) {
            if (program.name != name(family)) continue;
            comparisons.push_back(on_family(request, family, n, family_solver<QS>("qs", family)));
            comparisons.back().solvers.push_back(program);
        }
    }
    if (comparisons.empty() && contains(request.experiments, "bench-programs")) {
        throw Error("bench-programs needs qs-compare's --command for magic-square or langford");
    }
    return comparisons;
}

void show_programs(Document& document, const Runs& runs) {
    const auto theirs = [](const Runs& row) { return row.of_solver(model_name(row.front())); };
    document.add(table_of(
        "bench-programs", by_case(runs),
        {model_column(),
         size_column(),
         column_of("qs::QS", "qs"),
         {"program", [=](const Runs& row) { return cell_or_dash(theirs(row), median_time_text); }},
         {"our speed against it", [=](const Runs& row) {
              return ratio_text(theirs(row), row.of_solver("qs"), median_of(seconds_of));
          }}}));
}

// The time until the cost is at most the goal.
template <class Model, class Draw, class Cost>
Comparison race_to_a_goal(const Request& request, std::string model, Index n, Draw draw, Cost cost,
                          int goal) {
    const auto drawn = [draw](const Run& run) { return draw(static_cast<int>(run.n), 1); };
    const auto make_instance = [=](const Run& run) {
        const auto fault = [=, data = drawn(run)](const Placement& values) {
            return cost(data, values).value_or(goal + 1) <= unsigned(goal) ? "" : "it costs more";
        };
        return Instance{.has_solution = true, .further_fault = fault};
    };
    const auto on_threads = [=](std::string name, unsigned int threads) {
        const auto search = [=](Trial& trial, Gecode::Search::Options& options) {
            trial.hold_clock();
            Model posted(drawn(trial.run));
            trial.start_clock();
            options.threads = threads;
            QSBAB<Model> engine(&posted, options, {.seed = trial.run.seed});
            while (const std::unique_ptr<Model> best{engine.next()}) {
                if (best->total.val() > goal) continue;
                trial.stop_clock();
                return Answer{Status::solved, models::placement_of(best->q)};
            }
            return Answer{};
        };
        return gecode_solver(std::move(name), "", search);
    };
    return {.model = std::move(model),
            .make_instance = make_instance,
            .solvers = {on_threads("one-thread", 1), on_threads("two-threads", 2)},
            .sizes = {at_most(request, n)},
            .limits = at_most_seconds(request, 10)};
}

Comparisons compare_threads(const Request& request) {
    // The goals lie 2% above the least costs that are known, 922,187 and 7,726.
    Comparisons comparisons{
        race_to_a_goal<models::QuadraticAssignment>(
            request, "assignment", 30, models::random_facilities, models::traffic_of, 940'630),
        race_to_a_goal<models::Salesman>(request, "salesman", 100, models::random_cities,
                                         models::length_of, 7'880)};
    for (const auto& [family, n] : hard_families) {
        EngineSetup setup = benchmark_setup();
        comparisons.push_back(
            on_family(request, family, n, family_solver<QS>("one-thread", family, setup)));
        setup.threads = 2;
        comparisons.back().solvers.push_back(family_solver<QS>("two-threads", family, setup));
    }
    return comparisons;
}

void show_threads(Document& document, const Runs& runs) {
    document.add(table_of("bench-threads", by_case(runs),
                          {model_column(), size_column(), column_of("one thread", "one-thread"),
                           column_of("two threads", "two-threads"),
                           ratio_column("sooner", "one-thread", "two-threads")}));
    document.say("In the geometric mean: " +
                 ratio_text(runs.of_solver("one-thread"), runs.of_solver("two-threads"),
                            geometric_mean_of_medians) +
                 ".");
}

}  // namespace

Subjects swaps_subjects() {
    return {{.name = "programs",
             .summary = "The engine against programs that were written for one model",
             .compare = compare_programs,
             .show = show_programs,
             .quick_seeds = 5},
            {.name = "swaps",
             .summary = "The swap search on plain queens against the textbook baseline",
             .compare = compare_swaps,
             .show = show_swaps,
             .baseline_up_to = any_size},
            {.name = "threads",
             .summary = "The engine on two threads against one",
             .compare = compare_threads,
             .show = show_threads,
             .quick_seeds = 5}};
}

}  // namespace qs::compare
