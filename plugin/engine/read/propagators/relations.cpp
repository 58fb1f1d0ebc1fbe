// Relations between two views, along an array, and between two arrays.

#include <gecode/int/bool.hh>
#include <gecode/int/rel.hh>

#include "engine/read/propagators/sum.hpp"

namespace qs::engine::read {
namespace {

template <Relation relation, int bound = 0>
constexpr auto read_difference = [](Reading& reading, const auto& binary) {
    Sum(reading).plus(member_x0(binary)).minus(member_x1(binary)).relate(relation, bound);
};

// A record for each pair of neighbours, so that a search can tell where the order is broken.
template <int gap>
constexpr auto read_chain = [](Reading& reading, const auto& chain) {
    const auto& views = member_x(chain);
    for (int i = 1; i < views.size(); ++i) {
        Sum(reading).plus(views[i - 1]).minus(views[i]).relate(Relation::at_most, -gap);
    }
};

template <class A, class B>
void know_equality(TypeSearch& table) {
    using namespace Int::Rel;
    table.know<EqDom<A, B>, EqBnd<A, B>, EqVal<A, B>>(read_difference<Relation::equal>);
}

template <class A, class B>
void know_order(TypeSearch& table) {
    using namespace Int::Rel;
    table.know<Lq<A, B>>(read_difference<Relation::at_most>);
    table.know<Le<A, B>>(read_difference<Relation::at_most, -1>);
}

template <class A, class B>
void know_array_order(TypeSearch& table) {
    know_order<A, B>(table);
    table.know<Int::Rel::LexLqLe<A, B>>([](Reading& reading, const auto& order) {
        Variables variables = reading.numbering.of_each(member_x(order));
        for (const B& view : member_y(order)) variables.push_back(reading.numbering.of(view));
        reading.model->add(detail::Lexicographic{{std::move(variables)}, member_strict(order)});
    });
}

template <class View>
void know_relations_over(TypeSearch& table) {
    know_equality<View, View>(table);
    know_equality<View, ConstIntView>(table);
    table.know<Int::Rel::Nq<View, View>>(read_difference<Relation::unequal>);
    know_array_order<View, View>(table);
    know_array_order<View, ConstIntView>(table);
    know_array_order<ConstIntView, View>(table);
}

}  // namespace

void know_relations(TypeSearch& table) {
    know_relations_over<IntView>(table);
    know_equality<IntView, OffsetView>(table);
    know_equality<IntView, MinusView>(table);
    know_equality<OffsetView, IntView>(table);
    know_equality<MinusView, IntView>(table);
    know_equality<MinusView, OffsetView>(table);
    know_equality<MinusView, MinusView>(table);
    table.know<Int::Rel::Nq<OffsetView, OffsetView>>(read_difference<Relation::unequal>);
    know_order<OffsetView, IntView>(table);
    know_order<MinusView, MinusView>(table);
    table.know<Int::Rel::NaryLqLe<IntView, 0>, Int::Bool::NaryLq<BoolView>>(read_chain<0>);
    table.know<Int::Rel::NaryLqLe<IntView, 1>>(read_chain<1>);

    using Int::Bool::Eq;
    know_relations_over<BoolView>(table);
    know_order<NegBoolView, NegBoolView>(table);
    table.know<Eq<BoolView, BoolView>, Eq<BoolView, NegBoolView>, Eq<NegBoolView, BoolView>,
               Eq<NegBoolView, NegBoolView>>(read_difference<Relation::equal>);
    table.know<Int::Bool::Lq<BoolView>>(read_difference<Relation::at_most>);
    using Link = Gecode::MixBinaryPropagator<BoolView, Int::PC_BOOL_VAL, IntView, Int::PC_INT_VAL>;
    table.know_hidden<Link>("N6Gecode3Int7Channel10LinkSingleE", read_difference<Relation::equal>);
}

}  // namespace qs::engine::read
