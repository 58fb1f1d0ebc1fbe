// Algorithm::exact, backtracking on any OpenBoard.
#pragma once

#include <cstdint>
#include <memory>

#include "core/base/method.hpp"
#include "core/base/open_board.hpp"

namespace qs::detail {

constexpr std::uint64_t bytes_per_listed_square = 50;

// Gives every solution once and then Step::exhausted. take_solution() may be skipped. A board of
// size 0 has one solution, which is empty.
std::unique_ptr<Method> make_exact(std::shared_ptr<const OpenBoard> board, Context& context);

}  // namespace qs::detail
