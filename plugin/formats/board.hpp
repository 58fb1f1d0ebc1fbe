// One board as a file gave it. It may be full or partly filled, right or wrong.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <span>
#include <string>

#include <qs/problem.hpp>
#include <qs/verify.hpp>

#include "core/verify_rows.hpp"
#include "formats/files.hpp"

namespace qs::formats {

// In place of a column, on a board that has gaps.
constexpr Index no_queen = std::numeric_limits<Index>::max();

// A view of a reader's numbers, which lasts until the reader moves on.
struct Board {
    const detail::Rows* numbers = nullptr;
    bool pairs = false;       // An entry is a row and a column, and not the column of the next row.
    std::uint64_t first = 0;  // Where its entries start among the numbers.
    std::uint64_t entries = 0;
    Index n = 0;
    Index base = 0;  // What the file calls the first row and column.
    bool has_gaps = false;
    std::span<const Square> blocked{};  // Counted from 0.
    std::span<const Diagonal> excluded{};
    bool is_problem = false;  // The file plainly poses a problem, and holds no placement.
    std::uint64_t line = 0;   // Where it starts in a text; 0 if unknown.

    [[nodiscard]] bool has(Square square) const { return square.row < n && square.column < n; }
    // As "(1, 2)", counted as the file counts.
    [[nodiscard]] std::string name_of(Square square) const;
};

using BoardVisitor = std::function<void(const Board&)>;
using QueenVisitor = std::function<void(std::span<const Square>)>;

// Hands over the queens in blocks, counted from 0. They may lie off the board.
void for_each_queen(const Board& board, const Pulse& pulse, const QueenVisitor& visit);
std::vector<Square> queens_of(const Board& board, const Pulse& pulse);

// Whether the board solves the problem. The verdict counts rows and columns as the file does.
Verdict check(const Board& board, const Problem& problem, const Pulse& pulse);

// The memory that check() takes.
std::uint64_t check_memory_needed(const Board& board);

}  // namespace qs::formats
