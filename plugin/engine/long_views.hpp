// Arrays of millions of views, where page faults and cache misses are all the cost.
#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <span>

#include <gecode/int.hh>

#include "core/base/huge_pages.hpp"

namespace qs::detail {

// For a loop over all views: fetches a later variable. The hardware would stop at every page's end.
inline void look_ahead(std::span<const Gecode::Int::IntView> views, std::size_t position) {
    constexpr std::size_t distance = 64;
    if (position + distance < views.size()) __builtin_prefetch(views[position + distance].varimp());
}

// A handle to views in a space's memory. Unlike a ViewArray's, they are put on huge pages before
// they are touched, and actors that share them cost a clone only one copy.
class LongViews {
public:
    using View = Gecode::Int::IntView;

    // Takes over memory that the space already holds.
    static LongViews adopt(Gecode::Space& home, Gecode::ViewArray<View>& views) {
        return LongViews(new (home) Array(home, {views.begin(), views.end()}));
    }

    static LongViews copy_of(Gecode::Space& home, std::span<const View> views) {
        const std::span<View> copy = allocate(home, views.size());
        std::uninitialized_copy(views.begin(), views.end(), copy.begin());
        return LongViews(new (home) Array(home, copy));
    }

    // For an actor's copy constructor.
    static LongViews updated(Gecode::Space& home, const LongViews& original) {
        return LongViews(static_cast<Array*>(original.array_->fwd(home)));
    }

    [[nodiscard]] int size() const { return static_cast<int>(views_.size()); }
    View& operator[](int position) const { return views_[static_cast<std::size_t>(position)]; }
    [[nodiscard]] std::span<const View> all() const { return views_; }

private:
    struct Array : Gecode::LocalObject {
        Array(Gecode::Space& home, std::span<View> held) : LocalObject(home), views(held) {}
        Array(Gecode::Space& home, Array& original)
            : LocalObject(home, original), views(allocate(home, original.views.size())) {
            for (std::size_t position = 0; position < views.size(); ++position) {
                look_ahead(original.views, position);
                std::construct_at(&views[position])->update(home, original.views[position]);
            }
        }
        Gecode::Actor* copy(Gecode::Space& home) override { return new (home) Array(home, *this); }

        std::span<View> views;
    };

    explicit LongViews(Array* array) : array_(array), views_(array->views) {}

    static std::span<View> allocate(Gecode::Space& home, std::size_t size) {
        void* memory = home.ralloc(std::max<std::size_t>(size, 1) * sizeof(View));
        advise_huge_pages(memory, size * sizeof(View));
        return {static_cast<View*>(memory), size};
    }

    Array* array_;
    std::span<View> views_;
};

}  // namespace qs::detail
