// Linear constraints over integers and over Booleans.

#include <gecode/int/element.hh>

#include "engine/read/propagators/sum.hpp"

namespace qs::engine::read {
namespace {

template <Relation relation, template <class, class, class> class Binary,
          template <class, class, class, class> class Ternary,
          template <class, class, class> class Nary>
void know_integer_sums(TypeSearch& table) {
    using Int::IntScaleView, Int::LLongScaleView, Int::Linear::NoView;
    table.know<Binary<int, IntView, IntView>, Binary<int, IntView, MinusView>,
               Binary<int, MinusView, MinusView>>([](Reading& reading, const auto& two) {
        Sum(reading).plus(member_x0(two), member_x1(two)).relate(relation, member_c(two));
    });
    table.know<Ternary<int, IntView, IntView, IntView>, Ternary<int, IntView, IntView, MinusView>,
               Ternary<int, IntView, MinusView, MinusView>,
               Ternary<int, MinusView, MinusView, MinusView>>(
        [](Reading& reading, const auto& three) {
            Sum(reading)
                .plus(member_x0(three), member_x1(three), member_x2(three))
                .relate(relation, member_c(three));
        });
    const auto read = [](Reading& reading, const auto& many) {
        Sum(reading).plus(member_x(many)).minus(member_y(many)).relate(relation, member_c(many));
    };
    table.know<Nary<int, IntView, IntView>, Nary<int, IntView, NoView>,
               Nary<int, IntScaleView, IntScaleView>, Nary<int, IntScaleView, NoView>,
               Nary<long long, LLongScaleView, LLongScaleView>,
               Nary<long long, LLongScaleView, NoView>>(read);
    if constexpr (relation == Relation::equal) {
        using Int::Linear::DomEq;
        table.know<DomEq<int, IntScaleView>, DomEq<long long, LLongScaleView>>(read);
    } else if constexpr (relation == Relation::at_most) {
        table.know<Nary<int, NoView, IntView>, Nary<int, NoView, IntScaleView>,
                   Nary<long long, NoView, LLongScaleView>>(read);
    }
}

template <Relation relation, template <class, class, class> class Scaled, class... Totals>
void know_scaled_booleans(TypeSearch& table) {
    using Some = Int::Linear::ScaleBoolArray;
    using None = Int::Linear::EmptyScaleBoolArray;
    table.know<Scaled<Some, Some, Totals>..., Scaled<Some, None, Totals>...,
               Scaled<None, Some, Totals>..., Scaled<None, None, Totals>...>(
        [](Reading& reading, const auto& sum) {
            Sum(reading)
                .plus(member_p(sum))
                .minus(member_n(sum), member_x(sum))
                .relate(relation, member_c(sum));
        });
}

// These two turn the sum round, since Gecode has "at least" where the model has "at most".
// Assigned views among the first n_hs have been counted in c.
template <Relation relation>
constexpr auto read_ones = [](Reading& reading, const auto& ones) {
    const auto& views = member_x(ones);
    Sum sum(reading);
    for (int i = 0; i < views.size(); ++i) {
        if (i >= member_n_hs(ones) || views[i].none()) sum.minus(views[i]);
    }
    sum.relate(relation, -std::int64_t{member_c(ones)});
};

template <Relation relation>
constexpr auto read_total_of_ones = [](Reading& reading, const auto& ones) {
    Sum(reading)
        .minus(member_x(ones))
        .plus(member_y(ones))
        .relate(relation, -std::int64_t{member_c(ones)});
};

void know_boolean_sums(TypeSearch& table) {
    using namespace Int::Linear;
    table.know<EqBoolInt<BoolView>>(read_ones<Relation::equal>);
    table.know<GqBoolInt<BoolView>, GqBoolInt<NegBoolView>>(read_ones<Relation::at_most>);
    table.know<NqBoolInt<BoolView>>([](Reading& reading, const auto& ones) {
        Sum(reading)
            .plus(member_x(ones), member_x0(ones), member_x1(ones))
            .relate(Relation::unequal, member_c(ones));
    });
    table.know<EqBoolView<BoolView, IntView>, EqBoolView<BoolView, MinusView>>(
        read_total_of_ones<Relation::equal>);
    table.know<NqBoolView<BoolView, IntView>, NqBoolView<BoolView, MinusView>>(
        read_total_of_ones<Relation::unequal>);
    table.know<GqBoolView<BoolView, IntView>, GqBoolView<BoolView, MinusView>,
               GqBoolView<NegBoolView, IntView>, GqBoolView<NegBoolView, MinusView>>(
        read_total_of_ones<Relation::at_most>);
    using Int::ZeroIntView;
    know_scaled_booleans<Relation::equal, EqBoolScale, IntView, ZeroIntView>(table);
    know_scaled_booleans<Relation::unequal, NqBoolScale, IntView, ZeroIntView>(table);
    know_scaled_booleans<Relation::at_most, LqBoolScale, IntView, MinusView, ZeroIntView>(table);
}

}  // namespace

void know_sums(TypeSearch& table) {
    using namespace Int::Linear;
    know_integer_sums<Relation::equal, EqBin, EqTer, Eq>(table);
    know_integer_sums<Relation::unequal, NqBin, NqTer, Nq>(table);
    know_integer_sums<Relation::at_most, LqBin, LqTer, Lq>(table);
    table.know<GqBin<int, IntView, IntView>, GqBin<int, IntView, MinusView>,
               GqBin<int, MinusView, MinusView>>([](Reading& reading, const auto& two) {
        Sum(reading)
            .minus(member_x0(two), member_x1(two))
            .relate(Relation::at_most, -std::int64_t{member_c(two)});
    });
    know_boolean_sums(table);
    // The index of an element in a matrix.
    table.know_hidden<Int::Element::Pair>(
        "N6Gecode3Int7Element4PairE", [](Reading& reading, const auto& pair) {
            Sum(reading)
                .plus(member_x0(pair), Int::IntScaleView(member_w(pair), member_x1(pair)))
                .minus(member_x2(pair))
                .relate(Relation::equal, 0);
        });
}

}  // namespace qs::engine::read
