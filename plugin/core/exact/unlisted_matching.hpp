// Whether the rows of a board can have a column each, where its squares are too many to list.
//
// Rows are matched one by one along shortest augmenting paths. A search keeps the columns that it
// has not reached as open lines, so it steps over 64 others at once and never meets a column twice.
#pragma once

#include <vector>

#include "core/base/method.hpp"
#include "core/base/open_squares.hpp"

namespace qs::detail {

class UnlistedMatching {
public:
    // `open` holds the board's lines without any free queen. The slots are matched in the given
    // order; with the narrowest first, few paths are needed.
    UnlistedMatching(const OpenBoard& board, const OpenSquares& open, std::vector<Index> order,
                     Context& context);

    [[nodiscard]] bool perfect() const { return matched_rows_ == board_.size(); }

    // Looks along one row. Returns false once it is proved that no matching is perfect.
    bool step();

private:
    Index reach_from(Index slot);
    Index reach_among_stragglers(Index slot);
    bool reach(Index column, Index from_slot);
    void flip_path_to(Index column);

    const OpenBoard& board_;
    std::vector<Index> order_;
    Context& context_;
    Random spread_{1};
    OpenSquares unmatched_;
    OpenSquares unreached_;
    std::vector<Index> column_of_;     // By slot.
    std::vector<Index> slot_of_;       // By column.
    std::vector<Index> reached_from_;  // By column: a slot.
    std::vector<Index> reached_;       // The columns of this search, in order.
    std::size_t followed_ = 0;         // How many of those have had their row looked along.
    std::vector<Index> stragglers_;    // Once few columns are unreached: at least all of those.
    Index matched_rows_ = 0;
};

}  // namespace qs::detail
