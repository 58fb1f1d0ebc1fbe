// Which rows look for their queens in which band of columns.
//
// With queens spread evenly over the board, the two longest diagonals would be asked for one queen
// each, on average, and the last rows would find them all taken. The plan thins out the centre and
// the corners until no stretch of diagonals is more than about three quarters full.
#pragma once

#include <array>

#include <qs/random.hpp>

#include "core/fast/geometry.hpp"

namespace qs::detail {

// Adjacent groups of rows, and the band that has them.
struct RowRun {
    Index band = 0;
    Index first_group = 0;
    Index groups = 0;
};

// Adjacent rows, cut into a run for each band: from the top down, the even bands and then the odd
// ones. A stripe is at most half as high as a band is wide, so the runs of two bands have diagonals
// in common only if the bands are neighbours.
using Stripe = std::array<RowRun, band_count>;

class Plan {
public:
    explicit Plan(Geometry geometry);

    [[nodiscard]] Index stripe_height() const { return stripe_height_; }
    [[nodiscard]] Index groups_dealt() const { return groups_dealt_; }
    [[nodiscard]] bool finished() const { return groups_dealt_ == geometry_.groups(); }

    // From the top of the board down. In the end each band has had as many rows as it has columns.
    Stripe next_stripe(Random& random);

private:
    [[nodiscard]] std::array<Index, band_count> share_out(Index height) const;

    Geometry geometry_;
    Index stripe_height_;
    Index groups_dealt_ = 0;
    std::array<Index, band_count> dealt_to_{};
};

}  // namespace qs::detail
