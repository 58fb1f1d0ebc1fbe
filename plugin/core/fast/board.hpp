// The board of `fast`. Only queens that attack nothing are ever put on it, so one bit is enough for
// a diagonal, where the published algorithms keep a count.
#pragma once

#include <vector>

#include "core/base/fresh_memory.hpp"
#include "core/base/huge_pages.hpp"
#include "core/fast/geometry.hpp"

namespace qs::detail {

struct FastBoard {
    // Touches none of the memory. `queens` is empty, and can grow to n rows without moving.
    explicit FastBoard(Index n) : geometry(n), diagonals(geometry.table_words()) {
        reserve_on_huge_pages(queens, n);
    }

    [[nodiscard]] bool open(Index row, Index column) const {
        return !diagonals.test(geometry.sum_bit(row, column)) &&
               !diagonals.test(geometry.difference_bit(row, column));
    }

    // Takes the square's two diagonals, or gives them back.
    void flip_diagonals(Index row, Index column) {
        diagonals.flip(geometry.sum_bit(row, column));
        diagonals.flip(geometry.difference_bit(row, column));
    }

    Geometry geometry;
    ZeroedWords diagonals;
    Placement queens;
};

// Rows and columns without a queen.
struct Leftovers {
    std::vector<Index> rows;
    std::vector<Index> columns;
};

}  // namespace qs::detail
