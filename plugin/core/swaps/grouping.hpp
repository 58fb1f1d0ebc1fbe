// Which constraints the moves are to keep true. They share no variable.
#pragma once

#include <vector>

#include "core/swaps/aliases.hpp"

namespace qs::detail::swaps {

// Successive places in a constraint. If they are several, their variables are successive roots with
// one domain, and their offsets step evenly.
struct Traders {
    Index place = 0;
    Variable root = 0;
    Index count = 1;
};

// Variables[i] + offsets[i] all differ, or are 0 or 1 and have a bounded number of ones.
struct PlannedGroup {
    enum class Kind { distinct, circuit, ones };

    [[nodiscard]] View member(const Aliases& aliases, Index k) const;
    // How much the offset grows from one of the traders to the next.
    [[nodiscard]] Value step(const Traders& some) const;

    Kind kind = Kind::distinct;
    const Constraint* constraint = nullptr;
    Stretch part{};  // Of its variables.
    int offset = 0;  // For all of them, if there are no others:
    const Sequence<int>* offsets = nullptr;
    const Sequence<int>* factors = nullptr;  // Negative for a Boolean whose negation is counted.
    Span ones{};
    // Those that can trade values, ascending. Each is a root of its own, but for its
    // sign and an offset. The few others stay outside, and then a counter has to help.
    std::vector<Traders> traders{};
    Index open_members = 0;  // Those and the others.
};

// `rank` is each root's first place among the decision variables. The roots in `results` are
// better defined than chosen.
std::vector<PlannedGroup> plan_groups(const Model& model, const Aliases& aliases,
                                      const Array<Index>& rank, const std::vector<bool>& results);

inline Index count_of(const std::vector<Traders>& traders) {
    Index count = 0;
    for (const Traders& some : traders) count += some.count;
    return count;
}

// The values of the slots for those members, whose places in the constraint ascend. It is empty if
// they are too few, or so many that the members had better take values than trade them.
Array<int> slot_values(const Model& model, const Aliases& aliases, const PlannedGroup& group,
                       const std::vector<Traders>& members);

}  // namespace qs::detail::swaps
