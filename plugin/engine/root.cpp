#include "engine/root.hpp"

#include <utility>

#include "core/base/open_board.hpp"
#include "core/base/tuning.hpp"

namespace qs::engine {

bool Bound::allows(const Gecode::Space& space) const {
    const SpacePointer trial(space.clone());
    impose_on(*trial);
    return trial->status() != Gecode::SS_FAILED;
}

bool Bound::would_exclude(const Gecode::Space& solution) const {
    if (!optimises_) return false;
    Bound own(true);
    own.tighten(solution);
    return !own.allows(solution);
}

Root::Root(SpacePointer space, RecognisedBoard board, Ledger& ledger)
    : space_(std::move(space)),
      board_(std::move(board)),
      handle_(*space_, board_),
      ledger_(ledger),
      open_board_(board_.open) {
    if (space_->status(ledger.statistics) == Gecode::SS_FAILED) return;
    const std::uint64_t rows = board_.open ? board_.open->n : size();
    const std::uint64_t propagators = Gecode::PropagatorGroup::all.size(*space_);
    clone_ticks_ = detail::tuning::clone_ticks(rows, propagators, board_.table_entries);
    propagator_ticks_ = detail::tuning::propagator_ticks(board_.table_entries / propagators);
}

const std::shared_ptr<const detail::OpenBoard>& Root::open_board() {
    if (!open_board_) {
        open_board_ = std::make_shared<const detail::OpenBoard>(detail::empty_open_board(size()));
    }
    return open_board_;
}

SpacePointer Root::copy(const Gecode::Space& space) {
    ledger_.context.ticks.charge(clone_ticks_);
    return SpacePointer(space.clone());
}

Gecode::SpaceStatus Root::propagate(Gecode::Space& space) {
    const auto before = ledger_.statistics.propagate;
    const Gecode::SpaceStatus status = space.status(ledger_.statistics);
    ledger_.context.ticks.charge(detail::tuning::status_ticks +
                                 propagator_ticks_ * (ledger_.statistics.propagate - before));
    return status;
}

}  // namespace qs::engine
