#include "engine/strategies/bidding.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>
#include <tuple>

namespace qs::engine {
namespace {

// Who holds each column and diagonal, and what taking it costs.
class Market {
public:
    Market(const detail::OpenBoard& board, std::int64_t unit)
        : board_(board),
          unit_(unit),
          toll_(unit),
          lines_(detail::line_count(board.n)),
          placement_(board.size()),
          waiting_(board.size()) {
        std::iota(waiting_.begin(), waiting_.end(), 0);
    }

    [[nodiscard]] bool settled() const { return waiting_.empty(); }
    [[nodiscard]] const Placement& placement() const { return placement_; }

    Index next_bidder(Random& random) {
        std::swap(waiting_[random.below(static_cast<Index>(waiting_.size()))], waiting_.back());
        const Index slot = waiting_.back();
        waiting_.pop_back();
        return slot;
    }

    // Every column is taken in the end, so its price holds even while it is free.
    [[nodiscard]] std::int64_t charge(Index slot, Index column) const {
        const auto [own, sum, difference] = lines_through(slot, column);
        return lines_[own].price + toll(lines_[sum]) + toll(lines_[difference]);
    }

    // No charge is lower.
    [[nodiscard]] std::int64_t least_price() const { return least_price_; }

    void next_round() {
        toll_ = std::min(toll_ + toll_ / 4 + 1, highest_toll);
        least_price_ = std::numeric_limits<std::int64_t>::max();
        for (const Index column : board_.columns) {
            least_price_ = std::min(least_price_, lines_[column].price);
        }
    }

    void take(Index slot, Index column) {
        const std::int64_t increment = std::min(toll_ / 8, 4 * unit_) + 1;
        for (const std::size_t line : lines_through(slot, column)) {
            if (const Index holder = lines_[line].holder; holder != nobody) {
                lines_[line].price += line == column ? increment : increment / 4;
                hold(holder, nobody);
                waiting_.push_back(holder);
            }
        }
        placement_[slot] = column;
        hold(slot, slot);
    }

private:
    static constexpr Index nobody = std::numeric_limits<Index>::max();
    static constexpr std::int64_t highest_toll = std::int64_t{1} << 40;
    struct Line {
        std::int64_t price = 0;
        Index holder = nobody;
    };

    [[nodiscard]] std::array<std::uint64_t, 3> lines_through(Index slot, Index column) const {
        return detail::lines_through(board_.n, {board_.rows[slot], column});
    }

    [[nodiscard]] std::int64_t toll(const Line& diagonal) const {
        return diagonal.holder == nobody ? 0 : diagonal.price + toll_;
    }

    void hold(Index slot, Index holder) {
        for (const std::size_t line : lines_through(slot, placement_[slot])) {
            lines_[line].holder = holder;
        }
    }

    const detail::OpenBoard& board_;
    std::int64_t unit_;
    std::int64_t toll_;
    std::int64_t least_price_ = 0;
    std::vector<Line> lines_;
    Placement placement_;
    std::vector<Index> waiting_;
};

}  // namespace

double Bidding::total(Aim aim, const Placement& placement) const {
    double sum = 0;
    for (Index slot = 0; slot < placement.size(); ++slot) {
        sum += static_cast<double>(cost(aim, slot, placement[slot]));
    }
    return sum;
}

// Returns whether every row has an open square.
Task<bool> Bidding::list_offers(Aim aim) {
    listed_for_.reset();
    offers_.assign(board_.size(), {});
    std::vector<std::int64_t> cheapest(board_.size(), std::numeric_limits<std::int64_t>::max());
    const auto excess = [&](Index slot, Index column) {
        return static_cast<double>(cost(aim, slot, column)) - static_cast<double>(cheapest[slot]);
    };
    double spread = 1;
    for (Index slot = 0; slot < board_.size(); ++slot) {
        for (const Index column : board_.columns) {
            if (!board_.open(slot, column)) continue;
            offers_[slot].push_back({0, column});
            cheapest[slot] = std::min(cheapest[slot], cost(aim, slot, column));
        }
        if (offers_[slot].empty()) co_return false;
        for (const Offer& offer : offers_[slot])
            spread = std::max(spread, excess(slot, offer.column));
        context_.ticks.charge(board_.size());
        co_await pause;
    }
    for (Index slot = 0; slot < board_.size(); ++slot) {
        for (Offer& offer : offers_[slot]) {
            offer.cost =
                static_cast<std::int32_t>(excess(slot, offer.column) / spread * full_scale);
        }
        std::sort(offers_[slot].begin(), offers_[slot].end(), [](Offer a, Offer b) {
            return std::tie(a.cost, a.column) < std::tie(b.cost, b.column);
        });
        context_.ticks.charge(12 * offers_[slot].size());
        co_await pause;
    }
    listed_for_ = aim;
    co_return true;
}

Task<std::optional<Placement>> Bidding::run(Aim aim, unsigned int level) {
    if (listed_for_ != aim) {
        const bool listed = co_await list_offers(aim);
        if (!listed) co_return std::nullopt;
    }
    // Evenly spread offers of one row are this far apart.
    const std::int64_t gap = full_scale / board_.size();
    Market market(board_, gap >> level);
    const std::uint64_t most_bids = std::uint64_t{board_.size()} * 200;
    for (std::uint64_t bids = 1; !market.settled(); ++bids) {
        if (bids > most_bids) co_return std::nullopt;
        if (bids % board_.size() == 0) market.next_round();
        const Index slot = market.next_bidder(context_.random);
        std::int64_t best_total = std::numeric_limits<std::int64_t>::max();
        Index best_column = 0;
        for (const Offer& offer : offers_[slot]) {
            if (offer.cost + market.least_price() >= best_total) break;
            context_.ticks.charge(1);
            const std::int64_t total = offer.cost + market.charge(slot, offer.column);
            if (total < best_total) {
                best_total = total;
                best_column = offer.column;
            }
        }
        market.take(slot, best_column);
        if (bids % 256 == 0) co_await pause;
    }
    co_return market.placement();
}

}  // namespace qs::engine
