// Changing a few queens of a placement until the model accepts it.
//
// One procedure serves two ends. A placement that the side constraints refuse is steered by what
// failed; and a solution is improved in the same way, since the bound is a constraint that refuses
// it. Either way the suspects, the queens that were objected to, are placed anew along with some
// random others, which give them room to move.
#include <algorithm>
#include <iterator>
#include <utility>

#include "engine/proposer.hpp"

namespace qs::engine {
namespace {

// Gecode places a few suspects best, since it sees the constraints. The core thins out more.
constexpr Index most_suspects_for_gecode = 24;
constexpr Index least_slack = 4;
constexpr Index most_slack = 128;

Slots with_random_slots(Slots slots, Index count, Index size, Random& random) {
    for (Index added = 0; added < count; ++added) slots.push_back(random.below(size));
    std::sort(slots.begin(), slots.end());
    slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
    return slots;
}

// Replaces the row domains of a sub-board by what the variables of its slots allow now, less the
// squares on which the suspects were refused.
void adopt_domains(detail::OpenBoard& rest, const Slots& free, const Queens& queens,
                   const Slots& suspects, const Placement& placement) {
    rest.ranges.clear();
    rest.range_begin.assign(1, 0);
    for (const Index slot : free) {
        const auto add = [&](int first, int last) {
            first = std::max(first, queens.value(slot, 0));
            last = std::min(last, queens.value(slot, rest.n - 1));
            if (first > last) return;
            rest.ranges.push_back({queens.column(slot, first), queens.column(slot, last)});
        };
        const bool suspect = std::binary_search(suspects.begin(), suspects.end(), slot);
        const int refused = queens.value(slot, placement[slot]);
        for (Gecode::Int::ViewRanges<Gecode::Int::IntView> range(queens.view(slot)); range();
             ++range) {
            add(range.min(), suspect ? std::min(range.max(), refused - 1) : range.max());
            if (suspect) add(std::max(range.min(), refused + 1), range.max());
        }
        rest.range_begin.push_back(rest.ranges.size());
    }
}

}  // namespace

// The placement must solve the board. Gives up after that many rounds without fewer suspects.
Task<bool> Proposer::steer(Placement placement, Source source, unsigned int rounds) {
    const Phase phase =
        source == Source::neighbourhood_search ? Phase::neighbourhood : Phase::side_constraints;
    const Slots everyone = all_slots_but({}, model_.size());
    Slots suspects;
    std::size_t fewest_suspects = everyone.size();
    unsigned int stuck = 0;
    for (unsigned int fruitless = 0; fruitless < rounds; ++fruitless) {
        ledger_.progress = {.phase = phase, .collisions = suspects.size()};
        co_await pause;
        std::optional<Slots> remaining;
        if (++stuck % 4 == 0 && !suspects.empty()) {
            remaining = co_await with_their_opponents(suspects, placement);
        } else if (suspects.size() > most_suspects_for_gecode) {
            remaining = co_await move_suspects(suspects, placement);
        } else {
            const Slots free = with_random_slots(suspects, experience_.slack, model_.size(),
                                                 ledger_.context.random);
            if (SpacePointer space = side_.keeping(placement, free)) {
                const bool refitted = co_await refit(std::move(space), free, placement);
                if (!refitted) continue;
                const Judge::Answer answer = co_await judge_.offer(placement, source);
                if (answer != Judge::Answer::accepted) continue;
                if (optimises_) experience_.incumbent = std::move(placement);
                co_return true;
            }
            // The objection lies among the queens that were kept, so look at all of them.
            remaining = co_await side_.screen(everyone, placement);
        }
        if (!remaining) continue;
        suspects = std::move(*remaining);
        if (suspects.size() < fewest_suspects) {
            fewest_suspects = suspects.size();
            ++rounds;
            stuck = 0;
        }
    }
    ledger_.fail();
    co_return false;
}

// A suspect may have nowhere to go because of the other queens in its constraints. Letting it stand
// makes the constraints object to those instead.
Task<std::optional<Slots>> Proposer::with_their_opponents(Slots suspects,
                                                          const Placement& placement) {
    const Slots others = all_slots_but(suspects, model_.size());
    const std::optional<Slots> opponents = co_await side_.screen(others, placement);
    if (!opponents) co_return std::nullopt;
    Slots both;
    std::merge(suspects.begin(), suspects.end(), opponents->begin(), opponents->end(),
               std::back_inserter(both));
    co_return both;
}

// Has the core move the suspects, and as few others as it can. Returns the new suspects.
Task<std::optional<Slots>> Proposer::move_suspects(Slots suspects, Placement& placement) {
    const auto room = static_cast<Index>(most_slack + 2 * suspects.size());
    const Slots free = with_random_slots(suspects, room, model_.size(), ledger_.context.random);
    detail::OpenBoard rest = sub_board(*model_.open_board(), free, placement);
    const SpacePointer space = side_.keeping(placement, free);
    if (!space) co_return std::nullopt;
    adopt_domains(rest, free, model_.handle().in(*space), suspects, placement);
    const Placement before = part_of(placement, free);
    const bool completed = co_await complete(std::move(rest), free, placement, before);
    if (!completed) co_return std::nullopt;

    Slots moved;
    for (std::size_t index = 0; index < free.size(); ++index) {
        if (placement[free[index]] != before[index]) moved.push_back(free[index]);
    }
    std::optional<Slots> refused = co_await side_.screen(moved, placement);
    co_return refused.value_or(moved);
}

// Has Gecode place the free queens, and keeps the neighbourhoods at the size where it just copes.
Task<bool> Proposer::refit(SpacePointer space, const Slots& free, Placement& placement) {
    SideConstraints::Preference preference;
    if (auction_ && experience_.aim) {
        preference = [this](Index slot, Index column) {
            return auction_->cost(*experience_.aim, slot, column);
        };
    } else if (has_warm_start_ && ledger_.report.solutions == 0) {
        preference = [this](Index slot, Index column) {
            return column == core_options_.warm_start[slot]
                       ? 0
                       : 1 + ledger_.context.random.below(most_slack);
        };
    }
    const auto decision = co_await side_.decide_rest(std::move(space), free, placement, preference);
    Index& slack = experience_.slack;
    if (decision == SideConstraints::Decision::impossible) {
        slack = std::min(slack + slack / 4 + 1, most_slack);
    } else if (decision == SideConstraints::Decision::undecided) {
        slack = std::max(slack - slack / 8 - 1, least_slack);
    }
    co_return decision == SideConstraints::Decision::made;
}

bool Proposer::has_auction() {
    if (!std::exchange(looked_for_weights_, true) && model_.size() <= Auction::largest_board) {
        SquareWeights weights = model_.weights();
        if (!weights.empty()) auction_.emplace(*model_.open_board(), std::move(weights), ledger_);
    }
    return auction_.has_value();
}

// One attempt on the incumbent. Auctions, where they apply, get half the work.
Task<bool> Proposer::improve() {
    const std::uint64_t before = ledger_.context.ticks.spent();
    bool improved = false;
    if (experience_.auction_ticks <= experience_.neighbourhood_ticks && has_auction()) {
        improved = co_await hold_auction();
        experience_.auction_ticks += ledger_.context.ticks.spent() - before;
    } else {
        improved = co_await steer(experience_.incumbent, Source::neighbourhood_search, 2);
        experience_.neighbourhood_ticks += ledger_.context.ticks.spent() - before;
    }
    co_return improved;
}

// Nothing says which way a bound on the sum points, so both are tried until one improves a
// solution.
Task<bool> Proposer::hold_auction() {
    const bool improving = !experience_.incumbent.empty();
    ledger_.progress = {.phase = improving ? Phase::neighbourhood : Phase::side_constraints};
    const unsigned int held = experience_.auctions++;
    const Auction::Aim aim =
        experience_.aim.value_or(held % 2 == 0 ? Auction::Aim::least : Auction::Aim::most);
    std::optional<Placement> placement = co_await auction_->run(aim, held / 2 % Auction::levels);
    const double to_beat = improving ? auction_->total(aim, experience_.incumbent) : 0;
    if (!placement || (improving && auction_->total(aim, *placement) >= to_beat)) {
        ledger_.fail();
        co_return false;
    }
    const Source source = improving ? Source::neighbourhood_search : Source::auction;
    const bool accepted = co_await propose(std::move(*placement), source);
    // Steering may have turned a placement from the wrong end into an improvement.
    if (improving && accepted && auction_->total(aim, experience_.incumbent) < to_beat) {
        experience_.aim = aim;
    }
    co_return accepted;
}

}  // namespace qs::engine
