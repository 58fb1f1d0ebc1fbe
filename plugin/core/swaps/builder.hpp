// Makes a network from expressions and requirements. It folds what needs no node of its own, and
// leaves out what no constraint depends on.
#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "core/base/task.hpp"
#include "core/swaps/network.hpp"

namespace qs::detail::swaps {

// Sorts the views by node and adds up those of the same. Returns the sum of the offsets, which it
// takes out of them.
Value collect(Views& views);

class Builder {
public:
    Builder();

    View source(Span bounds);
    // Returns the first member, which the others follow. The values ascend.
    Node group(Index members, std::span<const int> values, bool circuit);

    View sum(Views views);
    View divided(View view, Value divisor);
    View modulo(View view, Value divisor);
    View member(View view, const Spans& spans);
    View element(View index, std::shared_ptr<const int[]> table, const Spans& indices);
    View element(View index, std::shared_ptr<const int[]> table, Span indices, Span entries);
    View choice(const Views& index_and_options, const Spans& indices);
    View mismatch(const Views& views, const Table& table);
    // Any operation that has no detail. A result outside `useful` need not be exact.
    View apply(Operation operation, const Views& views, Span useful);
    Index add_bins(const Views& views, bool by_position);
    View bin(Index bins, Value key);

    void require(View view, const Spans& allowed);
    template <class ViewAt>
    void require_distinct(Index count, ViewAt view_at);
    void minimise(View view);

    [[nodiscard]] Span bounds(View view) const {
        return times(network_.formulas[view.node].bounds, view.scale, view.offset);
    }
    // Ticks for work that the size of the network does not show.
    [[nodiscard]] std::uint64_t extra_effort() const { return extra_effort_; }

    // It has no nodes if a requirement can never hold, or if some sum might not fit in 64 bits.
    Task<Network> finish(bool pauses);

private:
    // Views of successive members of one group, whose offsets step evenly; or any one view. An
    // all-different over millions is mostly a few of these, and so are its seats.
    struct Progression {
        View first;
        Index count = 1;
        Value step = 0;
    };
    struct SeatRow {
        Network::Owner first;
        Seat seat;  // The first one's.
        Index count;
        Index step;
    };

    View add(Formula formula, const Views& views);
    Stretch store(const Views& views);
    Stretch store(const Spans& spans);
    [[nodiscard]] Spans preimage(View view, const Spans& spans) const;
    void add_counter(const std::vector<Progression>& progressions, Index members);
    void add_seats(Progression progression, Value first_value);

    void settle_requirement(Node node);
    void add_range(Stretch inputs, const Spans& allowed);
    void mark_live(Stretch inputs);
    Task<bool> settle_requirements();
    void connect();
    void list_seats();

    Network network_;
    Array<Spans> allowed_ = Array<Spans>(1);
    Array<Index> place_in_allowed_;  // For each node; 0 if its bounds say it all.
    Array<SeatRow> seat_rows_;
    std::vector<std::map<Value, Node>> bin_of_key_;
    std::map<Node, Index> bins_of_node_;
    std::map<std::tuple<Node, Value, Value, Value>, View> remainders_;
    std::uint64_t extra_effort_ = 0;
    bool hopeless_ = false;
};

template <class ViewAt>
void Builder::require_distinct(Index count, ViewAt view_at) {
    if (count < 2) return;
    std::vector<Progression> progressions;
    for (Index k = 0; k < count;) {
        Progression run{view_at(k++)};
        const Formula& formula = network_.formulas[run.first.node];
        const bool grouped = formula.operation == Operation::source && formula.detail != no_index;
        const Node end = grouped ? network_.groups[formula.detail].members.end : 0;
        for (; k < count && run.first.node + run.count < end; ++k, ++run.count) {
            const View view = view_at(k);
            if (run.count == 1) run.step = saturated(run.first.offset, -1, view.offset);
            if (view.node != run.first.node + run.count || view.scale != run.first.scale ||
                view.offset != saturated(run.step, run.count, run.first.offset))
                break;
        }
        progressions.push_back(run);
    }
    add_counter(progressions, count);
}

}  // namespace qs::detail::swaps
