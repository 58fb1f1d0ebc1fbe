#include "core/exact/listed_matching.hpp"

#include <numeric>

namespace qs::detail {

ListedMatching::ListedMatching(const SquareLists& squares)
    : squares_(squares),
      matched_(squares.required_lines(), no_index),
      reached_over_(squares.required_lines(), no_index),
      unmatched_rows_(squares.rows()) {
    std::iota(unmatched_rows_.begin(), unmatched_rows_.end(), LineId{0});
}

void ListedMatching::drop(SquareId square) {
    const SquareLines& lines = squares_.lines_of(square);
    if (matched_[lines[0]] != square) return;
    matched_[lines[0]] = matched_[lines[1]] = no_index;
    unmatched_rows_.push_back(lines[0]);
}

bool ListedMatching::augment() {
    LineId unmatched_column = no_index;
    const auto reach = [&](SquareId square) {
        const LineId column = squares_.lines_of(square)[1];
        if (unmatched_column != no_index || reached_over_[column] != no_index) return;
        reached_over_[column] = square;
        reached_columns_.push_back(column);
        if (matched_[column] == no_index) unmatched_column = column;
    };
    squares_.for_each_on(unmatched_rows_.back(), reach);
    for (std::size_t i = 0; i < reached_columns_.size() && unmatched_column == no_index; ++i) {
        squares_.for_each_on(squares_.lines_of(matched_[reached_columns_[i]])[0], reach);
    }
    if (unmatched_column != no_index) {
        flip_path_to(unmatched_column);
        unmatched_rows_.pop_back();
    }
    for (const LineId column : reached_columns_) reached_over_[column] = no_index;
    reached_columns_.clear();
    return unmatched_column != no_index;
}

void ListedMatching::flip_path_to(LineId column) {
    for (;;) {
        const SquareId square = reached_over_[column];
        const LineId row = squares_.lines_of(square)[0];
        const SquareId given_up = matched_[row];
        matched_[row] = matched_[column] = square;
        if (given_up == no_index) return;
        column = squares_.lines_of(given_up)[1];
    }
}

}  // namespace qs::detail
