// Whether a cost grows as a power of n or exponentially, after Hoos's empirical scaling analysis.
//
// Both laws are straight lines through the logarithm of the median cost, over log n and over n.
// Each is fitted to the smaller half of the sizes, and must then predict the larger half. The
// intervals come from a bootstrap of the runs within each size.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include <qs/problem.hpp>

#include "compare/analysis/quantile.hpp"

namespace qs::compare {

// Positive costs, by size.
using Costs = std::map<Index, std::vector<Observation>>;

// An estimate with its 95% interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;  // Infinite where censored runs leave it open.
};

enum class Law { power, exponential };

// log(cost) = intercept + slope * x, where x is log(n) or n.
struct LawFit {
    Law law = Law::power;
    double intercept = 0;
    Estimate slope{};
    // At the tested sizes. They are logarithms, as a wrong law can predict more than a double
    // holds.
    std::map<Index, Estimate> log_predicted{};
    Index refuted_at = 0;  // The largest tested size that refutes it, if any does.

    [[nodiscard]] bool survives() const { return refuted_at == 0; }
    [[nodiscard]] double log_cost_at(double n) const;
};

struct Growth {
    std::vector<Index> fitted_sizes;
    std::map<Index, Estimate> log_observed;  // The medians at the tested sizes.
    Index largest_finished = 0;              // Of those sizes, where the median is not censored.
    LawFit power;
    LawFit exponential;

    // The logarithm of its prediction over the median, at the largest finished size.
    [[nodiscard]] double log_miss(const LawFit& fit) const;
};

inline constexpr std::size_t fewest_samples = 30;
inline constexpr std::size_t fewest_fitted_sizes = 4;
inline constexpr std::size_t fewest_tested_sizes = 2;

// A law is only the leading term of a cost, and each size has its quirks. So a law survives if, at
// every tested size, its interval comes within this factor of the median's.
inline constexpr double law_tolerance = 2;

// An interval can be too wide to say anything, so the line itself must also come within this factor
// of the median at the largest finished size.
inline constexpr double greatest_miss = 10;

// Takes the sizes that have enough samples, up to the first whose median is censored. That one can
// only refute a law that lies below it. Nothing if there are too few. The same costs always give
// the same result.
std::optional<Growth> fit_growth(const Costs& costs);

}  // namespace qs::compare
