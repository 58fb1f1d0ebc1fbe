#include "engine/model.hpp"

#include <utility>

#include "core/base/open_board.hpp"

namespace qs::engine {

bool Bound::beaten_by(const Gecode::Space& solution) const {
    const SpacePointer trial(solution.clone());
    impose_on(*trial);
    return trial->status() != Gecode::SS_FAILED;
}

Model::Model(SpacePointer root, RecognisedBoard board, Ledger& ledger)
    : root_(std::move(root)),
      board_(std::move(board)),
      handle_(*root_, board_),
      ledger_(ledger),
      open_board_(board_.open) {
    if (root_->status(ledger.statistics) == Gecode::SS_FAILED) return;
    // The fixed part stands for whatever else the model holds, which cannot be counted.
    const std::uint64_t rows = board_.open ? board_.open->n : size();
    clone_ticks_ = 2000 + 20 * (rows + Gecode::PropagatorGroup::all.size(*root_));
}

const std::shared_ptr<const detail::OpenBoard>& Model::open_board() {
    if (!open_board_) {
        open_board_ = std::make_shared<const detail::OpenBoard>(detail::empty_open_board(size()));
    }
    return open_board_;
}

SquareWeights Model::weights() {
    RecognisedBoard with_variables = board_;
    const Queens queens = handle_.in(*root_);
    for (Index slot = 0; slot < size(); ++slot) {
        with_variables.queens.push_back(queens.view(slot));
        with_variables.offsets.push_back(queens.offset(slot));
    }
    return recognise_weights(*root_, with_variables);
}

SpacePointer Model::copy(const Gecode::Space& space) {
    ledger_.context.ticks.charge(clone_ticks_);
    return SpacePointer(space.clone());
}

Gecode::SpaceStatus Model::propagate(Gecode::Space& space) {
    const auto before = ledger_.statistics.propagate;
    const Gecode::SpaceStatus status = space.status(ledger_.statistics);
    ledger_.context.ticks.charge(200 + 20 * (ledger_.statistics.propagate - before));
    return status;
}

}  // namespace qs::engine
