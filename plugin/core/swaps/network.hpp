// A model in the form in which the search works on it.
//
// The search chooses the values of the sources, and every other node is a formula over earlier
// ones. Three kinds of constraint remain: groups, which every move keeps true; counters, one cell
// for each value of an all-different; and ranges, each of which confines a sum.
#pragma once

#include <memory>
#include <numeric>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/model/model.hpp"
#include "core/swaps/array.hpp"
#include "core/swaps/spans.hpp"

namespace qs::detail::swaps {

using Node = Index;

// scale * node + offset. Node 0 is always 0, and constants are views of it with scale 0.
struct View {
    Node node = 0;
    Value scale = 0;
    Value offset = 0;

    static View constant(Value value) { return {0, 0, value}; }
    [[nodiscard]] Value at(Value value) const { return scale * value + offset; }
    [[nodiscard]] View mapped(Value factor, Value shift = 0) const {
        return {factor == 0 ? 0 : node, saturated(scale, factor), saturated(offset, factor, shift)};
    }
};
using Views = std::vector<View>;

// A view for some of the keys. Most views are just a node, and take four bytes.
class ViewTable {
public:
    ViewTable() = default;
    explicit ViewTable(Index keys) : entries_(keys) {}

    [[nodiscard]] bool has(Index key) const { return entries_[key] != 0; }
    // The key must have one.
    [[nodiscard]] View operator[](Index key) const {
        const Index entry = entries_[key];
        return entry < first_other ? View{entry - 1, 1, 0} : others_[entry - first_other];
    }
    void set(Index key, View view) {
        Index& entry = entries_[key];
        const bool plain = view.scale == 1 && view.offset == 0 && view.node < first_other - 1;
        if (entry < first_other) entry = plain ? view.node + 1 : new_other();
        if (entry >= first_other) others_[entry - first_other] = view;
    }

private:
    static constexpr Index first_other = Index{1} << 31U;

    [[gnu::noinline]] Index new_other() {
        others_.emplace_back();
        return first_other + others_.size() - 1;
    }

    Array<Index> entries_;
    Array<View> others_;
};

// A stretch of one of the network's arrays.
struct Stretch {
    Index begin = 0;
    Index end = 0;

    [[nodiscard]] Index size() const { return end - begin; }
};

// A list for each key, all in one array.
template <class Item>
class Lists {
public:
    Lists() = default;
    // `enumerate` is called with a function that takes a key and an item, to count them. If there
    // are any it is called again, and then the function returns the item's position.
    template <class Enumerate>
    Lists(std::size_t keys, Enumerate enumerate) : begins_(keys + 2) {
        std::size_t count = 0;
        enumerate([&](Index key, const Item&) {
            ++begins_[key + 2];
            ++count;
            return no_index;
        });
        if (count == 0) return;
        std::partial_sum(begins_.begin(), begins_.end(), begins_.begin());
        items_.resize(count);
        enumerate([&](Index key, const Item& item) {
            const Index position = begins_[key + 1]++;
            items_[position] = item;
            return position;
        });
    }

    [[nodiscard]] std::span<const Item> operator[](Index key) const {
        return {items_.data() + begins_[key], items_.data() + begins_[key + 1]};
    }
    [[nodiscard]] bool empty() const { return items_.empty(); }
    [[nodiscard]] Index position(const Item& item) const { return &item - items_.data(); }

private:
    Array<Index> begins_;
    Array<Item> items_;
};

enum class Operation : std::uint8_t {
    source,
    sum,
    bin,  // Of the Bins `detail`, for the key `constant`.
    absolute,
    element,  // Of the Lookup `detail`.
    divided,  // By `constant`, which is positive, rounding down,
    modulo,   // and what remains.
    member,   // 1 if the input lies in the set `detail`.
    product,
    quotient,
    remainder,
    power,
    root,
    minimum,
    maximum,
    choice,    // The first input's rank in the set `detail` chooses among the others.
    mismatch,  // How many inputs differ from the closest row of the Table `detail`.
    order,     // The sign of the first difference between the halves of the inputs.
    strays,    // How many inputs are not on the cycle of successors through the first.
    number,    // The cell that the wide Counter `detail` has lent to the input's value.
};

struct Formula {
    Operation operation = Operation::source;
    bool live = false;        // Whether any constraint, or the objective, depends on it.
    Index detail = no_index;  // A source has its group here, if it has one.
    Stretch inputs{};         // A source has its domain here, among the spans.
    Value constant = 0;
    Span bounds{};  // They hold whatever is broken.
};

// A formula for each node. The members of a group share theirs, unless their domains differ.
class Formulas {
public:
    [[nodiscard]] Index size() const { return places_.size(); }
    [[nodiscard]] const Formula& operator[](Node node) const { return stored_[places_[node]]; }
    // For all the nodes that share it.
    Formula& shared(Node node) { return stored_[places_[node]]; }

    void append(const Formula& formula, Index nodes) {
        places_.insert(places_.end(), nodes, stored_.size());
        stored_.push_back(formula);
    }
    void stop_sharing(Node node) {
        stored_.push_back((*this)[node]);
        places_[node] = stored_.size() - 1;
    }

private:
    Array<Index> places_;
    Array<Formula> stored_;
};

// Nodes that each add up the inputs whose value is their key. However many there are, a change of
// an input touches two.
struct Bins {
    struct Bin {
        Value key;
        Node node;
    };

