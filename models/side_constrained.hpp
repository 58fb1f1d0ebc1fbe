// Queens with a few pins and a few constraints that local search knows nothing about.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "models/queens.hpp"

namespace qs::models {

struct SideConstraint {
    enum class Kind {
        order,   // The rows' columns ascend.
        sum,     // They add up to `value`.
        parity,  // Their sum is `value` modulo 2.
    };
    Kind kind = Kind::order;
    std::vector<Index> rows;
    int value = 0;

    // It asks nothing of Gecode.
    [[nodiscard]] bool holds_in(const Placement& placement) const {
        const auto column = [&](Index row) { return std::int64_t{placement[row]}; };
        if (kind == Kind::order) return std::ranges::is_sorted(rows, {}, column);
        std::int64_t sum = 0;
        for (const Index row : rows) sum += column(row);
        return (kind == Kind::sum ? sum : sum % 2) == value;
    }
};

struct SideConstrainedInstance {
    Placement witness;  // One solution, from which the rest was drawn. The model never sees it.
    std::vector<Square> pins;
    std::vector<SideConstraint> constraints;
};

// A satisfiable instance: 10 pins, and 10 constraints on three other queens each. Below n = 80
// there is one of each for every 8 rows, and at least one constraint. Throws std::invalid_argument
// if n < 4.
SideConstrainedInstance side_constrained_instance(int n, std::uint64_t seed);

class SideConstrainedQueens : public Queens {
public:
    explicit SideConstrainedQueens(const SideConstrainedInstance& instance,
                                   const ModelOptions& options = {});

    Gecode::Space* copy() override { return new SideConstrainedQueens(*this); }

protected:
    SideConstrainedQueens(SideConstrainedQueens& other) = default;
};

}  // namespace qs::models
