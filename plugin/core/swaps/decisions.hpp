// Between the values of the decision variables and those of the nodes.
#pragma once

#include <optional>
#include <vector>

#include "core/swaps/search.hpp"
#include "core/swaps/start.hpp"

namespace qs::detail::swaps {

struct Decisions {
    [[nodiscard]] Wishes wishes(const Values& values) const;
    // The value of each node. Nothing if the solution leaves a source open.
    [[nodiscard]] std::optional<std::vector<Value>> nodes(const Values& solution) const;
    // From the values of the live sources. What depends on another source is left without one.
    [[nodiscard]] Values values(std::vector<Value> nodes) const;

    const Network& network;
    const Variables& variables;
    Ticks& ticks;

private:
    void evaluate(std::vector<Value>& nodes) const;
};

}  // namespace qs::detail::swaps
