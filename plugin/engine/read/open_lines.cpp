#include "engine/read/open_lines.hpp"

#include <algorithm>
#include <cstdint>

namespace qs::engine::recognition {
namespace {

using detail::Bits;
using detail::OpenBoard;

// Which lines of one direction some domain reaches. A range of them costs two steps.
class Reach {
public:
    explicit Reach(std::uint64_t lines) : changes_(lines + 1) {}

    void add(std::uint64_t first, std::uint64_t last) {
        ++changes_[first];
        --changes_[last + 1];
    }

    [[nodiscard]] Bits unreached() const {
        Bits lines(changes_.size() - 1);
        std::int64_t depth = 0;
        for (std::size_t line = 0; line + 1 < changes_.size(); ++line) {
            depth += changes_[line];
            if (depth == 0) lines.set(line);
        }
        return lines;
    }

private:
    std::vector<std::int32_t> changes_;
};

class BoardBuilder {
public:
    BoardBuilder(Index n, std::vector<Index> rows, const DomainReader& read_domain)
        : read_domain_(read_domain) {
        board_.n = n;
        board_.rows = std::move(rows);
    }

    void close_unreached_lines() {
        const Index n = board_.n;
        Reach columns(n);
        Reach sums(detail::diagonal_count(n));
        Reach differences(detail::diagonal_count(n));
        for (Index slot = 0; slot < board_.size(); ++slot) {
            const Index row = board_.rows[slot];
            read_domain_(slot, domain_);
            steps_left_ += steps_per_range * static_cast<std::int64_t>(domain_.size());
            for (const ColumnRange range : domain_) {
                columns.add(range.first, range.last);
                sums.add(detail::sum_of(row, range.first), detail::sum_of(row, range.last));
                differences.add(detail::difference_of(n, row, range.last),
                                detail::difference_of(n, row, range.first));
            }
        }
        closed_columns_ = columns.unreached();
        board_.closed_sums = sums.unreached();
        board_.closed_differences = differences.unreached();
    }

    // Whether one of the square's lines was still open.
    bool close_lines_of(Square square) {
        const std::uint64_t sum = detail::sum_of(square.row, square.column);
        const std::uint64_t difference = detail::difference_of(board_.n, square.row, square.column);
        const bool was_open = !closed_columns_.test(square.column) ||
                              !board_.closed_sums.test(sum) ||
                              !board_.closed_differences.test(difference);
        closed_columns_.set(square.column);
        board_.closed_sums.set(sum);
        board_.closed_differences.set(difference);
        return was_open;
    }

    [[nodiscard]] Index open_columns() const {
        Index count = 0;
        for (Index column = 0; column < board_.n; ++column) {
            if (!closed_columns_.test(column)) ++count;
        }
        return count;
    }

    // With too few open columns there is no solution. Spare ones, which no queen can take, keep the
    // board square, so that the exact search can prove it.
    void list_columns(Index spare) {
        board_.columns.reserve(board_.size());
        columns_before_.reserve(std::size_t{board_.n} + 1);
        for (Index column = 0; column < board_.n; ++column) {
            columns_before_.push_back(static_cast<Index>(board_.columns.size()));
            if (closed_columns_.test(column)) {
                if (spare == 0) continue;
                --spare;
            }
            board_.columns.push_back(column);
        }
        columns_before_.push_back(board_.size());
    }

    void add_unexplained_domains() {
        const ColumnRange whole_row{0, board_.n - 1};
        for (Index slot = 0; slot < board_.size(); ++slot) {
            read_domain_(slot, domain_);
            const bool explained = holes_are_closed(board_.rows[slot]);
            if (explained && !board_.has_domains()) continue;
            for (std::size_t earlier = board_.range_begin.size(); earlier < slot; ++earlier) {
                board_.range_begin.push_back(board_.ranges.size());
                board_.ranges.push_back(whole_row);
            }
            if (explained) domain_.assign(1, whole_row);
            board_.range_begin.push_back(board_.ranges.size());
            board_.ranges.insert(board_.ranges.end(), domain_.begin(), domain_.end());
        }
        if (board_.has_domains()) board_.range_begin.push_back(board_.ranges.size());
    }

    std::shared_ptr<const OpenBoard> finish() {
        return std::make_shared<const OpenBoard>(std::move(board_));
    }

private:
    // Explaining wide gaps square by square could take quadratic time. Past this budget a row keeps
    // its domain, which says the same.
    static constexpr std::int64_t steps_per_range = 8;
    static constexpr std::int64_t free_steps = 1 << 22;

    bool holes_are_closed(Index row) {
        Index next = 0;
        for (const ColumnRange range : domain_) {
            if (!gap_is_closed(row, next, range.first)) return false;
            next = range.last + 1;
        }
        return gap_is_closed(row, next, board_.n);
    }

    bool gap_is_closed(Index row, Index begin, Index end) {
        for (Index i = columns_before_[begin]; i < columns_before_[end]; ++i) {
            const Index column = board_.columns[i];
            const bool closed =
                board_.closed_sums.test(detail::sum_of(row, column)) ||
                board_.closed_differences.test(detail::difference_of(board_.n, row, column));
            if (!closed || --steps_left_ < 0) return false;
        }
        return true;
    }

    const DomainReader& read_domain_;
    OpenBoard board_;
    Bits closed_columns_;
    std::vector<Index> columns_before_;  // How many of the board's columns lie below each column.
    Ranges domain_;
    std::int64_t steps_left_ = free_steps;
};

bool all_domains_are_full(Index size, const DomainReader& read_domain) {
    Ranges domain;
    for (Index slot = 0; slot < size; ++slot) {
        read_domain(slot, domain);
        if (domain.size() != 1 || domain[0].first != 0 || domain[0].last != size - 1) return false;
    }
    return true;
}

}  // namespace

std::int64_t largest_plausible_board(std::size_t slots) {
    return std::max(std::int64_t{1} << 22U, 4 * static_cast<std::int64_t>(slots));
}

OpenLines open_lines(Outline outline, const DomainReader& read_domain) {
    const auto size = static_cast<Index>(outline.rows.size());
    OpenLines result;
    if (outline.taken.empty() && all_domains_are_full(size, read_domain)) {
        // Gaps between the rows would be assigned queens, and those leave holes.
        if (outline.n != size) result.fault = "its diagonals do not run at 45 degrees";
        return result;
    }

    BoardBuilder builder(outline.n, std::move(outline.rows), read_domain);
    builder.close_unreached_lines();
    for (const Square square : outline.taken) {
        if (builder.close_lines_of(square)) result.narrowed = true;
    }
    const Index columns = builder.open_columns();
    if (columns > size) {
        result.fault = "it has fewer queens than columns (" + std::to_string(size) + " for " +
                       std::to_string(columns) + ")";
        return result;
    }
    builder.list_columns(size - columns);
    builder.add_unexplained_domains();
    result.board = builder.finish();
    return result;
}

}  // namespace qs::engine::recognition
