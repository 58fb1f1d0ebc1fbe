// One small reader for each family of propagators, and the table that picks it by exact type.

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <typeinfo>
#include <unordered_map>

#include <gecode/int/arithmetic.hh>
#include <gecode/int/bool.hh>
#include <gecode/int/channel.hh>
#include <gecode/int/distinct.hh>
#include <gecode/int/element.hh>
#include <gecode/int/linear.hh>
#include <gecode/int/rel.hh>

#include "engine/constraints/queens_propagator.hpp"
#include "engine/read/access.hpp"
#include "engine/read/reading.hpp"

namespace qs::engine::read {
namespace {

namespace Int = Gecode::Int;
using detail::Definition;
using detail::Relation;
using Int::MinusView;
using Int::NegBoolView;

// Adds views of all kinds, and arrays of them, to the left side of a linear constraint.
struct LinearTerms {
    Numbering& numbering;
    detail::Linear& linear;

    void add(int factor, IntView view) { add_variable(factor, view); }
    void add(int factor, BoolView view) { add_variable(factor, view); }
    void add(int factor, MinusView view) { add(-factor, view.base()); }
    void add(int factor, OffsetView view) {
        linear.constant -= std::int64_t{factor} * view.offset();
        add(factor, view.base());
    }
    void add(int factor, NegBoolView view) {
        linear.constant -= factor;
        add(-factor, view.base());
    }
    template <class Value, class Unsigned>
    void add(int factor, Int::ScaleView<Value, Unsigned> view) {
        add(factor * view.scale(), view.base());
    }
    template <class View>
    void add(int factor, const Gecode::ViewArray<View>& views) {
        for (const View& view : views) add(factor, view);
    }
    void add(int factor, const Int::Linear::ScaleBoolArray& views) {
        for (const auto* term = views.fst(); term != views.lst(); ++term) {
            add(factor * term->a, term->x);
        }
    }
    void add(int, const Gecode::ViewArray<Int::Linear::NoView>&) {}
    void add(int, const Int::Linear::EmptyScaleBoolArray&) {}

    template <class View>
    void add_variable(int factor, View view) {
        if (view.assigned()) {
            linear.constant -= std::int64_t{factor} * view.val();
        } else {
            linear.variables.push_back(numbering.of(view));
            linear.factors.push_back(factor);
        }
    }
};

// Each overload of read() takes a family of propagators, and adds exactly one constraint. The
// linear ones differ only in their relation, which the table supplies.
struct PropagatorReader {
    Reading& reading;
    Relation relation;
    detail::Model& model = *reading.model;
    Numbering& numbering = reading.numbering;

    void read(const detail::QueensPropagator& queens) {
        model.add(
            detail::QueensConstraint{{numbering.of_different(queens.rows().all())}, queens.base()});
        reading.queens_rows.push_back(queens.rows());
    }

    template <class View, Gecode::PropCond condition>
    void read(const Gecode::NaryPropagator<View, condition>& distinct) {
        add_distinct(member_x(distinct));
    }

    template <class View>
    void read(const Int::Distinct::Bnd<View>& distinct) {
        add_distinct(member_y(distinct));
    }

    template <class View>
    void read(const Int::Distinct::TerDom<View>& distinct) {
        add_distinct(std::vector{member_x0(distinct), member_x1(distinct), member_x2(distinct)});
    }

    template <class A, Gecode::PropCond a, class B, Gecode::PropCond b>
    void read(const Gecode::MixBinaryPropagator<A, a, B, b>& binary) {
        add_difference(0, member_x0(binary), member_x1(binary));
    }

    template <class Value, class A, class B, Gecode::PropCond condition>
    void read(const Int::Linear::LinBin<Value, A, B, condition>& linear) {
        add_sum(member_c(linear), member_x0(linear), member_x1(linear));
    }

    template <class Value, class A, class B, class C, Gecode::PropCond condition>
    void read(const Int::Linear::LinTer<Value, A, B, C, condition>& linear) {
        add_sum(member_c(linear), member_x0(linear), member_x1(linear), member_x2(linear));
    }

    template <class Value, class Positive, class Negative, Gecode::PropCond condition>
    void read(const Int::Linear::Lin<Value, Positive, Negative, condition>& linear) {
        add_difference(member_c(linear), member_x(linear), member_y(linear));
    }

    // "Equal to c" or "at least c". Assigned views among the first n_hs have been counted in c.
    template <class View>
    void read(const Int::Linear::LinBoolInt<View>& linear) {
        const auto& views = member_x(linear);
        LinearTerms terms = add_linear(-member_c(linear));
        for (int i = 0; i < views.size(); ++i) {
            if (i >= member_n_hs(linear) || views[i].none()) terms.add(-1, views[i]);
        }
    }

    template <class Positive, class Negative, Gecode::PropCond condition>
    void read(const Int::Linear::LinBoolScale<Positive, Negative, IntView, condition>& linear) {
        add_difference(member_c(linear), member_p(linear), member_n(linear), member_x(linear));
    }

    // Not both: what "at most one" of two becomes.
    void read(const Int::Bool::BinOrTrue<NegBoolView, NegBoolView>& clause) {
        add_sum(1, member_x0(clause).base(), member_x1(clause).base());
    }

    template <Gecode::PropCond condition>
    void read(const Gecode::BinaryPropagator<IntView, condition>& absolute) {
        add_definition(Definition::Function::absolute, absolute);
    }

