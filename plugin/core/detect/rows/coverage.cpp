#include "core/detect/rows/coverage.hpp"

#include <algorithm>

#include "core/base/tuning.hpp"

namespace qs::detail::detect {
namespace {

// Whether the domains allow x - y = difference.
bool can_differ_by(Domain x, Domain y, std::int64_t difference) {
    auto left = x.begin();
    auto right = y.begin();
    while (left != x.end() && right != y.end()) {
        if (left->max < right->min + difference) {
            ++left;
        } else if (right->max + difference < left->min) {
            ++right;
        } else {
            return true;
        }
    }
    return false;
}

Domain domain_of(const Statement& statement, const Side& side, Index queen) {
    return statement.model().domain(statement.dependents[side.begin + queen].variable);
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

bool excludes_only_clashes(const Exclusion& exclusion, Domain x, Domain y, const Layout& layout) {
    for (std::int64_t value = exclusion.span.low; value <= exclusion.span.high; ++value) {
        const bool clashes = std::any_of(slopes.begin(), slopes.end(), [&](int slope) {
            return value == clash(layout, slope, exclusion.first, exclusion.second);
        });
        if (!clashes && can_differ_by(x, y, value)) return false;
    }
    return true;
}

// Finds the directions that the side's families cover, and which of its constraints are entailed.
void check_side(const Statement& statement, const Side& side, const Layout& layout,
                Coverage& coverage) {
    for (const Family& family : side.families) {
        for (std::size_t direction = 0; direction < slopes.size(); ++direction) {
            if (!runs_along(family.offsets, layout, slopes[direction])) continue;
            coverage.covered[direction] = true;
            if (!family.says_more) coverage.entailed[family.id] = true;
        }
    }
    // One constraint can make several exclusions, and is entailed only if all are.
    for (const Exclusion& exclusion : side.exclusions) coverage.entailed[exclusion.id] = true;
    for (const Exclusion& exclusion : side.exclusions) {
        if (!excludes_only_clashes(exclusion, domain_of(statement, side, exclusion.first),
                                   domain_of(statement, side, exclusion.second), layout)) {
            coverage.entailed[exclusion.id] = false;
        }
    }
}

bool pairs_are_covered(const Statement& statement, const Layout& layout, int slope) {
    const Side& side = statement.queens;
    const auto key = [&](Index a, Index b) {
        return std::uint64_t{std::min(a, b)} * side.size + std::max(a, b);
    };
    // A pair whose domains cannot clash needs no constraint. But a large board made of such pairs
    // is not worth a quadratic check.
    const std::uint64_t pairs = std::uint64_t{side.size} * (side.size - 1) / 2;
    if (pairs > 4 * side.exclusions.size() + tuning::most_unconstrained_pairs) return false;
    std::vector<bool> excluded(std::uint64_t{side.size} * side.size);
    for (const Exclusion& exclusion : side.exclusions) {
        const std::int64_t value = clash(layout, slope, exclusion.first, exclusion.second);
        if (exclusion.span.low <= value && value <= exclusion.span.high) {
            excluded[key(exclusion.first, exclusion.second)] = true;
        }
    }
    for (Index a = 0; a < side.size; ++a) {
        for (Index b = a + 1; b < side.size; ++b) {
            if (!excluded[key(a, b)] &&
                can_differ_by(domain_of(statement, side, a), domain_of(statement, side, b),
                              clash(layout, slope, a, b))) {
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
    const Numbers zeros(statement.queens.size);
    const bool joins_columns = runs_along(zeros, layout, 0);
    coverage.entailed[dual.channel] = joins_columns;
    if (!joins_columns) return;
    coverage.covered[0] = true;
    for (const int sense : {1, -1}) {
        if (!runs_along(dual.positions, layout, sense)) continue;
        Layout transposed{dual.values, zeros};
        for (std::int64_t& row : transposed.rows) row *= sense;
        return check_side(statement, dual.side, transposed, coverage);
    }
}

}  // namespace

Coverage check_coverage(const Statement& statement, const Layout& layout) {
    Coverage coverage{{}, std::vector<bool>(statement.model().constraint_count())};
    // A tie only gives its helper a value, unless the checks below find that it says more.
    for (Index at = statement.queens.size; at < statement.dependents.size(); ++at) {
        coverage.entailed[statement.dependents[at].tie->id] = true;
    }
    check_side(statement, statement.queens, layout, coverage);
    if (statement.dual) check_dual(statement, *statement.dual, layout, coverage);
    for (std::size_t direction = 0; direction < slopes.size(); ++direction) {
        coverage.covered[direction] =
            coverage.covered[direction] || pairs_are_covered(statement, layout, slopes[direction]);
    }
    return coverage;
}

}  // namespace qs::detail::detect
