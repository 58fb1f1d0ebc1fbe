// Counting the solutions of the empty board.
#pragma once

#include <qs/solve.hpp>

#include "core/base/vector_path.hpp"

namespace qs::detail {

// Of the options, `threads`, `stop` and `progress` apply; the last two are called on this thread,
// every few milliseconds. Any n is accepted, though little beyond 20 will finish. The path must be
// one of vector_paths().
Count count_empty_board(Index n, const SolveOptions& options,
                        VectorPath path = vector_paths().back());

}  // namespace qs::detail
