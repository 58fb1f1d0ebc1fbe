// From the values that warm_start annotations suggest to the placement that the engine starts from.
#pragma once

#include <qs/problem.hpp>

#include "engine/read/recognition.hpp"
#include "flatzinc/annotations.hpp"

namespace qs::flatzinc {

// Empty if no value is for a queen. Rows without a value get a column off the board, which the
// search replaces.
Placement starting_placement(const engine::RecognisedBoard& board, const Annotations& annotations);

}  // namespace qs::flatzinc
