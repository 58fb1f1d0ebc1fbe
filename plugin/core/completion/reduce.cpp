// From a Problem to an OpenBoard and back, in linear time apart from sorting each row's entries.
#include "core/completion/reduce.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

#include "core/base/huge_pages.hpp"

namespace qs::detail {
namespace {

// The placed queens' columns by row. Most problems never ask, so the table is made on demand.
class PlacedColumns {
public:
    explicit PlacedColumns(const Problem& problem) : problem_(problem) {}

    Index of(Index row) {
        if (columns_.empty()) {
            columns_ = on_huge_pages<Index>(problem_.n);
            // Backwards, so that of several queens in a row the first one counts.
            std::for_each(problem_.placed.rbegin(), problem_.placed.rend(),
                          [this](Square queen) { columns_[queen.row] = queen.column; });
        }
        return columns_[row];
    }

private:
    const Problem& problem_;
    Placement columns_;
};

// Appends to `rest` the columns below n that none of the ranges holds. Sorts the ranges.
void append_complement(std::span<ColumnRange> ranges, Index n, std::vector<ColumnRange>& rest) {
    const auto by_first = [](ColumnRange a, ColumnRange b) { return a.first < b.first; };
    if (!std::is_sorted(ranges.begin(), ranges.end(), by_first)) {
        std::sort(ranges.begin(), ranges.end(), by_first);
    }
    Index next = 0;
    for (const ColumnRange range : ranges) {
        if (range.first > next) rest.push_back({next, range.first - 1});
        next = std::max(next, range.last + 1);
    }
    if (next < n) rest.push_back({next, n - 1});
}

template <class Item>
Task<bool> grow_in_pieces(std::vector<Item>& items, std::size_t size) {
    reserve_on_huge_pages(items, size);
    return in_pieces(size, [&items](std::size_t /*from*/, std::size_t to) {
        items.resize(to);
        return true;
    });
}

// Calls visit(row, range) for the columns that blocked squares and domains forbid.
template <class Visit>
Task<bool> for_each_forbidden(const Problem& problem, Visit visit) {
    Pauses pauses;
    for (const Square square : problem.blocked) {
        visit(square.row, ColumnRange{square.column, square.column});
        if (pauses.due_after(1)) co_await pause;
    }
    std::vector<ColumnRange> allowed;
    std::vector<ColumnRange> gaps;
    for (const RowDomain& domain : problem.domains) {
        allowed = domain.columns;
        gaps.clear();
        append_complement(allowed, problem.n, gaps);
        for (const ColumnRange gap : gaps) visit(domain.row, gap);
        if (pauses.due_after(1 + allowed.size())) co_await pause;
    }
    co_return true;
}

// Those ranges, grouped by row.
struct ForbiddenColumns {
    std::vector<std::size_t> ends;
    std::vector<ColumnRange> ranges;

    std::span<ColumnRange> of(Index row) {
        return {ranges.data() + (row == 0 ? 0 : ends[row - 1]), ranges.data() + ends[row]};
    }
};

Task<ForbiddenColumns> group_by_row(const Problem& problem) {
    ForbiddenColumns forbidden;
    std::vector<std::size_t>& ends = forbidden.ends;
    co_await grow_in_pieces(ends, problem.n);
    const auto count = [&ends](Index row, ColumnRange /*range*/) { ++ends[row]; };
    co_await for_each_forbidden(problem, count);
    std::size_t total = 0;
    const auto make_empty_groups = [&](std::size_t from, std::size_t to) {
        for (std::size_t row = from; row < to; ++row) total += std::exchange(ends[row], total);
        return true;
    };
    co_await in_pieces(problem.n, make_empty_groups);
    co_await grow_in_pieces(forbidden.ranges, total);
    const auto enter = [&](Index row, ColumnRange range) { forbidden.ranges[ends[row]++] = range; };
    co_await for_each_forbidden(problem, enter);
    co_return std::move(forbidden);
}

// Gives the free rows their domains. Returns false if one is empty, or excludes a placed queen.
Task<bool> restrict_rows(const Problem& problem, const Bits& taken_rows, PlacedColumns& placed,
                         OpenBoard& board) {
    ForbiddenColumns forbidden = co_await group_by_row(problem);
    // Growing would copy all the ranges without a pause.
    board.ranges.reserve(forbidden.ranges.size() + board.size());
    board.range_begin.reserve(board.rows.size() + 1);
    board.range_begin.push_back(0);
    Pauses pauses;
    for (Index row = 0; row < problem.n; ++row) {
        const std::span<ColumnRange> ranges = forbidden.of(row);
        if (taken_rows.test(row)) {
            for (const ColumnRange range : ranges) {
                if (range.first <= placed.of(row) && placed.of(row) <= range.last) co_return false;
            }
        } else {
            append_complement(ranges, problem.n, board.ranges);
            if (board.ranges.size() == board.range_begin.back()) co_return false;
            board.range_begin.push_back(board.ranges.size());
        }
        // Sorting takes so many passes.
        if (pauses.due_after(1 + ranges.size() * std::bit_width(ranges.size()))) co_await pause;
    }
    co_return true;
}

}  // namespace

bool is_empty_board(const Problem& problem) {
    return problem.placed.empty() && problem.blocked.empty() && problem.domains.empty() &&
           problem.excluded_diagonals.empty();
}

Task<std::optional<OpenBoard>> reduce(const Problem& problem) {
    TakenLines lines{problem.n};
    for (const Diagonal diagonal : problem.excluded_diagonals) {
        const bool is_sum = diagonal.direction == Diagonal::Direction::sum;
        (is_sum ? lines.closed_sums : lines.closed_differences).set(diagonal.index);
    }
    PlacedColumns placed(problem);
    Bits taken_rows(problem.n);
    Index free_rows = problem.n;
    const auto take_queens = [&](std::size_t from, std::size_t to) {
        for (const Square queen : std::span(problem.placed).subspan(from, to - from)) {
            if (taken_rows.test(queen.row)) {
                if (placed.of(queen.row) != queen.column) return false;
                continue;
            }
            if (!lines.open(queen)) return false;
            lines.take(queen);
            taken_rows.set(queen.row);
            --free_rows;
        }
        return true;
    };
    bool possible = co_await in_pieces(problem.placed.size(), take_queens);
    if (!possible) co_return std::nullopt;

    OpenBoard board{.n = problem.n,
                    .closed_sums = std::move(lines.closed_sums),
                    .closed_differences = std::move(lines.closed_differences)};
    reserve_on_huge_pages(board.rows, free_rows);
    reserve_on_huge_pages(board.columns, free_rows);
    const auto list_lines = [&](std::size_t /*from*/, std::size_t to) {
        taken_rows.list_clear(board.rows, to);
        lines.closed_columns.list_clear(board.columns, to);
        return true;
    };
    co_await in_pieces(free_rows, list_lines);
    if (!problem.blocked.empty() || !problem.domains.empty()) {
        possible = co_await restrict_rows(problem, taken_rows, placed, board);
    }
    if (!possible) co_return std::nullopt;
    co_return std::optional(std::move(board));
}

Placement expand(const Problem& problem, const OpenBoard& board, const Placement& slot_columns) {
    assert(slot_columns.size() == board.size());
    Placement placement = on_huge_pages<Index>(problem.n);
    for (const Square queen : problem.placed) placement[queen.row] = queen.column;
    for (Index slot = 0; slot < board.size(); ++slot) {
        placement[board.rows[slot]] = slot_columns[slot];
    }
    return placement;
}

}  // namespace qs::detail
