// The open squares of a board, listed along their lines, with removal that can be undone.
//
// Lines are numbered: the rows by slot, then the columns, then the diagonals that hold a square.
// Rows and columns are "required", since each needs exactly one queen.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "core/base/open_squares.hpp"

namespace qs::detail {

using LineId = std::uint32_t;
using SquareId = std::uint32_t;

// A square's row, column, sum and difference.
using SquareLines = std::array<LineId, 4>;

class SquareLists {
public:
    // Starts without squares. The board must outlive this. Work is added to `ticks`.
    SquareLists(const OpenBoard& board, Ticks& ticks)
        : board_(board),
          ticks_(ticks),
          line_of_(new LineId[detail::line_count(board.n)]),
          numbered_(detail::line_count(board.n)),
          first_(required_lines(), no_index),
          widths_(required_lines()) {
        for (Index position = 0; position < rows(); ++position) {
            line_of_[board.columns[position]] = rows() + position;
        }
        ticks.charge(20 + rows() + board.n / 256);
    }

    // Lists an open square. Along a line, later ones come first.
    void add(Index slot, Index column) {
        const auto lines = lines_through(board_.n, {board_.rows[slot], column});
        Entry entry{{slot, line_of_[column], diagonal_line(lines[1]), diagonal_line(lines[2])}, {}};
        for (std::size_t direction = 0; direction < 4; ++direction) {
            const LineId line = entry.lines[direction];
            entry.next[direction] = first_[line];
            first_[line] = static_cast<SquareId>(squares_.size());
            ++widths_[line];
        }
        squares_.push_back(entry);
        alive_.push_back(1);
        ticks_.charge(4);
    }

    [[nodiscard]] Index rows() const { return board_.size(); }
    [[nodiscard]] LineId required_lines() const { return 2 * board_.size(); }
    [[nodiscard]] LineId line_count() const { return static_cast<LineId>(widths_.size()); }

    [[nodiscard]] const SquareLines& lines_of(SquareId square) const {
        return squares_[square].lines;
    }
    [[nodiscard]] Index column_of(SquareId square) const {
        return board_.columns[lines_of(square)[1] - rows()];
    }
    [[nodiscard]] bool alive(SquareId square) const { return alive_[square] != 0; }

    // How many living squares the line has.
    [[nodiscard]] Index width(LineId line) const { return widths_[line]; }

    // Calls visit(square) for the living squares of a row or a column.
    template <class Visit>
    void for_each_on(LineId line, Visit visit) const {
        for_each_on(line, line < rows() ? 0 : 1, visit);
    }

    // Removes the squares that a queen here attacks, but not her own. Appends to `narrow` each
    // required line that falls to one square, or to none.
    void remove_attacked(SquareId queen, std::vector<LineId>& narrow) {
        for (std::size_t direction = 0; direction < 4; ++direction) {
            const LineId attacked = lines_of(queen)[direction];
            if (widths_[attacked] == 1) continue;
            for_each_on(attacked, direction, [&](SquareId square) {
                if (square == queen) return;
                alive_[square] = 0;
                trail_.push_back(square);
                for (const LineId line : lines_of(square)) {
                    if (--widths_[line] <= 1 && line < required_lines()) narrow.push_back(line);
                }
                ticks_.charge(2);
            });
        }
    }

    // restore(removed()) later undoes all removals in between.
    [[nodiscard]] std::size_t removed() const { return trail_.size(); }
    void restore(std::size_t removed) {
        ticks_.charge(trail_.size() - removed);
        for (; trail_.size() > removed; trail_.pop_back()) {
            alive_[trail_.back()] = 1;
            for (const LineId line : lines_of(trail_.back())) ++widths_[line];
        }
    }

    [[nodiscard]] SquareId removed_square(std::size_t position) const { return trail_[position]; }

private:
    struct Entry {
        SquareLines lines;
        std::array<SquareId, 4> next;  // Along each of these lines.
    };

    template <class Visit>
    void for_each_on(LineId line, std::size_t direction, Visit visit) const {
        std::uint64_t length = 0;
        for (SquareId square = first_[line]; square != no_index; ++length) {
            if (alive(square)) visit(square);
            square = squares_[square].next[direction];
        }
        ticks_.charge(2 + length);
    }

    LineId diagonal_line(std::uint64_t diagonal) {
        LineId& line = line_of_[diagonal];
        if (!numbered_.test(diagonal)) {
            numbered_.set(diagonal);
            line = line_count();
            first_.push_back(no_index);
            widths_.push_back(0);
        }
        return line;
    }

    const OpenBoard& board_;
    Ticks& ticks_;
    // The line of each column, sum and difference. Only entries in use are ever initialised.
    std::unique_ptr<LineId[]> line_of_;
    Bits numbered_;  // Which diagonals those are.
    std::vector<Entry> squares_;
    std::vector<std::uint8_t> alive_;
    std::vector<SquareId> first_;
    std::vector<Index> widths_;
    std::vector<SquareId> trail_;
};

}  // namespace qs::detail
