#include "core/swaps/repair.hpp"

#include <bit>

#include "core/swaps/lifted.hpp"

namespace qs::detail::swaps {

Repair::Repair(State& state, Moves& moves, Context& context)
    : state_(state), network_(state.network), moves_(moves), context_(context) {
    use_setting(0);
}

void Repair::use_setting(std::uint64_t turn) {
    setting_ = tuning::repair_settings.at(turn % tuning::repair_settings.size());
}

void Repair::consider(const Move& move) {
    context_.ticks.charge(8);
    ++tried_;
    if (move.empty()) return;
    for (const Change& change : move) {
        if (!allowed(change.source, change.value)) return;
    }
    ++context_.counters.swaps_tested;
    const double price = state_.attempt(move);
    state_.undo();
    if (price >= best_price_) return;
    best_price_ = price;
    best_ = move;
}

// Outwards from the wanted value, or from any, since neighbouring slots share cache lines.
template <class Visit>
[[gnu::always_inline]] inline void Repair::visit_slots(const Culprit& culprit, Index tries,
                                                       Visit visit) {
    const Group& group = *network_.group_of(culprit.node);
    const Stretch all = group.slots;
    const Stretch first = culprit.wanted ? network_.slots_with(group, *culprit.wanted) : all;
    Index up = std::min(first.begin + context_.random.below(first.size()), all.end - 1);
    Index down = up;
    const Value own = state_.value(culprit.node);
    const bool outwards = culprit.wanted.has_value();
    tries = std::min(tries, all.size());
    Index tried = 0;
    for (; tried < tries && !content(); ++tried) {
        Index slot = up;
        if (outwards && tried % 2 == 1) {
            slot = down = (down == all.begin ? all.end : down) - 1;
        } else if (++up == all.end) {
            up = all.begin;
        }
        if (const Value value = network_.slot_values[slot]; value != own) visit(slot, value);
    }
    context_.ticks.charge(12 + tried / 2);
}

void Repair::scan_flat_partners(const Culprit& culprit, Index tries) {
    const Node member = culprit.node;
    const Group& group = *network_.group_of(member);
    const Value own = state_.value(member);
    Index priced = 0;
    Index best_slot = no_index;
    const Lifted lifted(state_, member);
    const auto try_slot = [&](Index slot, Value value) __attribute__((always_inline)) {
        const Node partner = state_.holder(slot);
        if (partner != 0 && !network_.flat[partner]) return;
        const double price = lifted.price(value, partner, group.apart, best_price_);
        ++priced;
        ++tried_;
        if (price >= best_price_ || !allowed(member, value) || !allowed(partner, own)) return;
        best_price_ = price;
        best_slot = slot;
    };
    // While few partners have anything to gain, the member's own cells rule out most values.
    // One cell alone seldom costs more than the one that it leaves.
    if (group.apart && !culprit.wanted && network_.seats[member].size() > 1 &&
        state_.conflicts() * tuning::sources_for_a_rare_conflict < network_.sources.size()) {
        Index first = group.slots.begin + context_.random.below(group.slots.size());
        for (Index left = std::min(tries, group.slots.size()); left > 0 && !content();) {
            const std::span values(&network_.slot_values[first],
                                   std::min({left, Lifted::sieve_width, group.slots.end - first}));
            for (auto bits = lifted.sieve(values, best_price_); bits != 0 && !content();
                 bits &= bits - 1) {
                const Index k = std::countr_zero(bits);
                if (values[k] != own) try_slot(first + k, values[k]);
            }
            context_.ticks.charge(2 * lifted.ticks());
            left -= values.size();
            first += values.size();
            if (first == group.slots.end) first = group.slots.begin;
        }
    } else {
        visit_slots(culprit, tries, try_slot);
    }
    if (best_slot != no_index) best_ = moves_.swap(member, best_slot);
    context_.counters.swaps_tested += priced;
    context_.ticks.charge((priced + 1) * lifted.ticks());
}

// From a random value on, all the way round.
void Repair::scan_domain(Node source) {
    const auto domain = network_.domain(source);
    const Index first = context_.random.below(domain.size());
    for (Index k = 0; k < domain.size() && !content(); ++k) {
        const Span span = domain[(first + k) % domain.size()];
        Value value = random_value({&span, 1}, context_.random);
        for (Value left = width(span); left > 0 && !content(); --left) {
            consider(moves_.give(source, value));
            value = value == span.high ? span.low : value + 1;
        }
    }
}

// Mostly values that fill an empty cell, some close by, and some from anywhere.
void Repair::sample_values(Node source, Index tries) {
    for (Index tried = 0; tried < tries && !content(); ++tried) {
        std::optional<Value> value;
        if (tried % 4 != 3) value = state_.random_vacancy(source);
        if (!value && tried % 8 == 2) value = state_.value(source) + context_.random.below(7) - 3;
        consider(moves_.give(
            source, value ? *value : random_value(network_.domain(source), context_.random)));
    }
}

void Repair::scan(const Culprit& culprit, Index tries) {
    const Node source = culprit.node;
    const Group* group = network_.group_of(source);
    Value choices = 0;
    for (const Span& span : network_.domain(source)) choices += width(span);
    // A Boolean's two values are in many slots.
    const bool narrow = group != nullptr && choices <= tries &&
                        2 * choices <= width(network_.formulas[source].bounds);
    if (group != nullptr && !narrow) {
        if (group->flat && network_.flat[source]) return scan_flat_partners(culprit, tries);
        return visit_slots(culprit, tries,
                           [&](Index slot, Value) { consider(moves_.swap(source, slot)); });
    }
    tries = std::min<Index>(tries, tuning::most_values_tried);
    // The first of equal moves wins, so with a fixed first try two sources could trade for ever.
    if (culprit.wanted && choices > tries) consider(moves_.give(source, *culprit.wanted));
    if (group == nullptr && choices > tries) return sample_values(source, tries);
    // A circuit has several ways to each successor.
    for (int round = group != nullptr && group->circuit ? 4 : 1; round > 0; --round)
        scan_domain(source);
}

void Repair::step() {
    ++steps_;
    const Index constraint = state_.random_broken();
    context_.ticks.charge(32);
    step_end_ = context_.ticks.spent() + tuning::longest_step_ticks;
    tried_ = 0;
    best_.clear();
    best_price_ = std::numeric_limits<double>::min();

    // The terms of a sum share the tries. Only values close to the wanted one help a long sum.
    const Index terms = constraint < network_.cell_count
                            ? 1
                            : network_.ranges[constraint - network_.cell_count].inputs.size();
    const Index culprits = std::min<Index>(terms, tuning::most_culprits);
    Node suspect = 0;
    for (Index k = 0; k < culprits && !content(); ++k) {
        const Culprit culprit = blame(state_, constraint, context_);
        if (culprit.node == 0 || culprit.node == suspect) continue;
        suspect = culprit.node;
        const bool focused = culprit.wanted && terms > tuning::terms_of_a_short_sum;
        scan(culprit, focused ? tuning::tries_near_a_wanted_value : setting_.tries / culprits);
    }
    moves_.make(best_);
    // A variable with few values has few places to pass its conflict to, and soon gets it back.
    const bool wanders = setting_.wanders && (constraint < network_.cell_count || terms > 1);
    if (best_price_ < 0 || (wanders && !state_.broken(constraint))) {
        idle_steps_ = 0;
        return;
    }
    state_.make_heavier(constraint);
    if (++gains_ % setting_.patience == 0) state_.make_all_lighter();

    // Weights cannot lead out of a place where the same constraints are broken all around.
    if (++idle_steps_ <= setting_.idleness * state_.conflicts() || suspect == 0) return;
    idle_steps_ = 0;
    kick(suspect, tuning::steps_of_a_short_ban);
}

void Repair::kick(Node source, std::uint64_t steps) {
    bans_.resize(network_.size());
    bans_[source] = {state_.value(source), steps_ + steps};
    bans_end_ = std::max(bans_end_, steps_ + steps);
    moves_.make(moves_.shake(source));
}

}  // namespace qs::detail::swaps
