// The values of a network's nodes, what they break, and the price of changing them.
//
// The price is the change in the weighted violation: a cell's weight for each occupant too many,
// and a range's weight times one plus its slope for each further unit of distance.
#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "core/base/bits.hpp"
#include "core/base/method.hpp"
#include "core/swaps/network.hpp"

namespace qs::detail::swaps {

struct Change {
    Node source = 0;
    Index slot = no_index;  // If it is in a group.
    Value value = 0;
};
using Move = std::vector<Change>;

struct Cell {
    int excess = -1;  // Its occupants less one.
    int weight = 1;

    // Of one more occupant, and of one that is there. They take no branch.
    [[nodiscard]] int entry_cost() const { return weight & -int{excess >= 0}; }
    [[nodiscard]] int exit_gain() const { return weight & -int{excess > 0}; }
};

// A list whose entries may have stopped belonging in it. They leave when they are drawn.
class LazyList {
public:
    void add(Index entry, std::vector<bool>& listed) {
        if (!listed[entry]) entries_.push_back(entry);
        listed[entry] = true;
    }
    // no_index if none belongs.
    template <class Belongs>
    Index draw(Random& random, std::vector<bool>& listed, Belongs belongs) {
        while (!entries_.empty()) {
            Index& entry = entries_[random.below(entries_.size())];
            if (belongs(entry)) return entry;
            listed[entry] = false;
            entry = entries_.back();
            entries_.pop_back();
        }
        return no_index;
    }

private:
    std::vector<Index> entries_;
};

// The constraints are numbered: first the cells, then the ranges.
class State {
public:
    State(const Network& network, Context& context);

    const Network& network;

    // ---- The start. Each live node and each range joins once, after its inputs. A node only
    // claims its cells then, with a bit each, since the bits stay in the cache where the cells
    // would not.

    // How many of the cells that the seats have at that value are claimed.
    [[nodiscard]] int clashes(std::span<const Seat> seats, Value value) const {
        int count = 0;
        for (const Seat& seat : seats) count += int{claimed_.test(seat.cell(value))};
        return count;
    }
    // Give a node that has not joined a value. For a formula, the result is its clashes.
    void suppose(Node source, Value value) { values_[source] = value; }
    int suppose(Node formula);
    [[nodiscard]] double range_cost(Index range) const;
    void join(const Change& change) {
        values_[change.source] = change.value;
        slot_of_[change.source] = change.slot;
        claim_cells(change.source);
    }
    void join(Node formula);
    void join_range(Index range);
    // Once all have joined, the nodes take what they have claimed. Returns whether that is done.
    bool settle(std::uint64_t until);

    // ---- Moves. Each attempt is kept or undone before anything else happens.

    double attempt(std::span<const Change> move);
    void keep(std::span<const Change> move);
    void undo();

    // ---- Weights

    void make_heavier(Index constraint);
    void make_all_lighter();
    void forget_weights();
    // Makes the objective a constraint, which it is not if the limit is Span::unbounded.
    void limit_objective(Value most);

    // ---- What holds

    [[nodiscard]] Value value(Node node) const { return values_[node]; }
    [[nodiscard]] Value objective() const { return sums_[objective_range].total; }
    [[nodiscard]] std::uint64_t conflicts() const { return conflicts_; }
    [[nodiscard]] Index slot_of(Node member) const { return slot_of_[member]; }
    [[nodiscard]] Node holder(Index slot) const { return holders_[slot]; }  // 0 for a spare value.
    [[nodiscard]] int weight(Index constraint) const;
    [[nodiscard]] bool broken(Index constraint) const {
        return constraint < cells_.size() ? cells_[constraint].excess > 0
                                          : sums_[constraint - cells_.size()].violation > 0;
    }
    // What the range's sum would have to gain in order to hold.
    [[nodiscard]] Value shortfall(Index range) const;

    Index random_broken();
    Node random_occupant(Index cell);
    // A value at which the source takes an empty cell of its fullest counter, if one is drawn.
    std::optional<Value> random_vacancy(Node source);

private:
    friend class Lifted;

    // Seats count from 1 here, so that the links of those that are alone stay untouched zeros.
    static constexpr Index no_seat = 0;
    struct Link {
        Index next;
        Index previous;
    };
    struct Sum {
        Value total = 0;
        Span hull{};
        Value lifted_factor = 0;
        double violation = 0;
        double slope = 1;
        int weight = 1;
        bool has_gaps = false;
        bool touched = false;
    };
    struct Pending {
        Value change = 0;
        Node next = no_index;  // In the queue of its level, which 0 ends.
        bool adds_up = true;   // If not, it is computed afresh.
    };
    struct Old {
        Index index;
        Value value;
    };
    // The cells of a wide counter that stand for a value at present.
    struct Loans {
        std::unordered_map<Value, Index> cell_of;
        std::vector<std::optional<Value>> value_of;
        Index next = 0;
    };

    [[nodiscard]] double violation(Index range, Value total) const {
        const Sum& sum = sums_[range];
        Value distance = std::max({sum.hull.low - total, total - sum.hull.high, Value{0}});
        if (sum.has_gaps && distance == 0) distance = distance_in_gaps(range, total);
        return distance == 0 ? 0 : 1 + sum.slope * static_cast<double>(distance - 1);
    }
    [[nodiscard]] Value distance_in_gaps(Index range, Value total) const;
    [[nodiscard]] Index number_of(const Seat& seat) const {
        return network.seats.position(seat) + 1;
    }
    [[nodiscard]] bool vacant(Index cell) const {
        return first_seats_[cell] == no_seat && !claimed_.test(cell);
    }
    void claim_cells(Node node) {
        const Value value = values_[node];
        for (const Seat& seat : network.seats[node]) claimed_.set(seat.cell(value));
    }
    Value compute(Node node);
    Value lend_cell(Index counter, Value value);
    void set(Node node, Value value);
    void add_later(Node node, Value change);
    void link(const Seat& seat, Index cell);
    void unlink(const Seat& seat, Index cell);
    void take_seats(Node node);
    void judge(Index range);

    Context& context_;
    Array<Value> values_;
    Array<Index> slot_of_;
    Array<Node> holders_;
    Array<Cell> cells_;
    Array<Index> first_seats_;  // Of each cell.
    SparseArray<Link> links_;   // Of each seat.
    Bits claimed_;              // Clear after the start.
    Node seated_ = 0;
    Array<Sum> sums_;
    std::vector<Loans> loans_;
    std::uint64_t conflicts_ = 0;

    LazyList broken_;
    std::vector<bool> listed_as_broken_;
    // Kept for the counters that a source outside the groups draws values from.
    std::vector<LazyList> vacant_;
    std::vector<bool> keeps_vacancies_;
    std::vector<bool> listed_as_vacant_;
    std::vector<Index> heavy_;

    // The attempt under way.
    Array<Pending> pending_;
    std::vector<Node> queues_;
    Index queued_ = 0;
    std::vector<Old> old_values_;
    std::vector<Old> old_totals_;
    std::int64_t cell_price_ = 0;
    std::uint64_t steps_ = 0;
};

}  // namespace qs::detail::swaps
