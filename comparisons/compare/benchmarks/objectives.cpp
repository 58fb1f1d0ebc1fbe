// qs::QSBAB beside Gecode's searches on a quadratic assignment and a travelling salesman.

#include "compare/experiments/objectives.hpp"
#include "compare/benchmarks/subjects.hpp"
#include "compare/sections/columns.hpp"

namespace qs::compare {
namespace {

Comparisons compare_objectives(const Request& request) {
    Comparisons comparisons;
    for (const ObjectiveProblem& problem : objective_problems()) {
        const auto add = [&](const Solver& solver, double seconds, bool once) {
            comparisons.push_back({.model = problem.model,
                                   .make_instance = problem.make_instance,
                                   .solvers = {solver},
                                   .sizes = {at_most(request, problem.n)},
                                   .limits = at_most_seconds(request, seconds),
                                   .once = once});
        };
        Solver long_run = problem.qsbab;
        long_run.name = "long";
        add(problem.qsbab, 5, false);
        add(problem.bab, 5, true);
        add(problem.lns, 5, false);
        add(long_run, request.pick(30.0, 300.0), true);
    }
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
