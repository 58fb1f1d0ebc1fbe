// The root space with what was found in it, and the bound that solutions must beat.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <variant>

#include "engine/decisions.hpp"
#include "engine/ledger.hpp"

namespace qs::engine {

using SpacePointer = std::unique_ptr<Gecode::Space>;

// Whether propagation allows the space to be better than the solution. For a solution, that is
// exact.
bool may_beat(const Gecode::Space& space, const Gecode::Space& solution);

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
    [[nodiscard]] bool allows(const Gecode::Space& space) const {
        return !best_ || may_beat(space, *best_);
    }
    // Whether the solution would not pass a bound made from itself.
    [[nodiscard]] bool would_exclude(const Gecode::Space& solution) const {
        return optimises_ && !may_beat(solution, solution);
    }

    [[nodiscard]] const Gecode::Space* best() const { return best_.get(); }
    // Changes whenever the bound does.
    [[nodiscard]] std::uint64_t version() const { return version_; }

private:
    bool optimises_;
    SpacePointer best_;
    std::uint64_t version_ = 0;
};

class Root {
public:
    // The root must be stable, and be the space that was recognised.
    Root(SpacePointer space, Recognition found, const Bound& bound, Ledger& ledger);

    // True only in the odd case that channelling a matrix to integer variables refuted it.
    [[nodiscard]] bool failed() const { return space_->failed(); }
    [[nodiscard]] Gecode::Space& space() { return *space_; }
    [[nodiscard]] const Handle& handle() const { return handle_; }
    [[nodiscard]] const Recognition& found() const { return found_; }
    [[nodiscard]] bool revocable() const { return found_.revocable; }

    // The number of leading slots, and of all.
    [[nodiscard]] Index size() const { return size_; }
    [[nodiscard]] Index decision_count() const { return decision_count_; }

    [[nodiscard]] bool has_board() const { return found_.board.index() == 0; }
    [[nodiscard]] const RecognisedBoard& board() const { return std::get<0>(found_.board); }
    // The board in its general form, even if it is the empty one.
    [[nodiscard]] const std::shared_ptr<const detail::OpenBoard>& open_board();

    // These charge their estimated cost to the ledger. Each bound is propagated once, and the copy
    // is null if that has failed.
    SpacePointer copy(const Gecode::Space& space);
    SpacePointer copy_to_search(const Gecode::Space& space);
    SpacePointer assigned_copy(const Placement& placement);  // Of the root, and not propagated.
    Gecode::SpaceStatus propagate(Gecode::Space& space);
    bool fails_under_bound();
    SpacePointer bounded_copy();
    // The root under the bound, or without it if that fails.
    Gecode::Space& tightest() { return fails_under_bound() || !bounded_ ? *space_ : *bounded_; }

    // About what a clone of the root costs.
    [[nodiscard]] std::uint64_t clone_ticks() const { return clone_ticks_; }

private:
    SpacePointer space_;
    Recognition found_;
    Handle handle_;
    const Bound& bound_;
    Ledger& ledger_;
    Index size_ = 0;
    Index decision_count_ = 0;
    std::uint64_t clone_ticks_ = 0;
    std::shared_ptr<const detail::OpenBoard> open_board_;
    SpacePointer bounded_;                // Null while there is no bound.
    std::uint64_t bound_in_bounded_ = 0;  // Its version.
};

}  // namespace qs::engine
