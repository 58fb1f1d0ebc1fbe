#include "models/variants.hpp"

#include <cstdint>
#include <cstdlib>

#include <gecode/minimodel.hh>

namespace qs::models {

using namespace Gecode;

namespace {

constexpr int closest_forbidden = 10;

void post_addition(Space& home, Variant variant, IntVarArray& q) {
    const int n = q.size();
    if (variant == Variant::zigzag) {
        for (int i = 1; i < n; ++i) rel(home, q[i - 1], i % 2 == 1 ? IRT_LE : IRT_GR, q[i]);
    } else if (variant == Variant::apart) {
        for (int i = 1; i < n; ++i) rel(home, abs(q[i - 1] - q[i]) > closest_forbidden);
    } else if (variant == Variant::pigeon) {
        const IntVarArgs pigeons(home, 4, 0, 2);
        distinct(home, pigeons);
        branch(home, pigeons, INT_VAR_NONE(), INT_VAL_MIN());
    } else if (variant == Variant::impossible_sum) {
        linear(home, q, IRT_NQ, static_cast<int>(std::int64_t{n} * (n - 1) / 2));
    } else if (variant == Variant::ascending_half) {
        rel(home, q.slice(0, 1, n / 2), IRT_LE);
    } else if (variant == Variant::point_symmetric) {
        for (int i = 0; i < n / 2; ++i) rel(home, q[i] + q[n - 1 - i] == n - 1, IPL_DOM);
    }
}

}  // namespace

VariantQueens::VariantQueens(Variant variant, int n, const ModelOptions& options)
    : Queens(n, Bare{}), cost(q[0]) {
    if (variant == Variant::cost) {
        cost = IntVar(*this, 0, n);
        rel(*this, cost == q[0]);
    }
    post_no_attacks(*this, q, options);
    post_addition(*this, variant, q);
    post_branching(*this, q, options);
}

void VariantQueens::constrain(const Space& best) {
    rel(*this, cost, IRT_LE, static_cast<const VariantQueens&>(best).cost.val());
}

bool meets(Variant variant, const Placement& placement) {
    if (variant == Variant::pigeon || variant == Variant::impossible_sum) return false;
    const std::size_t n = placement.size();
    for (std::size_t row = 1; row < n; ++row) {
        const auto rise = std::int64_t{placement[row]} - placement[row - 1];
        if ((variant == Variant::zigzag && (rise > 0) != (row % 2 == 1)) ||
            (variant == Variant::apart && std::abs(rise) <= closest_forbidden) ||
            (variant == Variant::ascending_half && row < n / 2 && rise <= 0) ||
            (variant == Variant::point_symmetric && row <= n / 2 &&
             placement[row - 1] + placement[n - row] != n - 1)) {
            return false;
        }
    }
    return true;
}

}  // namespace qs::models
