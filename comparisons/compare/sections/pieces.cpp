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
        const Observation median = runs.median(measure);
        // Work that was cut off early bounds nothing of interest, and would look like a fall.
        if (median.censored && !curve.points.empty() && median.value < curve.points.back().y / 2)
            continue;
        curve.points.push_back({static_cast<double>(key), median.value,
                                runs.quantile(measure, 0.25).value,
                                runs.quantile(measure, 0.75).value, median.censored});
    }
    return curve;
}

std::size_t style_of(const std::string& solver, const Runs& all) {
    const Names fixed =
        joined({backtracking_names(), peer_names(), {"min-conflicts", "qs-complete"}});
    const Names present = all.solvers();
    // The others take, in turn, the styles that are not in use.
    Names order = fixed;
    auto place = order.begin();
    for (const std::string& other : present) {
        if (contains(fixed, other)) continue;
        place = std::find_if(place, order.end(),
                             [&](auto& taken) { return !contains(present, taken); });
        if (place == order.end()) place = order.emplace(place);
        *place++ = other;
    }
    return static_cast<std::size_t>(std::ranges::find(order, solver) - order.begin());
}

Panel panel_by_size(std::string title, std::string y_label, const Runs& runs,
                    const Measure& measure) {
    Panel panel{std::move(title), {"board size n (queens)"}, {std::move(y_label)}};
    for (const std::string& solver : runs.solvers()) {
        panel.curves.push_back(
            curve_of(solver, style_of(solver, runs), runs.of_solver(solver).by_size(), measure));
    }
    return panel;
}

Plot plot_by_size(std::string id, const std::string& title, std::string y_label, const Runs& runs,
                  const Measure& measure) {
    return {std::move(id), title, {panel_by_size(title, std::move(y_label), runs, measure)}};
}

std::string clock_text(const Runs& runs) {
    const Runs in_cpu_time =
        runs.where([](const Record& record) { return record.run.clock == Clock::cpu; });
    if (in_cpu_time.empty()) return "wall time";
    return in_cpu_time.size() == runs.size() ? "CPU time" : "CPU time, or wall time in older runs";
}

Index reach_of(const Runs& runs, double share) {
    Index reach = 0;
    for (const auto& [n, cell] : runs.by_size()) {
        const auto finished = static_cast<double>(cell.size() - cell.unfinished().size());
        if (finished < share * static_cast<double>(cell.size())) break;
        reach = n;
    }
    return reach;
}

CellText count_text(const std::string& counter) {
    return [counter](const Runs& runs) -> std::string {
        const auto has_it = [&](const Record& record) { return record.counts.contains(counter); };
        const Observation median = runs.median(count_of(counter));
        // Work that was cut short by a slow node says nothing of the whole.
        if (runs.where(has_it).empty() || (median.censored && median.value == 0)) return "–";
        return (median.censored ? "> " : "") + whole_text(median.value);
    };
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

std::string conditions_text(const Runs& runs) {
    return fmt::format("Runs at each size: {}. Limit: {} of {}.", runs_a_size_text(runs),
                       time_limits_text(runs), clock_text(runs));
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
