#include "core/swaps/moves.hpp"

namespace qs::detail::swaps {
namespace {

// Tells `carry` from where to where each item goes.
template <class Carry>
void reverse(Index first, Index last, Carry carry) {
    if (first > last) std::swap(first, last);
    for (Index k = first; k <= last; ++k) carry(k, first + last - k);
}

// So many items at `from`, or as many as fit, pass those up to `to`.
template <class Carry>
void insert(Index from, Index to, Index length, Carry carry) {
    const Index first = std::min(from, to);
    const Index count = std::max(from, to) - first + 1;
    length = std::min(length, count - 1);
    const Index shift = from < to ? count - length : length;
    for (Index k = 0; k < count; ++k) carry(first + k, first + (k + shift) % count);
}

}  // namespace

Value random_value(std::span<const Span> domain, Random& random) {
    const Span span = domain[domain.size() == 1 ? 0 : random.below(domain.size())];
    return span.low + random.below(width(span));
}

Moves::Moves(State& state, const Model& model, const Variables& decisions, Context& context)
    : state_(state),
      network_(state.network),
      model_(model),
      decisions_(decisions),
      context_(context),
      tours_(network_.groups.size()),
      remembered_(network_.size()),
      has_moved_(network_.size()) {
    if (!context.traces(Grain::swap)) return;
    rows_.resize(network_.size(), no_index);
    for (Index k = decisions.size(); k-- > 0;) rows_[network_.variables[decisions[k]].node] = k;
}

void Moves::assign(Node member, Index slot) {
    if (member != 0 && slot != state_.slot_of(member))
        move_.push_back({member, slot, network_.slot_values[slot]});
}

const Move& Moves::swap(Node member, Index slot) {
    const Group& group = *network_.group_of(member);
    if (group.circuit) {
        const Index successor = slot - group.slots.begin;
        const Index longest = context_.random.below(2) == 0 ? 3 : group.members.size();
        if (context_.random.below(2) == 0) return reverse_path(member, successor);
        return insert_path(member, successor, 1 + context_.random.below(longest));
    }
    move_.clear();
    if (network_.slot_values[slot] == state_.value(member)) return move_;
    assign(member, slot);
    assign(state_.holder(slot), state_.slot_of(member));
    return move_;
}

const Move& Moves::give(Node source, Value value) {
    value = nearest(network_.domain(source), value);
    if (const Group* group = network_.group_of(source)) {
        const Stretch slots = network_.slots_with(*group, value);
        return swap(source,
                    slots.begin + (slots.size() > 1 ? context_.random.below(slots.size()) : 0));
    }
    move_.clear();
    if (value != state_.value(source)) move_.push_back({source, no_index, value});
    return move_;
}

const Move& Moves::shake(Node source) {
    const auto domain = network_.domain(source);
    const Value value = random_value(domain, context_.random);
    if (value != state_.value(source)) return give(source, value);
    return give(source, value == domain.back().high ? domain.front().low : domain.back().high);
}

const Move& Moves::reverse_members(Node first, Node last) {
    move_.clear();
    reverse(first, last, [&](Node from, Node to) { assign(to, state_.slot_of(from)); });
    return move_;
}

const Move& Moves::insert_members(Node from, Node to, Index length) {
    move_.clear();
    insert(from, to, length, [&](Node one, Node other) { assign(other, state_.slot_of(one)); });
    return move_;
}

const Move& Moves::reverse_slots(Index first, Index last) {
    move_.clear();
    reverse(first, last, [&](Index from, Index to) { assign(state_.holder(from), to); });
    return move_;
}

const Move& Moves::insert_slots(Index from, Index to, Index length) {
    move_.clear();
    insert(from, to, length, [&](Index one, Index other) { assign(state_.holder(one), other); });
    return move_;
}

const Move& Moves::rotate(std::span<const Index> slots) {
    move_.clear();
    for (std::size_t k = 0; k < slots.size(); ++k) {
        assign(state_.holder(slots[k]), slots[(k + 1) % slots.size()]);
    }
    return move_;
}

const Moves::Tour& Moves::tour(const Group& group) {
    Tour& tour = tours_[&group - network_.groups.data()];
    if (!std::exchange(tour.stale, false)) return tour;
    const Index size = group.members.size();
    tour.order.resize(size);
    tour.place.resize(size);
    for (Index place = 0, at = 0; place < size; ++place) {
        tour.order[place] = at;
        tour.place[at] = place;
        at = state_.value(group.members.begin + at);
    }
    context_.ticks.charge(size);
    return tour;
}

const Move& Moves::reverse_path(Node member, Index successor) {
    const Group& group = *network_.group_of(member);
    const Tour& current = tour(group);
    const Index size = group.members.size();
    Index first = current.place[member - group.members.begin];
    Index length = (current.place[successor] + size - first) % size;
    move_.clear();
    if (length < 2) return move_;
    // Reversing the rest of the tour joins the same pairs, and may be less work.
    if (2 * length > size + 1) {
        first += length;
        length = size - length;
    }
    const auto link = [&](Index from, Index to) {
        const auto at = [&](Index step) { return current.order[(first + step) % size]; };
        assign(group.members.begin + at(from), group.slots.begin + at(to));
    };
    link(0, length);
    link(1, length + 1);
    for (Index step = 2; step <= length; ++step) link(step, step - 1);
    return move_;
}

const Move& Moves::insert_path(Node member, Index successor, Index length) {
    const Group& group = *network_.group_of(member);
    const Tour& current = tour(group);
    const Index size = group.members.size();
    const Index first = current.place[successor];
    const Index room = (current.place[member - group.members.begin] + size - first) % size;
    move_.clear();
    if (room == 0 || room == size - 1) return move_;
    const Node last = group.members.begin + current.order[(first + (length - 1) % room) % size];
    const Index slot = group.slots.begin + successor;
    assign(member, slot);
    assign(last, state_.slot_of(member));
    assign(state_.holder(slot), state_.slot_of(last));
    return move_;
}

const Move& Moves::jump(std::span<const Value> values) {
    move_.clear();
    std::vector<Index> taken(network_.slot_values.size());  // At the first slot with each value.
    for (const Node source : network_.sources) {
        const Group* group = network_.group_of(source);
        if (group == nullptr) {
            move_.push_back({source, no_index, values[source]});
            continue;
        }
        const Stretch slots = network_.slots_with(*group, values[source]);
        assert(taken[slots.begin] < slots.size());
        assign(source, slots.begin + taken[slots.begin]++);
    }
    context_.ticks.charge(4 * network_.sources.size());
    return move_;
}

void Moves::keep(const Move& move) {
    state_.keep(move);
    for (const Change& change : move) {
        if (!has_moved_[change.source]) moved_.push_back(change.source);
        has_moved_[change.source] = true;
        if (change.slot != no_index) tours_[network_.formulas[change.source].detail].stale = true;
    }
    ++context_.counters.swaps_made;
    if (!rows_.empty()) record(move);
}

void Moves::make(const Move& move) {
    if (move.empty()) return;
    state_.attempt(move);
    keep(move);
}

// An event has room for two squares, so that a longer move takes several.
void Moves::record(const Move& move) {
    std::vector<Square> squares;
    for (const Change& change : move) {
        const Index row = rows_[change.source];
        if (row == no_index) continue;
        const Variable x = decisions_[row];
        squares.push_back(
            {row, static_cast<Index>(network_.variables[x].at(change.value) - model_.min(x))});
    }
    for (std::size_t k = 0; k < squares.size(); k += 2) {
        context_.record(
            {.grain = Grain::swap,
             .collisions = state_.conflicts(),
             .square = squares[k],
             .partner = k + 1 < squares.size() ? std::optional(squares[k + 1]) : std::nullopt});
    }
}

void Moves::remember() {
    if (std::exchange(all_moved_, false)) {
        for (const Node source : network_.sources) remembered_[source] = state_.value(source);
    }
    for (const Node source : moved_) {
        remembered_[source] = state_.value(source);
        has_moved_[source] = false;
    }
    moved_.clear();
}

}  // namespace qs::detail::swaps
