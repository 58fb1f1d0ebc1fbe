// Reaching the decision variables in any clone of the engine's root space.
//
// The engine does not know the model's class, so it posts a propagator that subscribes to nothing
// and only holds their views. Cloning carries that handle along like any other propagator. Where
// the model may disable or kill propagators, each of its groups gets such a propagator, as a
// witness.
//
// Each decision variable has a slot. The leading ones are the board's queens or, without a board,
// the integers. A placement has a column for each leading slot, or for every slot. A queen's column
// is that of the board, and any other's counts from Gecode's least integer.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <gecode/int.hh>

#include "engine/long_views.hpp"
#include "engine/meter.hpp"
#include "engine/read/recognition.hpp"

namespace qs::engine {

// Of a domain, but at most the largest int: beyond that, Gecode's size() overflows a signed number.
template <class View>
unsigned int size_of(const View& view) {
    constexpr int most = Gecode::Int::Limits::max;
    return std::int64_t{view.max()} - view.min() >= most ? most : view.size();
}

// In the order of their slots.
struct DecisionViews {
    [[nodiscard]] Index size() const { return first_boolean() + booleans.size(); }
    [[nodiscard]] Index first_boolean() const { return leading.size() + integers.size(); }
    [[nodiscard]] Gecode::Int::IntView integer(Index slot) const {
        const auto position = static_cast<int>(slot);
        return position < leading.size() ? leading[position] : integers[position - leading.size()];
    }

    // Calls the function with the slot's view, of whichever type.
    template <class Function>
    auto with(Index slot, Function function) const {
        if (slot < first_boolean()) return function(integer(slot));
        return function(booleans[static_cast<int>(slot - first_boolean())]);
    }

    detail::LongViews leading;
    Gecode::ViewArray<Gecode::Int::IntView> integers{};
    Gecode::ViewArray<Gecode::Int::BoolView> booleans{};
};

// The decision variables of one space, addressed by slot and column.
class Decisions : public DecisionViews {
public:
    Decisions(Gecode::Space& space, const DecisionViews& views, const std::vector<int>& offsets)
        : DecisionViews(views), space_(&space), offsets_(&offsets) {}

    [[nodiscard]] int value(Index slot, Index column) const {
        return static_cast<int>(std::int64_t{column} + offset(slot));
    }
    [[nodiscard]] Index column(Index slot, int value) const {
        return static_cast<Index>(std::int64_t{value} - offset(slot));
    }
    [[nodiscard]] int offset(Index slot) const {
        if (slot >= static_cast<Index>(leading.size())) return Gecode::Int::Limits::min;
        return (*offsets_)[offsets_->size() == 1 ? 0 : slot];
    }
    [[nodiscard]] bool allows(Index slot, Index column) const {
        return with(slot, [&](auto view) { return view.in(value(slot, column)); });
    }

    // Does not propagate. A column outside the domain fails the space, and no_index does nothing.
    void assign(Index slot, Index column) const {
        if (space_->failed() || column == detail::no_index) return;
        const auto tell = [&](auto view) { return view.eq(*space_, value(slot, column)); };
        if (Gecode::me_failed(with(slot, tell))) space_->fail();
    }

    void assign_all(const Placement& placement) const;

private:
    Gecode::Space* space_;
    const std::vector<int>* offsets_;
};

class Handle {
public:
    // Posts the handle, and takes the variables out of the description: they belong to this one
    // space. A 0/1 matrix gets an integer variable for each row, channelled to its cells.
    Handle(Gecode::Space& root, Recognition& found, Meter& meter);

    // The space must be a clone of the root that has not failed.
    [[nodiscard]] Decisions in(Gecode::Space& space) const;

    // False if the model took constraints back on the way to this space, while that could matter.
    // Such a space depends on the order of the search, so only backtracking may find it.
    [[nodiscard]] bool is_intact(Gecode::Space& space) const;

    // The longest that is assigned. Nothing if there is none, or the space is not intact.
    [[nodiscard]] std::optional<Placement> placement_in(Gecode::Space& space) const;

    // Leaves a space as the user's model alone would have it.
    void remove_from(Gecode::Space& space) const;

    // Differs between all handles posted in clones of one model.
    [[nodiscard]] unsigned int id() const { return ids_.front(); }

private:
    std::vector<unsigned int> ids_;  // Ascending; the first is in the default group.
    bool revocable_;
    std::vector<int> offsets_{Gecode::Int::Limits::min};
};

}  // namespace qs::engine
