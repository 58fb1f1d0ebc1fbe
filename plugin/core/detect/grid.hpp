// Guessing where the cells of a 0/1 matrix lie, from nothing but which sums share which cells. The
// order of the variables says little once propagation has dropped and moved some.
#pragma once

#include <cstdint>
#include <vector>

#include "core/model/model.hpp"

namespace qs::detail::detect {

// Cells of which at most one is 1, or at least one, or both.
struct Line {
    ConstraintId id = 0;
    std::vector<Index> cells;
    bool needs_one = false;
    bool allows_one_only = true;
};

struct Position {
    std::int64_t row = 0;
    std::int64_t column = 0;
};

// A position for each cell, with the least row and column at 0, or none. The lines come in posting
// order, which decides the board's directions.
std::vector<Position> guess_grid(const std::vector<Line>& lines, Index cells);

}  // namespace qs::detail::detect
