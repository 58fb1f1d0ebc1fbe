// How the time of a solver varies from run to run.

#include <algorithm>

#include "compare/sections/pieces.hpp"
#include "compare/sections/sections.hpp"

namespace qs::compare {
namespace {

// The share of the runs that had finished by each time, up to the limit.
Panel share_solved(Index n, const Runs& runs) {
    Panel panel{"n = " + whole_text(n), {clock_text(runs) + " (s)"}, {"share solved", false}};
    for (const std::string& solver : runs.solvers()) {
        const Runs own = runs.of_solver(solver);
        std::vector<double> times;
        for (const Observation& time : own.observations(seconds_of)) {
            if (!time.censored) times.push_back(time.value);
        }
        std::ranges::sort(times);
        Curve& curve =
            panel.curves.emplace_back(Curve{solver, style_of(solver, runs), Curve::Shape::steps});
        double share = 0;
        if (!times.empty()) curve.points.push_back({times.front(), 0});
        for (const double time : times)
            curve.points.push_back({time, share += 1 / static_cast<double>(own.size())});
        curve.points.push_back({own.front().run.limits.seconds, share});
    }
    return panel;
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
    const Runs boards = all.of_experiment("growth").of_solvers(
        joined({backtracking_names(), peer_names(), {"min-conflicts", "qs-complete"}}));
    if (!boards.of_size(30).empty()) {
        document.heading("Share solved", 3);
        document.say(
            "A median hides a heavy tail, which shows here as a curve that is slow to reach the "
            "top.");
        document.add(
            Plot{"share-solved",
                 "The share of the boards that are solved in a given time",
                 {share_solved(30, boards.of_size(30)), share_solved(100, boards.of_size(100))}});
    }
    const Runs runs = all.of_experiment("distributions");
    if (runs.empty() || !document.is_full()) return;
    document.heading("Run-time distributions");
    document.say("Many seeds on the empty board. " + conditions_text(runs));
    for (const auto& [n, of_size] : runs.by_size()) {
        const std::string id = "distribution-" + std::to_string(n);
        Table table{id, {"solver", "runs", "unfinished", "least", "median", "90%", "greatest"}};
        for (const std::string& solver : of_size.solvers()) {
            const Runs own = of_size.of_solver(solver);
            Row row{solver, std::to_string(own.size()), std::to_string(own.unfinished().size())};
            for (const double share : {0.0, 0.5, 0.9, 1.0})
                row.push_back(time_text(own.quantile(seconds_of, share)));
            table.rows.push_back(row);
        }
        document.add(Plot{id, "Run times at n = " + whole_text(n), {share_solved(n, of_size)}});
        document.add(std::move(table));
        document.say(tail_finding(of_size));
    }
}

}  // namespace qs::compare
