// Between the values of the decision variables and those of the nodes.
#pragma once

#include <optional>
#include <vector>

#include "core/swaps/search.hpp"
#include "core/swaps/start.hpp"

namespace qs::detail::swaps {

// What the decision variables of a solution tell, which may not be all.
struct Rival {
    std::optional<Value> objective{};
    std::vector<Value> nodes{};  // Empty unless every live source is settled.
};

struct Decisions {
    [[nodiscard]] Wishes wishes(const Values& values) const;
    // The network must have an objective.
    [[nodiscard]] Rival rival(const Values& solution) const;
    // From the values of the live sources; it overwrites those of the other nodes. What depends on
    // another source is left without one.
    [[nodiscard]] Values values(std::span<Value> nodes) const;

    const Network& network;
    const Variables& variables;
    Ticks& ticks;

private:
    // Returns which nodes depend on a source that is not given.
    template <class Given>
    std::vector<bool> evaluate(std::span<Value> nodes, Given given) const;
};

}  // namespace qs::detail::swaps
