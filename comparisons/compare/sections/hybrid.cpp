// Models with more than queens in them: our engines beside Gecode's.

#include <fmt/format.h>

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

struct Case {
    const char* experiment;
    const char* title;
    const char* instances;
};

constexpr Case board_cases[] = {
    {"completion", "Completing a board", "a random half of the rows of a solution is given"},
    {"blocked", "Blocked squares", "each square is blocked with a chance of one in four"},
    {"side-constraints", "Side constraints",
     "up to 10 queens are pinned, and up to 10 constraints on order, sum and parity tie three "
     "queens each"}};

void add_case(Document& document, const Case& kind, const Runs& runs) {
    if (runs.empty()) return;
    document.heading(kind.title, 3);
    document.add(
        plot_by_size(kind.experiment, kind.title, clock_text(runs) + " (s)", runs, seconds_of));
    document.add(table_by_size(kind.experiment, runs, median_time_text));
    document.say(duel(runs, "qs-complete", backtracking_names(), seconds_of, time_margin));
}

void add_weighted(Document& document, const Runs& runs) {
    if (runs.empty()) return;
    document.heading("Weighted queens", 3);
    document.say(
        "Each square weighs from 1 to 1,000, and the table has the least total found. bab is "
        "Gecode's BAB, and lns is its search with random relaxation. " +
        conditions_text(runs));
    document.add(table_by_size("weighted", runs, objective_text));
    if (document.is_full())
        document.say(duel(runs, "qsbab", {"bab", "lns"}, count_of("objective"), 1));
}

}  // namespace

void add_hybrid(Document& document, const Runs& all) {
    Names experiments;
    Names descriptions;
    for (const Case& kind : board_cases) {
        if (all.of_experiment(kind.experiment).empty()) continue;
        experiments.emplace_back(kind.experiment);
        descriptions.push_back(fmt::format("In {}, {}.", kind.experiment, kind.instances));
    }
    const Runs weighted = all.of_experiment("weighted");
    if (experiments.empty() && weighted.empty()) return;
    document.heading("Boards with more to them");
    const Runs runs = all.where(
        [&](const Record& record) { return contains(experiments, record.run.experiment); });
    if (!runs.empty()) {
        document.say(fmt::format(
            "{} The table has the size up to which most runs finish, and the time there. {}",
            fmt::join(descriptions, " "), conditions_text(runs)));
        std::vector<Column> columns{solver_column("solver")};
        for (const std::string& experiment : experiments) {
            columns.push_back({experiment, [=](const Runs& row) {
                                   return cell_or_dash(row.of_experiment(experiment), reach_text);
                               }});
        }
        document.add(table_of("boards", by_solver(runs), columns));
    }
    if (document.is_full()) {
        for (const Case& kind : board_cases)
            add_case(document, kind, runs.of_experiment(kind.experiment));
    }
    add_weighted(document, weighted);
}

}  // namespace qs::compare
