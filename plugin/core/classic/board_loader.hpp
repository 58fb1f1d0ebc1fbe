// The back door through which our own starts fill a Board. Board::place() would cost them three
// cache misses a queen, and a second array for the columns still to be drawn.
#pragma once

#include <cstdint>
#include <memory>

#include <qs/parts.hpp>

#include "core/base/open_board.hpp"

namespace qs::detail {

// Each function that takes a Slice does one slice's worth of its job and returns whether the job is
// done. In their order here, they take a board from any state to a full one.
class BoardLoader {
public:
    // Diagonals are numbered sums first, then differences, so that both grow with the row.
    static constexpr std::uint64_t diagonals(Index n) { return 2 * diagonal_count(n); }

    // A board that holds no memory yet, and needs reset() and clear(). Row domains are ignored.
    static Board unallocated(Index n);
    static Board unallocated(std::shared_ptr<const OpenBoard> open);
    static void reset(Board& board);
    static bool clear(Board& board, std::uint64_t& work);

    static void record_swaps(Board& board, const Context& context) {
        board.recorder_.context = &context;
    }

    // Null for an empty board.
    static const OpenBoard* open_board(const Board& board) { return board.open_.get(); }

    // For a Shuffle to lay out, and a start to reorder, while the rows are still empty.
    static Placement& columns(Board& board) { return board.columns_; }

    // Fills the first rows at one go, given that their queens do not attack each other and stand on
    // the diagonals in that set of bits. `position` starts at 0 and keeps the place.
    static bool fill_settled_rows(Board& board, Index rows, const Bits& occupied,
                                  std::uint64_t& position, Slice& slice);

    // Asks the cache for the counts of a square's diagonals. Unless this is inlined early, g++
    // takes it for a function without effect, and drops the calls.
    [[gnu::always_inline]] static void prefetch(const Board& board, Index row, Index column) {
        const Board::Lines square = board.lines(row, column);
        __builtin_prefetch(&board.counts_[square.sum]);
        __builtin_prefetch(&board.counts_[square.difference]);
    }

    // These fill the next row, and the remaining rows, with the columns as they lie.
    static void fill_next_row(Board& board) { board.fill_next_row(); }
    static bool fill_rest(Board& board, Slice& slice);
};

}  // namespace qs::detail
