// A matching of rows to columns through living squares, mended as squares die.
//
// Without a perfect matching there is no solution, which backtracking alone takes exponential time
// to see. With one, its squares are good first guesses: where diagonals hardly cross, it nearly is
// a solution. Restoring squares spoils no matching, so nothing here needs undoing.
#pragma once

#include <vector>

#include "core/exact/square_lists.hpp"

namespace qs::detail {

class ListedMatching {
public:
    explicit ListedMatching(const SquareLists& squares);

    // The square of a row or a column, or no_index.
    [[nodiscard]] SquareId square_on(LineId line) const { return matched_[line]; }

    [[nodiscard]] bool perfect() const { return unmatched_rows_.empty(); }

    // Unmatches the square if it is matched.
    void drop(SquareId square);

    // Matches one more row along a shortest augmenting path. Returns false if there is none.
    bool augment();

private:
    void flip_path_to(LineId column);

    const SquareLists& squares_;
    std::vector<SquareId> matched_;       // By required line.
    std::vector<SquareId> reached_over_;  // By required line; set for columns during a search.
    std::vector<LineId> unmatched_rows_;
    std::vector<LineId> reached_columns_;
};

}  // namespace qs::detail
