// From the queens' domains to an OpenBoard. The assigned queens are usually gone from the
// constraints, so the lines that they hold are found again from the holes that they left: a line is
// closed if no domain has a square on it.
#pragma once

#include <functional>
#include <vector>

#include "core/detect/board.hpp"

namespace qs::detail::detect {

struct Outline {
    Index n = 0;                  // All rows and columns lie below it.
    std::vector<Index> rows{};    // Of the slots, ascending.
    std::vector<Square> taken{};  // The assigned queens, where they are known.
};

// For queens that are listed by row, with `base` for column 0. The open ones are added to `open`.
Outline outline_of(const Model& model, const Variables& queens, std::int64_t base, Index n,
                   Variables& open);

// The largest n worth believing for a board with that many open rows.
std::int64_t largest_plausible_board(std::size_t slots);

using Ranges = std::vector<ColumnRange>;

// Fills the empty list with the slot's columns, ascending and disjoint.
using ColumnReader = std::function<void(Index slot, Ranges& ranges)>;

// Adds `size` and `open` to the board, unless this is no queens problem. The board is no longer
// `implied` if a taken square closes a line that some domain still reaches.
Detection with_squares(DetectedBoard board, Outline outline, const ColumnReader& read_columns);

}  // namespace qs::detail::detect
