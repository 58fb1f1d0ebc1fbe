// Choosing the method for a board and a set of options.
#pragma once

#include <memory>

#include <qs/options.hpp>

#include "core/base/method.hpp"
#include "core/base/open_board.hpp"

namespace qs::detail {

// Throws std::invalid_argument for options that do not suit a board with that many rows.
void validate(const SolveOptions& options, Index rows, bool empty_board);

// The local search or closed form for the empty n by n board. Of the options, `seed`, `stop`,
// `progress` and `trace` are the caller's job, and so is Algorithm::exact.
std::unique_ptr<Method> make_local_search(Index n, const SolveOptions& options, Context& context);

// For any other board. Here options.warm_start holds a column for each slot.
std::unique_ptr<Method> make_local_search(const std::shared_ptr<const OpenBoard>& board,
                                          const SolveOptions& options, Context& context);

}  // namespace qs::detail
