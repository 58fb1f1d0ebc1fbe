#include "compare/sections/laws.hpp"

#include <cmath>
#include <limits>
#include <numbers>

#include <fmt/core.h>

namespace qs::compare {
namespace {

// A run that was killed has no counts, and stays in with the bound `least`.
std::optional<Growth> growth_from(Index first, const Runs& runs, const Measure& measure,
                                  double least) {
    first = std::max(first, reach_of(runs, most_runs) / 100);
    Costs costs;
    for (const auto& [n, of_size] : runs.by_size()) {
        if (n < first) continue;
        costs[n] = of_size.observations(measure);
        for (Observation& cost : costs[n]) cost.value = std::max(cost.value, least);
    }
    return fit_growth(costs);
}

// From its logarithm, as it may be astronomical.
std::string magnitude_text(double logarithm) {
    if (std::isinf(logarithm)) return "unbounded";
    if (logarithm < 25) return number_text(std::exp(logarithm));
    return fmt::format("10^{:.0f}", logarithm / std::numbers::ln10);
}

std::string estimate_text(const Estimate& logarithms) {
    return fmt::format("{} ({} to {})", magnitude_text(logarithms.value),
                       magnitude_text(logarithms.low), magnitude_text(logarithms.high));
}

std::string sizes_used(const std::optional<Growth>& growth) {
    if (!growth) return "–";
    return fmt::format("{}–{}; {}", whole_text(growth->fitted_sizes.front()),
                       whole_text(growth->fitted_sizes.back()),
                       whole_text(growth->largest_finished));
}

void add_details(Table& fits, Table& predictions, const Row& subject,
                 const std::optional<Growth>& growth) {
    if (!growth) return;
    for (const LawFit* fit : {&growth->exponential, &growth->power}) {
        fits.rows.push_back(joined(
            {subject, {law_text(*fit), miss_text(*growth, *fit), fit->survives() ? "yes" : "no"}}));
    }
    for (const auto& [n, observed] : growth->log_observed) {
        predictions.rows.push_back(joined(
            {subject,
             {whole_text(n), (n > growth->largest_finished ? "> " : "") + estimate_text(observed),
              estimate_text(growth->exponential.log_predicted.at(n)),
              estimate_text(growth->power.log_predicted.at(n))}}));
    }
}

}  // namespace

std::optional<Growth> growth_of_steps(const Runs& runs) {
    return runs.where(has_steps).empty() ? std::nullopt : growth_from(0, runs, steps_of, 1);
}

std::optional<Growth> growth_of_time(const Runs& runs) {
    double threshold = std::numeric_limits<double>::infinity();
    for (const auto& size : runs.by_size()) {
        threshold = std::min(threshold, 2 * size.second.median(seconds_of).value);
    }
    const auto sizes = sizes_where(
        runs, [&](const Runs& cell) { return cell.median(seconds_of).value >= threshold; });
    return sizes.empty() ? std::nullopt : growth_from(sizes.front(), runs, seconds_of, 1e-6);
}

const LawFit* only_survivor(const std::optional<Growth>& growth) {
    if (!growth || growth->power.survives() == growth->exponential.survives()) return nullptr;
    return growth->power.survives() ? &growth->power : &growth->exponential;
}

std::string law_text(const LawFit& fit) {
    const auto [value, low, high] = fit.slope;
    if (fit.law == Law::power) return fmt::format("n^{:.2f} ({:.2f} to {:.2f})", value, low, high);
    // A base close to 1 needs more digits.
    const int digits =
        static_cast<int>(std::clamp(1 - std::floor(std::log10(std::abs(value))), 2.0, 7.0));
    return fmt::format("{1:.{0}f}^n ({2:.{0}f} to {3:.{0}f})", digits, std::exp(value),
                       std::exp(low), std::exp(high));
}

std::string miss_text(const Growth& growth, const LawFit& fit) {
    const double miss = growth.log_miss(fit);
    return magnitude_text(std::abs(miss)) + " times too " + (miss < 0 ? "low" : "high");
}

std::string verdict_text(const std::optional<Growth>& growth) {
    if (!growth) return "too few sizes";
    if (const LawFit* survivor = only_survivor(growth)) return law_text(*survivor);
    const LawFit& power = growth->power;
    const LawFit& exponential = growth->exponential;
    if (power.survives()) return "both: " + law_text(power) + " and " + law_text(exponential);
    const auto fault = [&](const LawFit& fit) {
        const bool too_low =
            fit.log_cost_at(fit.refuted_at) < growth->log_observed.at(fit.refuted_at).value;
        return fmt::format("{} is too {} at {}", law_text(fit), too_low ? "low" : "high",
                           whole_text(fit.refuted_at));
    };
    return "neither: " + fault(power) + "; " + fault(exponential);
}

void add_laws(Document& document, const std::string& id, const Runs& runs) {
    Table verdicts{
        id,
        {"solver", "law of steps", "n fitted; tested to", "law of time", "n fitted; tested to"}};
    Table fits{id + "-fits", {"solver", "cost", "law", "at the largest finished size", "survives"}};
    Table predictions{id + "-predictions",
                      {"solver", "cost", "n", "median", "exponential", "power law"}};
    for (const std::string& solver : runs.solvers()) {
        const Runs own = runs.of_solver(solver);
        const auto steps = growth_of_steps(own);
        const auto time = growth_of_time(own);
        if (!steps && !time) continue;
        verdicts.rows.push_back({solver, own.where(has_steps).empty() ? "–" : verdict_text(steps),
                                 sizes_used(steps), verdict_text(time), sizes_used(time)});
        add_details(fits, predictions, {solver, "steps"}, steps);
        add_details(fits, predictions, {solver, "seconds"}, time);
    }
    if (verdicts.rows.empty()) {
        document.say(fmt::format("No law is fitted: that takes {} sizes with {} runs each.",
                                 fewest_fitted_sizes + fewest_tested_sizes, fewest_samples));
    }
    document.add(std::move(verdicts));
    if (!document.is_full()) return;
    document.add(std::move(fits));
    document.add(std::move(predictions));
}

Curve law_curve(const Growth& growth, const LawFit& fit) {
    const bool is_power = fit.law == Law::power;
    Curve curve{fmt::format("{}, n ≤ {}", is_power ? "power law" : "exponential",
                            whole_text(growth.fitted_sizes.back())),
                is_power ? 1U : 0U, Curve::Shape::law};
    std::vector<Index> sizes = growth.fitted_sizes;
    for (const auto& tested : growth.log_observed) sizes.push_back(tested.first);
    for (const double n : sizes)
        curve.points.push_back({n, std::exp(std::min(fit.log_cost_at(n), 50.0))});
    return curve;
}

}  // namespace qs::compare
