// The table of branchers. Only exact types count: a class derived from one of Gecode's branchers
// may do anything.

#include <algorithm>
#include <string_view>
#include <type_traits>
#include <typeinfo>
#include <unordered_map>

#include <gecode/int/branch.hh>
#ifdef GECODE_HAS_SET_VARS
#include <gecode/set/branch.hh>
#endif

#include "engine/constraints/queens_brancher.hpp"
#include "engine/read/access.hpp"
#include "engine/read/reading.hpp"
#include "engine/read/unofficial.hpp"

namespace qs::engine::read {
namespace {

using Kind = detail::Brancher::Kind;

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

template <class View, class Filter>
constexpr Kind splitter_kind =
    std::is_same_v<Filter, Gecode::BrancherFilter<View>> ? Kind::filtered : Kind::exhaustive;

// `criteria` is how many ways of selecting a variable the brancher has, tie-breakers included.
template <class View, int criteria, class Filter, class Print>
Kind kind_of(const Gecode::ViewValBrancher<View, criteria, int, 2, Filter, Print>& splitter) {
    return splits_domain(*member_vsc(splitter)) ? splitter_kind<View, Filter> : Kind::custom_commit;
}

template <class View, int criteria, class Filter, class Print>
Kind kind_of(const Gecode::ViewValBrancher<View, criteria, int, 1, Filter, Print>& assigner) {
    const auto is_random = [](const Gecode::ViewSel<View>* selection) {
        return typeid(*selection) == typeid(Gecode::ViewSelRnd<View>);
    };
    return picks_by_chance(*member_vsc(assigner)) ||
                   std::ranges::any_of(member_vs(assigner), is_random)
               ? Kind::random_assign
               : Kind::assign;
}

template <int criteria, bool ascending, class Filter, class Print>
Kind kind_of(const Gecode::Int::Branch::ViewValuesBrancher<criteria, ascending, Filter, Print>&) {
    return splitter_kind<IntView, Filter>;
}

template <class View, class Filter, int criteria>
Variables variables_of(const Gecode::ViewBrancher<View, Filter, criteria>& brancher,
                       [[maybe_unused]] Numbering& numbering) {
    if constexpr (std::is_same_v<View, IntView> || std::is_same_v<View, BoolView>) {
        return numbering.of_all(member_x(brancher));
    }
    return {};
}

Kind kind_of(const detail::QueensBrancher&) { return Kind::exhaustive; }

Variables variables_of(const detail::QueensBrancher& brancher, Numbering& numbering) {
    return numbering.of_all(brancher.rows());
}

template <class Type>
detail::Brancher read_brancher_as(const Gecode::Brancher& any, Numbering& numbering) {
    const auto& brancher = static_cast<const Type&>(any);
    return {kind_of(brancher), variables_of(brancher, numbering)};
}

// By typeid's name.
using KnownBranchers =
    std::unordered_map<std::string_view, detail::Brancher (*)(const Gecode::Brancher&, Numbering&)>;

template <class... Types>
void know(KnownBranchers& known) {
    (known.insert({typeid(Types).name(), &read_brancher_as<Types>}), ...);
}

template <class View, class Filter, class Print, int... criteria>
void know_variants(KnownBranchers& known) {
    using Gecode::ViewValBrancher, Gecode::Int::Branch::ViewValuesBrancher;
    know<ViewValBrancher<View, criteria, int, 1, Filter, Print>...,
         ViewValBrancher<View, criteria, int, 2, Filter, Print>...>(known);
    if constexpr (std::is_same_v<View, IntView>) {
        know<ViewValuesBrancher<criteria, true, Filter, Print>...,
             ViewValuesBrancher<criteria, false, Filter, Print>...>(known);
    }
}

template <class View>
void know_branchers_over(KnownBranchers& known) {
    using namespace Gecode;
    know_variants<View, BrancherNoFilter<View>, BrancherNoPrint<View, int>, 1, 2, 3, 4>(known);
    know_variants<View, BrancherNoFilter<View>, BrancherPrint<View, int>, 1, 2, 3, 4>(known);
    know_variants<View, BrancherFilter<View>, BrancherNoPrint<View, int>, 1, 2, 3, 4>(known);
    know_variants<View, BrancherFilter<View>, BrancherPrint<View, int>, 1, 2, 3, 4>(known);
}

KnownBranchers known_branchers() {
    KnownBranchers known;
    know<detail::QueensBrancher>(known);
    know_branchers_over<IntView>(known);
    know_branchers_over<BoolView>(known);
#ifdef GECODE_HAS_SET_VARS
    know_branchers_over<SetView>(known);
#endif
    return known;
}

}  // namespace

void read_branchers(const Gecode::Space& space, Reading& reading) {
    static const KnownBranchers known = known_branchers();
    bool finished = true;
    for (Gecode::Branchers each(space, Gecode::BrancherGroup::all); each(); ++each) {
        const Gecode::Brancher& brancher = each.brancher();
        const std::string_view name = typeid(brancher).name();
        detail::Brancher& record = reading.model->branchers.emplace_back();
        if (const auto entry = known.find(name); entry != known.end()) {
            record = entry->second(brancher, reading.numbering);
        } else if (name.find("LDSB") != std::string_view::npos) {
            // By name, since LDSB has a class for every variable type and every kind above.
            record.kind = Kind::symmetry_breaking;
        }
        record.finished = finished = finished && !brancher.status(space);
        record.in_group = brancher.group() != Gecode::BrancherGroup::def;
        record.calls_user_code =
            record.kind == Kind::custom_commit || is_models_code(typeid(brancher));
    }
}

}  // namespace qs::engine::read
