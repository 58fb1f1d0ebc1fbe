// Large-neighbourhood search by propagation (Shaw, 1998), for any model and any constrain(): most
// variables keep their values from the best solution, or from a rejected proposal, and Gecode
// searches the rest.
#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <utility>

#include "engine/strategies/finishing.hpp"
#include "engine/strategies/heuristic.hpp"

namespace qs::engine {
namespace {

class Relaxations final : public Heuristic {
public:
    using Heuristic::Heuristic;

private:
    // Which variables are freed together. Related ones tend to stand side by side in the model's
    // arrays, or to have values close to each other, such as times.
    enum Shape : std::uint8_t { scattered, adjacent_slots, adjacent_values, shapes };

    [[nodiscard]] Claim wanted() const override {
        Claim claim = general_claim();
        claim.ready = claim.ready && (!shared.best.empty() || !shared.refused.empty());
        return claim;
    }

    Task<Outcome> attempt() override {
        namespace tuning = detail::tuning;
        shared.keep_failures_apart();
        const bool improving = !shared.best.empty();
        shared.ledger.progress = {.phase =
                                      improving ? Phase::neighbourhood : Phase::side_constraints};
        const Placement reference = improving ? shared.best : shared.refused;
        Random& random = shared.ledger.context.random;
        const auto shape = static_cast<Shape>(random.below(shapes));
        const bool gradual = !improving || random.below(2) == 0;
        const auto count = static_cast<Index>(reference.size());
        Index& freed = freed_.at(gradual ? shapes + shape : shape);
        freed = std::min({freed, count, tuning::most_rows_for_a_dive});

        SpacePointer space = co_await keeping(reference, kept_slots(reference, shape, freed),
                                              gradual ? tuning::steps_of_keeping : 1);
        Finish end = Finish::impossible;
        if (space) {
            const Branchers branchers =
                random.below(2) == 0 ? Branchers::the_models : Branchers::by_weights;
            if (branchers == Branchers::by_weights) {
                branch_by_weights(*space, ValueOrder::random, shared);
            }
            end = co_await finish(shared, std::move(space), branchers,
                                  tuning::failures_per_neighbourhood(fruitless_),
                                  Source::neighbourhood_search);
        } else {
            shared.ledger.fail();
        }
        // Neighbourhoods stay at the size where Gecode just copes.
        if (end == Finish::impossible) freed += freed / 8 + 1;
        if (end == Finish::out_of_failures) freed = std::max<Index>(freed - freed / 8 - 1, 2);
        fruitless_ = end == Finish::accepted ? 0 : fruitless_ + 1;
        if (end == Finish::accepted || end == Finish::refused) shared.refused.clear();
        co_return Outcome::nothing_yet;
    }

    // In random order.
    std::vector<Index> kept_slots(const Placement& reference, Shape shape, Index freed) {
        Random& random = shared.ledger.context.random;
        const auto shuffle = [&random](std::vector<Index>& slots) {
            for (Index at = 1; at < slots.size(); ++at) {
                std::swap(slots[at], slots[random.below(at + 1)]);
            }
        };
        std::vector<Index> slots(reference.size());
        std::iota(slots.begin(), slots.end(), 0);
        if (shape != adjacent_slots) shuffle(slots);
        if (shape == adjacent_values) {
            std::ranges::stable_sort(slots, {}, [&](Index slot) { return reference[slot]; });
        }
        std::rotate(slots.begin(), slots.begin() + random.below(slots.size()), slots.end());
        slots.resize(slots.size() - freed);
        shuffle(slots);
        shared.ledger.context.ticks.charge(4 * reference.size());
        return slots;
    }

    // A value that propagation has removed by its turn is not kept. With more steps, more of the
    // objections show in that way instead of as a failure, which gives null.
    Task<SpacePointer> keeping(const Placement& reference, std::vector<Index> slots,
                               std::size_t steps) {
        Root& root = shared.root;
        SpacePointer space = root.bounded_copy();
        if (!space) co_return nullptr;
        const Decisions decisions = root.handle().in(*space);
        const std::size_t batch = slots.size() / steps + 1;
        for (std::size_t begin = 0; begin < slots.size(); begin += batch) {
            for (const Index slot :
                 std::span(slots).subspan(begin, std::min(batch, slots.size() - begin))) {
                if (decisions.allows(slot, reference[slot]))
                    decisions.assign(slot, reference[slot]);
            }
            shared.ledger.context.ticks.charge(shared.ledger.meter.prices().node);
            if (root.propagate(*space) == Gecode::SS_FAILED) co_return nullptr;
            co_await pause;
        }
        co_return space;
    }

    // For each shape, kept at once and then gradually.
    std::vector<Index> freed_ =
        std::vector<Index>(2 * std::size_t{shapes}, detail::tuning::first_freed_variables);
    std::uint64_t fruitless_ = 0;
};

}  // namespace

// A board with little beside it has neighbourhoods and steering of its own.
std::unique_ptr<Heuristic> make_relaxations(Blackboard& shared) {
    const Root& root = shared.root;
    const bool applies = !root.has_board() || root.decision_count() > root.size() + 1;
    return applies ? std::make_unique<Relaxations>(shared) : nullptr;
}

}  // namespace qs::engine
