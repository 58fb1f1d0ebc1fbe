// A power law and an exponential for each solver's time and work.

#include <cmath>
#include <optional>

#include <fmt/core.h>

#include "compare/analysis/growth.hpp"
#include "compare/sections/pieces.hpp"
#include "compare/sections/sections.hpp"

namespace qs::compare {
namespace {

struct SolverGrowth {
    std::string solver;
    Costs costs;
    std::optional<Growth> growth;
};

// From the size `first` on. A run that was killed has no counts, and stays in with the bound
// `least`.
Costs costs_from(Index first, const Runs& runs, const Measure& measure, double least) {
    Costs costs;
    for (const auto& [n, of_size] : runs.by_size()) {
        if (n < first) continue;
        costs[n] = of_size.observations(measure);
        for (Observation& cost : costs[n]) cost.value = std::max(cost.value, least);
    }
    return costs;
}

Costs time_costs(const Runs& runs) {
    double threshold = 5e-3;
    for (const auto& size : runs.by_size()) {
        threshold = std::min(threshold, 4 * size.second.median(seconds_of).value);
    }
    const auto sizes = sizes_where(
        runs, [&](const Runs& cell) { return cell.median(seconds_of).value >= threshold; });
    return sizes.empty() ? Costs{} : costs_from(sizes.front(), runs, seconds_of, 1e-6);
}

Costs work_costs(const Runs& runs) {
    if (runs.quantile(steps_of, 1).value == 0) return {};
    return costs_from(runs.by_size().rbegin()->first / 10'000, runs, steps_of, 1);
}

std::vector<SolverGrowth> fit_all(const Runs& runs, Costs (*costs_of)(const Runs&)) {
    std::vector<SolverGrowth> fits;
    for (const std::string& solver : runs.solvers()) {
        const Costs costs = costs_of(runs.of_solver(solver));
        if (!costs.empty()) fits.push_back({solver, costs, fit_growth(costs)});
    }
    return fits;
}

std::string fitted_sizes(const Costs& costs) {
    return whole_text(costs.begin()->first) + " to " + whole_text(costs.rbegin()->first);
}

Row growth_row(const SolverGrowth& fit) {
    std::size_t runs = 0;
    std::size_t censored = 0;
    for (const auto& size : fit.costs) {
        runs += size.second.size();
        for (const Observation& cost : size.second) censored += cost.censored ? 1 : 0;
    }
    Row row{fit.solver, fitted_sizes(fit.costs), fmt::format("{} ({})", runs, censored)};
    if (!fit.growth) return joined({row, {"–", "–", "–", "cannot tell: too few sizes"}});
    const LawFit& power = fit.growth->power;
    const LawFit& rate = fit.growth->exponential;
    return joined(
        {row,
         {fmt::format("{:.2f} ({:.2f} to {:.2f})", power.slope, power.slope_low, power.slope_high),
          fmt::format("{:.2g} ({:.2g} to {:.2g})", rate.slope, rate.slope_low, rate.slope_high),
          fmt::format("×{}, ×{}", number_text(std::exp(power.scatter)),
                      number_text(std::exp(rate.scatter))),
          std::string(name(fit.growth->better))}});
}

std::string backtracking_finding(const SolverGrowth& fit, const std::string& cost) {
    const std::string subject =
        fmt::format("For n = {}, the {} of {}", fitted_sizes(fit.costs), cost, fit.solver);
    if (fit.growth->better == Law::power) {
        return fmt::format("{} is not exponential: it grows as n^{:.1f}. ", subject,
                           fit.growth->power.slope);
    }
    return fmt::format("{} is exponential: it changes by a factor of {:.3g} with each queen. ",
                       subject, std::exp(fit.growth->exponential.slope));
}

void add_fits(Document& document, const std::string& cost, const std::vector<SolverGrowth>& fits) {
    Table table{"growth-of-" + cost,
                {"solver", "n", "runs (censored)", "b in a·n^b", "r in a·e^(rn)", "scatter of each",
                 "better fit"}};
    for (const SolverGrowth& fit : fits) table.rows.push_back(growth_row(fit));
    document.add(std::move(table));
    std::string findings;
    Names undecided;
    for (const SolverGrowth& fit : fits) {
        if (!contains(backtracking_names(), fit.solver)) continue;
        if (fit.growth && fit.growth->better != Law::undecided) {
            findings += backtracking_finding(fit, cost);
        } else {
            undecided.push_back(fit.solver);
        }
    }
    if (!undecided.empty()) findings += "For " + listed(undecided) + " the data cannot tell.";
    document.say(findings);
}

// On a linear n axis an exponential is straight and a power law bends.
Plot both_laws_plot(const SolverGrowth& fit, const Runs& runs) {
    Plot plot{"growth",
              "Both laws against the work of " + fit.solver,
              {"board size n (queens)", false},
              {"work (nodes)"},
              {curve_of(fit.solver, usual_place(fit.solver), runs.by_size(), steps_of),
               {"power law", 7, Curve::Shape::line},
               {"exponential", 8, Curve::Shape::line}}};
    const LawFit& power = fit.growth->power;
    const LawFit& rate = fit.growth->exponential;
    for (const auto& size : fit.costs) {
        const auto n = static_cast<double>(size.first);
        plot.curves[1].points.push_back({n, std::exp(power.intercept + power.slope * std::log(n))});
        plot.curves[2].points.push_back({n, std::exp(rate.intercept + rate.slope * n)});
    }
    return plot;
}

}  // namespace

void add_growth(Document& document, const Runs& all) {
    const Runs runs = all.of_experiment("scaling");
    const auto times = fit_all(runs, time_costs);
    const auto work = fit_all(runs, work_costs);
    if (times.empty() && work.empty()) return;
    document.heading("Growth");
    document.say(fmt::format(
        "Both laws are fitted to the logarithm of the cost by maximum likelihood, with censored "
        "runs as lower bounds. Intervals hold 95% of a bootstrap over sizes and seeds. The scatter "
        "is the typical factor between a run and the law. A law is the better fit only if it is {} "
        "times as likely as the other and the likelier in 97.5% of a bootstrap over sizes, and "
        "that says nothing of sizes outside the range. "
        "A fit needs finished runs at {} sizes.",
        least_likelihood_ratio, fewest_sizes_to_fit));
    if (!times.empty()) {
        document.heading("Of time", 3);
        document.say(
            "Fixed costs rule on small boards, so a fit begins where the median reaches four times "
            "the solver's least, or 5 ms.");
        add_fits(document, "time", times);
    }
    if (work.empty()) return;
    document.heading("Of work", 3);
    document.say(
        "Work is counted in steps; a node of Gecode's costs more as the board grows. A fit covers "
        "the top four decades of n at most, as local search restarts often on small boards.");
    add_fits(document, "work", work);
    if (const SolverGrowth& first = work.front();
        first.solver == "dfs-input-order" && first.growth) {
        document.add(both_laws_plot(first, runs.of_solver(first.solver)));
    }
}

}  // namespace qs::compare
