#include "core/swaps/repair.hpp"

#include "core/swaps/tuning.hpp"

namespace qs::detail::swaps {

Repair::Repair(State& state, Moves& moves, Context& context)
    : state_(state), network_(state.network), moves_(moves), context_(context) {
    use_setting(0);
}

void Repair::use_setting(std::uint64_t turn) {
    patience_ = knob("PAT", tuning::patiences[turn % std::size(tuning::patiences)]);
}

// While improvements are easy to find, a better one is not worth the search.
bool Repair::content(Index tried) const { return best_price_ < 0 && tried >= KNOB("LEAST", 16); }

void Repair::consider(const Move& move) {
    context_.ticks.charge(2);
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

void Repair::scan_flat_partners(Node member, const Group& group) {
    const Index size = group.slots.size();
    const Index tries = std::min<Index>(size, KNOB("PART", 1000));
    const Value own = state_.value(member);
    Index best_slot = no_index;
    Index tried = 0;
    Index priced = 0;
    State::Lifted lifted(state_, member);
    for (Index at = context_.random.below(size); tried < tries && !content(tried); ++tried) {
        at = tries < size ? context_.random.below(size) : at + 1 < size ? at + 1 : 0;
        const Index slot = group.slots.begin + at;
        const Value value = network_.slot_values[slot];
        if (value == own) continue;
        const Node partner = state_.holder(slot);
        const double price = partner == 0 ? lifted.price(value) : lifted.swap_price(partner, value);
        ++priced;
        if (price >= best_price_ || !allowed(member, value) || !allowed(partner, own)) continue;
        best_price_ = price;
        best_slot = slot;
    }
    if (best_slot != no_index) best_ = moves_.swap(member, best_slot);
    context_.counters.swaps_tested += priced;
    context_.ticks.charge(tried / 4 + priced * 2 * lifted.ticks());
}

void Repair::scan_partners(Node member, const Group& group) {
    const auto domain = network_.domain(member);
    Value choices = 0;
    for (const Span& span : domain) choices += width(span);
    if (2 * choices <= group.slots.size() || group.circuit) return scan_values(member);
    if (group.flat) return scan_flat_partners(member, group);

    const Index size = group.slots.size();
    const Index tries = std::min<Index>(size, KNOB("PART", 1000));
    for (Index tried = 0, at = context_.random.below(size); tried < tries && !content(tried);
         ++tried) {
        at = tries < size ? context_.random.below(size) : at + 1 < size ? at + 1 : 0;
        consider(moves_.swap(member, group.slots.begin + at));
    }
}

void Repair::scan_values(Node source) {
    const auto domain = network_.domain(source);
    const Group* group = network_.group_of(source);
    Value choices = 0;
    for (const Span& span : domain) choices += width(span);
    const Index most = KNOB("VALS", 64);
    if (choices <= most) {
        // Several slots may have the value, and a circuit has several ways to it.
        const Index rounds = group == nullptr ? 1
                             : group->circuit ? 4
                             : choices > 2    ? 1
                                              : std::min<Index>(group->slots.size(), most);
        for (Index round = 0; round < rounds && !content(round * choices); ++round) {
            const Value first = random_value(domain, context_.random);
            Value value = first;
            do {
                consider(moves_.give(source, value));
                value =
                    value == domain.back().high
                        ? domain.front().low
                        : std::max(
                              value + 1,
                              std::ranges::lower_bound(domain, value + 1, {}, &Span::high)->low);
            } while (value != first);
        }
        return;
    }
    const Value own = state_.value(source);
    for (Index tried = 0; tried < most && !content(tried); ++tried) {
        std::optional<Value> value;
        if (group == nullptr && tried % KNOB("VAC", 4) != KNOB("VAC", 4) - 1)
            value = state_.random_vacancy(source);
        if (!value && tried % 8 == 2) value = own + context_.random.below(7) - 3;
        consider(moves_.give(source, value ? *value : random_value(domain, context_.random)));
    }
}

void Repair::step() {
    const Index constraint = state_.random_broken();
    context_.ticks.charge(8);
    best_.clear();
    best_price_ = std::numeric_limits<double>::min();

    Culprit culprit;
    for (Index tried = 0; tried < KNOB("HINTS", 16); ++tried) {
        culprit = blame(state_, constraint, context_);
        if (culprit.node == 0 || !culprit.wanted) break;
        consider(moves_.give(culprit.node, *culprit.wanted));
        if (constraint >= network_.cell_count &&
            tried + 1 >= network_.ranges[constraint - network_.cell_count].inputs.size())
            break;
    }
    if (culprit.node != 0 && best_price_ >= 0) {
        const Group* group = network_.group_of(culprit.node);
        group != nullptr ? scan_partners(culprit.node, *group) : scan_values(culprit.node);
    }
    moves_.make(best_);

    if (bans_left_ > 0 && --bans_left_ == 0) {
        for (const Node source : with_ban_) banned_[source] = Span::unbounded;
        with_ban_.clear();
    }
    if (best_price_ < 0 || !state_.broken(constraint)) return;
    state_.make_heavier(constraint);
    if (++gains_ < patience_) return;
    gains_ = 0;
    state_.make_all_lighter();
}

void Repair::kick(Node source) {
    banned_.resize(network_.size(), Span::unbounded);
    if (banned_[source] == Span::unbounded) with_ban_.push_back(source);
    banned_[source] = state_.value(source);
    bans_left_ = tuning::steps_of_a_ban;
    moves_.make(moves_.shake(source));
}

}  // namespace qs::detail::swaps
