// A quick proof that too many diagonals are closed, which backtracking would take ages to find.
#pragma once

#include "core/base/open_board.hpp"

namespace qs::detail {

// Returns false only if the board has no solution. Takes linear time.
bool diagonals_can_suffice(const OpenBoard& board);

}  // namespace qs::detail
