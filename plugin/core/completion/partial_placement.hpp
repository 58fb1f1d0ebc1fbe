// Queens on some slots of an OpenBoard, none attacking another, and who holds each line.
#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include "core/base/huge_pages.hpp"
#include "core/base/open_squares.hpp"

namespace qs::detail {

class PartialPlacement {
public:
    PartialPlacement(const OpenBoard& board, const OpenSquares& open)
        : board_(board), lines_(open), holders_(new Index[board.n + 2 * diagonal_count(board.n)]) {
        // With few queens most pages are never touched, and huge ones would be cleared in vain.
        if (board.size() > board.n / 1024) {
            advise_huge_pages(holders_.get(), 5 * sizeof(Index) * (board.n - 1));
        }
        reserve_on_huge_pages(columns_, board.size());
        columns_.resize(board.size(), no_index);
    }

    [[nodiscard]] const OpenSquares& lines() const { return lines_; }
    [[nodiscard]] bool has_queen(Index slot) const { return columns_[slot] != no_index; }
    [[nodiscard]] Index column_of(Index slot) const { return columns_[slot]; }

    // The square must be open in lines().
    void place(Index slot, Index column) {
        const Square square{board_.rows[slot], column};
        lines_.take(square);
        columns_[slot] = column;
        holders_[column] = holders_[sum_entry(square)] = holders_[difference_entry(square)] = slot;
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
        if (!lines_.column_open(square.column)) visit(holders_[square.column]);
        if (!lines_.sum_open(square)) visit(holders_[sum_entry(square)]);
        if (!lines_.difference_open(square)) visit(holders_[difference_entry(square)]);
    }

    // Leaves this fit only for destruction.
    Placement take_columns() { return std::move(columns_); }

private:
    [[nodiscard]] std::uint64_t sum_entry(Square square) const {
        return board_.n + sum_of(square.row, square.column);
    }
    [[nodiscard]] std::uint64_t difference_entry(Square square) const {
        return board_.n + diagonal_count(board_.n) +
               difference_of(board_.n, square.row, square.column);
    }

    const OpenBoard& board_;
    OpenSquares lines_;
    Placement columns_;
    // The slot on each column, sum and difference. An entry is read only while its line is taken,
    // so the table starts uninitialised, and a large board with few free rows costs little.
    std::unique_ptr<Index[]> holders_;
};

}  // namespace qs::detail
