// Medians and other quantiles of measurements of which some are censored.
#pragma once

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace qs::compare {

struct Observation {
    double value = 0;
    bool censored = false;  // The true value is greater by an unknown amount.
};

// Censored observations rank above all others, so a quantile that rests on one is censored too.
// Between two ranks it interpolates. There must be at least one observation.
inline Observation quantile(std::vector<Observation> observations, double share) {
    std::ranges::sort(observations, {},
                      [](auto one) { return std::pair(one.censored, one.value); });
    // A run that crashed at once never finishes, so it takes at least as long as those below it.
    for (std::size_t rank = 1; rank < observations.size(); ++rank) {
        observations[rank].value = std::max(observations[rank].value, observations[rank - 1].value);
    }
    const double rank = share * static_cast<double>(observations.size() - 1);
    const Observation& below = observations[static_cast<std::size_t>(std::floor(rank))];
    const Observation& above = observations[static_cast<std::size_t>(std::ceil(rank))];
    return {below.value + (above.value - below.value) * (rank - std::floor(rank)), above.censored};
}

}  // namespace qs::compare
