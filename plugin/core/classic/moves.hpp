// The two things that the repairs do with a board: look for attacked queens, and try a swap.
#pragma once

#include <qs/parts.hpp>

#include "core/base/tuning.hpp"
#include "core/classic/slices.hpp"

namespace qs::detail {

// Whether a repair may go on in this slice.
inline bool keep_repairing(const Board& board, const Slice& slice) {
    return board.collisions() > 0 && slice.work < tuning::classic_slice_ticks;
}

// Moves `row` on to the next attacked row, and returns whether it got to one. If not, the rows or
// the slice have run out.
inline bool seek_attacked(const Board& board, Index& row, Slice& slice) {
    const Index end = row_after_slice(row, board.size());
    Index found = row;
    while (found < end && !board.attacked(found)) ++found;
    slice.work += (found - row) / tuning::rows_seen_per_tick + 1;
    row = found;
    return found < end;
}

// The move of QS1 to QS4: swaps two rows' columns if that strictly lowers the collisions.
inline bool swap_if_better(Board& board, Index a, Index b, Slice& slice) {
    ++slice.work;
    ++slice.counters.swaps_tested;
    if (board.swap_delta(a, b) >= 0) return false;
    board.swap(a, b);
    ++slice.counters.swaps_made;
    return true;
}

}  // namespace qs::detail
