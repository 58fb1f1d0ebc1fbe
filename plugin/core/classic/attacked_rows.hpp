// Finds the attacked rows in order, for repairs that go through the board again and again.
#pragma once

#include <algorithm>
#include <vector>

#include <qs/parts.hpp>

#include "core/classic/moves.hpp"

namespace qs::detail {

// A row comes under attack only through a swap that leaves a moved queen attacked, and with few
// collisions on the board such swaps are rare. Until the next one, the rows that one scan has found
// can stand in for the scans after it.
class AttackedRows {
public:
    // The same as seek_attacked().
    bool seek(const Board& board, Index& row, Slice& slice) {
        if (begin_ <= row && row < end_) {
            auto known = std::lower_bound(found_.begin(), found_.end(), row);
            for (; known != found_.end() && !board.attacked(*known); ++known) ++slice.work;
            row = known == found_.end() ? end_ : *known;
            ++slice.work;
            return row < end_;
        }
        if (row != end_ || found_.size() == tuning::classic_slice_ticks) forget(row);
        const bool attacked = seek_attacked(board, row, slice);
        if (attacked) found_.push_back(row);
        end_ = attacked ? row + 1 : row;
        return attacked;
    }

    // Must hear of every swap.
    void swapped(const Board& board, Index a, Index b) {
        if (board.attacked(a) || board.attacked(b)) forget(0);
    }

private:
    void forget(Index row) {
        found_.clear();
        begin_ = row;
        end_ = row;
    }

    // Ascending, and a superset of the attacked rows from begin_ up to end_.
    std::vector<Index> found_;
    Index begin_ = 0;
    Index end_ = 0;
};

}  // namespace qs::detail
