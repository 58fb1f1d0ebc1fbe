#include "core/detect/outline.hpp"

#include <algorithm>
#include <cstdint>
#include <string>

#include "core/base/tuning.hpp"

namespace qs::detail::detect {
namespace {

// Calls back with each slot and its columns.
template <class Callback>
void for_each_row(Index slots, const ColumnReader& read_columns, Callback callback) {
    Ranges ranges;
    for (Index slot = 0; slot < slots; ++slot) {
        ranges.clear();
        read_columns(slot, ranges);
        callback(slot, ranges);
    }
}

bool is_empty_board(Index slots, const ColumnReader& read_columns) {
    Ranges ranges;
    for (Index slot = 0; slot < slots; ++slot) {
        ranges.clear();
        read_columns(slot, ranges);
        if (ranges.size() != 1 || ranges[0].first != 0 || ranges[0].last != slots - 1) return false;
    }
    return true;
}

// A range of columns reaches a run of lines in each direction, which costs two steps.
TakenLines unreached_lines(const Outline& outline, const ColumnReader& read_columns) {
    const Index n = outline.n;
    std::vector<std::int32_t> changes(line_count(n) + 1);
    for_each_row(outline.rows.size(), read_columns, [&](Index slot, const Ranges& ranges) {
        const auto [column, sum, difference] = lines_through(n, {outline.rows[slot], 0});
        for (const auto [first, last] : ranges) {
            ++changes[column + first];
            --changes[column + last + 1];
            ++changes[sum + first];
            --changes[sum + last + 1];
            ++changes[difference - last];
            --changes[difference - first + 1];
        }
    });
    auto change = changes.begin();
    std::int64_t reaching = 0;
    const auto next_lines = [&](std::uint64_t count) {
        Bits unreached(count);
        for (std::uint64_t line = 0; line < count; ++line) {
            reaching += *change++;
            if (reaching == 0) unreached.set(line);
        }
        return unreached;
    };
    return {n, next_lines(n), next_lines(diagonal_count(n)), next_lines(diagonal_count(n))};
}

// Gives their own domains to the rows whose holes the closed lines do not explain.
void add_unexplained_domains(OpenBoard& board, const ColumnReader& read_columns) {
    std::vector<Index> columns_before(std::size_t{board.n} + 1);
    for (const Index column : board.columns) ++columns_before[column + 1];
    std::partial_sum(columns_before.begin(), columns_before.end(), columns_before.begin());
    // Explaining wide gaps square by square could take quadratic time. Past this budget a row keeps
    // its domain, which says the same.
    std::int64_t steps_left = tuning::gap_steps_for_a_board;
    const auto is_closed = [&](Index row, Index begin, Index end) {
        for (Index i = columns_before[begin]; i < columns_before[end]; ++i) {
            const Index column = board.columns[i];
            const bool closed = board.closed_sums.test(sum_of(row, column)) ||
                                board.closed_differences.test(difference_of(board.n, row, column));
            if (!closed || --steps_left < 0) return false;
        }
        return true;
    };

    const Ranges whole_row{{0, board.n - 1}};
    const auto add_domain = [&](const Ranges& ranges) {
        if (!board.has_domains()) board.range_begin.push_back(0);
        board.ranges.insert(board.ranges.end(), ranges.begin(), ranges.end());
        board.range_begin.push_back(board.ranges.size());
    };
    Index listed = 0;
    for_each_row(board.size(), read_columns, [&](Index slot, const Ranges& ranges) {
        steps_left += tuning::gap_steps_for_a_range * std::ssize(ranges);
        Index next = 0;
        const auto gap_before_is_closed = [&](ColumnRange range) {
            return is_closed(board.rows[slot], std::exchange(next, range.last + 1), range.first);
        };
        if (std::ranges::all_of(ranges, gap_before_is_closed) &&
            is_closed(board.rows[slot], next, board.n)) {
            return;
        }
        for (; listed <= slot; ++listed) add_domain(listed == slot ? ranges : whole_row);
    });
    for (; board.has_domains() && listed < board.size(); ++listed) add_domain(whole_row);
}

}  // namespace

std::int64_t largest_plausible_board(std::size_t slots) {
    return std::max(std::int64_t{1} << 22U, 4 * static_cast<std::int64_t>(slots));
}

Outline outline_of(const Model& model, const Variables& queens, std::int64_t base, Index n,
                   Variables& open) {
    Outline outline{n};
    for (Index row = 0; row < queens.size(); ++row) {
        if (model.assigned(queens[row])) {
            outline.taken.push_back({row, static_cast<Index>(model.min(queens[row]) - base)});
        } else {
            outline.rows.push_back(row);
            open.push_back(queens[row]);
        }
    }
    return outline;
}

Detection with_squares(DetectedBoard board, Outline outline, const ColumnReader& read_columns) {
    const Index n = outline.n;
    assert(!outline.rows.empty() && outline.rows.back() < n);
    board.size = static_cast<Index>(outline.rows.size());
    if (outline.taken.empty() && is_empty_board(board.size, read_columns)) {
        // Gaps between the rows would be assigned queens, and those leave holes.
        if (n != board.size) return NoBoard{"its diagonals do not run at 45 degrees"};
        return board;
    }

    TakenLines lines = unreached_lines(outline, read_columns);
    for (const auto [row, column] : outline.taken) {
        if (lines.column_open(column) || lines.sum_open({row, column}) ||
            lines.difference_open({row, column})) {
            board.implied = false;
        }
        lines.closed_columns.set(column);
        lines.closed_sums.set(sum_of(row, column));
        lines.closed_differences.set(difference_of(n, row, column));
    }
    Index columns = 0;
    for (Index column = 0; column < n; ++column) columns += lines.column_open(column) ? 1 : 0;
    if (columns > board.size) {
        return NoBoard{"it has fewer queens than columns (" + std::to_string(board.size) + " for " +
                       std::to_string(columns) + ")"};
    }
    // With too few open columns there is no solution. Spare ones, which no queen can take, keep the
    // board square, so that the exact search can prove it.
    for (Index column = 0; columns < board.size; ++column) {
        columns += lines.column_open(column) ? 0 : 1;
        lines.closed_columns.reset(column);
    }
    OpenBoard open{n, std::move(outline.rows), lines.closed_columns.first_clear(board.size),
                   std::move(lines.closed_sums), std::move(lines.closed_differences)};
    add_unexplained_domains(open, read_columns);
    board.open = std::make_shared<const OpenBoard>(std::move(open));
    return board;
}

}  // namespace qs::detail::detect
