// Which constraints the moves are to keep true. They share no variable.
#pragma once

#include <vector>

#include "core/swaps/aliases.hpp"

namespace qs::detail::swaps {

// Variables[i] + offsets[i] all differ, or are 0 or 1 and have a bounded number of ones.
struct PlannedGroup {
    enum class Kind { distinct, circuit, ones };

    [[nodiscard]] View member(const Aliases& aliases, Index k) const;

    Kind kind = Kind::distinct;
    const Constraint* constraint = nullptr;
    Stretch part{};  // Of its variables.
    int offset = 0;  // For all of them, if there are no others:
    const Sequence<int>* offsets = nullptr;
    const Sequence<int>* factors = nullptr;  // Negative for a Boolean whose negation is counted.
    Span ones{};
    // The places of those that can trade values, ascending. Each is a root of its own, but for its
    // sign and an offset. The few others stay outside, and then a counter has to help.
    std::vector<Index> traders{};
    Index open_members = 0;  // Those and the others.
};

// `rank` is each root's first place among the decision variables. The roots in `results` are
// better defined than chosen.
std::vector<PlannedGroup> plan_groups(const Model& model, const Aliases& aliases,
                                      const std::vector<Index>& rank,
                                      const std::vector<bool>& results);

// The values of the slots for those members, whose places in the constraint ascend. It is empty if
// they are too few, or so many that the members had better take values than trade them.
std::vector<int> slot_values(const Model& model, const Aliases& aliases, const PlannedGroup& group,
                             const std::vector<Index>& members);

}  // namespace qs::detail::swaps
