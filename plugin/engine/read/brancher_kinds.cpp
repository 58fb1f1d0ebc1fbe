// Only exact types count: a class derived from one of Gecode's branchers may do anything.

#include "engine/read/brancher_kinds.hpp"

#include <algorithm>
#include <string_view>
#include <type_traits>
#include <typeinfo>

#include <gecode/int/branch.hh>
#ifdef GECODE_HAS_SET_VARS
#include <gecode/set/branch.hh>
#endif

#include "engine/constraints/queens_brancher.hpp"
#include "engine/read/access.hpp"

namespace qs::engine::recognition {
namespace {

template <class Commit, class... Selections>
bool commits_as(const std::type_info& type) {
    return ((type == typeid(Gecode::ValSelCommit<Selections, Commit>)) || ...);
}

template <class View>
bool splits_domain(const Gecode::ValSelCommitBase<View, int>& values) {
    using namespace Gecode::Int::Branch;
    const std::type_info& type = typeid(values);
    return commits_as<ValCommitEq<View>, ValSelMin<View>, ValSelMed<View>, ValSelMax<View>,
                      ValSelRnd<View>, Gecode::ValSelFunction<View>>(type) ||
           commits_as<ValCommitLq<IntView>, ValSelAvg<IntView>, ValSelRangeMin>(type) ||
           commits_as<ValCommitGr<IntView>, ValSelAvg<IntView>>(type) ||
           commits_as<ValCommitGq<IntView>, ValSelRangeMax>(type);
}

template <class View>
bool picks_by_chance(const Gecode::ValSelCommitBase<View, int>& values) {
    using namespace Gecode::Int::Branch;
    return commits_as<ValCommitEq<View>, ValSelRnd<View>>(typeid(values));
}

#ifdef GECODE_HAS_SET_VARS
using Gecode::Set::SetView;

bool splits_domain(const Gecode::ValSelCommitBase<SetView, int>& values) {
    using namespace Gecode::Set::Branch;
    const std::type_info& type = typeid(values);
    return commits_as<ValCommitInc, ValSelMin, ValSelMed, ValSelMax, ValSelRnd,
                      Gecode::ValSelFunction<SetView>>(type) ||
           commits_as<ValCommitExc, ValSelMin, ValSelMed, ValSelMax, ValSelRnd>(type);
}

bool picks_by_chance(const Gecode::ValSelCommitBase<SetView, int>& values) {
    using namespace Gecode::Set::Branch;
    return commits_as<ValCommitInc, ValSelRnd>(typeid(values)) ||
           commits_as<ValCommitExc, ValSelRnd>(typeid(values));
}
#endif

template <class Assigner>
bool assigns_by_chance(const Assigner& assigner) {
    const auto& selections = member_vs(assigner);
    return picks_by_chance(*member_vsc(assigner)) ||
           std::any_of(std::begin(selections), std::end(selections), [](const auto* selection) {
               using View = typename std::remove_pointer_t<decltype(selection)>::View;
               return typeid(*selection) == typeid(Gecode::ViewSelRnd<View>);
           });
}

// `criteria` is how many ways of selecting a variable the brancher has, tie-breakers included.
template <class View, int criteria, class Filter, class Print>
BrancherKind kind_among(const Gecode::Brancher& brancher) {
    using Splitter = Gecode::ViewValBrancher<View, criteria, int, 2, Filter, Print>;
    using Assigner = Gecode::ViewValBrancher<View, criteria, int, 1, Filter, Print>;
    using Gecode::Int::Branch::ViewValuesBrancher;
    const std::type_info& type = typeid(brancher);
    if (type == typeid(Splitter)) {
        return splits_domain(*member_vsc(static_cast<const Splitter&>(brancher)))
                   ? BrancherKind::exhaustive
                   : BrancherKind::custom_commit;
    }
    if (type == typeid(Assigner)) {
        return assigns_by_chance(static_cast<const Assigner&>(brancher))
                   ? BrancherKind::random_assign
                   : BrancherKind::assign;
    }
    if constexpr (std::is_same_v<View, IntView>) {
        using Ascending = ViewValuesBrancher<criteria, true, Filter, Print>;
        using Descending = ViewValuesBrancher<criteria, false, Filter, Print>;
        if (type == typeid(Ascending)) return BrancherKind::exhaustive;
        if (type == typeid(Descending)) return BrancherKind::exhaustive;
    }
    return BrancherKind::unknown;
}

template <class View, int criteria, class Filter>
bool read_view_brancher(const Gecode::Brancher& brancher, BrancherReading& reading) {
    const auto* base = dynamic_cast<const Gecode::ViewBrancher<View, Filter, criteria>*>(&brancher);
    if (base == nullptr) return false;
    reading.kind = kind_among<View, criteria, Filter, Gecode::BrancherNoPrint<View, int>>(brancher);
    if (reading.kind == BrancherKind::unknown) {
        reading.kind =
            kind_among<View, criteria, Filter, Gecode::BrancherPrint<View, int>>(brancher);
    }
    if (std::is_same_v<Filter, Gecode::BrancherFilter<View>> &&
        reading.kind == BrancherKind::exhaustive) {
        reading.kind = BrancherKind::filtered;
    }
    const Gecode::ViewArray<View>& views = member_x(*base);
    if constexpr (std::is_same_v<View, IntView>) reading.numbers = {views.begin(), views.end()};
    if constexpr (std::is_same_v<View, BoolView>) reading.flags = {views.begin(), views.end()};
    return true;
}

template <class View, int criteria = 1>
bool read_over(const Gecode::Brancher& brancher, BrancherReading& reading) {
    constexpr int most_criteria = 4;
    if (read_view_brancher<View, criteria, Gecode::BrancherNoFilter<View>>(brancher, reading) ||
        read_view_brancher<View, criteria, Gecode::BrancherFilter<View>>(brancher, reading)) {
        return true;
    }
    if constexpr (criteria < most_criteria) return read_over<View, criteria + 1>(brancher, reading);
    return false;
}

}  // namespace

BrancherReading read_brancher(const Gecode::Brancher& brancher) {
    if (const auto* ours = dynamic_cast<const detail::QueensBrancher*>(&brancher)) {
        return {BrancherKind::exhaustive, {ours->rows().begin(), ours->rows().end()}};
    }
    // By name, since LDSB has a class for every variable type and every kind above.
    if (std::string_view(typeid(brancher).name()).find("LDSB") != std::string_view::npos) {
        return {BrancherKind::symmetry_breaking};
    }
    BrancherReading reading;
    if (read_over<IntView>(brancher, reading) || read_over<BoolView>(brancher, reading)) {
        return reading;
    }
#ifdef GECODE_HAS_SET_VARS
    read_over<SetView>(brancher, reading);
#endif
    return reading;
}

}  // namespace qs::engine::recognition
