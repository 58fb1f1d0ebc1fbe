// The exact search. It looks for quick proofs that there is no solution, and then starts the tier
// that suits the number of open squares. Each tier hands its smaller subtrees to the next:
// row_by_row.cpp, listed_search.cpp, packed_search.cpp, batched_search.cpp.
#include "core/exact/exact.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <deque>
#include <optional>
#include <utility>

#include "core/base/tuning.hpp"
#include "core/exact/tiers.hpp"
#include "core/exact/unlisted_matching.hpp"

namespace qs::detail {
namespace {

// Counts the open squares while they may be few enough to list, and ranks the rows by their room.
class RowRanking {
public:
    RowRanking(const OpenBoard& board, Ticks& ticks) : board_(board), lines_(board, ticks) {}

    [[nodiscard]] const OpenSquares& lines() const { return lines_; }
    [[nodiscard]] bool complete() const { return next_slot_ == board_.size(); }
    [[nodiscard]] bool listable() const {
        return squares_ <= tuning::most_listed_squares(board_.size());
    }

    // Ranks one more row, and returns whether it has an open square.
    bool step() {
        const Index slot = next_slot_++;
        const Index width =
            lines_.count_open(slot, listable() ? board_.size() : tuning::plenty_of_squares);
        squares_ += width;
        auto& peers = by_room_[std::bit_width(
            width < tuning::plenty_of_squares ? width : lines_.domain_size(slot))];
        // Shuffled, because neighbouring rows left for last would compete for the same diagonals.
        peers.push_back(slot);
        std::swap(peers.back(), peers[shuffle_.below(static_cast<Index>(peers.size()))]);
        return width > 0;
    }

    // Once complete: moves one more of the narrowest rows to the order.
    void move_narrowest(std::vector<Index>& order) {
        while (by_room_[least_room_].empty()) ++least_room_;
        order.reserve(board_.size());
        order.push_back(by_room_[least_room_].front());
        by_room_[least_room_].pop_front();
    }

private:
    const OpenBoard& board_;
    OpenSquares lines_;
    Random shuffle_{1};
    Index next_slot_ = 0;
    std::uint64_t squares_ = 0;
    std::array<std::deque<Index>, 33> by_room_;  // A vector would copy itself without a pause.
    std::size_t least_room_ = 0;
};

class ExactSearch final : public Method {
public:
    ExactSearch(std::shared_ptr<const OpenBoard> board, Context& context)
        : board_(std::move(board)), context_(context) {}

    Step advance() override {
        if (tier_) return tier_->advance();
        const std::uint64_t slice_end = context_.ticks.slice_end(tuning::slice_ticks);
        for (; !refuted_ && !tier_ && context_.ticks.spent() < slice_end;
             context_.ticks.charge(1)) {
            refuted_ = !prepare();
        }
        return refuted_ ? Step::exhausted : Step::running;
    }

    Placement take_solution() override { return tier_->take_solution(); }

    [[nodiscard]] Progress progress() const override {
        return tier_ ? tier_->progress() : Progress{.phase = Phase::exact};
    }

    [[nodiscard]] Algorithm algorithm() const override { return Algorithm::exact; }

private:
    // Takes one step towards choosing the tier. Returns false on proof that there is no solution.
    bool prepare() {
        if (!ranking_) return begin();
        if (!ranking_->complete()) return ranking_->step();
        if (ranking_->listable()) {
            start(make_listed_search(board_, context_));
        } else if (order_.size() < board_->size()) {
            ranking_->move_narrowest(order_);
        } else if (!matching_) {
            matching_.emplace(*board_, ranking_->lines(), order_, context_);
        } else if (!matching_->perfect()) {
            return matching_->step();
        } else {
            start(make_row_by_row(board_, std::move(order_), context_));
        }
        return true;
    }

    bool begin() {
        const std::uint64_t rows = board_->size();
        if (rows <= tuning::most_rows_for_diagonal_bounds) {
            context_.ticks.charge(3 * rows);
            if (!diagonals_can_suffice(*board_)) return false;
        }
        if (rows * rows <= tuning::most_listed_squares(board_->size())) {
            start(make_listed_search(board_, context_));
        } else {
            ranking_.emplace(*board_, context_.ticks);
        }
        return true;
    }

    void start(std::unique_ptr<Method> tier) {
        tier_ = std::move(tier);
        matching_.reset();
        ranking_.reset();
    }

    std::shared_ptr<const OpenBoard> board_;
    Context& context_;
    std::optional<RowRanking> ranking_;
    std::vector<Index> order_;
    std::optional<UnlistedMatching> matching_;
    std::unique_ptr<Method> tier_;
    bool refuted_ = false;
};

}  // namespace

std::unique_ptr<Method> make_exact(std::shared_ptr<const OpenBoard> board, Context& context) {
    return std::make_unique<ExactSearch>(std::move(board), context);
}

}  // namespace qs::detail
