// The root space with its board, and the bound that solutions must beat.
#pragma once

#include <cstdint>
#include <memory>
#include <utility>

#include "engine/ledger.hpp"
#include "engine/queens.hpp"

namespace qs::engine {

using SpacePointer = std::unique_ptr<Gecode::Space>;

// The best solution so far. It stays empty unless the engine optimises.
class Bound {
public:
    explicit Bound(bool optimises) : optimises_(optimises) {}

    [[nodiscard]] bool optimises() const { return optimises_; }

    void tighten(const Gecode::Space& solution) {
        best_.reset(solution.clone());
        ++version_;
    }
    void clear() { best_.reset(); }

    void impose_on(Gecode::Space& space) const {
        if (best_ && !space.failed()) space.constrain(*best_);
    }
    // Whether propagation still allows the space under the bound. For a solution, that is exact.
    [[nodiscard]] bool allows(const Gecode::Space& space) const;
    // Whether the solution would not pass a bound made from itself.
    [[nodiscard]] bool would_exclude(const Gecode::Space& solution) const;
    // Whether the bound has moved since the last call, and so far that it fails the root.
    bool newly_fails(const Gecode::Space& root) {
        return best_ && std::exchange(version_put_to_root_, version_) != version_ && !allows(root);
    }

    [[nodiscard]] const Gecode::Space* best() const { return best_.get(); }
    // Changes whenever the bound does.
    [[nodiscard]] std::uint64_t version() const { return version_; }

private:
    bool optimises_;
    SpacePointer best_;
    std::uint64_t version_ = 0;
    std::uint64_t version_put_to_root_ = 0;
};

class Root {
public:
    // The root must be stable, and be the space that the board was recognised in.
    Root(SpacePointer space, RecognisedBoard board, Ledger& ledger);

    // True only in the odd case that channelling a matrix to integer variables refuted it.
    [[nodiscard]] bool failed() const { return space_->failed(); }
    [[nodiscard]] Gecode::Space& space() { return *space_; }
    [[nodiscard]] const RecognisedBoard& board() const { return board_; }
    [[nodiscard]] Index size() const { return board_.size; }
    [[nodiscard]] const QueensHandle& handle() const { return handle_; }

    // The board in its general form, even if it is the empty one.
    [[nodiscard]] const std::shared_ptr<const detail::OpenBoard>& open_board();

    // These two charge their estimated cost to the ledger.
    SpacePointer copy(const Gecode::Space& space);
    Gecode::SpaceStatus propagate(Gecode::Space& space);

    // About what a clone of the root costs, and one run of a propagator.
    [[nodiscard]] std::uint64_t clone_ticks() const { return clone_ticks_; }
    [[nodiscard]] std::uint64_t propagator_ticks() const { return propagator_ticks_; }

private:
    SpacePointer space_;
    RecognisedBoard board_;
    QueensHandle handle_;
    Ledger& ledger_;
    std::shared_ptr<const detail::OpenBoard> open_board_;
    std::uint64_t clone_ticks_ = 0;
    std::uint64_t propagator_ticks_ = 0;
};

}  // namespace qs::engine
