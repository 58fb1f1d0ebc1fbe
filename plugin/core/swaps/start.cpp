#include "core/swaps/start.hpp"

#include "core/base/tuning.hpp"
#include "core/swaps/moves.hpp"

namespace qs::detail::swaps {

Start::Start(State& state, Wishes wishes, Context& context)
    : state_(state), network_(state.network), context_(context), wishes_(std::move(wishes)) {
    Array<Node> last_source(network_.size());  // Of a formula.
    const auto is_source = [&](Node node) {
        return network_.formulas[node].operation == Operation::source;
    };
    const auto last_of = [&](Stretch inputs) {
        Node last = 0;
        for (const View& view : network_.views(inputs))
            last = std::max(last, is_source(view.node) ? view.node : last_source[view.node]);
        return last;
    };
    std::vector<Node> live;
    for (Node node = 1; node < network_.size(); ++node) {
        if (is_source(node)) continue;
        const Node leader = network_.leader(node);
        last_source[node] =
            leader != node ? last_source[leader] : last_of(network_.formulas[node].inputs);
        if (network_.formulas[node].live) live.push_back(node);
    }
    formulas_ = Lists<Node>(network_.size(), [&](auto add) {
        for (const Node node : live) add(last_source[node], node);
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
    free_count_ = group.slots.size();
    free_ = Array<Slot>(free_count_);
    for (Index slot = 0; slot < free_count_; ++slot) {
        Slot& place = free_[context_.random.below(slot + 1)];
        free_[slot] = place;
        place = {slot, network_.slot_values[group.slots.begin + slot]};
    }
    taken_ = Bits(free_count_);
    other_end_.resize(group.circuit ? free_count_ : 0);
    std::iota(other_end_.begin(), other_end_.end(), 0);
    reserved_ = Array<Index>(group.members.size());
    for (Node member = group.members.begin; member < group.members.end; ++member) {
        const auto domain = network_.domain(member);
        std::optional<Value> wish = wishes_.empty() ? std::nullopt : wishes_[member];
        if (domain.front().low == domain.back().high) wish = domain.front().low;
        if (const auto slot = wish ? free_slot_with(member, *wish) : std::nullopt) {
            take(member, *slot);
            reserved_[member - group.members.begin] = *slot + 1;
        }
    }
    context_.ticks.charge(2 * std::uint64_t{group.slots.size()});
}

// Only its last link may close a circuit.
bool Start::available(Node member, Index slot) const {
    return !taken_.test(slot) && (!group_->circuit || free_count_ == 1 ||
                                  other_end_[member - group_->members.begin] != slot);
}

void Start::take(Node member, Index slot) {
    taken_.set(slot);
    --free_count_;
    if (cursor_ < free_.size() && free_[cursor_].number == slot) {
        free_[cursor_] = free_.back();
        free_.pop_back();
    }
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

inline Change Start::next_free(Node member) {
    while (true) {
        if (++cursor_ >= free_.size()) cursor_ = 0;
        const auto [slot, value] = free_[cursor_];
        if (available(member, slot)) return {member, group_->slots.begin + slot, value};
        if (!taken_.test(slot)) continue;
        free_[cursor_] = free_.back();
        free_.pop_back();
    }
}

Change Start::draw(Node source, Index turn) {
    Random& random = context_.random;
    const auto domain = network_.domain(source);
    if (network_.group_of(source) == nullptr) {
        const std::optional<Value> vacancy = state_.random_vacancy(source);
        return {source, no_index,
                vacancy ? nearest(domain, *vacancy) : random_value(domain, random)};
    }
    const std::optional<Index> slot =
        turn % 2 == 1 ? free_slot_with(source, random_value(domain, random)) : std::nullopt;
    if (!slot) return next_free(source);
    return {source, group_->slots.begin + *slot, network_.slot_values[group_->slots.begin + *slot]};
}

double Start::cost_of_followers(const Change& change) {
    state_.suppose(change.source, change.value);
    double all = 0;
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
    if (group != nullptr && reserved_[source - group->members.begin] != 0) {
        const Index slot = group->slots.begin + reserved_[source - group->members.begin] - 1;
        return state_.join({source, slot, network_.slot_values[slot]});
    }
    if (const auto wish = wishes_.empty() ? std::nullopt : wishes_[source];
        wish && group == nullptr) {
        return state_.join({source, no_index, nearest(network_.domain(source), *wish)});
    }
    const Value choices =
        group != nullptr ? Value{free_count_} : width(network_.formulas[source].bounds);
    const Value turns = std::min<Value>(2 * choices, tuning::draws_for_a_source);
    // Where few of the slots lie in the domain, the domain is the better place to look.
    const auto domain = network_.domain(source);
    const bool any_slot =
        group != nullptr && domain.size() == 1 && domain[0] == network_.formulas[source].bounds;
    const bool followed = !formulas_[source].empty() || !ranges_[source].empty();
    const auto seats = network_.seats[source];
    Change best;
    double least = std::numeric_limits<double>::infinity();
    Index turn = 0;
    for (; turn < turns && least > 0; ++turn) {
        const Change change = any_slot ? next_free(source) : draw(source, turn);
        double cost = state_.clashes(seats, change.value);
        if (followed && cost < least) cost += cost_of_followers(change);
        if (cost < least) best = change;
        least = std::min(least, cost);
    }
    context_.counters.draws += turn;
    context_.ticks.charge(4 + turn * ((any_slot ? 1 : 10) + seats.size()));
    if (group != nullptr) take(source, best.slot - group->slots.begin);
    state_.join(best);
}

// While nothing but its own cells judges a member, any free slot without a clash is the best. It
// stops at a member that is otherwise, or that finds no such slot. It is fast since the free slots
// are read in order, and all else that a draw reads is a bit for each seat.
void Start::place_plain_members() {
    const Group& group = *group_;
    Node member = network_.sources[placed_];
    const Node end = std::min<Node>(group.members.end, member + tuning::members_in_a_batch);
    const Node first = member;
    const Span all = network_.formulas[member].bounds;
    const bool all_free = free_.size() == free_count_;
    std::size_t cursor = cursor_;
    std::uint64_t draws = 0;
    for (; member < end; ++member) {
        if (network_.domain(member)[0] != all || reserved_[member - group.members.begin] != 0 ||
            !formulas_[member].empty() || !ranges_[member].empty())
            break;
        const auto seats = network_.seats[member];
        const std::size_t last = std::min(cursor + tuning::draws_for_a_source, free_.size());
        const std::size_t from = cursor;
        while (cursor < last && state_.clashes(seats, free_[cursor].value) > 0) ++cursor;
        draws += cursor - from + 1;
        if (cursor >= last || (!all_free && taken_.test(free_[cursor].number))) break;
        const auto [slot, value] = std::exchange(free_[cursor++], free_.back());
        free_.pop_back();
        taken_.set(slot);
        state_.join({member, group.slots.begin + slot, value});
    }
    cursor_ = cursor;
    placed_ += member - first;
    free_count_ -= member - first;
    context_.counters.draws += draws;
    context_.ticks.charge(draws + 4 * std::uint64_t{member - first});
}

bool Start::advance(std::uint64_t until) {
    while (placed_ < network_.sources.size() && context_.ticks.spent() < until) {
        const Node source = network_.sources[placed_++];
        place(source);
        join_followers(source);
        if (group_ != nullptr && !group_->circuit && source + 1 < group_->members.end)
            place_plain_members();
    }
    return state_.settle(until);
}

}  // namespace qs::detail::swaps
