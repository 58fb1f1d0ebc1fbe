// How the time of one solver on one board varies with the seed.

#include <algorithm>

#include "compare/sections/pieces.hpp"
#include "compare/sections/sections.hpp"

namespace qs::compare {
namespace {

// The share of the runs that had not finished by each time. Unfinished runs never leave it.
Curve survival_curve(const std::string& solver, std::size_t style, const Runs& runs) {
    std::vector<double> times;
    for (const Observation& time : runs.observations(seconds_of)) {
        if (!time.censored) times.push_back(time.value);
    }
    std::sort(times.begin(), times.end());
    Curve curve{solver, style, Curve::Shape::steps};
    const auto total = static_cast<double>(runs.size());
    double left = total;
    for (const double time : times) {
        curve.points.push_back({time, left / total});
        left -= 1;
        curve.points.push_back({time, left / total});
    }
    if (left > 0) {
        curve.points.push_back({runs.quantile(seconds_of, 1).value, left / total});
        curve.unfinished.push_back(curve.points.back());
    }
    return curve;
}

// In steps, as one run that the machine disturbed would look like a tail in time.
std::string tail_finding(const Runs& runs) {
    Names ratios;
    for (const std::string& solver : runs.solvers()) {
        const Runs own = runs.of_solver(solver);
        const Observation median = own.median(steps_of);
        const Observation most = own.quantile(steps_of, 1);
        if (median.censored || median.value <= 0) continue;
        ratios.push_back(number_text({most.value / median.value, most.censored}) + " for " +
                         solver);
    }
    if (ratios.empty()) return "";
    return "The weight of the tail, as the steps of the longest run over those of the median run, "
           "is " +
           listed(ratios) + ".";
}

}  // namespace

void add_distributions(Document& document, const Runs& all) {
    const Runs runs = all.of_experiment("distributions");
    if (runs.empty()) return;
    document.heading("Run-time distributions");
    document.say("A heavy tail shows as a curve that stays high far to the right. Time limit: " +
                 time_limits_text(runs) + ".");
    for (const auto& [n, of_size] : runs.by_size()) {
        const std::string id = "distribution-" + std::to_string(n);
        Plot plot{id,
                  "Run times at n = " + whole_text(n),
                  {"wall time (s)"},
                  {"share of runs still unfinished"}};
        Table table{id, {"solver", "runs", "unfinished", "least", "median", "90%", "greatest"}};
        for (const std::string& solver : of_size.solvers()) {
            const Runs own = of_size.of_solver(solver);
            plot.curves.push_back(survival_curve(solver, 4 * plot.curves.size(), own));
            Row row{solver, std::to_string(own.size()), std::to_string(own.unfinished().size())};
            for (const double share : {0.0, 0.5, 0.9, 1.0})
                row.push_back(time_text(own.quantile(seconds_of, share)));
            table.rows.push_back(row);
        }
        document.add(std::move(plot));
        document.add(std::move(table));
        document.say(tail_finding(of_size));
    }
}

}  // namespace qs::compare
