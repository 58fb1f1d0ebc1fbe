#include "engine/random_model.hpp"

#include <algorithm>
#include <array>

#include <qs/constraints.hpp>

namespace qs::tests {

using namespace Gecode;

namespace {

int between(Random& random, int least, int most) {
    return least + static_cast<int>(random.below(static_cast<std::uint32_t>(most - least + 1)));
}

template <class Value, std::size_t Size>
Value one_of(Random& random, const std::array<Value, Size>& values) {
    return values[random.below(Size)];
}

}  // namespace

RandomModel::RandomModel(std::uint64_t seed, Subject subject)
    : description("seed " + std::to_string(seed)) {
    Random random(seed);
    relaxes = random.below(5) == 0;
    const bool board = subject == Subject::queens;
    n_ = board ? between(random, 4, relaxes ? 5 : 8) : between(random, 4, relaxes ? 4 : 5);
    base_ = one_of(random, std::array{0, 0, 1, -3, 100});
    const int spare = board ? 0 : between(random, 0, 5 - n_);
    q_ = IntVarArray(*this, n_, base_, base_ + n_ - 1 + spare);
    if (!board) flags_ = BoolVarArray(*this, between(random, 0, 2), 0, 1);
    extra_ = IntVarArray(*this, one_of(random, std::array{0, 0, 1, 2}), 0, 2);
    const bool restrictions_first = random.below(2) == 0;
    if (restrictions_first) post_restrictions(random);
    board ? post_board(random) : post_all_different(random);
    if (!restrictions_first) post_restrictions(random);
    const bool grouped = relaxes || random.below(8) == 0;
    std::array<PropagatorGroup, 2> groups;
    // Gecode cannot walk the propagators of a failed space.
    if (grouped && !failed()) groups[0].move(*this, PropagatorGroup::def);
    for (int count = between(random, 0, 2); count > 0; --count) post_side_constraint(random);
    for (int count = board ? 0 : between(random, 1, 3); count > 0; --count) post_rule(random);
    if (grouped && !failed()) groups[1].move(*this, PropagatorGroup::def);
    post_cost(random);
    if (relaxes) post_relaxation(random, one_of(random, groups));
    post_branchers(random);
}

RandomModel::RandomModel(RandomModel& other) : IntMinimizeSpace(other), improves(other.improves) {
    q_.update(*this, other.q_);
    extra_.update(*this, other.extra_);
    flags_.update(*this, other.flags_);
    cost_.update(*this, other.cost_);
    relaxed_.update(*this, other.relaxed_);
}

bool RandomModel::master(const MetaInfo& info) {
    if (improves) return IntMinimizeSpace::master(info);
    info.nogoods().post(*this);
    return true;
}

std::vector<int> RandomModel::contents() const {
    std::vector<int> bounds;
    for (const IntVarArray* array : {&q_, &extra_, &relaxed_}) {
        for (const IntVar& variable : *array) {
            bounds.insert(bounds.end(), {variable.min(), variable.max()});
        }
    }
    for (const BoolVar& flag : flags_) bounds.insert(bounds.end(), {flag.min(), flag.max()});
    return bounds;
}

IntVar RandomModel::any_queen(Random& random) const { return q_[between(random, 0, n_ - 1)]; }

void RandomModel::post_board(Random& random) {
    enum Style { offsets, pairwise, absolute, helpers, dual, matrix, lean, one_diagonal_family };
    const int style = between(random, offsets, one_diagonal_family);
    description += ", style " + std::to_string(style);
    const IntPropLevel level = one_of(random, std::array{IPL_VAL, IPL_BND, IPL_DOM});
    if (style == matrix) return post_matrix();
    if (style == lean) return queens(*this, q_);

    if (style != dual) distinct(*this, q_, level);
    if (style == offsets || style == dual || style == one_diagonal_family) {
        distinct(*this, IntArgs::create(n_, between(random, -2, 2), 1), q_, level);
        if (style != one_diagonal_family) distinct(*this, IntArgs::create(n_, 0, -1), q_, level);
        enumerates_queens = style != one_diagonal_family;
    }
    if (style == dual)
        channel(*this, q_, base_ < 0 ? 0 : base_, IntVarArgs(*this, n_, 0, n_ - 1), 0);
    if (style == helpers) {
        IntVarArgs sums;
        IntVarArgs differences;
        for (int row = 0; row < n_; ++row) {
            sums << expr(*this, q_[row] + row, level);
            differences << expr(*this, q_[row] - row, level);
        }
        distinct(*this, sums);
        distinct(*this, differences);
    }
    for (int i = 0; i < n_; ++i) {
        for (int j = i + 1; j < n_; ++j) {
            if (style == absolute) rel(*this, abs(q_[i] - q_[j]) != j - i);
            if (style == pairwise) rel(*this, q_[i] + i != q_[j] + j && q_[i] - i != q_[j] - j);
        }
    }
}

void RandomModel::post_matrix() {
    const auto lines = static_cast<std::size_t>(2 * n_ - 1);
    std::vector<BoolVarArgs> columns(static_cast<std::size_t>(n_));
    std::vector<BoolVarArgs> diagonals(2 * lines);
    for (int row = 0; row < n_; ++row) {
        const BoolVarArgs cells(*this, n_, 0, 1);
        linear(*this, cells, IRT_EQ, 1);
        channel(*this, cells, q_[row], base_);
        for (int column = 0; column < n_; ++column) {
            columns[column] << cells[column];
            diagonals[row + column] << cells[column];
            diagonals[lines + row - column + n_ - 1] << cells[column];
        }
    }
    for (const BoolVarArgs& column : columns) linear(*this, column, IRT_EQ, 1);
    for (const BoolVarArgs& diagonal : diagonals) linear(*this, diagonal, IRT_LQ, 1);
}

void RandomModel::post_all_different(Random& random) {
    enum Style { whole, halves, overlapping, dual, tour, none };
    const int style = between(random, whole, none);
    description += ", all-different " + std::to_string(style);
    const IntPropLevel level = one_of(random, std::array{IPL_VAL, IPL_BND, IPL_DOM});
    const int offset = std::max(base_, 0);
    if (style == whole) distinct(*this, q_, level);
    if (style == halves || style == overlapping) {
        distinct(*this, q_.slice(0, 1, 3), level);
        distinct(*this, q_.slice(style == halves ? 3 : 1), level);
    }
    if (style == dual) channel(*this, q_, offset, IntVarArgs(*this, n_, 0, n_ - 1), 0, level);
    if (style == tour) circuit(*this, offset, q_, level);
    if (style == halves || style == none) rel(*this, q_, IRT_LQ);
}

void RandomModel::post_rule(Random& random) {
    const auto shifted = [&](int row) { return expr(*this, q_[row % n_] - base_, IPL_DOM); };
    const int first = between(random, 0, n_ - 1);
    const IntVar a = shifted(first);
    const IntVar b = shifted(first + 1);
    const IntVar c = shifted(first + between(random, 2, n_ - 1));
    if (failed()) return;
    const BoolVar flag =
        flags_.size() > 0 ? flags_[between(random, 0, flags_.size() - 1)] : BoolVar(*this, 0, 1);
    const int k = between(random, 1, 3);
    // Gecode 6.2 can crash once a table has been switched off.
    const int kind = between(random, 0, relaxes ? 5 : 9);
    description += ", rule " + std::to_string(kind);
    switch (kind) {
        case 0:
            return rel(*this, abs(a - b) != k);
        case 1:
            return rel(*this, a * b + k >= c / 2 + max(a, c));
        case 2:
            return rel(*this, flag == (a + k < b + c));
        case 3:
            return rel(*this, (a == k) >> (flag || b > c));
        case 4:
            return rel(*this, element(q_, expr(*this, a % n_)) != base_ + k);
        case 5:
            return rel(*this, IntVarArgs{a, b}, IRT_LE, IntVarArgs{c, a});
        case 6: {
            TupleSet pairs(2);
            for (int count = 0; count < 20; ++count) {
                pairs.add({between(random, 0, n_), between(random, 0, n_)});
            }
            pairs.finalize();
            return extensional(*this, IntVarArgs{a, b}, pairs);
        }
        case 7:
            return rel(*this, a + k == b);
        // These two are opaque.
        case 8:
            return precede(*this, q_, base_ + k, base_);
        default:
            return unary(*this, IntVarArgs{a, b, c}, IntArgs{1, 2, 1});
    }
}

void RandomModel::post_restrictions(Random& random) {
    const auto any_value = [&] { return base_ + between(random, 0, n_ - 1); };
    if (random.below(4) == 0) {
        const IntVar pinned = any_queen(random);
        rel(*this, pinned, IRT_EQ, any_value());
    }
    for (int count = one_of(random, std::array{0, 0, 2, 6}); count > 0; --count) {
        const IntVar restricted = any_queen(random);
        rel(*this, restricted, IRT_NQ, any_value());
    }
}

void RandomModel::post_side_constraint(Random& random) {
    const int first = between(random, 0, n_ - 2);
    const IntVar a = q_[first];
    const IntVar b = q_[between(random, first + 1, n_ - 1)];
    const int kind = between(random, 0, 6);
    description += ", side constraint " + std::to_string(kind);
    switch (kind) {
        case 0:
            return rel(*this, a < b);
        case 1:
            return rel(*this, a + b == 2 * base_ + between(random, 3, n_));
        case 2:
            return rel(*this, (a + b + 6) % 2 == 0);
        case 3:
            return linear(*this, IntArgs::create(n_, 1), q_, IRT_NQ, between(random, 0, 150));
        case 4:  // It watches only two of its variables at a time.
            return count(*this, q_, IntArgs::create(n_, base_), IRT_GQ, 1);
        case 5:
            for (int row = 0; row + 1 < n_; ++row) rel(*this, q_[row + 1] != q_[row] + 3);
            return;
        default:
            for (const IntVar& variable : extra_) rel(*this, variable != a - base_);
            if (extra_.size() == 2) rel(*this, extra_[0] + extra_[1] != b - base_);
    }
}

void RandomModel::post_cost(Random& random) {
    LinIntExpr total = 0;
    const int kind = between(random, 0, 3);
    if (kind == 0) total = any_queen(random);
    if (kind == 1 && extra_.size() > 0) total = extra_[0];
    if (kind == 2) {
        for (int row = 0; row < n_; ++row) {
            IntArgs weights;
            for (int column = 0; column < n_; ++column) weights << between(random, -20, 20);
            total = total + element(weights, expr(*this, q_[row] - base_, IPL_DOM));
        }
    }
    // A bound can then settle a further variable, and so lead to another solution of a placement.
    if (kind >= 2 && extra_.size() > 0) total = total + any_queen(random) - 7 * extra_[0];
    cost_ = expr(*this, total);
}

void RandomModel::post_relaxation(Random& random, PropagatorGroup group) {
    enum Way { disable, kill, disable_all, kill_all };
    const int way = between(random, disable, kill_all);
    description += ", relaxation " + std::to_string(way);
    if (way >= disable_all) {
        group = PropagatorGroup::all;
        assigns_cost = false;
    }
    const auto relax = [group, way](Space& home) {
        if (static_cast<RandomModel&>(home).relaxed_[0].val() == 0) return;
        PropagatorGroup chosen = group;
        way == kill || way == kill_all ? chosen.kill(home) : chosen.disable(home);
    };
    relaxed_ = IntVarArray(*this, 1, 0, 1);
    branch(*this, relaxed_[0], random.below(2) == 0 ? INT_VAL_MIN() : INT_VAL_MAX());
    // A propagator must not kill itself.
    needs_trust = way == kill_all || random.below(2) == 0;
    needs_trust ? branch(*this, relax) : Gecode::wait(*this, relaxed_[0], relax);
}

void RandomModel::post_branchers(Random& random) {
    const Rnd stream(random.below(1000) + 1);
    const IntVarBranch variable =
        one_of(random, std::array{INT_VAR_NONE(), INT_VAR_SIZE_MIN(), INT_VAR_AFC_SIZE_MAX(0.9),
                                  INT_VAR_RND(stream), INT_VAR_ACTION_MAX(), INT_VAR_CHB_MAX()});
    const IntValBranch value =
        one_of(random, std::array{INT_VAL_MIN(), INT_VAL_MED(), INT_VAL_RND(stream),
                                  INT_VAL_SPLIT_MAX(), INT_VAL_RANGE_MIN(), INT_VALUES_MAX()});
    const bool extras_first = random.below(2) == 0;
    if (extras_first) branch(*this, extra_, INT_VAR_NONE(), INT_VAL_MAX());
    branch(*this, flags_, BOOL_VAR_NONE(), BOOL_VAL_MAX());
    const int kind = between(random, 0, 15);
    description += ", branchers " + std::to_string(kind);
    if (kind <= 3) enumerates_queens = false;
    if (kind == 1 || kind == 2) assigns_cost = false;
    exhaustive = kind != 0 && kind != 6;
    restarts_soundly = kind != 5 && kind != 6;
    if (kind == 0) {
        assign(*this, q_.slice(0, 1, 1), INT_ASSIGN_MED());
        branch(*this, q_, variable, value);
    } else if (kind == 1) {
        branch(*this, q_, INT_VAR_NONE(), INT_VAL_MIN(),
               [](const Space&, const IntVar&, int row) { return row % 2 == 0; });
    } else if (kind == 2) {
        branch(*this, q_.slice(0, 1, 2), INT_VAR_NONE(), INT_VAL_MIN());
    } else if (kind == 3) {
        Symmetries symmetries;
        symmetries << values_reflect(base_, base_ + n_ - 1);
        branch(*this, q_, INT_VAR_NONE(), INT_VAL_MIN(), symmetries);
    } else {
        if (kind == 4) branch(*this, q_.slice(n_ / 2), variable, value);
        branch(*this, kind == 4 ? q_.slice(0, 1, n_ / 2) : IntVarArgs(q_), variable, value);
    }
    if (kind == 5) {
        branch(*this, [](Space& home) {
            branch(home, static_cast<RandomModel&>(home).extra_, INT_VAR_NONE(), INT_VAL_MIN());
        });
    } else if (kind == 6) {
        assign(*this, extra_, INT_ASSIGN_MAX());
    } else if (!extras_first) {
        branch(*this, extra_, INT_VAR_SIZE_MIN(), INT_VAL_MIN());
    }
}

}  // namespace qs::tests