    template <class Position, class Value>
    void read(const Int::Element::Int<IntView, IntView, Position, Value>& element) {
        // Many elements may share one large table, so the model holds a handle to Gecode's.
        const auto table = std::make_shared<const Gecode::IntSharedArray>(member_c(element));
        add_definition(Definition::Function::element, element).table = {table, &(*table)[0]};
    }

    template <class Info, class Offset, Gecode::PropCond condition>
    void read(const Int::Channel::Base<Info, Offset, condition>& channel) {
        detail::Inverse inverse{{}, {member_ox(channel).offset(), member_oy(channel).offset()}};
        for (int i = 0; i < 2 * member_n(channel); ++i) {
            inverse.variables.push_back(numbering.of(member_xy(channel)[i].view));
        }
        model.add(std::move(inverse));
    }

    template <Gecode::PropCond a, Gecode::PropCond b>
    void read(const Gecode::MixNaryOnePropagator<BoolView, a, IntView, b>& channel) {
        Variables variables{numbering.of(member_y(channel))};
        for (const BoolView& cell : member_x(channel)) {
            if (cell.none()) variables.push_back(numbering.of(cell));
        }
        model.add(detail::Indicators{{std::move(variables)}});
    }

    template <class Views>
    void add_distinct(const Views& views) {
        detail::Distinct distinct{{numbering.of_different(views)}};
        if constexpr (requires { views[0].offset(); }) {
            for (const OffsetView& view : views) distinct.offsets.push_back(view.offset());
        } else {
            distinct.offsets = detail::Sequence<int>::stepping(views.size(), 0);
        }
        model.add(std::move(distinct));
    }

    LinearTerms add_linear(std::int64_t constant) {
        return {numbering, model.add(detail::Linear{{}, {}, relation, constant})};
    }
    template <class... Views>
    void add_sum(std::int64_t constant, const Views&... views) {
        LinearTerms terms = add_linear(constant);
        (terms.add(1, views), ...);
    }
    template <class Positive, class... Negative>
    void add_difference(std::int64_t constant, const Positive& first, const Negative&... rest) {
        LinearTerms terms = add_linear(constant);
        terms.add(1, first);
        (terms.add(-1, rest), ...);
    }

    // x1 = function(x0)
    template <class Propagator>
    Definition& add_definition(Definition::Function function, const Propagator& binary) {
        const Variables variables{numbering.of(member_x1(binary)), numbering.of(member_x0(binary))};
        return model.add(Definition{{variables}, function});
    }
};

using KnownPropagators =
    std::unordered_map<std::string_view, KnownPropagator>;  // By typeid's name.

template <class Type>
void read_as(Reading& reading, Relation relation, const Gecode::Propagator& propagator) {
    PropagatorReader{reading, relation}.read(static_cast<const Type&>(propagator));
}

template <class... Types>
void know(KnownPropagators& known, Relation relation = Relation::equal) {
    (known.insert({typeid(Types).name(), {&read_as<Types>, relation}}), ...);
}

template <class View>
void know_distinct(KnownPropagators& known) {
    using namespace Int::Distinct;
    know<Val<View>, Bnd<View>, Dom<View>, TerDom<View>, Int::Rel::Nq<View, View>>(
        known, Relation::unequal);
}

template <class A, class B>
void know_equality(KnownPropagators& known) {
    know<Int::Rel::EqDom<A, B>, Int::Rel::EqBnd<A, B>, Int::Rel::EqVal<A, B>>(known);
}

template <template <class, class, class> class Binary,
          template <class, class, class, class> class Ternary,
          template <class, class, class> class Nary>
void know_linear(KnownPropagators& known, Relation relation) {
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

void know_sums(KnownPropagators& known) {
    using namespace Int::Linear;
    know_linear<EqBin, EqTer, Eq>(known, Relation::equal);
    know_linear<NqBin, NqTer, Nq>(known, Relation::unequal);
    know_linear<LqBin, LqTer, Lq>(known, Relation::at_most);
    know<DomEq<int, Int::IntScaleView>, DomEq<long long, Int::LLongScaleView>, EqBoolInt<BoolView>,
         EqBoolScale<ScaleBoolArray, ScaleBoolArray, IntView>,
         EqBoolScale<ScaleBoolArray, EmptyScaleBoolArray, IntView>,
         EqBoolScale<EmptyScaleBoolArray, ScaleBoolArray, IntView>>(known);
    know<Lq<int, NoView, IntView>, Lq<int, NoView, Int::IntScaleView>, GqBoolInt<BoolView>,
         GqBoolInt<NegBoolView>, Int::Bool::BinOrTrue<NegBoolView, NegBoolView>>(known,
                                                                                 Relation::at_most);
}

// Gecode's library hides these two types from typeid, so their names are spelt out as GCC and Clang
// give them, and they are read through their bases.
void know_boolean_channels(KnownPropagators& known) {
    using Single =
        Gecode::MixBinaryPropagator<BoolView, Int::PC_BOOL_VAL, IntView, Int::PC_INT_VAL>;
    using Multi =
        Gecode::MixNaryOnePropagator<BoolView, Int::PC_BOOL_NONE, IntView, Int::PC_INT_DOM>;
    known.insert({"N6Gecode3Int7Channel10LinkSingleE", {&read_as<Single>, Relation::equal}});
    known.insert({"N6Gecode3Int7Channel9LinkMultiE", {&read_as<Multi>, Relation::equal}});
}

KnownPropagators known_propagators() {
    KnownPropagators known;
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

}  // namespace

const KnownPropagator* known_propagator(const std::type_info& type) {
    static const KnownPropagators known = known_propagators();
    const auto found = known.find(type.name());
    return found == known.end() ? nullptr : &found->second;
}

}  // namespace qs::engine::read
