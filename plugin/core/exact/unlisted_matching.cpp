#include "core/exact/unlisted_matching.hpp"

#include <utility>

namespace qs::detail {

UnlistedMatching::UnlistedMatching(const OpenBoard& board, const OpenSquares& open,
                                   std::vector<Index> order, Context& context)
    : board_(board),
      order_(std::move(order)),
      context_(context),
      unmatched_(open),
      unreached_(open),
      column_of_(board.size(), no_index),
      slot_of_(board.n),
      reached_from_(board.n) {
    context.ticks.charge(board.n / 2);
}

bool UnlistedMatching::step() {
    context_.ticks.charge(4);
    Index end = no_index;
    if (reached_.empty()) {
        const Index slot = order_[matched_rows_];
        end = unmatched_.first_open(slot, unmatched_.random_start(slot, spread_),
                                    OpenSquares::whole_row);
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
    for (const Index column : reached_) unreached_.reopen_column(column);
    reached_.clear();
    stragglers_.clear();
    followed_ = 0;
    return true;
}

// Reaches the slot's columns, and returns the first one that is unmatched, or no_index.
Index UnlistedMatching::reach_from(Index slot) {
    if (board_.size() - reached_.size() < unreached_.walk_length(slot)) {
        return reach_among_stragglers(slot);
    }
    Index end = no_index;
    unreached_.walk(slot, 0, OpenSquares::whole_row, [&](Index column) {
        if (reach(column, slot)) end = column;
        return end != no_index;
    });
    return end;
}

// Without this, one column that no row can take would cost a walk along every row.
Index UnlistedMatching::reach_among_stragglers(Index slot) {
    const auto is_reached = [this](Index column) { return !unreached_.column_open(column); };
    if (stragglers_.empty()) stragglers_ = board_.columns;
    context_.ticks.charge(stragglers_.size());
    std::erase_if(stragglers_, is_reached);
    for (const Index column : stragglers_) {
        if (board_.open(slot, column) && reach(column, slot)) return column;
    }
    return no_index;
}

// Returns whether the column is unmatched.
bool UnlistedMatching::reach(Index column, Index from_slot) {
    context_.ticks.charge(1);
    unreached_.close_column(column);
    reached_from_[column] = from_slot;
    reached_.push_back(column);
    return unmatched_.column_open(column);
}

void UnlistedMatching::flip_path_to(Index column) {
    unmatched_.close_column(column);
    ++matched_rows_;
    while (column != no_index) {
        const Index slot = reached_from_[column];
        slot_of_[column] = slot;
        column = std::exchange(column_of_[slot], column);
    }
}

}  // namespace qs::detail
