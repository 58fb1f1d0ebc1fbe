// Models with more than queens in them: our engines beside Gecode's.

#include <fmt/core.h>

#include "compare/sections/columns.hpp"
#include "compare/sections/sections.hpp"

namespace qs::compare {
namespace {

// At each size, our engine against the best of Gecode's own.
std::string duel(const Runs& runs, const std::string& engine, const Names& rivals,
                 const Measure& measure, double margin) {
    const Contest contest(runs.of_solver(engine), runs.of_solvers(rivals), measure, margin);
    if (contest.empty()) return "";
    return fmt::format("Against the best of Gecode's searches, {} {}.", engine, contest.text());
}

void add_case(Document& document, const Runs& all, const std::string& experiment,
              const std::string& title, const std::string& instances) {
    const Runs runs = all.of_experiment(experiment);
    if (runs.empty()) return;
    document.heading(title);
    document.say(fmt::format("{} Runs at each size, each on another instance: {}. Time limit: {}.",
                             instances, runs_a_size_text(runs), time_limits_text(runs)));
    document.add(plot_by_size(experiment, title, "wall time (s)", runs, seconds_of));
    document.add(table_by_size(experiment, runs, median_time_text));
    document.say(duel(runs, "qs-complete", backtracking_names(), seconds_of, time_margin));
}

void add_weighted(Document& document, const Runs& runs) {
    if (runs.empty()) return;
    document.heading("Weighted queens");
    document.say(fmt::format(
        "Each square weighs from 1 to 1,000, and the table has the median of the least total found "
        "within {}. bab is Gecode's BAB, and lns is its search with random relaxation. Runs at "
        "each size, each on another instance: {}.",
        time_limits_text(runs), runs_a_size_text(runs)));
    document.add(table_by_size("weighted", runs, objective_text));
    document.say(duel(runs, "qsbab", {"bab", "lns"}, count_of("objective"), 1));
}

}  // namespace

void add_hybrid(Document& document, const Runs& all) {
    add_case(document, all, "completion", "Completing a board",
             "A random half of the rows of a solution is given.");
    add_case(document, all, "blocked", "Blocked squares",
             "Each square is blocked with a chance of one in four.");
    add_case(document, all, "side-constraints", "Side constraints",
             "Up to 10 queens are pinned, and up to 10 constraints on order, sum and parity tie "
             "three queens each.");
    add_weighted(document, all.of_experiment("weighted"));
}

}  // namespace qs::compare
