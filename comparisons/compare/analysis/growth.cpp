#include "compare/analysis/growth.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>
#include <set>

#include <qs/random.hpp>

namespace qs::compare {
namespace {

constexpr int resamples = 400;

struct FitPoint {
    Index n;
    double log_n;
    double log_cost;
    bool censored;
    double weight;  // Each size weighs 1, however many runs it has.
};

using FitPoints = std::vector<FitPoint>;

double abscissa(const FitPoint& point, Law law) {
    return law == Law::power ? point.log_n : static_cast<double>(point.n);
}

// log P(Z > z) for a standard normal Z. Far out erfc() underflows, and the asymptote takes over.
double log_tail(double z) {
    if (z < 30) return std::log(0.5 * std::erfc(z / std::numbers::sqrt2));
    return -z * z / 2 - std::log(z * std::sqrt(2 * std::numbers::pi));
}

double log_density(double z) { return -(z * z + std::log(2 * std::numbers::pi)) / 2; }

double standardised(const FitPoint& point, Law law, const LawFit& fit) {
    return (point.log_cost - fit.intercept - fit.slope * abscissa(point, law)) / fit.scatter;
}

// One step of expectation-maximisation: least squares, where each censored point stands at its
// expected value under the previous fit and adds its variance. Without one it stands at its bound.
LawFit refit(const FitPoints& points, Law law, const LawFit* previous) {
    constexpr double least_scatter = 1e-4;  // Keeps the likelihood of a perfect fit finite.
    double weight = 0;
    double mean_x = 0;
    for (const FitPoint& point : points) {
        weight += point.weight;
        mean_x += point.weight * abscissa(point, law);
    }
    mean_x /= weight;

    double sum_y = 0;
    double sum_xx = 0;
    double sum_xy = 0;
    double sum_yy = 0;
    for (const FitPoint& point : points) {
        const double x = abscissa(point, law) - mean_x;
        double y = point.log_cost;
        double variance = 0;
        if (point.censored && previous != nullptr) {
            const double z = standardised(point, law, *previous);
            const double hazard = std::exp(log_density(z) - log_tail(z));
            y += previous->scatter * (hazard - z);
            variance = std::pow(previous->scatter, 2) * std::max(0.0, 1 - hazard * (hazard - z));
        }
        sum_y += point.weight * y;
        sum_xx += point.weight * x * x;
        sum_xy += point.weight * x * y;
        sum_yy += point.weight * (y * y + variance);
    }
    const double slope = sum_xy / sum_xx;
    const double squares = sum_yy - sum_y * sum_y / weight - slope * sum_xy;
    return {.intercept = sum_y / weight - slope * mean_x,
            .slope = slope,
            .scatter = std::max(least_scatter, std::sqrt(std::max(0.0, squares / weight)))};
}

LawFit fit_law(const FitPoints& points, Law law) {
    LawFit fit = refit(points, law, nullptr);
    for (int step = 0; step < 500; ++step) {
        const LawFit previous = fit;
        fit = refit(points, law, &previous);
        const double change =
            std::abs(fit.intercept - previous.intercept) + std::abs(fit.scatter - previous.scatter);
        if (change < 1e-7) break;
    }
    return fit;
}

double log_likelihood(const FitPoints& points, Law law, const LawFit& fit) {
    double sum = 0;
    for (const FitPoint& point : points) {
        const double z = standardised(point, law, fit);
        sum +=
            point.weight * (point.censored ? log_tail(z) : log_density(z) - std::log(fit.scatter));
    }
    return sum;
}

std::size_t finished_sizes(const FitPoints& points) {
    std::set<Index> sizes;
    for (const FitPoint& point : points) {
        if (!point.censored) sizes.insert(point.n);
    }
    return sizes.size();
}

std::vector<FitPoints> points_by_size(const Costs& costs) {
    std::vector<FitPoints> sizes;
    for (const auto& [n, observations] : costs) {
        FitPoints& points = sizes.emplace_back();
        for (const Observation& cost : observations) {
            points.push_back({n, std::log(n), std::log(cost.value), cost.censored,
                              1.0 / static_cast<double>(observations.size())});
        }
    }
    return sizes;
}

// Both laws pass through any two sizes, so a resample needs three.
FitPoints resample(const std::vector<FitPoints>& sizes, Random& random) {
    FitPoints points;
    while (finished_sizes(points) < 3) {
        points.clear();
        for (std::size_t drawn = 0; drawn < sizes.size(); ++drawn) {
            const FitPoints& runs = sizes[random.below(static_cast<std::uint32_t>(sizes.size()))];
            for (std::size_t run = 0; run < runs.size(); ++run) {
                points.push_back(runs[random.below(static_cast<std::uint32_t>(runs.size()))]);
            }
        }
    }
    return points;
}

std::pair<double, double> middle_95(const std::vector<Observation>& values) {
    return {quantile(values, 0.025).value, quantile(values, 0.975).value};
}

// Vuong's comparison, by bootstrap: each size votes with its log-likelihood ratio. The laws are not
// refitted, as a resample without the largest sizes would judge a narrower range than was measured.
Law better_law(const std::vector<FitPoints>& sizes, const Growth& growth, Random& random) {
    std::vector<double> votes;
    votes.reserve(sizes.size());
    for (const FitPoints& runs : sizes) {
        votes.push_back(log_likelihood(runs, Law::power, growth.power) -
                        log_likelihood(runs, Law::exponential, growth.exponential));
    }
    // A few sizes can agree by chance on a lead that is too small to mean anything.
    if (std::abs(std::accumulate(votes.begin(), votes.end(), 0.0)) <
        std::log(least_likelihood_ratio)) {
        return Law::undecided;
    }
    std::vector<Observation> power_leads(resamples);
    for (Observation& lead : power_leads) {
        for (std::size_t drawn = 0; drawn < votes.size(); ++drawn) {
            lead.value += votes[random.below(static_cast<std::uint32_t>(votes.size()))];
        }
    }
    const auto [low, high] = middle_95(power_leads);
    return low > 0 ? Law::power : high < 0 ? Law::exponential : Law::undecided;
}

}  // namespace

std::optional<Growth> fit_growth(const Costs& costs) {
    const std::vector<FitPoints> sizes = points_by_size(costs);
    FitPoints all;
    for (const FitPoints& runs : sizes) all.insert(all.end(), runs.begin(), runs.end());
    if (finished_sizes(all) < fewest_sizes_to_fit) return std::nullopt;

    Growth growth{fit_law(all, Law::power), fit_law(all, Law::exponential)};
    std::vector<Observation> exponents;
    std::vector<Observation> rates;
    Random random(1);
    for (int round = 0; round < resamples; ++round) {
        const FitPoints points = resample(sizes, random);
        exponents.push_back({fit_law(points, Law::power).slope});
        rates.push_back({fit_law(points, Law::exponential).slope});
    }
    std::tie(growth.power.slope_low, growth.power.slope_high) = middle_95(exponents);
    std::tie(growth.exponential.slope_low, growth.exponential.slope_high) = middle_95(rates);
    growth.better = better_law(sizes, growth, random);
    return growth;
}

}  // namespace qs::compare
