// One small reader for each family of propagators, and the table that picks it by exact type.

#include "engine/read/facts.hpp"

#include <algorithm>
#include <string_view>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>

#include <gecode/int/arithmetic.hh>
#include <gecode/int/bool.hh>
#include <gecode/int/channel.hh>
#include <gecode/int/distinct.hh>
#include <gecode/int/element.hh>
#include <gecode/int/linear.hh>
#include <gecode/int/rel.hh>

#include "engine/read/access.hpp"
#include "engine/read/linear_form.hpp"
#include "engine/read/unofficial.hpp"

namespace qs::engine::recognition {
namespace {

namespace Int = Gecode::Int;
using Gecode::IntRelType;
using Gecode::IRT_EQ;
using Gecode::IRT_LQ;
using Gecode::IRT_NQ;
using Int::MinusView;
using Int::NegBoolView;
using Int::OffsetView;

// Each overload of read() takes a family of propagators. The linear ones differ only in their
// relation, which the table supplies.
class Reader {
public:
    explicit Reader(Facts& facts) : facts_(facts) {}

    IntRelType relation = IRT_EQ;

    void read(const detail::QueensPropagator& board) { facts_.boards.push_back(&board); }

    template <class View, Gecode::PropCond condition>
    void read(const Gecode::NaryPropagator<View, condition>& distinct) {
        add_distinct(member_x(distinct), distinct.id());
    }

    template <class View>
    void read(const Int::Distinct::Bnd<View>& distinct) {
        add_distinct(member_y(distinct), distinct.id());
    }

    template <class View>
    void read(const Int::Distinct::TerDom<View>& distinct) {
        compare(member_x0(distinct), member_x1(distinct), distinct.id());
        compare(member_x0(distinct), member_x2(distinct), distinct.id());
        compare(member_x1(distinct), member_x2(distinct), distinct.id());
    }

    template <class A, Gecode::PropCond a, class B, Gecode::PropCond b>
    void read(const Gecode::MixBinaryPropagator<A, a, B, b>& binary) {
        if constexpr (std::is_same_v<A, BoolView>) {
            facts_.twins.push_back({member_x0(binary), member_x1(binary), binary.id()});
        } else {
            compare(member_x0(binary), member_x1(binary), binary.id());
        }
    }

    template <class Value, class A, class B, Gecode::PropCond condition>
    void read(const Int::Linear::LinBin<Value, A, B, condition>& linear) {
        add_sum(member_c(linear), linear.id(), member_x0(linear), member_x1(linear));
    }

    template <class Value, class A, class B, class C, Gecode::PropCond condition>
    void read(const Int::Linear::LinTer<Value, A, B, C, condition>& linear) {
        add_sum(member_c(linear), linear.id(), member_x0(linear), member_x1(linear),
                member_x2(linear));
    }

    template <class Value, class Positive, class Negative, Gecode::PropCond condition>
    void read(const Int::Linear::Lin<Value, Positive, Negative, condition>& linear) {
        form_.start(member_c(linear));
        form_.add(1, member_x(linear));
        form_.add(-1, member_y(linear));
        form_.file(relation, linear.id(), facts_);
    }

    // "Equal to c" or "at least c". Assigned views among the first n_hs have been counted in c.
    template <class View>
    void read(const Int::Linear::LinBoolInt<View>& linear) {
        const auto& views = member_x(linear);
        form_.start(-member_c(linear));
        for (int i = 0; i < views.size(); ++i) {
            if (i >= member_n_hs(linear) || views[i].none()) form_.add(-1, views[i]);
        }
        form_.file(relation, linear.id(), facts_);
    }

    template <class Positive, class Negative, Gecode::PropCond condition>
    void read(const Int::Linear::LinBoolScale<Positive, Negative, IntView, condition>& linear) {
        form_.start(member_c(linear));
        form_.add(1, member_p(linear));
        form_.add(-1, member_n(linear));
        form_.add(-1, member_x(linear));
        form_.file(relation, linear.id(), facts_);
    }

    // Not both: what "at most one" of two becomes.
    void read(const Int::Bool::BinOrTrue<NegBoolView, NegBoolView>& clause) {
        add_sum(1, clause.id(), member_x0(clause).base(), member_x1(clause).base());
    }

    template <Gecode::PropCond condition>
    void read(const Gecode::BinaryPropagator<IntView, condition>& absolute) {
        facts_.absolutes.push_back({member_x0(absolute), member_x1(absolute), absolute.id()});
    }

