#include "core/exact/square_lists.hpp"

namespace qs::detail {

SquareLists::SquareLists(const OpenBoard& board, Ticks& ticks)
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

LineId SquareLists::diagonal_line(std::uint64_t diagonal) {
    LineId& line = line_of_[diagonal];
    if (!numbered_.test(diagonal)) {
        numbered_.set(diagonal);
        line = line_count();
        first_.push_back(no_index);
        widths_.push_back(0);
    }
    return line;
}

void SquareLists::add(Index slot, Index column) {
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

void SquareLists::remove_attacked(SquareId queen, std::vector<LineId>& narrow) {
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

void SquareLists::restore(std::size_t removed) {
    ticks_.charge(trail_.size() - removed);
    for (; trail_.size() > removed; trail_.pop_back()) {
        alive_[trail_.back()] = 1;
        for (const LineId line : lines_of(trail_.back())) ++widths_[line];
    }
}

}  // namespace qs::detail
