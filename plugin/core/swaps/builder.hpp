// Makes a network from expressions and requirements. It folds what needs no node of its own, and
// leaves out what no constraint depends on.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <tuple>
#include <vector>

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
    Node group(Index members, const std::vector<int>& values, bool circuit);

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
    void require_distinct(Views views);
    void minimise(View view);

    [[nodiscard]] Span bounds(View view) const;
    // Ticks for work that the size of the network does not show.
    [[nodiscard]] std::uint64_t extra_effort() const { return extra_effort_; }

    // Nothing if a requirement can never hold, or if some sum might not fit in 64 bits.
    std::optional<Network> finish();

private:
    struct PlacedSeat {
        Network::Owner owner;
        Seat seat;
    };

    View add(Formula formula, const Views& views);
    Stretch store(const Views& views);
    Stretch store(const Spans& spans);
    [[nodiscard]] Spans preimage(View view, const Spans& spans) const;
    void add_seat(View view, Value first_value);

    void settle_requirement(Node node);
    void add_range(Stretch inputs, const Spans& allowed);
    void mark_live(Stretch inputs);
    void connect();

    Network network_;
    std::vector<Spans> allowed_;  // For each node; empty if its bounds say it all.
    std::deque<PlacedSeat> seats_;
    std::vector<std::map<Value, Node>> bin_of_key_;
    std::map<Node, Index> bins_of_node_;
    std::map<std::tuple<Node, Value, Value, Value>, View> remainders_;
    std::uint64_t extra_effort_ = 0;
    bool hopeless_ = false;
};

}  // namespace qs::detail::swaps
