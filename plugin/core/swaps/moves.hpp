// The moves, which all keep the groups true.
#pragma once

#include <vector>

#include "core/swaps/state.hpp"

namespace qs::detail::swaps {

// Each span is as likely as any other.
Value random_value(std::span<const Span> domain, Random& random);

// Drafts one move at a time, and carries it out if asked. A draft is empty if it is impossible or
// would change nothing.
class Moves {
public:
    // The decision variables name the rows of trace events.
    Moves(State& state, const Model& model, const Variables& decisions, Context& context);

    // The source gets the value, or the closest that it can. A member swaps for it.
    const Move& give(Node source, Value value);
    const Move& swap(Node member, Index slot);
    // A value from its domain, mostly, and another than it has.
    const Move& shake(Node source);
    // Of the values of the members from one to the other, in the order of their constraint.
    const Move& reverse_members(Node first, Node last);
    const Move& insert_members(Node from, Node to, Index length);
    // Likewise for the holders of the slots, for models whose values are places in a sequence.
    const Move& reverse_slots(Index first, Index last);
    const Move& insert_slots(Index from, Index to, Index length);
    // The holder of each slot takes the next, and that of the last the first.
    const Move& rotate(std::span<const Index> slots);
    // Give a member of a circuit that successor, by reversing the path up to it (2-opt), or by
    // moving here the path of that length which begins with it (or-opt).
    const Move& reverse_path(Node member, Index successor);
    const Move& insert_path(Node member, Index successor, Index length);

    // To the values of another solution, one for each node.
    const Move& jump(std::span<const Value> values);

    // Keeps the move, which must be the state's attempt under way.
    void keep(const Move& move);
    void make(const Move& move);

    // The sources' values, by node, as they were when `remember` was last called. That takes time
    // in proportion to the moves since.
    void remember();
    [[nodiscard]] std::span<Value> remembered() { return remembered_; }

private:
    struct Tour {
        std::vector<Index> order;
        std::vector<Index> place;
        bool stale = true;
    };

    const Tour& tour(const Group& group);
    void assign(Node member, Index slot);
    void record(const Move& move);

    State& state_;
    const Network& network_;
    const Model& model_;
    const Variables& decisions_;
    Context& context_;
    Move move_;
    std::vector<Tour> tours_;  // For each group.
    Array<Value> remembered_;
    bool all_moved_ = true;
    std::vector<Node> moved_;
    std::vector<bool> has_moved_;
    std::vector<Index> rows_;  // For each node, if swaps are traced.
};

}  // namespace qs::detail::swaps
