// A matching of rows to columns through living squares, mended as squares die.
//
// Without a perfect matching there is no solution, which backtracking alone takes exponential time
// to see. With one, its squares are good first guesses: where diagonals hardly cross, it nearly is
// a solution. Restoring squares spoils no matching, so nothing here needs undoing.
#pragma once

#include <numeric>
#include <vector>

#include "core/exact/square_lists.hpp"

namespace qs::detail {

class ListedMatching {
public:
    explicit ListedMatching(const SquareLists& squares)
        : squares_(squares),
          matched_(squares.required_lines(), no_index),
          reached_over_(squares.required_lines(), no_index),
          unmatched_rows_(squares.rows()) {
        std::iota(unmatched_rows_.begin(), unmatched_rows_.end(), LineId{0});
    }

    // The square of a row or a column, or no_index.
    [[nodiscard]] SquareId square_on(LineId line) const { return matched_[line]; }

    [[nodiscard]] bool perfect() const { return unmatched_rows_.empty(); }

    // Unmatches the square if it is matched.
    void drop(SquareId square) {
        const SquareLines& lines = squares_.lines_of(square);
        if (matched_[lines[0]] != square) return;
        matched_[lines[0]] = matched_[lines[1]] = no_index;
        unmatched_rows_.push_back(lines[0]);
    }

    // Matches one more row along a shortest augmenting path. Returns false if there is none.
    bool augment() {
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

private:
    void flip_path_to(LineId column) {
        for (;;) {
            const SquareId square = reached_over_[column];
            const LineId row = squares_.lines_of(square)[0];
            const SquareId given_up = matched_[row];
            matched_[row] = matched_[column] = square;
            if (given_up == no_index) return;
            column = squares_.lines_of(given_up)[1];
        }
    }

    const SquareLists& squares_;
    std::vector<SquareId> matched_;       // By required line.
    std::vector<SquareId> reached_over_;  // By required line; set for columns during a search.
    std::vector<LineId> unmatched_rows_;
    std::vector<LineId> reached_columns_;
};

}  // namespace qs::detail
