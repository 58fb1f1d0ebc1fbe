// Choosing the method for a board and a set of options.
#pragma once

#include <memory>

#include <qs/options.hpp>

#include "core/base/method.hpp"
#include "core/base/open_board.hpp"

namespace qs::detail {

// Whether Algorithm::automatic may use the exact search. The engine forbids it where it must not
// backtrack, or backtracks through Gecode.
enum class Backtracking { allowed, forbidden };

// Throws std::invalid_argument for options that do not suit a board with that many rows.
void validate(const SolveOptions& options, Index rows, bool empty_board);

// For the empty n by n board. Of the options, `seed`, `stop` and `progress` are the caller's job.
std::unique_ptr<Method> make_method(Index n, const SolveOptions& options, Backtracking backtracking,
                                    Context& context);

// For any other board. Here options.warm_start holds a column for each slot.
std::unique_ptr<Method> make_method(std::shared_ptr<const OpenBoard> board,
                                    const SolveOptions& options, Backtracking backtracking,
                                    Context& context);

// How many permutations in a row may bring no new solution before an incomplete search gives up:
// plenty on a small board, where they are cheap and often fail, and a few on a large one.
constexpr std::uint64_t patience(Index rows) {
    return std::clamp<std::uint64_t>(2'000'000 / (std::uint64_t{rows} + 1), 20, 20'000);
}

}  // namespace qs::detail
