// Variables that are affine functions of one another share a root, and so will share a node. This
// is also how two variables that an equality ties come to move together.
#pragma once

#include <optional>

#include "core/swaps/network.hpp"

namespace qs::detail::swaps {

// The views here name a root variable in place of a node, and are constants if their scale is 0.
class Aliases {
public:
    explicit Aliases(const Model& model);

    [[nodiscard]] const View& operator[](Variable x) const { return links_[x]; }
    // Whether the constraint says nothing beyond the aliases.
    [[nodiscard]] bool absorbed(const Constraint& constraint) const {
        return absorbed_[constraint.id];
    }

private:
    View find(Variable x);
    bool join(Views& terms);

    Views links_;
    std::vector<bool> absorbed_;
    std::vector<Variable> path_;
};

}  // namespace qs::detail::swaps
