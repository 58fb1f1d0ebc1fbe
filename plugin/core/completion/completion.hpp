// Algorithm::completion, the local search for any OpenBoard.
#pragma once

#include <memory>

#include <qs/options.hpp>
#include <qs/problem.hpp>

#include "core/base/method.hpp"
#include "core/base/open_board.hpp"

namespace qs::detail {

// Whether a warm start suggests only some queens, by leaving the others off a board of that size.
bool has_gaps(const Placement& warm_start, Index n);

// Of the options only warm_start applies, with a column for each slot. It never says
// Step::exhausted, and says Step::finished only on meeting a row that has no open square, or after
// the solution of a board of size 0.
std::unique_ptr<Method> make_completion_search(std::shared_ptr<const OpenBoard> board,
                                               const SolveOptions& options, Context& context);

// The same with helpers, if the options have threads. The context must then have a gate.
std::unique_ptr<Method> make_completion_searches(std::shared_ptr<const OpenBoard> board,
                                                 const SolveOptions& options, Context& context);

}  // namespace qs::detail
