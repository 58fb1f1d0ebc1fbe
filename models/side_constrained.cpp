#include "models/side_constrained.hpp"

#include <set>
#include <stdexcept>

#include <gecode/minimodel.hh>

#include <qs/random.hpp>
#include <qs/solve.hpp>

namespace qs::models {

using namespace Gecode;

namespace {

constexpr int most_constraints = 10;
constexpr int rows_per_constraint = 8;

void post_side_constraint(Queens& model, const SideConstraint& constraint) {
    IntVarArgs queens;
    for (const Index row : constraint.rows) queens << model.q[static_cast<int>(row)];
    switch (constraint.kind) {
        case SideConstraint::Kind::order:
            rel(model, queens, IRT_LE);
            break;
        case SideConstraint::Kind::sum:
            linear(model, queens, IRT_EQ, constraint.value);
            break;
        case SideConstraint::Kind::parity:
            rel(model, sum(queens) % 2 == constraint.value);
            break;
    }
}

}  // namespace

SideConstrainedInstance side_constrained_instance(int n, std::uint64_t seed) {
    if (n < 4) throw std::invalid_argument("side constraints need a board of at least 4 rows");
    // The witness has a seed of its own, so that a search with `seed` does not retrace it.
    Random random(seed);
    SideConstrainedInstance instance;
    instance.witness = solve(static_cast<Index>(n), {.seed = random.next()}).placement;

    const Placement& witness = instance.witness;
    std::set<Index> drawn;
    const auto new_row = [&] {
        Index row = random.below(n);
        while (!drawn.insert(row).second) row = random.below(n);
        return row;
    };
    const int count = std::min(most_constraints, n / rows_per_constraint);
    for (int pin = 0; pin < count; ++pin) {
        const Index row = new_row();
        instance.pins.push_back({row, witness[row]});
    }
    using Kind = SideConstraint::Kind;
    constexpr Kind kinds[] = {Kind::order, Kind::sum, Kind::parity};
    for (int i = 0; i < std::max(count, 1); ++i) {
        std::vector<Index> rows{new_row(), new_row(), new_row()};
        std::ranges::sort(rows, {}, [&](Index row) { return witness[row]; });
        const auto sum = static_cast<int>(witness[rows[0]] + witness[rows[1]] + witness[rows[2]]);
        const Kind kind = kinds[i % std::size(kinds)];
        instance.constraints.push_back({kind, rows, kind == Kind::parity ? sum % 2 : sum});
    }
    return instance;
}

SideConstrainedQueens::SideConstrainedQueens(const SideConstrainedInstance& instance,
                                             const ModelOptions& options)
    : Queens(static_cast<int>(instance.witness.size()), options) {
    for (const Square pin : instance.pins) {
        rel(*this, q[static_cast<int>(pin.row)], IRT_EQ, static_cast<int>(pin.column));
    }
    for (const SideConstraint& constraint : instance.constraints) {
        post_side_constraint(*this, constraint);
    }
}

}  // namespace qs::models
