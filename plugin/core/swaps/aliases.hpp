// Variables that are affine functions of one another share a root, and so will share a node. This
// is also how two variables that an equality ties come to move together.
#pragma once

#include <optional>

#include "core/base/task.hpp"
#include "core/swaps/network.hpp"

namespace qs::detail::swaps {

// The views here name a root variable in place of a node, and are constants if their scale is 0.
class Aliases {
public:
    explicit Aliases(const Model& model);
    // Once, before anything is asked.
    Task<bool> find_all(const Model& model);

    [[nodiscard]] View operator[](Variable x) const {
        return links_.has(x) ? links_[x] : View{x, 1, 0};
    }
    // How many variables from this one on are roots with one domain. It is 1 for an alias.
    [[nodiscard]] Index alike(Variable x) const { return alike_[x]; }
    [[nodiscard]] Index root_count() const { return root_count_; }
    // Whether the constraint says nothing beyond the aliases.
    [[nodiscard]] bool absorbed(const Constraint& constraint) const {
        return absorbed_[constraint.id];
    }

private:
    View find(Variable x);
    bool join(Views& terms);

    ViewTable links_;  // A root has none.
    Array<Index> alike_;
    Index root_count_ = 0;
    std::vector<bool> absorbed_;
    std::vector<Variable> path_;
};

}  // namespace qs::detail::swaps
