// From a broken constraint down to a source that could mend it.
#pragma once

#include <optional>

#include "core/swaps/state.hpp"

namespace qs::detail::swaps {

struct Culprit {
    Node node = 0;                // 0 if the way down ended at a constant.
    std::optional<Value> wanted;  // What it would have to be, if that follows from the error.
};

// One of the many ways down, by chance.
Culprit blame(State& state, Index constraint, Context& context);
Culprit trace_to_source(const State& state, Culprit culprit, Context& context);

}  // namespace qs::detail::swaps
