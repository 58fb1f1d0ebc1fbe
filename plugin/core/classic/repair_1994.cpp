// The final search of Sosič and Gu's 1994 paper. Each attacked queen among the unsettled rows tries
// random partners until a swap leaves both unattacked. No swap makes a collision, so one pass over
// those rows is enough.

#include <algorithm>

#include <qs/parts.hpp>

#include "core/classic/moves.hpp"

namespace qs {
namespace {

// The two queens leave no diagonal that either of them enters, so they may stay on the board for
// this test.
bool swap_frees_both(const Board& board, Index a, Index b) {
    const Index x = board.placement()[a];
    const Index y = board.placement()[b];
    if (!board.safe(a, y) || !board.safe(b, x)) return false;
    const auto [sum_a, difference_a] = board.diagonals(a, y);
    const auto [sum_b, difference_b] = board.diagonals(b, x);
    return sum_a.index != sum_b.index && difference_a.index != difference_b.index;
}

class Repair1994 final : public Repair {
public:
    bool advance(Board& board, Slice& slice) override {
        // On a small board, every partner has long been tried before the 7,000th draw.
        const auto most_tries = std::min<std::uint64_t>(7'000, 8 * std::uint64_t{board.size()});
        row_ = std::max(row_, board.rows_settled());
        while (detail::keep_repairing(board, slice)) {
            if (row_ == board.size() || tries_ == most_tries) return true;
            if (detail::seek_attacked(board, row_, slice)) try_random_partner(board, slice);
        }
        return board.collisions() == 0;
    }

private:
    void try_random_partner(Board& board, Slice& slice) {
        const Index partner = slice.random.below(board.size());
        ++slice.counters.swaps_tested;
        ++tries_;
        if (swap_frees_both(board, row_, partner)) {
            board.swap(row_, partner);
            ++slice.counters.swaps_made;
            tries_ = 0;
        }
    }

    Index row_ = 0;
    std::uint64_t tries_ = 0;
};

}  // namespace

std::unique_ptr<Repair> repair_1994() { return std::make_unique<Repair1994>(); }

}  // namespace qs
