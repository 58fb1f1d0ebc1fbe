// From a model to a network: which variables are chosen, and which are defined by others.
#pragma once

#include <optional>

#include "core/base/ticks.hpp"
#include "core/swaps/network.hpp"

namespace qs::detail::swaps {

// Nothing if the model has plainly no solution, or sums too large for 64 bits. The network refers
// to the model's tables.
std::optional<Network> lay_out(const Model& model, const Variables& decisions, Ticks& ticks);

}  // namespace qs::detail::swaps
