#include "core/fast/plan.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <numeric>
#include <utility>

#include "core/base/tuning.hpp"

namespace qs::detail {
namespace {

// For each sixteenth of the rows, the share of its queens that falls in each band of columns.
using Density = std::array<std::array<double, band_count>, band_count>;

// Scales rows and columns in turn, which brings all their sums towards 1.
void balance_density(Density& density) {
    for (auto& row : density) {
        const double scale = 1 / std::accumulate(row.begin(), row.end(), 0.0);
        for (double& share : row) share *= scale;
    }
    std::array<double, band_count> sums{};
    for (const auto& row : density) {
        for (Index band = 0; band < band_count; ++band) sums[band] += row[band];
    }
    for (auto& row : density) {
        for (Index band = 0; band < band_count; ++band) row[band] /= sums[band];
    }
}

// Near 1 for diagonals that are half full, and falling steeply to 0 for full ones.
double welcome(double load) {
    const double fourth_power = load * load * load * load;
    return std::max(0.0, 1 - fourth_power * fourth_power);
}

// Takes queens off the crowded diagonals, but leaves no part of the board bare.
void relieve_diagonals(Density& density) {
    std::array<double, 2 * std::size_t{band_count}> sums{};
    std::array<double, 2 * std::size_t{band_count}> differences{};
    for (Index row = 0; row < band_count; ++row) {
        for (Index band = 0; band < band_count; ++band) {
            sums[row + band] += density[row][band];
            differences[row + band_count - band] += density[row][band];
        }
    }
    for (Index row = 0; row < band_count; ++row) {
        for (Index band = 0; band < band_count; ++band) {
            const double relieved = density[row][band] * welcome(sums[row + band]) *
                                    welcome(differences[row + band_count - band]);
            density[row][band] = std::max(relieved, tuning::least_density / band_count);
        }
    }
}

const Density& planned_density() {
    static const Density planned = [] {
        Density density;
        for (auto& row : density) row.fill(1.0 / band_count);
        for (int round = 0; round < tuning::plan_rounds; ++round) {
            relieve_diagonals(density);
            balance_density(density);
        }
        for (int round = 0; round < 4; ++round) balance_density(density);
        return density;
    }();
    return planned;
}

// The share of a band's queens that stands in the top `depth` (0 to 1) of the board.
double share_above(double depth, Index band) {
    const Density& density = planned_density();
    double share = 0;
    for (Index row = 0; row < band_count; ++row) {
        share += density[row][band] * std::clamp(depth * band_count - row, 0.0, 1.0);
    }
    return share;
}

}  // namespace

Plan::Plan(Geometry geometry)
    : geometry_(geometry),
      stripe_height_(std::min(geometry.groups() / band_count / 2, tuning::tallest_stripe)) {}

// Rounding never adds up: each stripe goes to the bands that are furthest behind the plan.
std::array<Index, band_count> Plan::share_out(Index height) const {
    const double depth = static_cast<double>(groups_dealt_ + height) / geometry_.groups();
    std::array<double, band_count> behind{};
    for (Index band = 0; band < band_count; ++band) {
        behind[band] = share_above(depth, band) * geometry_.groups_in(band) - dealt_to_[band];
    }
    std::array<Index, band_count> shares{};
    while (height > 0) {
        const auto band =
            static_cast<Index>(std::max_element(behind.begin(), behind.end()) - behind.begin());
        const Index room = geometry_.groups_in(band) - dealt_to_[band] - shares[band];
        const Index share =
            std::min({static_cast<Index>(std::max(behind[band], 1.0)), room, height});
        shares[band] += share;
        height -= share;
        behind[band] = share == room ? std::numeric_limits<double>::lowest() : behind[band] - share;
    }
    return shares;
}

Stripe Plan::next_stripe(Random& random) {
    const auto shares = share_out(std::min(stripe_height_, geometry_.groups() - groups_dealt_));
    std::array<Index, band_count> order{};
    for (Index band = 0; band < band_count; ++band) {
        const Index half = band % 2 * band_count / 2;
        order[half + band / 2] = band;
        std::swap(order[half + band / 2], order[half + random.below(band / 2 + 1)]);
    }
    Stripe stripe;
    for (Index turn = 0; turn < band_count; ++turn) {
        const Index band = order[turn];
        stripe[turn] = {band, groups_dealt_, shares[band]};
        groups_dealt_ += shares[band];
        dealt_to_[band] += shares[band];
    }
    return stripe;
}

}  // namespace qs::detail
