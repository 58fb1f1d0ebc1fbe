// From a Problem to an OpenBoard and back, in linear time apart from sorting each row's entries.
#include "core/completion/reduce.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "core/base/huge_pages.hpp"

namespace qs::detail {
namespace {

Placement blank_placement(Index n) {
    Placement placement;
    reserve_on_huge_pages(placement, n);
    placement.resize(n);
    return placement;
}

// The placed queens' columns by row. Most problems never ask, so the table is made on demand.
class PlacedColumns {
public:
    explicit PlacedColumns(const Problem& problem) : problem_(problem) {}

    Index of(Index row) {
        if (columns_.empty()) {
            columns_ = blank_placement(problem_.n);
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

std::vector<Index> clear_bits(const Bits& bits, Index n, Index count) {
    std::vector<Index> indices;
    reserve_on_huge_pages(indices, count);
    for (std::uint64_t base = 0; base < n; base += 64) {
        std::uint64_t clear = ~bits.words()[base / 64];
        for (; clear != 0 && indices.size() < count; clear &= clear - 1) {
            indices.push_back(static_cast<Index>(base + std::countr_zero(clear)));
        }
    }
    return indices;
}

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

// The columns that blocked squares and domains forbid, grouped by row.
class ForbiddenColumns {
public:
    explicit ForbiddenColumns(const Problem& problem) : begin_(std::size_t{problem.n} + 1) {
        for_each_range(problem, [this](Index row, ColumnRange) { ++begin_[row]; });
        std::exclusive_scan(begin_.begin(), begin_.end(), begin_.begin(), std::size_t{0});
        ranges_.resize(begin_.back());
        std::vector<std::size_t> next = begin_;
        for_each_range(problem,
                       [&](Index row, ColumnRange range) { ranges_[next[row]++] = range; });
    }

    std::span<ColumnRange> of(Index row) {
        return {ranges_.data() + begin_[row], ranges_.data() + begin_[row + 1]};
    }

private:
    template <class Visit>
    static void for_each_range(const Problem& problem, Visit visit) {
        for (const Square square : problem.blocked) {
            visit(square.row, ColumnRange{square.column, square.column});
        }
        std::vector<ColumnRange> allowed;
        std::vector<ColumnRange> gaps;
        for (const RowDomain& domain : problem.domains) {
            allowed = domain.columns;
            gaps.clear();
            append_complement(allowed, problem.n, gaps);
            for (const ColumnRange gap : gaps) visit(domain.row, gap);
        }
    }

    std::vector<std::size_t> begin_;
    std::vector<ColumnRange> ranges_;
};

// Each step returns false if it meets a contradiction.
class Reduction {
public:
    explicit Reduction(const Problem& problem)
        : problem_(problem), placed_(problem), taken_rows_(problem.n) {
        board_.n = problem.n;
        board_.closed_sums = Bits(diagonal_count(problem.n));
        board_.closed_differences = Bits(diagonal_count(problem.n));
    }

    std::optional<OpenBoard> run() {
        exclude_diagonals();
        if (!take_out_queens() || !restrict_rows()) return std::nullopt;
        return std::move(board_);
    }

private:
    void exclude_diagonals() {
        for (const Diagonal diagonal : problem_.excluded_diagonals) {
            const bool is_sum = diagonal.direction == Diagonal::Direction::sum;
            (is_sum ? board_.closed_sums : board_.closed_differences).set(diagonal.index);
        }
    }

    bool take_out_queens() {
        const Index n = problem_.n;
        Bits taken_columns(n);
        Index free_rows = n;
        for (const auto [row, column] : problem_.placed) {
            if (taken_rows_.test(row)) {
                if (placed_.of(row) != column) return false;
                continue;
            }
            const std::uint64_t sum = sum_of(row, column);
            const std::uint64_t difference = difference_of(n, row, column);
            if (taken_columns.test(column) || board_.closed_sums.test(sum) ||
                board_.closed_differences.test(difference)) {
                return false;
            }
            taken_rows_.set(row);
            taken_columns.set(column);
            board_.closed_sums.set(sum);
            board_.closed_differences.set(difference);
            --free_rows;
        }
        board_.rows = clear_bits(taken_rows_, n, free_rows);
        board_.columns = clear_bits(taken_columns, n, free_rows);
        return true;
    }

    bool restrict_rows() {
        if (problem_.blocked.empty() && problem_.domains.empty()) return true;
        ForbiddenColumns forbidden(problem_);
        board_.range_begin.reserve(board_.rows.size() + 1);
        board_.range_begin.push_back(0);
        for (Index row = 0; row < problem_.n; ++row) {
            if (taken_rows_.test(row)) {
                if (holds_queen(forbidden.of(row), row)) return false;
                continue;
            }
            append_complement(forbidden.of(row), problem_.n, board_.ranges);
            if (board_.ranges.size() == board_.range_begin.back()) return false;
            board_.range_begin.push_back(board_.ranges.size());
        }
        return true;
    }

    bool holds_queen(std::span<const ColumnRange> ranges, Index row) {
        return std::any_of(ranges.begin(), ranges.end(), [&](ColumnRange range) {
            return range.first <= placed_.of(row) && placed_.of(row) <= range.last;
        });
    }

    const Problem& problem_;
    PlacedColumns placed_;
    Bits taken_rows_;
    OpenBoard board_;
};

}  // namespace

bool is_empty_board(const Problem& problem) {
    return problem.placed.empty() && problem.blocked.empty() && problem.domains.empty() &&
           problem.excluded_diagonals.empty();
}

std::optional<OpenBoard> reduce(const Problem& problem) { return Reduction(problem).run(); }

Placement expand(const Problem& problem, const OpenBoard& board, const Placement& slot_columns) {
    Placement placement = blank_placement(problem.n);
    for (const Square queen : problem.placed) placement[queen.row] = queen.column;
    for (Index slot = 0; slot < board.size(); ++slot) {
        placement[board.rows[slot]] = slot_columns[slot];
    }
    return placement;
}

}  // namespace qs::detail
