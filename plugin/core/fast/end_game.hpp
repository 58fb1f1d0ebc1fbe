// The repair of `fast`, for the few rows and columns that the bands left over.
//
// A free row takes any free column whose square is open. Where there is none, it swaps as in QS4:
// a placed queen moves along its row to a free column, and the free row takes the column it left.
// Partners are tried in order from a random row, so that their diagonals are mostly in cache.
#pragma once

#include <cstdint>

#include "core/base/method.hpp"
#include "core/fast/board.hpp"

namespace qs::detail {

class EndGame {
public:
    EndGame(FastBoard& board, Leftovers leftovers, Context& context);

    // Step::solved once every row has a queen, or Step::abandoned if some row has no partner.
    Step advance();

    [[nodiscard]] std::size_t rows_left() const { return free_.rows.size(); }
    [[nodiscard]] double done() const;

private:
    bool take_free_column(Index row);
    bool swap_with_next_partners(Index row);
    bool try_swap(Index row, Index partner, Index free_column);
    void put(Index row, Index column);

    FastBoard& board_;
    Leftovers free_;
    Context& context_;
    std::size_t rows_at_first_;
    Index partner_ = 0;
    Index partners_tried_ = 0;  // By the last of the free rows.
};

}  // namespace qs::detail
