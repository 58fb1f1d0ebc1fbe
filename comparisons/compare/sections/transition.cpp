// The phase transition of completion: from mostly unsolvable to mostly solvable.

#include <optional>

#include <fmt/core.h>

#include "compare/sections/pieces.hpp"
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
        if (most > least) curve.unfinished.push_back(curve.points.back());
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

}  // namespace

void add_transition(Document& document, const Runs& all) {
    const Runs runs = all.of_experiment("transition").of_solver("core-exact");
    if (runs.empty()) return;
    Plot solvable{"transition",
                  "The phase transition of completion",
                  {"free rows", false},
                  {"share solvable", false}};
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
    document.heading("The phase transition of completion");
    document.say(fmt::format(
        "Queens go one by one on random squares that none attacks, until only the free rows are "
        "left, and the exact search decides whether the board can be completed. Instances at each "
        "point: {}. The published values are Gent, Jefferson and Nightingale's (JAIR 59, 2017); "
        "ours are interpolated between the points, from our own generator.",
        runs_a_size_text(runs)));
    document.add(std::move(solvable));
    document.add(std::move(table));
}

}  // namespace qs::compare
