// A matrix stated as clauses keeps its queens apart two cells at a time, so its lines are cliques.
#pragma once

#include <vector>

#include "core/detect/grid.hpp"

namespace qs::detail::detect {

// For each cell, ascending, those with which it makes up a line of two.
using Partners = std::vector<std::vector<Index>>;
Partners partners_of(const std::vector<Line>& lines, Index cells);

// The lines to guess the grid from: where pairs prevail, long cliques stand in for theirs.
std::vector<Line> with_pairs_joined(const std::vector<Line>& lines, const Partners& partners);

}  // namespace qs::detail::detect
