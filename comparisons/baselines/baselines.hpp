// The yardsticks of all speed ratios.
#pragma once

#include <cstdint>

#include <qs/problem.hpp>

namespace qs::baselines {

// Solves the empty board by the 1994 form of QS4, written the plain way. Throws
// std::invalid_argument for n = 0, 2 and 3, where it would never end.
Placement textbook_qs4(Index n, std::uint64_t seed);

// Counts the solutions of the empty board by the classic recursion on bit masks, trying only half
// of the first row and doubling. Throws std::invalid_argument unless n is from 1 to 32.
std::uint64_t count_recursively(Index n);

}  // namespace qs::baselines
