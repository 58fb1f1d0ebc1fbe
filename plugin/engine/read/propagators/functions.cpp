// Arithmetic, element and if-then-else.
//
// Gecode works on negative numbers through minus views, in such a way that the signs cancel. Only
// the greatest of some minus views is another function of their variables.

#include <memory>

#include <gecode/int/arithmetic.hh>
#include <gecode/int/bool.hh>
#include <gecode/int/distinct.hh>
#include <gecode/int/element.hh>

#include "engine/read/propagators/division.hpp"
#include "engine/read/propagators/table.hpp"

namespace qs::engine::read {
namespace {

using Function = detail::Definition::Function;

// The result comes first.
template <class... Views>
detail::Definition& define(Reading& reading, Function function, const Views&... views) {
    return reading.model->add(detail::Definition{{{reading.numbering.of(views)...}}, function});
}

template <Function function>
constexpr auto read_operation = [](Reading& reading, const auto& three) {
    define(reading, function, member_x2(three), member_x0(three), member_x1(three));
};

template <Function function>
constexpr auto read_exponent = [](Reading& reading, const auto& two) {
    define(reading, function, member_x1(two), member_x0(two), ConstIntView(member_ops(two).exp()));
};

template <Function function, class View>
void know_extremes(TypeSearch& table) {
    using namespace Int::Arithmetic;
    table.know<MaxBnd<View>, MaxDom<View>>(read_operation<function>);
    table.know<NaryMaxBnd<View>, NaryMaxDom<View>>([](Reading& reading, const auto& many) {
        Variables& variables = define(reading, function, member_y(many)).variables;
        for (const View& view : member_x(many)) variables.push_back(reading.numbering.of(view));
    });
}

// Odd roots of negative numbers stay opaque: Gecode rounds them down.
template <class Ops>
void know_powers(TypeSearch& table) {
    using namespace Int::Arithmetic;
    table.know<PowBnd<Ops>, PowDom<Ops>, PowPlusBnd<IntView, IntView, Ops>,
               PowPlusDom<IntView, IntView, Ops>, PowPlusBnd<MinusView, IntView, Ops>,
               PowPlusDom<MinusView, IntView, Ops>, PowPlusBnd<MinusView, MinusView, Ops>,
               PowPlusDom<MinusView, MinusView, Ops>>(read_exponent<Function::power>);
    table.know<NrootPlusBnd<Ops, false>, NrootPlusDom<Ops, false>>(read_exponent<Function::root>);
}

void know_products(TypeSearch& table) {
    using namespace Int::Arithmetic;
    constexpr auto read_product = read_operation<Function::product>;
    table.know_hidden<MultBnd>("N6Gecode3Int10Arithmetic7MultBndE", read_product);
    table.know_hidden<MultDom>("N6Gecode3Int10Arithmetic7MultDomE", read_product);
    table.know<
        MultPlusBnd<IntView, IntView, IntView>, MultPlusDom<IntView, IntView, IntView>,
        MultPlusBnd<MinusView, IntView, MinusView>, MultPlusDom<MinusView, IntView, MinusView>,
        MultPlusBnd<MinusView, MinusView, IntView>, MultPlusDom<MinusView, MinusView, IntView>>(
        read_product);
    table.know<MultZeroOne<IntView, Int::PC_INT_BND>, MultZeroOne<IntView, Int::PC_INT_DOM>>(
        [](Reading& reading, const auto& two) {
            define(reading, Function::product, member_x0(two), member_x0(two), member_x1(two));
        });
    table.know<DivBnd<IntView>, DivPlusBnd<IntView, IntView, IntView>,
               DivPlusBnd<IntView, MinusView, MinusView>, DivPlusBnd<MinusView, IntView, MinusView>,
               DivPlusBnd<MinusView, MinusView, IntView>>(read_operation<Function::quotient>);
    table.know<DivMod<IntView>>([](Reading& reading, const auto& three) {
        const Variable dividend = reading.numbering.of(member_x0(three));
        const Variable divisor = reading.numbering.of(member_x1(three));
        add_remainder(*reading.model, dividend, divisor, reading.numbering.of(member_x2(three)));
    });
}

template <class View>
void know_elements(TypeSearch& table) {
    using Int::Element::ViewBnd, Int::Element::ViewDom;
    table.know<Int::Element::Int<IntView, View, signed char, signed char>,
               Int::Element::Int<IntView, View, signed char, short>,
               Int::Element::Int<IntView, View, short, short>,
               Int::Element::Int<IntView, View, int, int>>(
        [](Reading& reading, const auto& element) {
            // Many elements may share one large table, so the model holds a handle to Gecode's.
            const auto shared = std::make_shared<const Gecode::IntSharedArray>(member_c(element));
            define(reading, Function::element, member_x1(element), member_x0(element)).table = {
                shared, &(*shared)[0]};
        });
    table.know<ViewBnd<View, IntView, View>, ViewBnd<View, IntView, ConstIntView>,
               ViewDom<View, IntView, View>, ViewDom<View, IntView, ConstIntView>>(
        [](Reading& reading, const auto& element) {
            const IntView index = member_x0(element);
            const auto& options = member_iv(element);
            Variables& variables =
                define(reading, Function::choice, member_x1(element), index).variables;
            for (int i = 0; i < options.size(); ++i) {
                if (index.in(options[i].idx))
                    variables.push_back(reading.numbering.of(options[i].view));
            }
        });
}

void know_conditionals(TypeSearch& table) {
    using Int::Bool::IteBnd, Int::Bool::IteDom;
    table.know<IteBnd<IntView, IntView, IntView>, IteDom<IntView, IntView, IntView>,
               IteDom<IntView, ConstIntView, IntView>, IteBnd<BoolView, BoolView, BoolView>>(
        [](Reading& reading, const auto& choice) {
            const BoolView condition = member_b(choice);
            Variables& variables =
                define(reading, Function::choice, member_x2(choice), condition).variables;
            if (!condition.one()) variables.push_back(reading.numbering.of(member_x1(choice)));
            if (!condition.zero()) variables.push_back(reading.numbering.of(member_x0(choice)));
        });
    // x1 is x0, but c1 in place of c0. That is how distinct lets one value repeat.
    table.know_hidden<Int::Distinct::EqIte>("N6Gecode3Int8Distinct5EqIteE", [](Reading& reading,
                                                                               const auto&
                                                                                   exception) {
        Numbering& numbering = reading.numbering;
        const Variable given = numbering.of(member_x0(exception));
        const Variable is_excepted = numbering.add_own({0, 1}, true);
        const int excepted = member_c0(exception);
        reading.model->add(detail::Reified{{{given, is_excepted}}, {1}, {{excepted, excepted}}});
        reading.model->add(
            detail::Definition{{{numbering.of(member_x1(exception)), is_excepted, given,
                                 numbering.of(ConstIntView(member_c1(exception)))}},
                               Function::choice});
    });
}

}  // namespace

void know_functions(TypeSearch& table) {
    using namespace Int::Arithmetic;
    table.know<AbsBnd<IntView>, AbsDom<IntView>>([](Reading& reading, const auto& two) {
        define(reading, Function::absolute, member_x1(two), member_x0(two));
    });
    know_elements<IntView>(table);
    know_elements<BoolView>(table);
    know_products(table);
    know_extremes<Function::maximum, IntView>(table);
    know_extremes<Function::minimum, MinusView>(table);
    know_powers<SqrOps>(table);
    know_powers<PowOps>(table);
    know_conditionals(table);
}

}  // namespace qs::engine::read
