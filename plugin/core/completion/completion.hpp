// Completing a board that has placed queens, blocked squares, row domains or excluded diagonals.
//
// reduce() takes the placed queens out, a method fills the OpenBoard that is left, and expand()
// puts the two together. All methods accept a board of size 0, whose one solution is empty.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include <qs/options.hpp>
#include <qs/problem.hpp>

#include "core/method.hpp"
#include "core/open_board.hpp"

namespace qs::detail {

// Throws std::invalid_argument, naming the entry, unless n >= 1 and all entries lie on the board.
void validate(const Problem& problem);

// Whether the problem has no entries at all.
bool is_empty_board(const Problem& problem);

// What is left to fill of a valid problem, or nothing if its entries contradict each other.
std::optional<OpenBoard> reduce(const Problem& problem);

OpenBoard empty_open_board(Index n);

// The placed queens together with a column for each slot of the problem's reduced board.
Placement expand(const Problem& problem, const OpenBoard& board, const Placement& slot_columns);

// Whether a warm start suggests only some queens, by leaving the others off a board of that size.
bool has_gaps(const Placement& warm_start, Index n);

// Local search. Of the options only warm_start applies, with a column for each slot. It never says
// Step::exhausted, and says Step::finished only on meeting a row that has no open square, or after
// the solution of a board of size 0.
std::unique_ptr<Method> make_completion_search(std::shared_ptr<const OpenBoard> board,
                                               const SolveOptions& options, Context& context);

// Gives every solution once and then Step::exhausted. take_solution() may be skipped.
std::unique_ptr<Method> make_exact(std::shared_ptr<const OpenBoard> board, Context& context);

// Shares the time between a local search and an exact one over the same `rows` free rows. The exact
// one is made only when it first gets a turn. The steps are running, solved and exhausted.
std::unique_ptr<Method> make_shared_time(std::unique_ptr<Method> local,
                                         std::function<std::unique_ptr<Method>()> exact, Index rows,
                                         Context& context);

// About how many bytes reduce(), the methods above and expand() need at their peak.
std::uint64_t completion_memory_needed(const Problem& problem);

}  // namespace qs::detail
