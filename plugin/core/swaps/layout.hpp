// From a model to a network: which variables are chosen, and which are defined by others.
#pragma once

#include "core/base/task.hpp"
#include "core/base/ticks.hpp"
#include "core/swaps/network.hpp"

namespace qs::detail::swaps {

// The network has no nodes if the model has plainly no solution, or sums too large for 64 bits. It
// refers to the model's tables. Only a large model makes for pauses.
Task<Network> lay_out(const Model& model, const Variables& decisions, Ticks& ticks);

}  // namespace qs::detail::swaps
