// The model without its board: a clone in which the board's propagators are gone.
//
// There a queen can be placed without punching holes in all other domains, so Gecode can decide a
// few queens of a huge board, or tell which queens of a placement the other constraints object to.
// Whatever comes of it is only a proposal, which the judge still puts to the whole model.
// Any other long all-different is gone too. Without a board, only screen() applies.
#pragma once

#include <cstdint>
#include <functional>

#include "core/base/task.hpp"
#include "engine/root.hpp"
#include "engine/strategies/sub_board.hpp"

namespace qs::engine {

// One of the variable's `among` least values.
int random_value(Gecode::Int::IntView view, unsigned int among, Random& random);

class SideConstraints {
public:
    enum class Decision { made, impossible, undecided };

    // Ranks the squares, lowest first. Without one, they are tried at random.
    using Preference = std::function<std::int64_t(Index slot, Index column)>;

    SideConstraints(Root& root, const Bound& bound, Ledger& ledger)
        : root_(root), bound_(bound), ledger_(ledger) {}

    // Chooses columns for the queens that other constraints touch, at random, and writes them into
    // the placement. Decision::impossible proves that the model has none within the bound. Unless
    // it is empty, `suggested` holds the column that each slot tries first.
    Task<Decision> decide_constrained(Placement& placement, const Placement& suggested);

    // A space under the current bound in which all but the free slots stand as in the placement.
    // Null if the constraints refuse that.
    Task<SpacePointer> keeping(const Placement& placement, const Slots& free);

    // Chooses new columns for the free slots of a space from keeping(), by a short search.
    Task<Decision> decide_rest(SpacePointer space, const Slots& free, Placement& placement,
                               Preference preference);

    // Adds the free slots' queens to the others in random order, and returns those that the
    // constraints refuse: all the rest are acceptable together. Nothing if the others are not.
    Task<std::optional<Slots>> screen(const Slots& free, const Placement& placement);

private:
    // The parked slots may lose their holes.
    SpacePointer without_board(const Slots& parked);
    const Gecode::Space& whole();
    Gecode::Space& constrained_part();
    void post_decisions(Gecode::Space& space, const Placement& suggested);
    Task<Decision> search(SpacePointer space, const Slots& slots, Placement& placement,
                          std::uint64_t failure_limit);

    Root& root_;
    const Bound& bound_;
    Ledger& ledger_;
    SpacePointer whole_;
    std::uint64_t bound_in_whole_ = 0;  // Its version.
    SpacePointer constrained_part_;
    // Whether the other queens are parked there on any value, which makes it cheap to clone. That
    // can mislead: a propagator that watches only some of its variables hides the others.
    bool parking_ = true;
    unsigned int setbacks_ = 0;
};

}  // namespace qs::engine
