// Arrays of millions of views, where page faults and cache misses are all the cost.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>

#include <gecode/int.hh>

#include "core/base/huge_pages.hpp"

namespace qs::detail {

// Has the space's next allocations, of up to so many bytes, adjoin in one block of huge pages.
// It does nothing for less than a few such pages. Defined in engine/read/unofficial.cpp.
void reserve_in(Gecode::Space& space, std::size_t bytes);

// For a loop over all views: fetches a later variable. The hardware would stop at every page's end.
template <class Views, class Position>
void look_ahead(const Views& views, Position position) {
    constexpr Position distance = 64;
    if (position + distance < views.size()) __builtin_prefetch(views[position + distance].varimp());
}

// A handle to views in a space's memory. Actors that share them cost a clone only one copy, which
// puts the variables on huge pages. Those without holes then lie side by side, and need no array.
class LongViews {
public:
    using View = Gecode::Int::IntView;

    // Takes over memory that the space already holds.
    static LongViews adopt(Gecode::Space& home, Gecode::ViewArray<View>& views) {
        return LongViews(new (home) Shared(home, {views.size(), views.begin()}));
    }

    static LongViews copy_of(Gecode::Space& home, std::span<const View> views) {
        const Places places{static_cast<int>(views.size()), allocate(home, views.size())};
        std::uninitialized_copy(views.begin(), views.end(), places.listed);
        return LongViews(new (home) Shared(home, places));
    }

    // For an actor's copy constructor.
    static LongViews updated(Gecode::Space& home, const LongViews& original) {
        return LongViews(static_cast<Shared*>(original.shared_->fwd(home)));
    }

    [[nodiscard]] int size() const { return places_.size; }
    View operator[](int position) const { return places_[position]; }

private:
    using Variable = Gecode::Int::IntVarImp;

    struct Places {
        View operator[](int position) const {
            return listed != nullptr ? listed[position] : View(first - position);
        }

        int size = 0;
        View* listed = nullptr;
        Variable* first = nullptr;  // If none are listed. A space allocates downwards.
    };

    struct Shared : Gecode::LocalObject {
        Shared(Gecode::Space& home, Places held) : LocalObject(home), places(held) {}
        Shared(Gecode::Space& home, Shared& original)
            : LocalObject(home, original), places(copy_variables(home, LongViews(&original))) {}
        Gecode::Actor* copy(Gecode::Space& home) override { return new (home) Shared(home, *this); }

        Places places;
    };

    explicit LongViews(Shared* shared) : shared_(shared), places_(shared->places) {}

    static View* allocate(Gecode::Space& home, std::size_t size) {
        void* memory = home.ralloc(std::max<std::size_t>(size, 1) * sizeof(View));
        advise_huge_pages(memory, size * sizeof(View));
        return static_cast<View*>(memory);
    }

    static Places copy_variables(Gecode::Space& home, const LongViews& original) {
        const auto copy_at = [&](int position) {
            look_ahead(original, position);
            return original[position].varimp()->copy(home);
        };
        Places places{original.size()};
        if (places.size == 0) return places;
        // The model's array and a brancher's will follow.
        reserve_in(home, places.size * (sizeof(Variable) + 2 * sizeof(View)));
        places.first = copy_at(0);
        int position = 1;
        while (position < places.size && copy_at(position) == places.first - position) ++position;
        if (position == places.size) return places;
        places.listed = allocate(home, places.size);
        for (int at = 0; at < places.size; ++at) std::construct_at(places.listed + at, copy_at(at));
        return places;
    }

    Shared* shared_;
    Places places_;
};

}  // namespace qs::detail
