#include "compare/sections/pieces.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/core.h>

namespace qs::compare {
namespace {

std::string range_text(const std::set<double>& values, const std::string& unit) {
    const std::string least = fmt::format("{:g}{}", *values.begin(), unit);
    return values.size() == 1 ? least : fmt::format("{} to {:g}{}", least, *values.rbegin(), unit);
}

}  // namespace

Curve curve_of(std::string label, std::size_t style, const std::map<Index, Runs>& groups,
               const Measure& measure) {
    Curve curve{std::move(label), style};
    for (const auto& [key, runs] : groups) {
        const auto x = static_cast<double>(key);
        const Observation median = runs.median(measure);
        const Observation most = runs.quantile(measure, 1);
        curve.points.push_back(
            {x, median.value, runs.quantile(measure, 0).value, most.value, median.censored});
        if (most.censored) curve.unfinished.push_back({x, most.value});
    }
    return curve;
}

Plot plot_by_size(std::string id, std::string title, std::string y_label, const Runs& runs,
                  const Measure& measure) {
    Plot plot{std::move(id), std::move(title), {"board size n (queens)"}, {std::move(y_label)}};
    const std::size_t unusual = usual_place("");
    std::size_t next_style = unusual;
    for (const std::string& solver : runs.solvers()) {
        const std::size_t place = usual_place(solver);
        plot.curves.push_back(curve_of(solver, place < unusual ? place : next_style++,
                                       runs.of_solver(solver).by_size(), measure));
    }
    return plot;
}

std::string median_with_outcomes(const Runs& runs, const Measure& seconds) {
    const Runs unfinished = runs.unfinished();
    const Observation median = runs.median(seconds);
    if (unfinished.empty()) return time_text(median);
    if (runs.with(Outcome::timed_out).size() == runs.size()) return time_text(median);
    const Outcome first = unfinished.front().outcome;
    const bool alike = runs.with(first).size() == unfinished.size();
    return fmt::format("{} ({} of {} {})", time_text(median), unfinished.size(), runs.size(),
                       alike ? name(first) : "unfinished");
}

std::string objective_text(const Runs& runs) {
    const Observation median = runs.median(count_of("objective"));
    std::string text = median.censored ? "no solution" : number_text(median);
    if (runs.unfinished().empty()) return text;
    return fmt::format("{} ({} of {} found none)", text, runs.unfinished().size(), runs.size());
}

std::string sizes_text(const std::vector<Index>& sizes) {
    if (sizes.empty()) return "no size";
    std::vector<std::string> items(sizes.size());
    std::transform(sizes.begin(), sizes.end(), items.begin(), whole_text);
    return "n = " + listed(items);
}

std::vector<Index> sizes_where(const Runs& runs,
                               const std::function<bool(const Runs&)>& condition) {
    std::vector<Index> sizes;
    for (const auto& [n, of_size] : runs.by_size()) {
        if (condition(of_size)) sizes.push_back(n);
    }
    return sizes;
}

Contest::Contest(const Runs& one_side, const Runs& other_side, const Measure& measure,
                 double margin) {
    for (const auto& [n, own] : one_side.by_size()) {
        const Runs rivals = other_side.of_size(n);
        if (rivals.empty()) continue;
        const Observation ours = best_median(own, measure);
        const Observation theirs = best_median(rivals, measure);
        if (is_less({ours.value * margin, ours.censored}, theirs)) {
            wins.push_back(n);
        } else if (is_less({theirs.value * margin, theirs.censored}, ours)) {
            losses.push_back(n);
        } else if (!ours.censored) {
            ties.push_back(n);
        }
    }
}

std::string Contest::text() const {
    const auto where = [](const std::vector<Index>& sizes) {
        return sizes.empty() ? "nowhere" : "at " + sizes_text(sizes);
    };
    return "wins " + where(wins) + (ties.empty() ? "" : "; is level " + where(ties)) +
           "; and loses " + where(losses);
}

Observation best_median(const Runs& runs, const Measure& measure) {
    std::vector<Observation> medians;
    for (const std::string& solver : runs.solvers()) {
        medians.push_back(runs.of_solver(solver).median(measure));
    }
    return quantile(medians, 0);
}

std::vector<std::string> machines_of(const Runs& runs) {
    std::set<std::string> machines;
    for (const Record& record : runs) {
        const Machine& machine = record.machine;
        machines.insert(
            fmt::format("{} (release {}, {})", machine.cpu, machine.release, machine.compiler));
    }
    return {machines.begin(), machines.end()};
}

std::string time_limits_text(const Runs& runs) {
    std::set<double> limits;
    for (const Record& record : runs) limits.insert(record.run.limits.seconds);
    return range_text(limits, " s");
}

std::string runs_a_size_text(const Runs& runs) {
    const auto cell_of = [](const Record& record) {
        return std::tuple(record.run.experiment, record.run.solver, record.run.n,
                          record.run.parameter);
    };
    std::set<double> counts;
    for (const Runs& cell : runs.split(cell_of)) counts.insert(static_cast<double>(cell.size()));
    return range_text(counts, "");
}

}  // namespace qs::compare
