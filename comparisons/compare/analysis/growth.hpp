// Whether a cost grows as a power of n or exponentially.
//
// Both laws are straight lines through the logarithm of the cost, over log n and over n. Each is
// fitted by maximum likelihood with normal scatter, where a censored run contributes the chance of
// lying above its bound (a Tobit model). The laws have equally many parameters, so the likelier one
// fits better. The bootstrap draws whole sizes, and then runs within them, as the runs of one size
// are not independent: a deterministic solver repeats the same search.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include <qs/problem.hpp>

#include "compare/analysis/quantile.hpp"

namespace qs::compare {

// Positive costs, by size.
using Costs = std::map<Index, std::vector<Observation>>;

// log(cost) = intercept + slope * x, where x is log(n) or n.
struct LawFit {
    double intercept = 0;
    double slope = 0;
    double scatter = 0;    // The standard deviation of log(cost) about the line.
    double slope_low = 0;  // With slope_high, the 95% bootstrap interval.
    double slope_high = 0;
};

enum class Law { undecided, power, exponential };

inline std::string_view name(Law law) {
    if (law == Law::undecided) return "cannot tell";
    return law == Law::power ? "power law" : "exponential";
}

struct Growth {
    LawFit power;
    LawFit exponential;
    Law better = Law::undecided;
};

// The better law is this many times as likely as the other, and the likelier in 97.5% of resamples.
inline constexpr double least_likelihood_ratio = 20;

inline constexpr std::size_t fewest_sizes_to_fit = 5;

// Nothing if runs finished at fewer sizes than that. The same costs always give the same result.
std::optional<Growth> fit_growth(const Costs& costs);

}  // namespace qs::compare
