// Holds auctions (see bidding.hpp) where the model sums a weight for each queen's square.
//
// A bound on such a sum may lie beyond the reach of changing a few queens. Nothing says which way
// it points, so both are tried until one improves a solution.
#include <optional>
#include <utility>

#include "engine/strategies/heuristic.hpp"
#include "engine/strategies/steer.hpp"

namespace qs::engine {
namespace {

class Auction final : public Heuristic {
public:
    using Heuristic::Heuristic;

private:
    using Aim = Bidding::Aim;

    [[nodiscard]] Claim wanted() const override {
        return {.ready = shared.has_incumbent() || shared.ledger.report.rejected > 0};
    }

    Task<Outcome> attempt() override {
        if (!bidding_) {
            SquareWeights weights = shared.root.board().weights();
            if (weights.empty()) co_return Outcome::gave_up;
            bidding_.emplace(*shared.root.open_board(), std::move(weights), shared.ledger.context);
        }
        Bidding& bidding = *bidding_;
        Experience& experience = shared.experience;
        if (experience.aim) {
            shared.preference = [&bidding, aim = *experience.aim](Index slot, Index column) {
                return bidding.cost(aim, slot, column);
            };
        }
        shared.ledger.progress = {.phase = shared.has_incumbent() ? Phase::neighbourhood
                                                                  : Phase::side_constraints};
        const unsigned int held = experience.auctions++;
        const Aim aim = experience.aim.value_or(held % 2 == 0 ? Aim::least : Aim::most);
        std::optional<Placement> placement =
            co_await bidding.run(aim, held / 2 % detail::tuning::auction_levels);

        const bool improving = shared.has_incumbent();
        const double to_beat = improving ? bidding.total(aim, experience.incumbent) : 0;
        if (!placement || (improving && bidding.total(aim, *placement) >= to_beat)) {
            shared.ledger.fail();
            co_return Outcome::nothing_yet;
        }
        const Source source = improving ? Source::neighbourhood_search : Source::auction;
        const Judge::Answer answer = co_await shared.judge.offer(*placement, source);
        bool accepted = answer == Judge::Answer::accepted;
        if (answer == Judge::Answer::rejected) {
            accepted = co_await steer(shared, std::move(*placement), source);
        }
        // Steering may have turned a placement from the wrong end into an improvement.
        if (improving && accepted && bidding.total(aim, experience.incumbent) < to_beat) {
            experience.aim = aim;
        }
        co_return Outcome::nothing_yet;
    }

    std::optional<Bidding> bidding_;
};

}  // namespace

std::unique_ptr<Heuristic> make_auction(Blackboard& shared) {
    return shared.root.board().weights ? std::make_unique<Auction>(shared) : nullptr;
}

}  // namespace qs::engine
