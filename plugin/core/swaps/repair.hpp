// Conflict-directed repair. A broken constraint names sources, and the best of their moves is made
// unless it does harm. A constraint that no move improves gets heavier, and weights decay.
#pragma once

#include <vector>

#include "core/swaps/blame.hpp"
#include "core/swaps/moves.hpp"

namespace qs::detail::swaps {

class Repair {
public:
    Repair(State& state, Moves& moves, Context& context);

    // Some constraint must be broken.
    void step();
    // Moves the source to another value, and keeps it from coming back for a while.
    void kick(Node source);
    // No one setting suits all models, so they take turns.
    void use_setting(std::uint64_t turn);

private:
    [[nodiscard]] bool allowed(Node source, Value value) const {
        return bans_left_ == 0 || banned_[source] != value;
    }
    [[nodiscard]] bool content(Index tried) const;
    void consider(const Move& move);
    void scan_partners(Node member, const Group& group);
    void scan_flat_partners(Node member, const Group& group);
    void scan_values(Node source);

    State& state_;
    const Network& network_;
    Moves& moves_;
    Context& context_;
    Index patience_ = 1;  // Gains in weight between two decays.
    Index gains_ = 0;

    Move best_;
    double best_price_ = 0;

    std::vector<Value> banned_;  // For each node.
    std::vector<Node> with_ban_;
    Index bans_left_ = 0;  // Steps.
};

}  // namespace qs::detail::swaps
