// QS4's greedy start, for any network. The sources get their values in turn. Each draws values that
// its group has left until one breaks nothing that can be judged so far, and otherwise takes the
// best that it saw. On a roomy model that leaves few conflicts, in linear time.
#pragma once

#include <optional>
#include <vector>

#include "core/swaps/state.hpp"

namespace qs::detail::swaps {

// For each node, or none: the value that it should have if it is a source.
using Wishes = std::vector<std::optional<Value>>;

class Start {
public:
    Start(State& state, Wishes wishes, Context& context);

    // Returns whether every node has joined the state.
    bool advance(std::uint64_t until);

private:
    struct Slot {
        Index number;
        int value;
    };

    void open_group(const Group& group);
    [[nodiscard]] bool available(Node member, Index slot) const;
    void take(Node member, Index slot);
    std::optional<Index> free_slot_with(Node member, Value value);
    Change next_free(Node member);
    Change draw(Node source, Index turn);
    double cost_of_followers(const Change& change);
    void place(Node source);
    void place_plain_members();
    void join_followers(Node source);

    State& state_;
    const Network& network_;
    Context& context_;
    Wishes wishes_;
    Index placed_ = 0;
    // For each source, the formulas and the ranges that it is the last source of.
    Lists<Node> formulas_;
    Lists<Index> ranges_;

    // Of the group whose turn it is, by distance from its first slot or member.
    const Group* group_ = nullptr;
    Array<Slot> free_;  // In random order. One that has been taken may stay until its turn comes.
    Index cursor_ = 0;
    Bits taken_;
    Index free_count_ = 0;
    Array<Index> reserved_;         // One more than the slot, or 0.
    std::vector<Index> other_end_;  // Of a circuit's path that begins or ends here.
};

}  // namespace qs::detail::swaps
