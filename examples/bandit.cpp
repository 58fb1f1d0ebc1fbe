// A schedule of one's own: a bandit that plays the strategy with the most solutions for its work.

#include <cmath>
#include <iostream>
#include <memory>
#include <vector>

#include <qs/gecode.hpp>

#include "models/variants.hpp"

namespace {

// UCB1, by Auer, Cesa-Bianchi and Fischer (2002), with a turn's worth of ticks as one play. Its
// bonus for arms that were seldom played keeps backtracking in the game, and so the search
// complete.
class Bandit : public qs::CustomSchedule {
public:
    Turn next(const std::vector<qs::StrategyReport>& strategies) override {
        double all_plays = 0;
        for (const qs::StrategyReport& strategy : strategies) all_plays += plays(strategy);

        Turn turn{.ticks = play_ticks};
        double best = -1;
        for (std::size_t arm = 0; arm < strategies.size(); ++arm) {
            const qs::StrategyReport& strategy = strategies[arm];
            const double score = static_cast<double>(strategy.solutions) / plays(strategy) +
                                 std::sqrt(2 * std::log(all_plays) / plays(strategy));
            if (strategy.ready && score > best) {
                best = score;
                turn.strategy = arm;
            }
        }
        return turn;
    }

private:
    static constexpr std::uint64_t play_ticks = 100'000;

    static double plays(const qs::StrategyReport& strategy) {
        return 1 + static_cast<double>(strategy.ticks) / play_ticks;
    }
};

}  // namespace

int main() {
    using qs::models::VariantQueens;
    VariantQueens model(qs::models::Variant::apart, 100);
    qs::QS<VariantQueens> search(&model, {},
                                 {.schedule = [] { return std::make_unique<Bandit>(); }});

    for (int count = 0; count < 200; ++count) {
        const std::unique_ptr<VariantQueens> solution(search.next());
        if (!solution || !qs::verify(qs::models::placement_of(solution->q))) return 1;
    }
    std::cout << "200 solutions verified\n" << search.report();
}
