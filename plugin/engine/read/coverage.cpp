#include "engine/read/coverage.hpp"

#include <algorithm>

namespace qs::engine::recognition {
namespace {

// Whether the domains allow x - y = difference.
bool can_differ_by(IntView x, IntView y, std::int64_t difference) {
    Gecode::Int::ViewRanges<IntView> left(x);
    Gecode::Int::ViewRanges<IntView> right(y);
    while (left() && right()) {
        if (left.max() < right.min() + difference) {
            ++left;
        } else if (right.max() + difference < left.min()) {
            ++right;
        } else {
            return true;
        }
    }
    return false;
}

// The value of x[first] - x[second] that puts both queens on one line of that slope.
std::int64_t clash(const Layout& layout, int slope, Index first, Index second) {
    return layout.shifts[second] - layout.shifts[first] +
           slope * (layout.rows[second] - layout.rows[first]);
}

bool runs_along(const Numbers& offsets, const Layout& layout, int slope) {
    for (Index i = 1; i < offsets.size(); ++i) {
        if (offsets[i] - offsets[0] != clash(layout, slope, 0, i)) return false;
    }
    return true;
}

// For each slope, whether one of the side's families is that direction.
std::array<bool, 3> check_families(const Side& side, const Layout& layout,
                                   PropagatorSet& entailed) {
    std::array<bool, 3> covered{};
    for (const Family& family : side.families) {
        for (std::size_t direction = 0; direction < slopes.size(); ++direction) {
            if (!runs_along(family.offsets, layout, slopes[direction])) continue;
            covered[direction] = true;
            if (!family.says_more) entailed.insert(family.id);
        }
    }
    return covered;
}

bool excludes_only_clashes(const Exclusion& exclusion, IntView x, IntView y, const Layout& layout) {
    for (std::int64_t difference = exclusion.low; difference <= exclusion.high; ++difference) {
        const bool clashes = std::any_of(slopes.begin(), slopes.end(), [&](int slope) {
            return difference == clash(layout, slope, exclusion.first, exclusion.second);
        });
        if (!clashes && can_differ_by(x, y, difference)) return false;
    }
    return true;
}

// One propagator can make several exclusions, and is entailed only if all are.
void check_exclusions(const Side& side, const Owners& owners, const Layout& layout,
                      PropagatorSet& entailed) {
    for (const Exclusion& exclusion : side.exclusions) entailed.insert(exclusion.id);
    for (const Exclusion& exclusion : side.exclusions) {
        const IntView x = owners[side.begin + exclusion.first].variable;
        const IntView y = owners[side.begin + exclusion.second].variable;
        if (!excludes_only_clashes(exclusion, x, y, layout)) entailed.erase(exclusion.id);
    }
}

bool pairs_are_covered(const Statement& statement, const Layout& layout, int slope) {
    const Side& side = statement.queens;
    const auto key = [&](Index a, Index b) {
        return std::uint64_t{std::min(a, b)} * side.size + std::max(a, b);
    };
    // A pair whose domains cannot clash needs no propagator. But a large board made of such pairs
    // is not worth a quadratic check.
    const std::uint64_t pairs = std::uint64_t{side.size} * (side.size - 1) / 2;
    if (pairs > 4 * side.exclusions.size() + (1U << 16U)) return false;
    std::vector<bool> excluded(std::uint64_t{side.size} * side.size);
    for (const Exclusion& exclusion : side.exclusions) {
        const std::int64_t difference = clash(layout, slope, exclusion.first, exclusion.second);
        if (exclusion.low <= difference && difference <= exclusion.high) {
            excluded[key(exclusion.first, exclusion.second)] = true;
        }
    }
    for (Index a = 0; a < side.size; ++a) {
        for (Index b = a + 1; b < side.size; ++b) {
            if (!excluded[key(a, b)] &&
                can_differ_by(statement.queen(a), statement.queen(b), clash(layout, slope, a, b))) {
                return false;
            }
        }
    }
    return true;
}

// The dual queens solve the transposed board, whose diagonals are the board's own. That needs the
// channel's positions to run along the rows, forwards or backwards.
void check_dual(const Statement& statement, const Dual& dual, const Layout& layout,
                Coverage& coverage) {
    const Index size = statement.queens.size;
    if (!runs_along(Numbers(size), layout, 0)) return;
    coverage.covered[0] = true;
    coverage.entailed.insert(dual.channel);
    for (const int sense : {1, -1}) {
        if (!runs_along(dual.positions, layout, sense)) continue;
        Layout transposed{dual.values, Numbers(size)};
        for (std::int64_t& row : transposed.rows) row *= sense;
        const std::array<bool, 3> covered =
            check_families(dual.side, transposed, coverage.entailed);
        coverage.covered[1] = coverage.covered[1] || covered[1];
        coverage.covered[2] = coverage.covered[2] || covered[2];
        check_exclusions(dual.side, statement.owners, transposed, coverage.entailed);
        return;
    }
}

}  // namespace

Coverage check_coverage(const Statement& statement, const Layout& layout) {
    Coverage coverage;
    coverage.covered = check_families(statement.queens, layout, coverage.entailed);
    if (statement.dual) check_dual(statement, *statement.dual, layout, coverage);
    for (std::size_t direction = 0; direction < slopes.size(); ++direction) {
        coverage.covered[direction] =
            coverage.covered[direction] || pairs_are_covered(statement, layout, slopes[direction]);
    }
    for (const Difference& difference : statement.differences) {
        coverage.entailed.insert(difference.equation);
    }
    check_exclusions(statement.queens, statement.owners, layout, coverage.entailed);
    return coverage;
}

}  // namespace qs::engine::recognition
