// Conflict-directed repair. A broken constraint names sources, and the best of their moves is made
// unless it does harm. A constraint that no move improves gets heavier, and weights decay.
#pragma once

#include <vector>

#include "core/base/tuning.hpp"
#include "core/swaps/blame.hpp"
#include "core/swaps/moves.hpp"

namespace qs::detail::swaps {

class Repair {
public:
    Repair(State& state, Moves& moves, Context& context);

    // Some constraint must be broken.
    void step();
    // Moves the source to another value, and keeps it from coming back for so many steps.
    void kick(Node source, std::uint64_t steps);
    // No one setting suits all models, so they take turns.
    void use_setting(std::uint64_t turn);

private:
    struct Ban {
        Value value = 0;
        std::uint64_t until = 0;
    };

    [[nodiscard]] bool allowed(Node source, Value value) const {
        return steps_ >= bans_end_ || bans_[source].value != value || steps_ >= bans_[source].until;
    }
    [[nodiscard]] bool content() const {
        return (best_price_ < 0 && tried_ >= tuning::fewest_tries) ||
               context_.ticks.spent() > step_end_;
    }
    void consider(const Move& move);
    void scan(const Culprit& culprit, Index tries);
    template <class Visit>
    void visit_slots(const Culprit& culprit, Index tries, Visit visit);
    void scan_flat_partners(const Culprit& culprit, Index tries);
    void scan_domain(Node source);
    void sample_values(Node source, Index tries);

    State& state_;
    const Network& network_;
    Moves& moves_;
    Context& context_;
    tuning::RepairSetting setting_{};
    std::uint64_t steps_ = 0;
    std::uint64_t idle_steps_ = 0;  // In a row, that achieved nothing.
    std::uint64_t gains_ = 0;       // In weight.
    std::vector<Ban> bans_;         // For each node.
    std::uint64_t bans_end_ = 0;

    // The step under way.
    std::uint64_t step_end_ = 0;  // In ticks.
    Index tried_ = 0;
    Move best_;
    double best_price_ = 0;
};

}  // namespace qs::detail::swaps
