// Queens on some slots of an OpenBoard, none attacking another, and who holds each line.
#pragma once

#include <cassert>
#include <cstdint>
#include <memory>
#include <utility>

#include "core/base/huge_pages.hpp"
#include "core/base/open_squares.hpp"

namespace qs::detail {

class PartialPlacement {
public:
    PartialPlacement(const OpenBoard& board, const OpenSquares& open)
        : board_(board),
          lines_(open),
          columns_(on_huge_pages(board.size(), no_index)),
          holders_(new Index[line_count(board.n)]) {
        // With few queens most pages are never touched, and huge ones would be cleared in vain.
        if (board.size() > board.n / tuning::rows_per_queen_on_huge_pages) {
            advise_huge_pages(holders_.get(), line_count(board.n) * sizeof(Index));
        }
    }

    [[nodiscard]] const OpenSquares& lines() const { return lines_; }
    [[nodiscard]] bool has_queen(Index slot) const { return columns_[slot] != no_index; }
    [[nodiscard]] Index column_of(Index slot) const { return columns_[slot]; }

    void place(Index slot, Index column) {
        assert(!has_queen(slot) && board_.in_domain(slot, column));
        const Square square{board_.rows[slot], column};
        lines_.take(square);
        columns_[slot] = column;
        for (const std::uint64_t line : lines_through(board_.n, square)) holders_[line] = slot;
    }

    void remove(Index slot) {
        lines_.release({board_.rows[slot], std::exchange(columns_[slot], no_index)});
    }

    // How many queens attack a square that the board leaves open, in a row without a queen.
    [[nodiscard]] unsigned attackers(Square square) const {
        return static_cast<unsigned>(!lines_.column_open(square.column)) +
               static_cast<unsigned>(!lines_.sum_open(square)) +
               static_cast<unsigned>(!lines_.difference_open(square));
    }

    // Calls visit(slot) for each of them, which may remove it.
    template <class Visit>
    void for_each_attacker(Square square, Visit visit) const {
        const auto [column, sum, difference] = lines_through(board_.n, square);
        if (!lines_.column_open(square.column)) visit(holders_[column]);
        if (!lines_.sum_open(square)) visit(holders_[sum]);
        if (!lines_.difference_open(square)) visit(holders_[difference]);
    }

    // Leaves this fit only for destruction.
    Placement take_columns() { return std::move(columns_); }

private:
    const OpenBoard& board_;
    OpenSquares lines_;
    Placement columns_;
    // The slot on each column, sum and difference. An entry is read only while its line is taken,
    // so the table starts uninitialised, and a large board with few free rows costs little.
    std::unique_ptr<Index[]> holders_;
};

}  // namespace qs::detail
