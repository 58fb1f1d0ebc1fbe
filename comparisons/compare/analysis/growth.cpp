#include "compare/analysis/growth.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

#include <qs/random.hpp>

namespace qs::compare {
namespace {

constexpr int resamples = 1'000;

using Size = std::pair<Index, std::vector<Observation>>;
using Medians = std::vector<std::pair<Index, double>>;  // As logarithms.

double abscissa(double n, Law law) { return law == Law::power ? std::log(n) : n; }

Observation log_median(const std::vector<Observation>& costs) {
    const Observation median = quantile(costs, 0.5);
    return {std::log(median.value), median.censored};
}

Observation resampled_log_median(const Size& size, Random& random) {
    const std::vector<Observation>& costs = size.second;
    std::vector<Observation> drawn(costs.size());
    for (Observation& cost : drawn) cost = costs[random.below(static_cast<Index>(costs.size()))];
    return log_median(drawn);
}

Estimate with_interval(double value, const std::vector<Observation>& resampled_values) {
    const Observation high = quantile(resampled_values, 0.975);
    return {value, quantile(resampled_values, 0.025).value,
            high.censored ? std::numeric_limits<double>::infinity() : high.value};
}

LawFit least_squares(const Medians& medians, Law law) {
    double mean_x = 0;
    double mean_y = 0;
    for (const auto& [n, y] : medians) {
        mean_x += abscissa(n, law) / static_cast<double>(medians.size());
        mean_y += y / static_cast<double>(medians.size());
    }
    double sum_xx = 0;
    double sum_xy = 0;
    for (const auto& [n, y] : medians) {
        const double x = abscissa(n, law) - mean_x;
        sum_xx += x * x;
        sum_xy += x * y;
    }
    return {law, mean_y - sum_xy / sum_xx * mean_x, {sum_xy / sum_xx}};
}

LawFit tested_fit(Law law, const Medians& medians, const std::vector<Medians>& bootstrap,
                  const Growth& growth) {
    LawFit fit = least_squares(medians, law);
    const auto estimate = [&](const auto& figure_of) {
        std::vector<Observation> figures;
        figures.reserve(bootstrap.size());
        for (const Medians& other : bootstrap)
            figures.push_back({figure_of(least_squares(other, law))});
        return with_interval(figure_of(fit), figures);
    };
    fit.slope = estimate([](const LawFit& line) { return line.slope.value; });
    const bool is_far_off = std::abs(growth.log_miss(fit)) > std::log(greatest_miss);
    for (const auto& [n, observed] : growth.log_observed) {
        const Estimate predicted = fit.log_predicted[n] =
            estimate([n = n](const LawFit& line) { return line.log_cost_at(n); });
        const double gap = std::max(predicted.low - observed.high, observed.low - predicted.high);
        if (gap > std::log(law_tolerance) || (is_far_off && n == growth.largest_finished)) {
            fit.refuted_at = n;
        }
    }
    return fit;
}

}  // namespace

double LawFit::log_cost_at(double n) const { return intercept + slope.value * abscissa(n, law); }

double Growth::log_miss(const LawFit& fit) const {
    return fit.log_cost_at(largest_finished) - log_observed.at(largest_finished).value;
}

std::optional<Growth> fit_growth(const Costs& costs) {
    std::vector<Size> sizes;
    std::size_t finished = 0;
    for (const auto& size : costs) {
        if (size.second.size() < fewest_samples) continue;
        sizes.emplace_back(size);
        if (log_median(size.second).censored) break;
        ++finished;
    }
    if (finished < fewest_fitted_sizes + fewest_tested_sizes) return std::nullopt;
    const auto fitted =
        std::span<const Size>(sizes).first(std::max(fewest_fitted_sizes, (finished + 1) / 2));

    Growth growth;
    growth.largest_finished = sizes[finished - 1].first;
    Random random(1);
    for (const Size& size : std::span(sizes).subspan(fitted.size())) {
        std::vector<Observation> others(resamples);
        for (Observation& median : others) median = resampled_log_median(size, random);
        growth.log_observed[size.first] = with_interval(log_median(size.second).value, others);
    }
    Medians medians;
    for (const auto& [n, of_size] : fitted) {
        growth.fitted_sizes.push_back(n);
        medians.emplace_back(n, log_median(of_size).value);
    }
    std::vector<Medians> bootstrap(resamples);
    for (Medians& other : bootstrap) {
        for (const Size& size : fitted)
            other.emplace_back(size.first, resampled_log_median(size, random).value);
    }
    growth.power = tested_fit(Law::power, medians, bootstrap, growth);
    growth.exponential = tested_fit(Law::exponential, medians, bootstrap, growth);
    return growth;
}

}  // namespace qs::compare
