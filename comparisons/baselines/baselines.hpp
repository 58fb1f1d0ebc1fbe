// The yardsticks of all speed ratios.
#pragma once

#include <cstdint>
#include <functional>

#include <qs/problem.hpp>

#include "models/family.hpp"

namespace qs::baselines {

// Solves the empty board by the 1994 form of QS4, written the plain way. Throws
// std::invalid_argument for n = 0, 2 and 3, where it would never end.
Placement textbook_qs4(Index n, std::uint64_t seed);

struct MinConflicts {
    Placement placement;  // Empty if it was stopped.
    std::uint64_t columns_tried = 0;
    std::uint64_t moves = 0;  // Of queens that stood already.
};

// The heuristic of Minton, Johnston, Philips and Laird (1992): each row in turn, and then each time
// a random attacked row, takes a random one of its least attacked columns. Of the problem it heeds
// the given queens alone.
MinConflicts min_conflicts(const Problem& problem, std::uint64_t seed,
                           const std::function<bool()>& stop);

// Counts the solutions of the empty board by the classic recursion on bit masks, trying only half
// of the first row and doubling. Throws std::invalid_argument unless n is from 1 to 32.
std::uint64_t count_recursively(Index n);

// Solves a model by swaps, with no code for any one problem, and never ends if there is no
// solution. The weights of its constraints decay once in `patience` raises. Throws
// std::invalid_argument for a spare column, two boards and Costas arrays, which it does not state.
Placement plain_search(models::Family family, Index n, std::uint64_t seed, int patience);

}  // namespace qs::baselines
