#include "engine/strategies/steer.hpp"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "engine/strategies/core_search.hpp"

namespace qs::engine {
namespace {

Slots with_random_slots(Slots slots, Index count, Index size, Random& random) {
    for (Index added = 0; added < count; ++added) slots.push_back(random.below(size));
    std::sort(slots.begin(), slots.end());
    slots.erase(std::unique(slots.begin(), slots.end()), slots.end());
    return slots;
}

// Replaces the row domains of a sub-board by what the variables of its slots allow now, less the
// squares on which the suspects were refused.
void adopt_domains(detail::OpenBoard& rest, const Slots& free, const Decisions& queens,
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
        for (Gecode::Int::ViewRanges<Gecode::Int::IntView> range(queens.integer(slot)); range();
             ++range) {
            add(range.min(), suspect ? std::min(range.max(), refused - 1) : range.max());
            if (suspect) add(std::max(range.min(), refused + 1), range.max());
        }
        rest.range_begin.push_back(rest.ranges.size());
    }
}

// A suspect may have nowhere to go because of the other queens in its constraints. Letting it stand
// makes the constraints object to those instead.
Task<std::optional<Slots>> with_their_opponents(Blackboard& shared, Slots suspects,
                                                const Placement& placement) {
    const Slots others = all_slots_but(suspects, shared.root.size());
    const std::optional<Slots> opponents = co_await shared.side.screen(others, placement);
    if (!opponents) co_return std::nullopt;
    Slots both;
    std::merge(suspects.begin(), suspects.end(), opponents->begin(), opponents->end(),
               std::back_inserter(both));
    co_return both;
}

// Or the constraints may leave it so few squares that random rows never clear one. This picks one
// such square for each suspect, and gives the queens that attack those.
Slots in_their_way(Blackboard& shared, Gecode::Space& space, const Slots& suspects,
                   const Placement& placement) {
    const Decisions queens = shared.root.handle().in(space);
    const std::vector<Index>& rows = shared.root.open_board()->rows;
    Slots attackers;
    for (const Index suspect : suspects) {
        const Gecode::Int::IntView view = queens.integer(suspect);
        const int value = random_value(view, view.size(), shared.ledger.context.random);
        const Square wanted{rows[suspect], queens.column(suspect, value)};
        for (Index slot = 0; slot < placement.size(); ++slot) {
            if (detail::share_a_line(wanted, {rows[slot], placement[slot]}))
                attackers.push_back(slot);
        }
    }
    shared.ledger.context.ticks.charge(suspects.size() * placement.size() / 4);
    return attackers;
}

// Has the core move the suspects, and as few others as it can. Returns the new suspects.
Task<std::optional<Slots>> move_suspects(Blackboard& shared, Slots suspects, Placement& placement) {
    Root& root = shared.root;
    const auto room = static_cast<Index>(detail::tuning::most_slack + 2 * suspects.size());
    const Slots free = with_random_slots(suspects, room, root.size(), shared.ledger.context.random);
    detail::OpenBoard rest = sub_board(*root.open_board(), free, placement);
    const SpacePointer space = co_await shared.side.keeping(placement, free);
    if (!space) co_return std::nullopt;
    adopt_domains(rest, free, root.handle().in(*space), suspects, placement);
    const Placement before = part_of(placement, free);
    const bool completed = co_await complete(shared, std::move(rest), free, placement, before);
    if (!completed) co_return std::nullopt;

    Slots moved;
    for (std::size_t index = 0; index < free.size(); ++index) {
        if (placement[free[index]] != before[index]) moved.push_back(free[index]);
    }
    std::optional<Slots> refused = co_await shared.side.screen(moved, placement);
    co_return refused.value_or(moved);
}

// Has Gecode place the free queens, and keeps the neighbourhoods at the size where it just copes.
Task<bool> refit(Blackboard& shared, SpacePointer space, const Slots& free, Placement& placement) {
    namespace tuning = detail::tuning;
    SideConstraints::Preference preference = shared.preference;
    const Placement& warm_start = shared.core_options.warm_start;
    if (!preference && !warm_start.empty() && shared.ledger.report.solutions == 0) {
        preference = [&warm_start, &random = shared.ledger.context.random](Index slot,
                                                                           Index column) {
            return column == warm_start[slot] ? 0 : 1 + random.below(tuning::most_slack);
        };
    }
    const auto decision =
        co_await shared.side.decide_rest(std::move(space), free, placement, preference);
    Index& slack = shared.experience.slack;
    if (decision == SideConstraints::Decision::impossible) {
        slack = std::min(slack + slack / 4 + 1, tuning::most_slack);
    } else if (decision == SideConstraints::Decision::undecided) {
        slack = std::max(slack - slack / 8 - 1, tuning::least_slack);
    }
    co_return decision == SideConstraints::Decision::made;
}

}  // namespace

Task<bool> steer(Blackboard& shared, Placement placement, Source source) {
    namespace tuning = detail::tuning;
    const Phase phase =
        source == Source::neighbourhood_search ? Phase::neighbourhood : Phase::side_constraints;
    const Slots everyone = all_slots_but({}, shared.root.size());
    Slots suspects;
    Slots attackers;
    std::size_t fewest_suspects = everyone.size();
    unsigned int stuck = 0;
    unsigned int rounds =
        shared.has_incumbent() ? tuning::improving_rounds : tuning::steering_rounds;
    for (unsigned int fruitless = 0; fruitless < rounds; ++fruitless) {
        shared.ledger.progress = {.phase = phase, .collisions = suspects.size()};
        co_await pause;
        std::optional<Slots> remaining;
        if (++stuck % tuning::rounds_before_opponents == 0 && !suspects.empty()) {
            remaining = co_await with_their_opponents(shared, suspects, placement);
        } else if (suspects.size() > tuning::most_suspects_for_gecode) {
            remaining = co_await move_suspects(shared, suspects, placement);
        } else {
            attackers.insert(attackers.end(), suspects.begin(), suspects.end());
            const Slots free =
                with_random_slots(std::exchange(attackers, {}), shared.experience.slack,
                                  shared.root.size(), shared.ledger.context.random);
            SpacePointer space = co_await shared.side.keeping(placement, free);
            if (space) {
                attackers = in_their_way(shared, *space, suspects, placement);
                const bool refitted = co_await refit(shared, std::move(space), free, placement);
                if (!refitted) continue;
                const Judge::Answer answer = co_await shared.judge.offer(placement, source);
                if (answer == Judge::Answer::accepted) co_return true;
                continue;
            }
            // The objection lies among the queens that were kept, so look at all of them.
            remaining = co_await shared.side.screen(everyone, placement);
        }
        if (!remaining) continue;
        suspects = std::move(*remaining);
        if (suspects.size() < fewest_suspects) {
            fewest_suspects = suspects.size();
            shared.fewest_suspects = std::min(shared.fewest_suspects, fewest_suspects);
            ++rounds;
            stuck = 0;
        }
    }
    shared.ledger.fail();
    co_return false;
}

}  // namespace qs::engine
