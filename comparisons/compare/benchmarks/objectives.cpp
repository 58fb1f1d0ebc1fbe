// qs::QSBAB beside Gecode's searches on a quadratic assignment and a travelling salesman.

#include "compare/benchmarks/subjects.hpp"
#include "compare/sections/columns.hpp"
#include "compare/solvers/gecode_search.hpp"
#include "models/weighted.hpp"

namespace qs::compare {
namespace {

// All seeds search one instance, so that one long run serves them all.
template <class Model, class Draw, class Cost>
void add_problem(Comparisons& comparisons, const Request& request, const std::string& model,
                 Index n, Draw draw, Cost cost, double values_freed) {
    const auto drawn = [draw](const Run& run) { return draw(static_cast<int>(run.n), 1); };
    const auto data_of = [drawn](const Trial& trial) { return drawn(trial.run); };
    const auto make_instance = [drawn, cost](const Run& run) {
        return Instance{.has_solution = true, .cost = std::bind_front(cost, drawn(run))};
    };
    const auto add = [&](const Solver& solver, double seconds, bool once) {
        comparisons.push_back({.model = model,
                               .make_instance = make_instance,
                               .solvers = {solver},
                               .sizes = {at_most(request, n)},
                               .limits = at_most_seconds(request, seconds),
                               .once = once});
    };
    add(optimiser<QSBAB, Model>("qsbab", data_of), 5, false);
    add(optimiser<Gecode::BAB, Model>("bab", data_of), 5, true);
    add(optimiser<RestartingBab, Model>("lns", data_of, values_freed), 5, false);
    add(optimiser<QSBAB, Model>("long", data_of), request.pick(30.0, 300.0), true);
}

Comparisons compare_objectives(const Request& request) {
    Comparisons comparisons;
    add_problem<models::QuadraticAssignment>(comparisons, request, "assignment", 30,
                                             models::random_facilities, models::traffic_of, 3);
    add_problem<models::Salesman>(comparisons, request, "salesman", 100, models::random_cities,
                                  models::length_of, 35);
    return comparisons;
}

void show_objectives(Document& document, const Runs& runs) {
    document.add(table_of(
        "bench-objectives", by_case(runs),
        {model_column(), size_column(), column_of("qs::QSBAB", "qsbab", objective_text),
         column_of("BAB", "bab", objective_text), column_of("Gecode's LNS", "lns", objective_text),
         column_of("long run", "long", objective_text),
         ratio_column("qs::QSBAB / long run", "qsbab", "long", median_of(count_of("objective")))}));
}

}  // namespace

Subjects objectives_subjects() {
    return {{.name = "objectives",
             .summary = "The engine against BAB and Gecode's LNS on an assignment and a tour",
             .compare = compare_objectives,
             .show = show_objectives,
             .quick_seeds = 5}};
}

}  // namespace qs::compare
