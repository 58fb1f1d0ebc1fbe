// Running the core's algorithms inside a strategy.
#pragma once

#include "engine/strategies/blackboard.hpp"

namespace qs::engine {

// Runs the method to its next solution or setback, and counts a setback as a failure. The exact
// search has one in each slice with a dead end.
Task<detail::Step> run_method(detail::Method& method, Ledger& ledger);

// Fills the free slots of the placement with a solution of the board that is left for them.
Task<bool> complete(Blackboard& shared, detail::OpenBoard rest, const Slots& free,
                    Placement& placement, Placement warm_start);

}  // namespace qs::engine
