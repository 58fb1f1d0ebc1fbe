// The phase transition of completion: from mostly unsolvable to mostly solvable.

#include <optional>

#include <fmt/core.h>

#include "compare/sections/columns.hpp"
#include "compare/sections/laws.hpp"
#include "compare/sections/sections.hpp"

namespace qs::compare {
namespace {

// An undecided instance may be either, which makes the share an interval.
Curve solvable_curve(const std::string& label, std::size_t style, const Runs& runs) {
    Curve curve{label, style};
    for (const auto& [free_rows, cell] : runs.by_parameter()) {
        const auto total = static_cast<double>(cell.size());
        const double least = static_cast<double>(cell.with(Outcome::solved).size()) / total;
        const double most = least + static_cast<double>(cell.unfinished().size()) / total;
        curve.points.push_back({static_cast<double>(free_rows), (least + most) / 2, least, most});
    }
    return curve;
}

std::optional<double> crossing(const Curve& curve) {
    for (std::size_t index = 1; index < curve.points.size(); ++index) {
        const PlotPoint& below = curve.points[index - 1];
        const PlotPoint& above = curve.points[index];
        if (below.y < 0.5 && above.y >= 0.5) {
            return below.x + (above.x - below.x) * (0.5 - below.y) / (above.y - below.y);
        }
    }
    return std::nullopt;
}

void add_location(Document& document, const Runs& runs) {
    if (runs.empty()) return;
    Panel solvable{
        "The phase transition of completion", {"free rows", false}, {"share solvable", false}};
    Table table{
        "transition",
        {"n", "runs", "undecided", "most nodes", "free rows at half solvable", "published"}};
    // The free rows at which half are solvable, by n (Gent, Jefferson and Nightingale, JAIR 59,
    // 2017).
    const std::map<Index, Index> published{{20, 10}, {43, 15}, {75, 20}, {120, 25}, {176, 30}};
    for (const auto& [n, of_size] : runs.by_size()) {
        const std::string label = "n = " + whole_text(n);
        const std::size_t style = 4 * solvable.curves.size();
        solvable.curves.push_back(solvable_curve(label, style, of_size));

        const auto half = crossing(solvable.curves.back());
        table.rows.push_back({whole_text(n), std::to_string(of_size.size()),
                              std::to_string(of_size.unfinished().size()),
                              number_text(of_size.quantile(steps_of, 1)),
                              half ? fmt::format("{:.1f}", *half) : "not in the range",
                              published.contains(n) ? whole_text(published.at(n)) : "–"});
    }
    document.heading("Given queens", 3);
    document.say(fmt::format(
        "Queens go one by one on random squares that none attacks, until only the free rows are "
        "left, and the exact search decides whether the board can be completed. Instances at each "
        "point: {}. The published values are Gent, Jefferson and Nightingale's (JAIR 59, 2017); "
        "ours are interpolated, from our own generator.",
        runs_a_size_text(runs)));
    if (document.is_full()) document.add(Plot{"transition", solvable.title, {solvable}});
    document.add(std::move(table));
}

std::string solvable_text(const Runs& runs) {
    const std::size_t solved = runs.with(Outcome::solved).size();
    return fmt::format("{} of the {} boards that core-exact decides are solvable", solved,
                       solved + runs.with(Outcome::unsolvable).size());
}

void add_given(Document& document, const Runs& runs) {
    if (runs.empty()) return;
    const Runs exact = runs.of_solver("core-exact");
    if (!exact.empty()) {
        const Index largest = exact.by_size().rbegin()->first;
        const Observation most = exact.quantile(steps_of, 1);
        document.say(fmt::format(
            "At the transition, up to n = {}, {}, and none takes it more than {} nodes.{}",
            whole_text(largest), solvable_text(exact), number_text(most),
            is_less(most, {static_cast<double>(largest)}) ? " So these boards are easy even there."
                                                          : ""));
    }
    if (document.is_full()) document.add(table_by_size("hardest-given", runs, median_time_text));
}

std::string blocked_finding(const Runs& runs) {
    Names steep;
    Names undecided;
    Index farthest = 0;
    for (const Runs& own : by_solver(runs)) {
        farthest = std::max(farthest, reach_of(own, most_runs));
        const auto growth = growth_of_steps(own);
        if (!growth) continue;
        if (!growth->power.survives() && growth->log_miss(growth->power) < 0)
            steep.push_back(own.front().run.solver);
        if (growth->power.survives() && growth->exponential.survives())
            undecided.push_back(own.front().run.solver);
    }
    if (steep.empty()) return "";
    std::string text = "At the phase transition of blocked squares, the steps of " + listed(steep) +
                       " outgrow a power law";
    text += undecided.empty() ? "." : "; for " + listed(undecided) + " the data cannot tell.";
    if (farthest == runs.by_size().rbegin()->first) return text;
    return fmt::format("{} Within {}, no solver decides most boards beyond n = {}.", text,
                       time_limits_text(runs), farthest);
}

void add_blocked(Document& document, const Runs& runs) {
    if (runs.empty()) return;
    document.heading("Blocked squares", 3);
    const Runs exact = runs.of_solver("core-exact");
    document.say("All squares are blocked but 3 + 1.08 ln n a row, on average" +
                 (exact.empty() ? "" : "; " + solvable_text(exact)) + ". " + conditions_text(runs));
    Plot plot = plot_by_size("hardest-blocked", "Blocked squares at the phase transition",
                             clock_text(runs) + " (s)", runs, seconds_of);
    plot.panels.front().x.logarithmic = false;
    document.add(std::move(plot));
    add_laws(document, "hardest-laws", runs);
    if (document.is_full()) document.add(table_by_size("hardest-blocked", runs, median_time_text));
    document.find(blocked_finding(runs));
}

}  // namespace

void add_transition(Document& document, const Runs& all) {
    const Runs location = all.of_experiment("transition").of_solver("core-exact");
    if (location.empty() && all.of_experiment("hardest").empty()) return;
    document.heading("Completion at its phase transition");
    document.say(
        "Completing a board is NP-complete, and random boards are hardest where half of them are "
        "solvable.");
    add_blocked(document, all.of_experiment("hardest/blocked"));
    add_location(document, location);
    add_given(document, all.of_experiment("hardest/given"));
}

}  // namespace qs::compare
