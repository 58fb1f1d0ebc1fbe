// Curves and phrases that several sections use.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "compare/analysis/runs.hpp"
#include "compare/report/document.hpp"
#include "compare/report/wording.hpp"

namespace qs::compare {

// Medians, with bars between the quartiles.
Curve curve_of(std::string label, std::size_t style, const std::map<Index, Runs>& groups,
               const Measure& measure);

// A solver keeps its colour from plot to plot, as far as the colours go round.
std::size_t style_of(const std::string& solver, const Runs& all);

// A curve for each solver.
Panel panel_by_size(std::string title, std::string y_label, const Runs& runs,
                    const Measure& measure);
Plot plot_by_size(std::string id, const std::string& title, std::string y_label, const Runs& runs,
                  const Measure& measure);

// "CPU time" or "wall time", or both if the runs differ.
std::string clock_text(const Runs& runs);

// The largest size up to which at least this share of the runs finished at every size, or 0.
Index reach_of(const Runs& runs, double share);
inline constexpr double most_runs = 0.501;

using CellText = std::function<std::string(const Runs&)>;

// The cell's text, or a dash where there is no run.
inline std::string cell_or_dash(const Runs& runs, const CellText& cell) {
    return runs.empty() ? "–" : cell(runs);
}

// The median time, and how many runs did not finish if any did not.
std::string median_with_outcomes(const Runs& runs, const Measure& seconds);
inline std::string median_time_text(const Runs& runs) {
    return median_with_outcomes(runs, seconds_of);
}

// The median time alone.
inline std::string short_time(const Runs& runs) { return time_text(runs.median(seconds_of)); }

// The median of the least total weights found.
std::string objective_text(const Runs& runs);

// The median of a count, or a dash where it was not measured.
CellText count_text(const std::string& counter);

inline CellText mean_text(const std::string& counter) {
    return [counter](const Runs& runs) { return number_text(runs.mean(count_of(counter))); };
}

// "n = 10, 30 and 1,000", or "no size".
std::string sizes_text(const std::vector<Index>& sizes);

// The sizes at which the runs satisfy the condition.
std::vector<Index> sizes_where(const Runs& runs, const std::function<bool(const Runs&)>& condition);

// Whether the first is known to be less. What did not finish is less than nothing.
inline bool is_less(Observation one, Observation other) {
    return !one.censored && (other.censored || one.value < other.value);
}

// The medians of a few short runs differ by this much for no reason.
inline constexpr double time_margin = 1.25;

// The verdict of a contest between the best solvers of two sides, at each size that both ran.
struct Contest {
    // A side wins only if the other's value is over `margin` times its own.
    Contest(const Runs& one_side, const Runs& other_side, const Measure& measure = seconds_of,
            double margin = time_margin);

    // "wins at n = 100; is level at n = 30; and loses nowhere".
    [[nodiscard]] std::string text() const;
    [[nodiscard]] bool empty() const { return wins.empty() && ties.empty() && losses.empty(); }

    std::vector<Index> wins;
    std::vector<Index> ties;
    std::vector<Index> losses;
};

// The median of the solver that has the least. There must be a run.
Observation best_median(const Runs& runs, const Measure& measure);

// "AMD EPYC (release 1.0.0, GNU 12.2.0)" for each machine.
std::vector<std::string> machines_of(const Runs& runs);

// "1 s", or "1 s to 6 s".
std::string time_limits_text(const Runs& runs);

// "Runs at each size: 3. Limit: 2 s of CPU time."
std::string conditions_text(const Runs& runs);

// "3", or "3 to 5": how many runs each solver had at each size.
std::string runs_a_size_text(const Runs& runs);

}  // namespace qs::compare
