#include "engine/root.hpp"

#include <algorithm>
#include <utility>

#include "core/base/open_board.hpp"
#include "core/base/tuning.hpp"
#include "engine/read/unofficial.hpp"

namespace qs::engine {

bool may_beat(const Gecode::Space& space, const Gecode::Space& solution) {
    const SpacePointer trial(space.clone());
    trial->constrain(solution);
    return trial->status() != Gecode::SS_FAILED;
}

Root::Root(SpacePointer space, Recognition found, const Bound& bound, Ledger& ledger)
    : space_(std::move(space)),
      found_(std::move(found)),
      handle_(*space_, found_, ledger.meter),
      bound_(bound),
      ledger_(ledger) {
    if (space_->status(ledger.statistics) == Gecode::SS_FAILED) return;
    const Decisions decisions = handle_.in(*space_);
    size_ = decisions.leading.size();
    decision_count_ = decisions.size();
    detail::tuning::Extent extent = found_.census.extent;
    // The model's arrays hold the assigned queens too.
    if (has_board()) extent.variables = std::max<std::uint64_t>(extent.variables, board().n());
    extent.decisions = decision_count_;
    ledger.meter.calibrate(extent);
    clone_ticks_ = detail::tuning::clone_ticks(extent);
}

const std::shared_ptr<const detail::OpenBoard>& Root::open_board() {
    if (!open_board_) open_board_ = board().open;
    if (!open_board_) {
        open_board_ = std::make_shared<const detail::OpenBoard>(detail::empty_open_board(size()));
    }
    return open_board_;
}

bool Root::fails_under_bound() {
    if (bound_.best() == nullptr) return false;
    if (std::exchange(bound_in_bounded_, bound_.version()) != bound_.version()) {
        bounded_.reset();
        bounded_ = copy_to_search(*space_);
        bound_.impose_on(*bounded_);
        propagate(*bounded_);
    }
    return bounded_->failed();
}

SpacePointer Root::bounded_copy() {
    return fails_under_bound() ? nullptr : copy_to_search(tightest());
}

SpacePointer Root::copy(const Gecode::Space& space) {
    ledger_.context.ticks.charge(clone_ticks());
    return SpacePointer(space.clone());
}

// Pins punch holes in every domain, and those are most of a clone. A queen that is about to get one
// of its values can do without them. The model's own propagators might look while they are copied.
SpacePointer Root::assigned_copy(const Placement& placement) {
    HiddenHoles holes;
    if (has_board() && board().open && !revocable()) {
        const Decisions queens = handle_.in(*space_);
        for (Index slot = 0; slot < size_; ++slot) {
            if (placement[slot] != detail::no_index && queens.allows(slot, placement[slot]))
                holes.hide(queens.integer(slot));
        }
    }
    SpacePointer space = copy(*space_);
    handle_.in(*space).assign_all(placement);
    return space;
}

// Some propagators set themselves up anew in a clone, unless all is assigned at once.
SpacePointer Root::copy_to_search(const Gecode::Space& space) {
    SpacePointer clone(space.clone());
    ledger_.context.ticks.charge(std::max(clone_ticks_, ledger_.meter.prices().clone));
    return clone;
}

Gecode::SpaceStatus Root::propagate(Gecode::Space& space) {
    const auto before = ledger_.statistics.propagate;
    const Gecode::SpaceStatus status = space.status(ledger_.statistics);
    ledger_.context.ticks.charge(detail::tuning::status_ticks +
                                 ledger_.meter.prices().propagator *
                                     (ledger_.statistics.propagate - before));
    return status;
}

}  // namespace qs::engine
