// Algorithm::exact, backtracking on any OpenBoard.
#pragma once

#include <memory>

#include "core/base/method.hpp"
#include "core/base/open_board.hpp"

namespace qs::detail {

// Gives every solution once and then Step::exhausted. take_solution() may be skipped. A board of
// size 0 has one solution, which is empty.
std::unique_ptr<Method> make_exact(std::shared_ptr<const OpenBoard> board, Context& context);

}  // namespace qs::detail
