// Changing a few queens of a placement until the model accepts it.
//
// One procedure serves two ends. A placement that the side constraints refuse is steered by what
// failed; and a solution is improved in the same way, since the bound is a constraint that refuses
// it. Either way the suspects, the queens that were objected to, are placed anew along with some
// others, which give them room to move.
#pragma once

#include "engine/strategies/blackboard.hpp"

namespace qs::engine {

// The placement must solve the board. Returns whether the model accepted what became of it.
Task<bool> steer(Blackboard& shared, Placement placement, Source source);

}  // namespace qs::engine
