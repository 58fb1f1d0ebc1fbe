// Time, memory and work against the size of the empty board.

#include <fmt/core.h>

#include "compare/sections/columns.hpp"
#include "compare/sections/sections.hpp"

namespace qs::compare {
namespace {

bool mostly_finished(const Runs& runs) { return !runs.median(seconds_of).censored; }

// Without the sizes that only backtracking ran, whose finer ladders would crowd a table.
Runs at_common_sizes(const Runs& runs) {
    const auto is_other = [](auto& one) { return !contains(backtracking_names(), one.run.solver); };
    const auto others = runs.where(is_other).by_size();
    return runs.where(
        [&](const Record& record) { return others.empty() || others.contains(record.run.n); });
}

Table reach_table(std::string id, const Runs& runs) {
    Table table{std::move(id),
                {"solver", "largest n solved", "median time", "peak memory (MiB)", "steps",
                 "next size tried"}};
    for (const std::string& solver : runs.solvers()) {
        const Runs own = runs.of_solver(solver);
        const auto solved = sizes_where(own, mostly_finished);
        const Index largest = solved.empty() ? 0 : solved.back();
        const Runs top = own.of_size(largest);
        const auto sizes = own.by_size();
        const auto next = sizes.upper_bound(largest);
        const bool counts_steps = !top.empty() && top.median(steps_of).value > 0;
        table.rows.push_back(
            {solver, top.empty() ? "none" : whole_text(largest),
             cell_or_dash(top, median_time_text), cell_or_dash(top, median_text(mebibytes_of)),
             counts_steps ? whole_text(top.median(steps_of).value) : "–",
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

std::string scaling_conditions(const Runs& runs) {
    return fmt::format("Runs at each size: {}. Time limit: {}.", runs_a_size_text(runs),
                       time_limits_text(runs));
}

void add_group(Document& document, const std::string& id, const std::string& where,
               const Runs& runs) {
    if (runs.empty()) return;
    document.add(plot_by_size("time-" + id, "Time to a first solution, " + where, "wall time (s)",
                              runs, seconds_of));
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
    document.heading("Scaling");
    document.say(
        "Each solver finds one solution of the empty board, and climbs sizes until it keeps "
        "running out of time. A size counts as solved if most runs solve it. " +
        scaling_conditions(runs));
    document.add(reach_table("largest-boards", runs));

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
    const Runs outside =
        runs.where([&](const Record& record) { return !contains(gecode, record.run.solver); });
    if (!outside.empty()) {
        document.heading("Without Gecode", 3);
        add_group(document, "core", "without Gecode", outside);
    }
}

Document headline(const Runs& all) {
    const Runs runs = all.of_experiment("scaling").of_solvers(
        joined({backtracking_names(), {"qs4", "qs", "core-fast", "textbook"}}));
    Document document("docs/plots");
    if (runs.empty()) return document;
    document.add(
        plot_by_size("headline", "Time to a first solution", "wall time (s)", runs, seconds_of));
    document.add(reach_table("headline", runs));
    document.say(fmt::format(
        "The dfs solvers (Gecode's DFS), qs4 and qs search the same Gecode model, whose posting is "
        "timed too. core-fast is our core alone, and textbook is QS4 written the plain way. "
        "Medians of verified runs on {}. {} {}",
        listed(machines_of(runs)), scaling_conditions(runs), who_wins(runs)));
    return document;
}

}  // namespace qs::compare
