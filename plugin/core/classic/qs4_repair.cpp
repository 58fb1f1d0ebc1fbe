// The search of QS4 (Sosič and Gu 1991). An attacked queen tries partners in order and takes the
// first swap that lowers the collisions. When none of them finds one, the search is stuck.
//
// Only the rows that the start did not settle are looked at, and after that only queens that move.
// Every collision involves one of those, so the work does not grow with the board.

#include <algorithm>
#include <deque>
#include <optional>

#include <qs/parts.hpp>

#include "core/classic/moves.hpp"

namespace qs {
namespace {

class Qs4Repair final : public Repair {
public:
    bool advance(Board& board, Slice& slice) override {
        // The first partner is a random one, so that even a start without chance can be retried.
        if (!partner_) partner_ = slice.random.below(board.size());
        listed_rows_ = std::max(listed_rows_, board.rows_settled());
        while (detail::keep_repairing(board, slice)) {
            if (listed_rows_ < board.size()) {
                if (detail::seek_attacked(board, listed_rows_, slice)) {
                    waiting_.push_back(listed_rows_++);
                }
            } else if (stuck_ >= waiting_.size()) {
                return true;
            } else {
                try_next_partner(board, slice);
            }
        }
        return board.collisions() == 0;
    }

private:
    void try_next_partner(Board& board, Slice& slice) {
        const Index row = waiting_.front();
        if (!board.attacked(row)) {
            ++slice.work;
            end_turn();
            return;
        }
        // Going on from the last partner spreads the swaps, where beginning at row 0 every time
        // would wear out the first rows.
        const Index partner = *partner_;
        partner_ = partner + 1 < board.size() ? partner + 1 : 0;
        if (partner != row && detail::swap_if_better(board, row, partner, slice)) {
            end_turn();
            stuck_ = 0;
            for (const Index moved : {row, partner}) {
                if (board.attacked(moved)) waiting_.push_back(moved);
            }
        } else if (++partners_tried_ == board.size()) {
            end_turn();
            ++stuck_;
            waiting_.push_back(row);
        }
    }

    void end_turn() {
        waiting_.pop_front();
        partners_tried_ = 0;
    }

    std::deque<Index> waiting_;  // On each diagonal, all queens but at most one are in here.
    std::size_t stuck_ = 0;      // Those at its back that have tried everyone since the last swap.
    Index listed_rows_ = 0;
    std::optional<Index> partner_;
    Index partners_tried_ = 0;
};

}  // namespace

std::unique_ptr<Repair> qs4_repair() { return std::make_unique<Qs4Repair>(); }

}  // namespace qs