    template <class Info, class Offset, Gecode::PropCond condition>
    void read(const Int::Channel::Base<Info, Offset, condition>& channel) {
        Inverse inverse{
            {}, {member_ox(channel).offset(), member_oy(channel).offset()}, channel.id()};
        const int n = member_n(channel);
        for (int i = 0; i < 2 * n; ++i) inverse.sides[i / n].push_back(member_xy(channel)[i].view);
        facts_.inverses.push_back(std::move(inverse));
    }

    template <Gecode::PropCond a, Gecode::PropCond b>
    void read(const Gecode::MixNaryOnePropagator<BoolView, a, IntView, b>& channel) {
        Tally tally{{}, 1, 1, channel.id(), member_y(channel)};
        for (const BoolView& cell : member_x(channel)) {
            if (cell.none()) tally.cells.push_back({.flag = cell});
        }
        facts_.tallies.push_back(std::move(tally));
    }

    template <class Position, class Value>
    void read(const Int::Element::Int<IntView, IntView, Position, Value>& element) {
        facts_.elements.push_back({member_x0(element), member_x1(element), &member_c(element)});
    }

private:
    void add_distinct(const Gecode::ViewArray<IntView>& views, PropagatorId id) {
        facts_.distincts.push_back({.plain = {views.begin(), views.end()}, .id = id});
    }
    void add_distinct(const Gecode::ViewArray<OffsetView>& views, PropagatorId id) {
        facts_.distincts.push_back({.shifted = {views.begin(), views.end()}, .id = id});
    }

    template <class A, class B>
    void compare(A left, B right, PropagatorId id) {
        form_.start(0);
        form_.add(1, left);
        form_.add(-1, right);
        form_.file(relation, id, facts_);
    }

    template <class... Views>
    void add_sum(std::int64_t constant, PropagatorId id, Views... views) {
        form_.start(constant);
        (form_.add(1, views), ...);
        form_.file(relation, id, facts_);
    }

