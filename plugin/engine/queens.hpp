// Reaching the queens in any clone of the engine's root space.
//
// The engine does not know the model's class, so it posts a propagator that subscribes to nothing
// and only holds the queens' views. Cloning carries that handle along like any other propagator.
// Where the model may disable or kill propagators, each of its groups gets such a propagator, as a
// witness.
#pragma once

#include <optional>
#include <vector>

#include <gecode/int.hh>

#include "engine/long_views.hpp"
#include "engine/read/recognition.hpp"

namespace qs::engine {

// The queens of one space, addressed by slot and board column.
class Queens {
public:
    Queens(Gecode::Space& space, const detail::LongViews& views, const std::vector<int>& offsets)
        : space_(&space), views_(views), offsets_(&offsets) {}

    [[nodiscard]] Index size() const { return static_cast<Index>(views_.size()); }
    [[nodiscard]] Gecode::Int::IntView view(Index slot) const {
        return views_[static_cast<int>(slot)];
    }
    [[nodiscard]] int value(Index slot, Index column) const {
        return static_cast<int>(column) + offset(slot);
    }
    [[nodiscard]] Index column(Index slot, int value) const {
        return static_cast<Index>(value - offset(slot));
    }
    [[nodiscard]] int offset(Index slot) const {
        return (*offsets_)[offsets_->size() == 1 ? 0 : slot];
    }
    [[nodiscard]] bool allows(Index slot, Index column) const {
        return view(slot).in(value(slot, column));
    }

    // Does not propagate. A column outside the domain fails the space.
    void assign(Index slot, Index column) const {
        if (space_->failed()) return;
        if (Gecode::me_failed(view(slot).eq(*space_, value(slot, column)))) space_->fail();
    }

    void assign_all(const Placement& placement) const;

private:
    Gecode::Space* space_;
    detail::LongViews views_;
    const std::vector<int>* offsets_;
};

class QueensHandle {
public:
    // Posts the handle, and takes the variables out of the description: they belong to this one
    // space. A 0/1 matrix gets an integer variable for each row, channelled to its cells.
    QueensHandle(Gecode::Space& root, RecognisedBoard& board);

    // The space must be a clone of the root that has not failed.
    [[nodiscard]] Queens in(Gecode::Space& space) const;

    // False if the model took constraints back on the way to this space, while that could matter.
    // Such a space depends on the order of the search, so only backtracking may find it.
    [[nodiscard]] bool is_intact(Gecode::Space& space) const;

    // Nothing if the space is not intact, or a queen is unassigned.
    [[nodiscard]] std::optional<Placement> placement_in(Gecode::Space& space) const;

    // Leaves a solution as the user's model alone would have it.
    void remove_from(Gecode::Space& space) const;

    // Differs between all handles posted in clones of one model.
    [[nodiscard]] unsigned int id() const { return ids_.front(); }

private:
    std::vector<unsigned int> ids_;  // Ascending; the first is in the default group.
    bool revocable_;
    std::vector<int> offsets_;
};

}  // namespace qs::engine
