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
    // It has no slots yet.
    PartialPlacement(const OpenBoard& board, const OpenSquares& open)
        : board_(board), lines_(open), column_holders_(table(board.n)) {
        reserve_on_huge_pages(columns_, board.size());
    }

    void grow_to(std::size_t slots) { columns_.resize(slots, no_index); }

    // Until then, only the attackers of squares on open diagonals can be named.
    void find_holders_of_diagonals() {
        diagonal_holders_ = table(line_count(board_.n) - board_.n);
        for (Index slot = 0; slot < columns_.size(); ++slot) {
            if (has_queen(slot)) hold_diagonals(slot);
        }
    }
    [[nodiscard]] bool knows_diagonals() const { return diagonal_holders_ != nullptr; }

    [[nodiscard]] const OpenSquares& lines() const { return lines_; }
    [[nodiscard]] bool has_queen(Index slot) const { return columns_[slot] != no_index; }
    [[nodiscard]] Index column_of(Index slot) const { return columns_[slot]; }

    void place(Index slot, Index column) {
        assert(!has_queen(slot) && board_.in_domain(slot, column));
        const Square square{board_.rows[slot], column};
        lines_.take(square);
        columns_[slot] = column;
        column_holders_[column] = slot;
        if (knows_diagonals()) hold_diagonals(slot);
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
        if (!lines_.column_open(square.column)) visit(column_holders_[column]);
        if (!lines_.sum_open(square)) visit(diagonal_holders_[sum - board_.n]);
        if (!lines_.difference_open(square)) visit(diagonal_holders_[difference - board_.n]);
    }

    // Leaves this fit only for destruction.
    Placement take_columns() { return std::move(columns_); }

private:
    // The slot on each line. An entry is read only while its line is taken, so a table starts
    // uninitialised, and a large board with few free rows costs little.
    using Holders = std::unique_ptr<Index[]>;

    [[nodiscard]] Holders table(std::uint64_t lines) const {
        Holders holders(new Index[lines]);
        // With few queens most pages are never touched, and huge ones would be cleared in vain.
        if (board_.size() > board_.n / tuning::rows_per_queen_on_huge_pages) {
            advise_huge_pages(holders.get(), lines * sizeof(Index));
        }
        return holders;
    }

    void hold_diagonals(Index slot) {
        const auto lines = lines_through(board_.n, {board_.rows[slot], columns_[slot]});
        diagonal_holders_[lines[1] - board_.n] = diagonal_holders_[lines[2] - board_.n] = slot;
    }

    const OpenBoard& board_;
    OpenSquares lines_;
    Placement columns_;
    Holders column_holders_;
    Holders diagonal_holders_;
};

}  // namespace qs::detail
