#include "core/swaps/start.hpp"

#include "core/base/tuning.hpp"
#include "core/swaps/moves.hpp"

namespace qs::detail::swaps {

Start::Start(State& state, Wishes wishes, Context& context)
    : state_(state), network_(state.network), context_(context), wishes_(std::move(wishes)) {
    std::vector<Node> last_source(network_.size());
    const auto last_of = [&](Stretch inputs) {
        Node last = 0;
        for (const View& view : network_.views(inputs))
            last = std::max(last, last_source[view.node]);
        return last;
    };
    for (Node node = 1; node < network_.size(); ++node) {
        const Formula& formula = network_.formulas[node];
        if (formula.operation == Operation::source) {
            last_source[node] = node;
        } else if (network_.leader(node) != node) {
            last_source[node] = last_source[network_.leader(node)];
        } else {
            last_source[node] = last_of(formula.inputs);
        }
    }
    formulas_ = Lists<Node>(network_.size(), [&](auto add) {
        for (Node node = 1; node < network_.size(); ++node) {
            if (network_.formulas[node].live && last_source[node] != node)
                add(last_source[node], node);
        }
    });
    ranges_ = Lists<Index>(network_.size(), [&](auto add) {
        for (Index range = 0; range < network_.ranges.size(); ++range) {
            add(last_of(network_.ranges[range].inputs), range);
        }
    });
    context_.ticks.charge(4 * std::uint64_t{network_.size()} + 2 * network_.inputs.size());
    join_followers(0);
}

void Start::open_group(const Group& group) {
    group_ = &group;
    free_.resize(group.slots.size());
    std::iota(free_.begin(), free_.end(), 0);
    if (group.circuit) other_end_ = free_;
    for (Index place = 1; place < free_.size(); ++place) {
        std::swap(free_[place], free_[context_.random.below(place + 1)]);
    }
    place_in_free_.resize(free_.size());
    for (Index place = 0; place < free_.size(); ++place) place_in_free_[free_[place]] = place;
    reserved_.assign(group.members.size(), no_index);
    for (Node member = group.members.begin; member < group.members.end; ++member) {
        const auto domain = network_.domain(member);
        std::optional<Value> wish = wishes_.empty() ? std::nullopt : wishes_[member];
        if (domain.front().low == domain.back().high) wish = domain.front().low;
        if (const auto slot = wish ? free_slot_with(member, *wish) : std::nullopt) {
            take(member, *slot);
            reserved_[member - group.members.begin] = *slot;
        }
    }
    context_.ticks.charge(2 * std::uint64_t{group.slots.size()});
}

// Only its last link may close a circuit.
bool Start::available(Node member, Index slot) const {
    return place_in_free_[slot] != no_index && (!group_->circuit || free_.size() == 1 ||
                                                other_end_[member - group_->members.begin] != slot);
}

void Start::take(Node member, Index slot) {
    const Index place = place_in_free_[slot];
    place_in_free_[free_.back()] = place;
    place_in_free_[slot] = no_index;
    free_[place] = free_.back();
    free_.pop_back();
    if (!group_->circuit) return;
    const Index first = other_end_[member - group_->members.begin];
    const Index last = other_end_[slot];
    other_end_[first] = last;
    other_end_[last] = first;
}

std::optional<Index> Start::free_slot_with(Node member, Value value) {
    const Stretch slots = network_.slots_with(*group_, value);
    const Index first = context_.random.below(slots.size());
    for (Index k = 0; k < slots.size(); ++k) {
        const Index slot = slots.begin + (first + k) % slots.size() - group_->slots.begin;
        if (available(member, slot)) return slot;
    }
    return std::nullopt;
}

// The order is known ahead, so a large group's cache lines can be requested in time. A value will
// go to one of the next few members, whose cells mostly lie side by side.
Index Start::next_free(Node member) {
    if (++cursor_ >= free_.size()) cursor_ = 0;
    if (const Index far = cursor_ + tuning::prefetch_distance; far < free_.size()) {
        const int* values = &network_.slot_values[group_->slots.begin];
        __builtin_prefetch(values + free_[far]);
        const Index slot = free_[cursor_ + tuning::draws_prefetched];
        for (const Node node : {member, member + tuning::draws_prefetched}) {
            state_.prefetch({std::min(node, group_->members.end - 1), group_->slots.begin + slot,
                             values[slot]});
        }
        __builtin_prefetch(&place_in_free_[slot]);
    }
    return free_[cursor_];
}

Change Start::draw(Node source, Index turn) {
    Random& random = context_.random;
    const auto domain = network_.domain(source);
    if (network_.group_of(source) == nullptr) {
        const std::optional<Value> vacancy = state_.random_vacancy(source);
        return {source, no_index,
                vacancy ? nearest(domain, *vacancy) : random_value(domain, random)};
    }
    // Where few of the slots lie in the domain, the domain is the better place to look.
    const bool narrow =
        domain.size() > 1 || width(domain[0]) < width(network_.formulas[source].bounds);
    std::optional<Index> slot;
    if (narrow && turn % 2 == 1) slot = free_slot_with(source, random_value(domain, random));
    while (!slot || !available(source, *slot)) slot = next_free(source);
    return {source, group_->slots.begin + *slot, network_.slot_values[group_->slots.begin + *slot]};
}

double Start::cost(const Change& change) {
    double all = state_.suppose(change.source, change.value);
    for (const Node formula : formulas_[change.source]) all += state_.suppose(formula);
    for (const Index range : ranges_[change.source]) all += state_.range_cost(range);
    return all;
}

void Start::join_followers(Node source) {
    for (const Node formula : formulas_[source]) state_.join(formula);
    for (const Index range : ranges_[source]) state_.join_range(range);
}

void Start::place(Node source) {
    const Group* group = network_.group_of(source);
    if (group != nullptr && group != group_) open_group(*group);
    if (group != nullptr && reserved_[source - group->members.begin] != no_index) {
        const Index slot = group->slots.begin + reserved_[source - group->members.begin];
        return state_.join({source, slot, network_.slot_values[slot]});
    }
    if (const auto wish = wishes_.empty() ? std::nullopt : wishes_[source];
        wish && group == nullptr) {
        return state_.join({source, no_index, nearest(network_.domain(source), *wish)});
    }
    const Value choices =
        group != nullptr ? std::ssize(free_) : width(network_.formulas[source].bounds);
    const Value turns = std::min<Value>(2 * choices, tuning::draws_for_a_source);
    Change best;
    double least = std::numeric_limits<double>::infinity();
    for (Index turn = 0; turn < turns && least > 0; ++turn) {
        const Change change = draw(source, turn);
        const double its_cost = cost(change);
        if (its_cost < least) best = change;
        least = std::min(least, its_cost);
        ++context_.counters.draws;
    }
    if (group != nullptr) take(source, best.slot - group->slots.begin);
    state_.join(best);
}

bool Start::advance(std::uint64_t until) {
    for (; placed_ < network_.sources.size() && context_.ticks.spent() < until; ++placed_) {
        place(network_.sources[placed_]);
        join_followers(network_.sources[placed_]);
    }
    return placed_ == network_.sources.size();
}

}  // namespace qs::detail::swaps