    [[nodiscard]] Value amount(Index input) const { return by_position ? input : 1; }
    [[nodiscard]] Node find(Value key) const;  // 0 if there is none.

    Stretch inputs{};
    bool by_position = false;  // Whether an input adds its position, or 1.
    Node first = 0;            // Evaluating this one evaluates them all.
    std::vector<Bin> bins{};   // By ascending key.
};

struct Lookup {
    std::shared_ptr<const int[]> table;
    Span indices;
};

// Sources that each hold one of the slots, and so can only trade values. A slot that nobody holds
// is a spare value.
struct Group {
    Stretch members{};
    Stretch slots{};       // By ascending value, which may repeat.
    bool circuit = false;  // The values are successors, from 0, and stay on one cycle.
    bool flat = false;     // Nearly all the members are.

    bool apart = false;  // No two of them would be in the same cell if they had the same value.
};

// An all-different that no group keeps.
struct Counter {
    Stretch cells{};
    double load = 0;  // Members for a cell.
};

// A node's place in a counter. The arithmetic wraps, and the result is exact.
struct Seat {
    Index scale;
    Index offset;
    Index limit;  // A remainder needs no node of its own if one subtraction finds it.
    Index modulus;

    [[nodiscard]] Index cell(Value value) const {
        const Index unwrapped = scale * static_cast<Index>(value) + offset;
        return unwrapped - (unwrapped >= limit ? modulus : 0);
    }
};

// The sum of the inputs is to lie in the spans.
struct Range {
    Stretch inputs{};
    Stretch spans{};
    double slope = 1;  // What each unit of distance adds to the violation, after the first.
};
constexpr Index objective_range = 0;

// What a node adds to a range.
struct Term {
    Index range = 0;
    Value factor = 0;
};

// How a change of a node reaches a formula.
struct Edge {
    enum class Kind : std::uint8_t { add, evaluate_now, evaluate_later, sort_into_bins };

    Node target = 0;
    Kind kind = Kind::add;
    Value factor = 0;  // For bins, the input's position.
};

struct Network {
    [[nodiscard]] Index size() const { return formulas.size(); }
    [[nodiscard]] std::span<const View> views(Stretch part) const {
        return {inputs.data() + part.begin, part.size()};
    }
    [[nodiscard]] std::span<const Span> set(Stretch part) const {
        return {spans.data() + part.begin, part.size()};
    }
    [[nodiscard]] std::span<const Span> domain(Node source) const {
        return set(formulas[source].inputs);
    }
    [[nodiscard]] const Group* group_of(Node source) const {
        const Index group = formulas[source].detail;
        return group == no_index ? nullptr : &groups[group];
    }
    // The node whose evaluation gives this one its value: itself, or the first of its bins.
    [[nodiscard]] Node leader(Node node) const {
        const Formula& formula = formulas[node];
        return formula.operation == Operation::bin ? bins[formula.detail].first : node;
    }
    // The slots of the group that have this value. If none has, it is empty and lies where they
    // would.
    [[nodiscard]] Stretch slots_with(const Group& group, Value value) const;

    [[nodiscard]] Value total(Stretch part, std::span<const Value> values) const {
        Value sum = 0;
        for (const View& view : views(part)) sum += view.at(values[view.node]);
        return sum;
    }
    [[nodiscard]] Value look_up(const Formula& element, Value index) const {
        const auto& [table, indices] = lookups[element.detail];
        return std::clamp<Value>(table[std::clamp(index, indices.low, indices.high)],
                                 element.bounds.low, element.bounds.high);
    }
    // A node's value from those of its inputs. For a `number` it is the input's.
    [[nodiscard]] Value compute(const Formula& formula, std::span<const Value> values) const;
    // Stores it, and also serves for bins, as long as nodes are taken in their order.
    void evaluate(Node node, std::span<Value> values) const;
    // About how many ticks that takes.
    [[nodiscard]] std::uint64_t effort(Node node) const;

    Formulas formulas;
    Array<Node> sources;  // The live ones.
    Array<View> inputs;
    Array<Span> spans;
    std::vector<Stretch> sets;
    std::vector<Bins> bins;
    std::vector<Lookup> lookups;
    std::vector<const Table*> tables;  // They belong to the model.

    std::vector<Group> groups;
    Array<int> slot_values;
    std::vector<Counter> counters;
    Index cell_count = 0;
    Array<Range> ranges;
    bool has_objective = false;

    // For each node.
    Lists<Seat> seats;
    Lists<Term> terms;
    Lists<Edge> edges;
    Array<Index> levels;  // Higher than those of its inputs.
    // A flat node feeds no formula, and has at most one seat in each counter.
    Array<std::uint8_t> flat;

    // For each seat.
    struct Owner {
        Node node;
        Index counter;
    };
    Array<Owner> owners;

    ViewTable variables;  // For each variable of the model.
};

}  // namespace qs::detail::swaps
