#include "core/swaps/network.hpp"

#include <cstdlib>

namespace qs::detail::swaps {
namespace {

// It lies outside every domain, as the result of an undefined operation must.
constexpr Value undefined = Span::unbounded;

Value raised(Value base, Value exponent) {
    if (exponent < 0) return undefined;
    // Any base but -1, 0 and 1 has saturated by then.
    if (exponent > 64) exponent = 64 + exponent % 2;
    Value result = 1;
    while (exponent-- > 0) result = saturated(result, base);
    return result;
}

Value root_of(Value value, Value degree) {
    if (degree < 1 || (value < 0 && degree % 2 == 0)) return undefined;
    Value root = 0;
    for (Value bit = Value{1} << 31U; bit > 0; bit /= 2) {
        if (raised(root + bit, degree) <= std::abs(value)) root += bit;
    }
    return value < 0 ? -root : root;
}

Value rank_in(std::span<const Span> spans, Value value) {
    Value rank = 0;
    for (const Span& span : spans) {
        if (value <= span.high) return rank + std::max<Value>(value - span.low, 0);
        rank += width(span);
    }
    return rank - 1;
}

template <class Input>
Value least_mismatch(const Table& table, Input input) {
    Value least = table.columns.size();
    for (Index row = 0; row < table.rows.size() && least > 0; ++row) {
        const int* entries = table.entries.get() + table.rows[row];
        Value differing = 0;
        for (Index k = 0; k < table.columns.size() && differing < least; ++k) {
            differing += entries[table.columns[k]] != input(k) ? 1 : 0;
        }
        least = std::min(least, differing);
    }
    return least;
}

template <class Input>
Value count_strays(Index count, Input successor) {
    Value at = 0;
    for (Index visited = 1; visited <= count; ++visited) {
        at = successor(at);
        if (at == 0) return count - visited;
        if (at < 0 || at >= count) break;
    }
    return count;
}

}  // namespace

Node Bins::find(Value key) const {
    if (key < bins.front().key || key > bins.back().key) return 0;
    const auto guess = static_cast<std::size_t>(key - bins.front().key);
    if (guess < bins.size() && bins[guess].key == key) return bins[guess].node;
    const auto found = std::ranges::lower_bound(bins, key, {}, &Bin::key);
    return found->key == key ? found->node : 0;
}

Stretch Network::slots_with(const Group& group, Value value) const {
    const int* first = slot_values.data() + group.slots.begin;
    const Value guess = value - *first;
    if (guess > 0 && guess + 1 < group.slots.size() && first[guess - 1] < value &&
        first[guess] == value && first[guess + 1] > value) {
        const Index slot = group.slots.begin + guess;
        return {slot, slot + 1};
    }
    const auto [from, to] = std::equal_range(first, first + group.slots.size(), value);
    return {static_cast<Index>(from - slot_values.data()),
            static_cast<Index>(to - slot_values.data())};
}

Value Network::compute(const Formula& formula, std::span<const Value> values) const {
    const Index count = formula.inputs.size();
    const auto input = [&](Value position) {
        const View& view = inputs[formula.inputs.begin + position];
        return view.at(values[view.node]);
    };
    const auto bounded = [&](Value result) {
        return std::clamp(result, formula.bounds.low, formula.bounds.high);
    };
    Value first = input(0);
    switch (formula.operation) {
        case Operation::sum:
            return total(formula.inputs, values);
        case Operation::absolute:
            return std::abs(first);
        case Operation::element:
            return look_up(formula, first);
        case Operation::divided:
            return floor_quotient(first, formula.constant);
        case Operation::modulo:
            return first - formula.constant * floor_quotient(first, formula.constant);
        case Operation::member:
            return contains(set(sets[formula.detail]), first) ? 1 : 0;
        case Operation::product:
            return bounded(saturated(first, input(1)));
        case Operation::quotient:
            return bounded(input(1) == 0 ? 0 : first / input(1));
        case Operation::remainder:
            return bounded(input(1) == 0 ? 0 : first % input(1));
        case Operation::power:
            return bounded(raised(first, input(1)));
        case Operation::root:
            return bounded(root_of(first, input(1)));
        case Operation::minimum:
            for (Index k = 1; k < count; ++k) first = std::min(first, input(k));
            return first;
        case Operation::maximum:
            for (Index k = 1; k < count; ++k) first = std::max(first, input(k));
            return first;
        case Operation::choice:
            return input(1 + rank_in(set(sets[formula.detail]), first));
        case Operation::mismatch:
            return least_mismatch(*tables[formula.detail], input);
        case Operation::order:
            for (Index k = 0; k < count / 2; ++k) {
                if (const Value gap = input(k) - input(k + count / 2)) return bounded(gap);
            }
            return 0;
        case Operation::strays:
            return count_strays(count, input);
        default:
            assert(formula.operation == Operation::number);
            return first;
    }
}

void Network::evaluate(Node node, std::span<Value> values) const {
    if (formulas[node].operation != Operation::bin) {
        values[node] = compute(formulas[node], values);
        return;
    }
    const Bins& all = bins[formulas[node].detail];
    if (node != all.first) return;
    for (const Bins::Bin& bin : all.bins) values[bin.node] = 0;
    for (Index position = 0; const View& view : views(all.inputs)) {
        if (const Node bin = all.find(view.at(values[view.node]))) {
            values[bin] += all.amount(position);
        }
        ++position;
    }
}

std::uint64_t Network::effort(Node node) const {
    const Formula& formula = formulas[node];
    switch (formula.operation) {
        case Operation::bin:
            return node == bins[formula.detail].first ? formula.inputs.size() : 0;
        case Operation::choice:
            return 1 + sets[formula.detail].size() / 8;
        case Operation::mismatch:
            return 1 + tables[formula.detail]->rows.size();
        case Operation::root:
            return 32;
        default:
            return 2 + formula.inputs.size() / 2;
    }
}

}  // namespace qs::detail::swaps
