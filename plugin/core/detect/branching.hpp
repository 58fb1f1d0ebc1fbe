// Which variables a search may decide ahead of the model's branchers.
#pragma once

#include <vector>

#include "core/detect/board.hpp"

namespace qs::detail::detect {

// The open variables that DFS would enumerate before doing anything selective, each once, but for
// those of the board if there is one.
std::vector<Variable> enumerated_variables(const Model& model, const DetectedBoard* board);

}  // namespace qs::detail::detect
