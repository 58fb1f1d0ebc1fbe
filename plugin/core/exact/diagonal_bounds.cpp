// Measure rows x and columns y from the middle of the board, and a queen's diagonals are x + y and
// x - y. Every solution uses each free row and column once, so three totals over its queens are
// known beforehand: that of x + y, that of x - y, and that of (x + y)^2 + (x - y)^2, which is
// 2x^2 + 2y^2. Each must lie between the least and the most that distinct open diagonals can give.
#include "core/exact/diagonal_bounds.hpp"

#include <cstdlib>
#include <functional>
#include <optional>

namespace qs::detail {
namespace {

__extension__ using DiagonalTotal = __int128;

// The open diagonals from one offset towards another, which is left out. The longest has offset 0.
class DiagonalRun {
public:
    DiagonalRun(const Bits& closed, Index n, std::int64_t from, std::int64_t to)
        : closed_(closed), middle_(n - 1), offset_(from), end_(to), step_(from < to ? 1 : -1) {
        skip_closed();
    }

    [[nodiscard]] bool empty() const { return offset_ == end_; }
    [[nodiscard]] std::int64_t front() const { return offset_; }

    std::int64_t take() {
        const std::int64_t taken = offset_;
        offset_ += step_;
        skip_closed();
        return taken;
    }

private:
    void skip_closed() {
        while (!empty() && closed_.test(middle_ + offset_)) offset_ += step_;
    }

    const Bits& closed_;
    std::int64_t middle_;
    std::int64_t offset_;
    std::int64_t end_;
    std::int64_t step_;
};

struct TotalBounds {
    DiagonalTotal least = 0;
    DiagonalTotal most = 0;

    [[nodiscard]] bool contain(DiagonalTotal total) const {
        return least <= total && total <= most;
    }
};

// Nothing if there are fewer open diagonals than queens.
std::optional<TotalBounds> offset_bounds(const Bits& closed, Index n, Index queens) {
    const std::int64_t edge = n;
    DiagonalRun upwards(closed, n, 1 - edge, edge);
    DiagonalRun downwards(closed, n, edge - 1, -edge);
    TotalBounds bounds;
    for (Index queen = 0; queen < queens; ++queen) {
        if (upwards.empty()) return std::nullopt;
        bounds.least += upwards.take();
        bounds.most += downwards.take();
    }
    return bounds;
}

// Merges two runs that hold enough diagonals between them, by their distance from the middle.
template <class Before>
DiagonalTotal total_of_squares(DiagonalRun a, DiagonalRun b, Index queens, Before before) {
    DiagonalTotal total = 0;
    for (Index queen = 0; queen < queens; ++queen) {
        const bool from_a =
            b.empty() || (!a.empty() && before(std::abs(a.front()), std::abs(b.front())));
        const std::int64_t offset = from_a ? a.take() : b.take();
        total += DiagonalTotal{offset} * offset;
    }
    return total;
}

TotalBounds square_bounds(const Bits& closed, Index n, Index queens) {
    const std::int64_t edge = n;
    return {total_of_squares({closed, n, 0, edge}, {closed, n, -1, -edge}, queens, std::less()),
            total_of_squares({closed, n, edge - 1, -1}, {closed, n, 1 - edge, 0}, queens,
                             std::greater())};
}

}  // namespace

bool diagonals_can_suffice(const OpenBoard& board) {
    const Index n = board.n;
    const Index queens = board.size();
    DiagonalTotal sums = 0;
    DiagonalTotal differences = 0;
    DiagonalTotal squares = 0;
    // The totals are the same however rows and columns are paired.
    for (Index slot = 0; slot < queens; ++slot) {
        const DiagonalTotal sum = DiagonalTotal{board.rows[slot]} + board.columns[slot] - (n - 1);
        const DiagonalTotal difference = DiagonalTotal{board.rows[slot]} - board.columns[slot];
        sums += sum;
        differences += difference;
        squares += sum * sum + difference * difference;
    }
    const auto sum_bounds = offset_bounds(board.closed_sums, n, queens);
    const auto difference_bounds = offset_bounds(board.closed_differences, n, queens);
    if (!sum_bounds || !sum_bounds->contain(sums)) return false;
    if (!difference_bounds || !difference_bounds->contain(differences)) return false;
    const TotalBounds a = square_bounds(board.closed_sums, n, queens);
    const TotalBounds b = square_bounds(board.closed_differences, n, queens);
    return TotalBounds{a.least + b.least, a.most + b.most}.contain(squares);
}

}  // namespace qs::detail
