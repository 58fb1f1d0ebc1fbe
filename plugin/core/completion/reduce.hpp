// A problem with placed queens, blocked squares, row domains or excluded diagonals is solved in
// three steps: reduce() takes the placed queens out, a method fills the OpenBoard that is left, and
// expand() puts the two together.
#pragma once

#include <optional>

#include <qs/problem.hpp>

#include "core/base/open_board.hpp"
#include "core/base/task.hpp"

namespace qs::detail {

// Throws std::invalid_argument, naming the entry, unless n >= 1 and all entries lie on the board.
void validate(const Problem& problem);

// Whether the problem has no entries at all.
bool is_empty_board(const Problem& problem);

// What is left to fill of a valid problem, or nothing if its entries contradict each other.
// On a large board it pauses, and the problem must outlive it.
Task<std::optional<OpenBoard>> reduce(const Problem& problem);

// The placed queens together with a column for each slot of the problem's reduced board.
Placement expand(const Problem& problem, const OpenBoard& board, const Placement& slot_columns);

}  // namespace qs::detail
