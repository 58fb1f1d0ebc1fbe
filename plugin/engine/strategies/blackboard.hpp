// What the strategies on one root share. They never call each other: what one has for another, it
// leaves here.
#pragma once

#include <cstddef>
#include <limits>
#include <optional>

#include "core/base/tuning.hpp"
#include "engine/judge.hpp"
#include "engine/strategies/bidding.hpp"
#include "engine/strategies/side_constraints.hpp"

namespace qs::engine {

// What is worth keeping when a meta-engine restarts the search on a new root.
struct Experience {
    Placement incumbent;  // The latest solution's placement, when optimising.
    Index slack = detail::tuning::first_slack;
    std::optional<Bidding::Aim> aim;  // Known once an auction has improved a solution.
    unsigned int auctions = 0;
    bool failures_are_apart = false;
};

struct Blackboard {
    // Throws std::invalid_argument if the warm start does not fit.
    Blackboard(SpacePointer space, Recognition found, const EngineOptions& chosen, Bound& to_beat,
               Experience& so_far, Ledger& account);

    // Whether a board without a solution proves the model to have none.
    [[nodiscard]] bool can_prove() const { return root.board().implied && !root.revocable(); }
    [[nodiscard]] bool has_incumbent() const { return !experience.incumbent.empty(); }

    // Whoever says how the board's local search is to go wants to see what comes of it.
    [[nodiscard]] bool is_directed() const {
        return root.has_board() &&
               (options.algorithm != Algorithm::automatic || !core_options.warm_start.empty() ||
                options.start || options.repair);
    }
    // Whether the latest bound alone shows that no solution is left.
    bool bound_is_a_proof() {
        return options.complete && !root.revocable() && root.fails_under_bound();
    }
    // False if the bound has come from another engine since.
    [[nodiscard]] bool best_is_the_bound() const {
        return !best.empty() && best_version_ == bound.version();
    }

    // The warm start or the suggestions. It may be empty or have gaps.
    Placement start();

    // Gecode counts each propagator's failures across all clones, and the model may branch by those
    // counts. From here on the other strategies have their own, and leave DFS's tree as it is.
    void keep_failures_apart();

    // Puts a solution of the board to the judge, and leaves it for steering if it is rejected.
    Task<Judge::Answer> propose(Placement placement, Source source);

    // For each solution that the engine returns, whoever found it.
    void note_solution(Gecode::Space& solution);

    const EngineOptions& options;
    Bound& bound;
    Experience& experience;
    Ledger& ledger;
    Root root;
    Judge judge;
    SideConstraints side;
    SolveOptions core_options;  // With the warm start by slot.

    Placement best;     // The latest solution in all slots, when optimising.
    Placement refused;  // The swap search's latest values that the model rejected, with gaps.

    struct Rejected {
        Placement placement;
        Source source;
    };
    // Stays until steering is done with it, and meanwhile nobody needs to make another.
    std::optional<Rejected> rejected;
    SideConstraints::Preference preference;  // For squares that neighbourhoods should try first.
    std::size_t fewest_suspects = std::numeric_limits<std::size_t>::max();

    // Set by the strategies that take part, for those that have to fit in with them.
    unsigned int swap_helpers = 0;  // Threads.
    bool has_board_search = false;
    bool has_steering = false;
    bool has_exact_search = false;
    bool swaps_see_everything = false;
    bool further_variables_first = false;
    bool constrained_queens_first = false;
    bool warm_start_first = false;
    bool board_seems_roomy = false;

private:
    std::uint64_t best_version_ = 0;
};

}  // namespace qs::engine