    Facts& facts_;
    LinearForm form_;
};

struct KnownType {
    std::string_view name;  // As typeid gives it.
    void (*read)(Reader&, const Gecode::Propagator&);
    IntRelType relation;
};
using KnownTypes = std::vector<KnownType>;

template <class Type>
void read_as(Reader& reader, const Gecode::Propagator& propagator) {
    reader.read(static_cast<const Type&>(propagator));
}

template <class... Types>
void know(KnownTypes& known, IntRelType relation = IRT_EQ) {
    (known.push_back({typeid(Types).name(), &read_as<Types>, relation}), ...);
}

template <class View>
void know_distinct(KnownTypes& known) {
    using namespace Int::Distinct;
    know<Val<View>, Bnd<View>, Dom<View>, TerDom<View>, Int::Rel::Nq<View, View>>(known, IRT_NQ);
}

template <class A, class B>
void know_equality(KnownTypes& known) {
    know<Int::Rel::EqDom<A, B>, Int::Rel::EqBnd<A, B>, Int::Rel::EqVal<A, B>>(known);
}

template <template <class, class, class> class Binary,
          template <class, class, class, class> class Ternary,
          template <class, class, class> class Nary>
void know_linear(KnownTypes& known, IntRelType relation) {
    using Int::IntScaleView;
    using Int::LLongScaleView;
    using Int::Linear::NoView;
    know<Binary<int, IntView, IntView>, Binary<int, IntView, MinusView>,
         Binary<int, MinusView, MinusView>, Ternary<int, IntView, IntView, IntView>,
         Ternary<int, IntView, IntView, MinusView>, Ternary<int, IntView, MinusView, MinusView>,
         Ternary<int, MinusView, MinusView, MinusView>, Nary<int, IntView, IntView>,
         Nary<int, IntView, NoView>, Nary<int, IntScaleView, IntScaleView>,
         Nary<int, IntScaleView, NoView>, Nary<long long, LLongScaleView, LLongScaleView>,
         Nary<long long, LLongScaleView, NoView>>(known, relation);
}

void know_sums(KnownTypes& known) {
    using namespace Int::Linear;
    know_linear<EqBin, EqTer, Eq>(known, IRT_EQ);
    know_linear<NqBin, NqTer, Nq>(known, IRT_NQ);
    know_linear<LqBin, LqTer, Lq>(known, IRT_LQ);
    know<DomEq<int, Int::IntScaleView>, DomEq<long long, Int::LLongScaleView>, EqBoolInt<BoolView>,
         EqBoolScale<ScaleBoolArray, ScaleBoolArray, IntView>,
         EqBoolScale<ScaleBoolArray, EmptyScaleBoolArray, IntView>,
         EqBoolScale<EmptyScaleBoolArray, ScaleBoolArray, IntView>>(known);
    know<Lq<int, NoView, IntView>, Lq<int, NoView, Int::IntScaleView>, GqBoolInt<BoolView>,
         GqBoolInt<NegBoolView>, Int::Bool::BinOrTrue<NegBoolView, NegBoolView>>(known, IRT_LQ);
}

// Gecode's library hides these two types from typeid, so their names are spelt out as GCC and Clang
// give them, and they are read through their bases.
void know_boolean_channels(KnownTypes& known) {
    using Single =
        Gecode::MixBinaryPropagator<BoolView, Int::PC_BOOL_VAL, IntView, Int::PC_INT_VAL>;
    using Multi =
        Gecode::MixNaryOnePropagator<BoolView, Int::PC_BOOL_NONE, IntView, Int::PC_INT_DOM>;
    known.push_back({"N6Gecode3Int7Channel10LinkSingleE", &read_as<Single>, IRT_EQ});
    known.push_back({"N6Gecode3Int7Channel9LinkMultiE", &read_as<Multi>, IRT_EQ});
}

KnownTypes known_types() {
    KnownTypes known;
    know_boolean_channels(known);
    know<detail::QueensPropagator>(known);
    know_distinct<IntView>(known);
    know_distinct<OffsetView>(known);
    know_equality<IntView, IntView>(known);
    know_equality<IntView, OffsetView>(known);
    know_equality<IntView, MinusView>(known);
    know_equality<OffsetView, IntView>(known);
    know_equality<MinusView, IntView>(known);
    know_equality<MinusView, OffsetView>(known);
    know_sums(known);
    know<Int::Arithmetic::AbsBnd<IntView>, Int::Arithmetic::AbsDom<IntView>>(known);
    know<Int::Channel::Val<IntView, Int::NoOffset<IntView>, false>,
         Int::Channel::Dom<IntView, Int::NoOffset<IntView>, false>,
         Int::Channel::Val<IntView, Int::Offset, false>,
         Int::Channel::Dom<IntView, Int::Offset, false>>(known);
    know<Int::Element::Int<IntView, IntView, signed char, signed char>,
         Int::Element::Int<IntView, IntView, signed char, short>,
         Int::Element::Int<IntView, IntView, short, short>,
         Int::Element::Int<IntView, IntView, int, int>>(known);
    return known;
}

const KnownType* look_up(const std::type_info& type) {
    static const KnownTypes known = known_types();
    const auto found = std::find_if(known.begin(), known.end(), [&](const KnownType& entry) {
        return entry.name == type.name();
    });
    return found == known.end() ? nullptr : &*found;
}

// Propagation reorders the propagators. Posting order is the better guide to what the model means.
template <class Fact>
void sort_by_id(std::vector<Fact>& facts) {
    const auto earlier = [](const Fact& a, const Fact& b) { return a.id < b.id; };
    if (!std::is_sorted(facts.begin(), facts.end(), earlier)) {
        std::stable_sort(facts.begin(), facts.end(), earlier);
    }
}

}  // namespace

Facts read_facts(const Gecode::Space& space) {
    Facts facts;
    Reader reader(facts);
    // Types from another library compare by name, which is too slow to repeat for each propagator.
    std::unordered_map<const std::type_info*, const KnownType*> seen;
    std::unordered_set<unsigned int> group_ids;
    for (Gecode::Propagators each(space, Gecode::PropagatorGroup::all); each(); ++each) {
        const Gecode::Propagator& propagator = each.propagator();
        const auto [entry, is_new] = seen.try_emplace(&typeid(propagator));
        if (is_new) {
            entry->second = look_up(typeid(propagator));
            if (is_models_code(typeid(propagator))) facts.calls_the_model = true;
        }
        const Gecode::PropagatorGroup group = propagator.group();
        if (group != Gecode::PropagatorGroup::def && group_ids.insert(group.id()).second) {
            facts.groups.push_back(group);
        }
        if (propagator.disabled()) {
            facts.some_disabled = true;
        } else if (entry->second != nullptr) {
            reader.relation = entry->second->relation;
            entry->second->read(reader, propagator);
        }
    }
    sort_by_id(facts.distincts);
    sort_by_id(facts.links);
    sort_by_id(facts.tallies);
    return facts;
}

}  // namespace qs::engine::recognition
