// The counts that only the empty board has. Options apply as for qs::count().
#pragma once

#include <qs/solve.hpp>

#include "core/base/vector_path.hpp"

namespace qs::detail {

// A row must fit in a word.
constexpr Index largest_framed_board = 32;

// All solutions, by completing frames. It is many times as fast as the exact search.
Count count_empty_board(Index n, const SolveOptions& options,
                        VectorPath path = fastest_vector_path());

// The solutions up to rotation and reflection (OEIS A002562). If it is stopped, a lower bound.
Count count_up_to_symmetry(Index n, const SolveOptions& options);

}  // namespace qs::detail
