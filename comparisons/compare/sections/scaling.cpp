// Time, memory and work against the size of the empty board.

#include <fmt/core.h>

#include "compare/sections/columns.hpp"
#include "compare/sections/laws.hpp"
#include "compare/sections/sections.hpp"

namespace qs::compare {
namespace {

// Without the sizes that only backtracking ran, whose finer ladders would crowd a table.
Runs at_common_sizes(const Runs& runs) {
    const auto is_other = [](auto& one) {
        return !contains(joined({backtracking_names(), peer_names()}), one.run.solver);
    };
    const auto others = runs.where(is_other).by_size();
    return runs.where(
        [&](const Record& record) { return others.empty() || others.contains(record.run.n); });
}

Table reach_table(const Runs& runs) {
    Table table{"largest-boards",
                {"solver", "solved up to n", "median time", "memory taken (MiB)", "steps",
                 "next size tried"}};
    for (const std::string& solver : runs.solvers()) {
        const Runs own = runs.of_solver(solver);
        const Index largest = reach_of(own, most_runs);
        const Runs top = own.of_size(largest);
        const auto sizes = own.by_size();
        const auto next = sizes.upper_bound(largest);
        table.rows.push_back(
            {solver, top.empty() ? "none" : whole_text(largest),
             cell_or_dash(top, median_time_text), cell_or_dash(top, median_text(mebibytes_taken)),
             top.where(has_steps).empty() ? "–" : whole_text(top.median(steps_of).value),
             next == sizes.end()
                 ? "–"
                 : whole_text(next->first) + ": " + median_time_text(next->second)});
    }
    return table;
}

std::string who_wins(const Runs& runs) {
    const Contest contest(runs.of_solvers(backtracking_names()), runs.of_solvers(engine_names()));
    if (contest.empty()) return "";
    return "Against the best local search through Gecode, the best backtracking " + contest.text() +
           ". ";
}

void add_group(Document& document, const std::string& id, const std::string& where,
               const Runs& runs) {
    if (runs.empty()) return;
    document.add(plot_by_size("time-" + id, "Time to a first solution, " + where,
                              clock_text(runs) + " (s)", runs, seconds_of));
    document.add(table_by_size("time-" + id, at_common_sizes(runs), median_time_text));
    document.add(plot_by_size("work-" + id, "Work to a first solution, " + where,
                              "work (nodes, draws and swaps tested)", runs, steps_of));
    document.add(plot_by_size("memory-" + id, "Peak memory, " + where, "peak resident memory (MiB)",
                              runs, mebibytes_of));
}

}  // namespace

void add_scaling(Document& document, const Runs& all) {
    const Runs runs = all.of_experiment("scaling");
    if (runs.empty()) return;
    document.heading("The empty board");
    document.say(
        "A size counts as solved if most runs solve it and every smaller size that was tried. A "
        "deterministic search runs once. The core solvers need no Gecode. " +
        conditions_text(runs));
    if (!document.is_full()) {
        document.add(
            reach_table(runs.of_solvers(joined({published_core_names(), other_core_names()}))));
        return;
    }
    document.add(reach_table(runs));
    if (!all.of_experiment("growth").empty()) add_laws(document, "empty-board-laws", runs);

    const Names gecode = joined({backtracking_names(), engine_names()});
    const Runs inside = runs.of_solvers(gecode);
    if (!inside.empty()) {
        document.heading("Through Gecode", 3);
        document.say(
            "All search the same model of three distinct constraints: the dfs solvers by Gecode's "
            "DFS, and the qs solvers by our engines with complete = false. " +
            who_wins(runs));
        add_group(document, "gecode", "through Gecode", inside);
    }
    if (const Runs peers = runs.of_solvers(peer_names()); !peers.empty()) {
        document.heading("The peers", 3);
        add_group(document, "peers", "of the peers", peers);
    }
    const Runs outside = runs.where([&](const Record& record) {
        return !contains(joined({gecode, peer_names()}), record.run.solver);
    });
    if (!outside.empty()) {
        document.heading("Without Gecode", 3);
        add_group(document, "core", "without Gecode", outside);
    }
}

}  // namespace qs::compare
