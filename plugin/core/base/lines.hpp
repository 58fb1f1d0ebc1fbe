// The columns and diagonals of a board: how they are numbered, and which of them are taken.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <limits>

#include <qs/problem.hpp>

#include "core/base/bits.hpp"

namespace qs::detail {

// Stands for "no column" or "no slot"; no board is large enough to have it.
constexpr Index no_index = std::numeric_limits<Index>::max();

constexpr std::uint64_t sum_of(Index row, Index column) { return std::uint64_t{row} + column; }

constexpr std::uint64_t difference_of(Index n, Index row, Index column) {
    return std::uint64_t{row} + (n - 1 - column);
}

constexpr std::uint64_t diagonal_count(Index n) { return 2 * std::uint64_t{n} - 1; }

// For a table over all lines: the columns come first, then the sums, then the differences.
constexpr std::uint64_t line_count(Index n) { return n + 2 * diagonal_count(n); }
constexpr std::array<std::uint64_t, 3> lines_through(Index n, Square square) {
    return {square.column, n + sum_of(square.row, square.column),
            n + diagonal_count(n) + difference_of(n, square.row, square.column)};
}

constexpr bool share_a_line(Square a, Square b) {
    return a.row == b.row || a.column == b.column || a.row + a.column == b.row + b.column ||
           a.row + b.column == b.row + a.column;
}

// A line is closed if it holds a queen or may not have one, so no two queens here collide.
struct TakenLines {
    [[nodiscard]] bool column_open(Index column) const { return !closed_columns.test(column); }
    [[nodiscard]] bool sum_open(Square square) const {
        return !closed_sums.test(sum_of(square.row, square.column));
    }
    [[nodiscard]] bool difference_open(Square square) const {
        return !closed_differences.test(difference_of(n, square.row, square.column));
    }
    [[nodiscard]] bool diagonals_open(Square square) const {
        // One unpredictable branch instead of two.
        return (int{sum_open(square)} & int{difference_open(square)}) != 0;
    }
    [[nodiscard]] bool open(Square square) const {
        return column_open(square.column) && diagonals_open(square);
    }

    void take(Square square) {
        assert(open(square));
        closed_columns.set(square.column);
        closed_sums.set(sum_of(square.row, square.column));
        closed_differences.set(difference_of(n, square.row, square.column));
    }

    void release(Square square) {
        assert(!column_open(square.column) && !sum_open(square) && !difference_open(square));
        closed_columns.reset(square.column);
        closed_sums.reset(sum_of(square.row, square.column));
        closed_differences.reset(difference_of(n, square.row, square.column));
    }

    Index n;
    Bits closed_columns = Bits(n);
    Bits closed_sums = Bits(diagonal_count(n));
    Bits closed_differences = Bits(diagonal_count(n));
};

}  // namespace qs::detail
