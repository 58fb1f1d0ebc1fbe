// Counting the solutions of the empty board up to rotation and reflection (OEIS A002562).
#pragma once

#include <qs/solve.hpp>

namespace qs::detail {

// As count(). If it is stopped, the number is a lower bound.
Count count_up_to_symmetry(Index n, const SolveOptions& options);

}  // namespace qs::detail
