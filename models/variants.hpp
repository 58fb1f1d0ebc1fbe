// Queens with one addition each, on which either local search or backtracking alone does badly.
#pragma once

#include "models/queens.hpp"

namespace qs::models {

enum class Variant {
    plain,            // No addition.
    cost,             // The cost is a variable of its own, which equals q[0].
    zigzag,           // q[0] < q[1] > q[2] < ...
    apart,            // Queens in adjacent rows are more than 10 columns apart.
    pigeon,           // Four further variables, branched on first, are distinct in 0..2.
    impossible_sum,   // The columns do not add up to what those of every permutation do.
    ascending_half,   // The columns of the upper half of the rows ascend.
    point_symmetric,  // A half turn leaves the board as it is.
};

// Under BAB, each solution has a smaller cost than the one before.
class VariantQueens : public Queens {
public:
    Gecode::IntVar cost;  // q[0] itself, except in Variant::cost.

    VariantQueens(Variant variant, int n, const ModelOptions& options = {});

    Gecode::Space* copy() override { return new VariantQueens(*this); }
    void constrain(const Gecode::Space& best) override;

protected:
    VariantQueens(VariantQueens& other) : Queens(other) { cost.update(*this, other.cost); }
};

// Whether the placement meets the variant's addition. It asks nothing of Gecode.
bool meets(Variant variant, const Placement& placement);

}  // namespace qs::models
