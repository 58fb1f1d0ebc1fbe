#include "core/base/open_squares.hpp"

namespace qs::detail {

OpenSquares::OpenSquares(const OpenBoard& board, Ticks& ticks)
    : TakenLines{board.n, Bits(board.n, true), board.closed_sums, board.closed_differences},
      board_(&board),
      ticks_(&ticks),
      all_columns_{0, board.n - 1},
      few_columns_(board.size() < board.n / tuning::columns_per_listed_column) {
    const std::vector<Index>& columns = board.columns;
    for (std::size_t at = 0; at < columns.size();) {
        // They ascend, so the ends of a whole word tell that it is one.
        if (columns[at] % 64 == 0 && at + 63 < columns.size() &&
            columns[at + 63] == columns[at] + 63) {
            closed_columns.words()[columns[at] / 64] = 0;
            at += 64;
        } else {
            closed_columns.reset(columns[at++]);
        }
    }
    ticks.charge(1 + board.size() / 4 + board.n / 256);
}

Index OpenSquares::count_open(Index slot, Index enough) const {
    Index count = 0;
    walk(slot, 0, [&](Index) { return ++count == enough; });
    ticks_->charge(count / 4);
    return count;
}

std::uint64_t OpenSquares::walk_length(Index slot) const {
    const auto ranges = domain(slot);
    std::uint64_t length = ranges.size();
    if (length > 32) return length;
    for (const ColumnRange range : ranges) length += (range.last - range.first) / 64;
    return length;
}

Index OpenSquares::open_column_near(Index column) const {
    const auto& words = closed_columns.words();
    const Index home = column / 64;
    for (Index distance = 0;; ++distance) {
        for (const Index word : {home + distance, home - distance}) {
            if (word >= words.size() || ~words[word] == 0) continue;
            ticks_->charge(1 + distance / 4);
            return word * 64 + static_cast<Index>(std::countr_one(words[word]));
        }
    }
}

Index OpenSquares::domain_size(Index slot) const {
    Index size = 0;
    for (const ColumnRange range : domain(slot)) size += range.last - range.first + 1;
    ticks_->charge(domain(slot).size() / 8);
    return size;
}

Index OpenSquares::random_start(Index slot, Random& random) const {
    const auto within = [&random](ColumnRange range) {
        return range.first + random.below(range.last - range.first + 1);
    };
    const auto ranges = domain(slot);
    if (ranges.empty()) return 0;
    // The first draw suits a domain with small gaps, and the second one of scattered pieces.
    const Index column = within({ranges.front().first, ranges.back().last});
    if (board_->in_domain(slot, column)) return column;
    return within(ranges[random.below(static_cast<Index>(ranges.size()))]);
}

OpenBoard OpenSquares::remainder(std::span<const Index> slots) const {
    OpenBoard rest{.n = n, .closed_sums = closed_sums, .closed_differences = closed_differences};
    for (const Index column : board_->columns) {
        if (column_open(column)) rest.columns.push_back(column);
    }
    if (board_->has_domains()) rest.range_begin.push_back(0);
    for (const Index slot : slots) {
        rest.rows.push_back(board_->rows[slot]);
        if (!board_->has_domains()) continue;
        const auto ranges = board_->domain(slot);
        rest.ranges.insert(rest.ranges.end(), ranges.begin(), ranges.end());
        rest.range_begin.push_back(rest.ranges.size());
    }
    assert(rest.rows.size() == rest.columns.size());
    ticks_->charge(board_->size() / 4 + board_->n / 256 + rest.ranges.size() / 8);
    return rest;
}

}  // namespace qs::detail
