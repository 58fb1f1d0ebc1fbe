// The table of propagators: for each of Gecode's classes, by its exact type, a small reader that
// adds its records to the model. Each family has a file.
//
// A reader takes a propagator as it stands in a stable space or just after posting. What it has
// already worked into the domains, or dropped as assigned, is not said again.
#pragma once

#include <cstring>
#include <typeinfo>

#include "engine/read/access.hpp"
#include "engine/read/reading.hpp"

namespace qs::engine::read {

namespace Int = Gecode::Int;
using Int::ConstIntView;
using Int::MinusView;
using Int::NegBoolView;

using PropagatorReader = void (*)(Reading&, const Gecode::Propagator&);

// The table is code that offers each of its entries to a search for one type. So it costs nothing
// to build, and a model has few types.
class TypeSearch {
public:
    explicit TypeSearch(const std::type_info& wanted) : wanted_(wanted.name()) {}

    // `Read` is a lambda without captures, of the reading and a propagator of any of the types.
    template <class... Types, class Read>
    void know(Read /*read*/) {
        (offer(typeid(Types).name(), &read_as<Types, Read>), ...);
    }

    // Gecode's library hides the classes that are no templates from typeid, so their names are
    // spelt out as GCC and Clang give them. `Type` may be a base of the class.
    template <class Type, class Read>
    void know_hidden(const char* name, Read /*read*/) {
        offer(name, &read_as<Type, Read>);
    }

    [[nodiscard]] PropagatorReader found() const { return found_; }

private:
    template <class Type, class Read>
    static void read_as(Reading& reading, const Gecode::Propagator& propagator) {
        Read()(reading, static_cast<const Type&>(propagator));
    }

    // Types from another library compare by name.
    [[gnu::noinline]] void offer(const char* name, PropagatorReader reader) {
        if (found_ == nullptr && std::strcmp(name, wanted_) == 0) found_ = reader;
    }

    const char* wanted_;
    PropagatorReader found_ = nullptr;
};

// For an array of plain views, zeros.
template <class Views>
detail::Sequence<int> offsets_of(const Views& views) {
    if constexpr (requires { views[0].offset(); }) {
        detail::Sequence<int> offsets;
        for (const OffsetView& view : views) offsets.push_back(view.offset());
        return offsets;
    } else {
        return detail::Sequence<int>::stepping(views.size(), 0);
    }
}

using Family = void(TypeSearch& table);
Family know_permutations, know_relations, know_sums, know_functions, know_connectives,
    know_reified_relations, know_counts, know_tuples;

}  // namespace qs::engine::read
