// Whether the rows of a board can have a column each, where its squares are too many to list.
//
// Rows are matched one by one along shortest augmenting paths. A search keeps the columns that it
// has not reached as open lines, so it steps over 64 others at once and never meets a column twice.
#pragma once

#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "core/base/method.hpp"
#include "core/base/open_squares.hpp"

namespace qs::detail {

class UnlistedMatching {
public:
    // `open` holds the board's lines without any free queen. The slots are matched in the given
    // order, which must outlive this; with the narrowest first, few paths are needed.
    UnlistedMatching(const OpenBoard& board, const OpenSquares& open, std::span<const Index> order,
                     Context& context)
        : board_(board),
          order_(order),
          context_(context),
          unmatched_(open),
          unreached_(open),
          column_of_(new Index[board.size()]),
          slot_of_(new Index[board.n]),
          reached_from_(new Index[board.n]) {
        context.ticks.charge(board.n / 2);
    }

    [[nodiscard]] bool perfect() const { return matched_rows_ == board_.size(); }

    // Looks along one row. Returns false once it is proved that no matching is perfect.
    bool step() {
        context_.ticks.charge(4);
        Index end = no_index;
        if (reached_.empty()) {
            const Index slot = order_[matched_rows_];
            column_of_[slot] = no_index;
            end = unmatched_.first_open(slot, unmatched_.random_start(slot, spread_));
            if (end == no_index) {
                end = reach_from(slot);
            } else {
                reached_from_[end] = slot;
            }
        } else {
            end = reach_from(slot_of_[reached_[followed_++]]);
        }
        if (end == no_index) return followed_ < reached_.size();

        flip_path_to(end);
        for (const Index column : reached_) unreached_.closed_columns.reset(column);
        reached_.clear();
        few_unreached_.clear();
        followed_ = 0;
        return true;
    }

private:
    // Reaches the slot's columns, and returns the first one that is unmatched, or no_index.
    Index reach_from(Index slot) {
        if (board_.size() - reached_.size() < unreached_.walk_length(slot)) {
            return reach_among_few(slot);
        }
        Index end = no_index;
        unreached_.walk(slot, 0, [&](Index column) {
            if (reach(column, slot)) end = column;
            return end != no_index;
        });
        return end;
    }

    // Without this, one column that no row can take would cost a walk along every row.
    Index reach_among_few(Index slot) {
        const auto is_reached = [this](Index column) { return !unreached_.column_open(column); };
        if (few_unreached_.empty()) few_unreached_ = board_.columns;
        context_.ticks.charge(few_unreached_.size());
        std::erase_if(few_unreached_, is_reached);
        for (const Index column : few_unreached_) {
            if (board_.open(slot, column) && reach(column, slot)) return column;
        }
        return no_index;
    }

    // Returns whether the column is unmatched.
    bool reach(Index column, Index from_slot) {
        context_.ticks.charge(1);
        unreached_.closed_columns.set(column);
        reached_from_[column] = from_slot;
        reached_.push_back(column);
        return unmatched_.column_open(column);
    }

    void flip_path_to(Index column) {
        unmatched_.closed_columns.set(column);
        ++matched_rows_;
        while (column != no_index) {
            const Index slot = reached_from_[column];
            slot_of_[column] = slot;
            column = std::exchange(column_of_[slot], column);
        }
    }

    const OpenBoard& board_;
    std::span<const Index> order_;
    Context& context_;
    Random spread_{1};
    OpenSquares unmatched_;
    OpenSquares unreached_;
    // Written before they are read. Clearing them at the start would delay a stop.
    std::unique_ptr<Index[]> column_of_;     // By slot.
    std::unique_ptr<Index[]> slot_of_;       // By column.
    std::unique_ptr<Index[]> reached_from_;  // By column: a slot.
    std::vector<Index> reached_;             // The columns of this search, in order.
    std::size_t followed_ = 0;               // How many of those have had their row looked along.
    std::vector<Index> few_unreached_;  // Once few columns are unreached: at least all of those.
    Index matched_rows_ = 0;
};

}  // namespace qs::detail
