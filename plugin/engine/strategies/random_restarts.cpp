// Backtracking with learnt weights and random values, begun anew after so many failures.
//
// On a tight model, propagation is stronger than any local search, but one unlucky choice near the
// root can cost DFS the whole search. Restarts take such choices back, and the weights lead each
// run to the hard part of the model sooner than the one before.
#include <bit>
#include <utility>

#include "engine/strategies/finishing.hpp"
#include "engine/strategies/heuristic.hpp"

namespace qs::engine {
namespace {

class RandomRestarts final : public Heuristic {
public:
    using Heuristic::Heuristic;

private:
    [[nodiscard]] Claim wanted() const override {
        // A run is worth little until DFS has had the time for one.
        Claim claim = general_claim();
        claim.begins_at += shared.root.decision_count() * shared.root.clone_ticks() / 4;
        return claim;
    }

    Task<Outcome> attempt() override {
        shared.keep_failures_apart();
        shared.ledger.progress = {.phase = Phase::backtracking};
        SpacePointer space = shared.root.bounded_copy();
        if (!space) co_return Outcome::gave_up;
        ++runs_;
        const ValueOrder order = !shared.best.empty() && runs_ % 3 != 0 ? ValueOrder::as_in_the_best
                                 : runs_ % 5 == 0                       ? ValueOrder::least
                                                                        : ValueOrder::random;
        branch_by_weights(*space, order, shared);
        // Each length of run gets about the same time in all, as under Luby's sequence.
        const std::uint64_t failures = detail::tuning::failures_per_restart
                                       << std::countr_zero(runs_);
        const Finish end = co_await finish(shared, std::move(space), Branchers::by_weights,
                                           failures, Source::restarts);
        if (end != Finish::impossible) co_return Outcome::nothing_yet;
        co_return shared.root.revocable() ? Outcome::gave_up : prove(Source::restarts);
    }

    std::uint64_t runs_ = 0;
};

}  // namespace

std::unique_ptr<Heuristic> make_random_restarts(Blackboard& shared) {
    const bool applies = shared.options.complete &&
                         shared.root.decision_count() <= detail::tuning::most_rows_for_a_dive;
    return applies ? std::make_unique<RandomRestarts>(shared) : nullptr;
}

}  // namespace qs::engine
