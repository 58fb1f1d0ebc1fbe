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
};

struct Blackboard {
    // Throws std::invalid_argument if the warm start does not fit.
    Blackboard(SpacePointer space, RecognisedBoard board, const EngineOptions& chosen, Bound& best,
               Experience& so_far, Ledger& account);

    // Whether a board without a solution proves the model to have none.
    [[nodiscard]] bool can_prove() const { return root.board().implied && !root.board().revocable; }
    [[nodiscard]] bool has_incumbent() const { return !experience.incumbent.empty(); }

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

    struct Rejected {
        Placement placement;
        Source source;
    };
    // Stays until steering is done with it, and meanwhile nobody needs to make another.
    std::optional<Rejected> rejected;
    SideConstraints::Preference preference;  // For squares that neighbourhoods should try first.
    std::size_t fewest_suspects = std::numeric_limits<std::size_t>::max();

    // Set by the strategies that take part, for those that have to fit in with them.
    bool has_steering = false;
    bool has_exact_search = false;
    bool further_variables_first = false;
    bool constrained_queens_first = false;
    bool warm_start_first = false;
    bool board_seems_roomy = false;
};

}  // namespace qs::engine
