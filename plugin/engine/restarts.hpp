// Under Gecode's RBS: which restarts go to backtracking alone.
//
// A restart throws backtracking's progress away, and the failures of the other strategies count
// towards the cutoff. So that a cutoff which would do for DFS does here too, some restarts are
// backtracking's whole. And only its no-goods bring an enumeration to an end, so with those, all
// restarts are its own once another strategy has repeated a placement.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "core/base/seen_placements.hpp"
#include "engine/root.hpp"

namespace qs::engine {

class Restarts {
public:
    explicit Restarts(bool end_by_nogoods) : end_by_nogoods_(end_by_nogoods) {}

    // For a solution from any strategy but backtracking.
    void note_solution(const Root& root, Gecode::Space& solution) {
        fruitful_ = true;
        if (!end_by_nogoods_) return;
        const std::optional<Placement> placement = root.handle().placement_in(solution);
        if (placement && !found_.insert(*placement)) repeated_ = true;
    }

    // `ticks` is all the work so far, and `competes` whether backtracking is taking turns at all.
    bool next_only_backtracks(std::uint64_t ticks, bool competes) {
        const std::uint64_t latest = ticks - std::exchange(ticks_at_restart_, ticks);
        (alone_ ? ticks_alone_ : ticks_shared_) += latest;
        const bool fruitful = std::exchange(fruitful_, false);
        alone_ = repeated_ || (!alone_ && !fruitful && competes && ticks_alone_ <= ticks_shared_);
        return alone_;
    }

private:
    bool end_by_nogoods_;
    detail::SeenPlacements found_;
    bool repeated_ = false;
    bool fruitful_ = false;
    bool alone_ = false;
    std::uint64_t ticks_at_restart_ = 0;
    std::uint64_t ticks_alone_ = 0;
    std::uint64_t ticks_shared_ = 0;
};

}  // namespace qs::engine
