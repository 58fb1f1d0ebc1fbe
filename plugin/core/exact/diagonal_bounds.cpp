// Measure rows x and columns y from the middle of the board, and a queen's diagonals are x + y and
// x - y. Every solution uses each free row and column once, so three totals over its queens are
// known beforehand: that of x + y, that of x - y, and that of (x + y)^2 + (x - y)^2, which is
// 2x^2 + 2y^2. Each must lie between the least and the most that distinct open diagonals can give.

#include "core/exact/tiers.hpp"

namespace qs::detail {
namespace {

__extension__ using DiagonalTotal = __int128;

struct TotalBounds {
    DiagonalTotal least;
    DiagonalTotal most;

    [[nodiscard]] bool contain(DiagonalTotal total) const {
        return least <= total && total <= most;
    }
};

// What the offsets of the queens' diagonals from the longest one, or their squares, can add up to.
// If too few diagonals are open, the bounds contain nothing.
template <bool Squared>
TotalBounds total_bounds(const Bits& closed, const OpenBoard& board) {
    const std::int64_t middle = board.n - 1;
    const auto total_from = [&](std::int64_t rank, int step, DiagonalTotal& total) {
        Index left = board.size();
        for (; left > 0 && rank >= 0 && rank <= 2 * middle; rank += step) {
            // The terms grow with the rank: squares do so in the order 0, -1, 1, -2, 2.
            const std::int64_t offset = !Squared        ? rank - middle
                                        : rank % 2 == 0 ? rank / 2
                                                        : -(rank + 1) / 2;
            if (closed.test(middle + offset)) continue;
            total += Squared ? DiagonalTotal{offset} * offset : offset;
            --left;
        }
        return left == 0;
    };
    TotalBounds bounds{0, 0};
    const bool enough = total_from(0, 1, bounds.least) && total_from(2 * middle, -1, bounds.most);
    return enough ? bounds : TotalBounds{1, 0};
}

}  // namespace

bool diagonals_can_suffice(const OpenBoard& board) {
    const Index n = board.n;
    DiagonalTotal sums = 0;
    DiagonalTotal differences = 0;
    DiagonalTotal squares = 0;
    // The totals are the same however rows and columns are paired.
    for (Index slot = 0; slot < board.size(); ++slot) {
        const DiagonalTotal sum = DiagonalTotal{board.rows[slot]} + board.columns[slot] - (n - 1);
        const DiagonalTotal difference = DiagonalTotal{board.rows[slot]} - board.columns[slot];
        sums += sum;
        differences += difference;
        squares += sum * sum + difference * difference;
    }
    if (!total_bounds<false>(board.closed_sums, board).contain(sums)) return false;
    if (!total_bounds<false>(board.closed_differences, board).contain(differences)) return false;
    const TotalBounds a = total_bounds<true>(board.closed_sums, board);
    const TotalBounds b = total_bounds<true>(board.closed_differences, board);
    return TotalBounds{a.least + b.least, a.most + b.most}.contain(squares);
}

}  // namespace qs::detail
