// Clauses and Boolean connectives. Gecode writes "and" and "implies" as "or" over negated views,
// and a clause as two watched literals and the rest.

#include <gecode/int/bool.hh>

#include "engine/read/propagators/sum.hpp"

namespace qs::engine::read {
namespace {

template <class Clause, class... Rest>
void add_clause(Reading& reading, const Clause& clause, const Rest&... rest) {
    Sum(reading).minus(member_x0(clause), member_x1(clause), rest...).relate(Relation::at_most, -1);
}

template <class Control, class... Literals>
void add_disjunction(Reading& reading, Control control, const Literals&... literals) {
    Sum(reading).plus(literals...).reify(Sum::at_least(1), Gecode::RM_EQV, control);
}

template <class Literal, class Opposite>
void know_disjunctions(TypeSearch& table) {
    using namespace Int::Bool;
    table.know<BinOrTrue<Literal, Literal>, BinOrTrue<Literal, Opposite>>(
        [](Reading& reading, const auto& two) { add_clause(reading, two); });
    table.know<TerOrTrue<Literal>>(
        [](Reading& reading, const auto& three) { add_clause(reading, three, member_x2(three)); });
    table.know<QuadOrTrue<Literal>>([](Reading& reading, const auto& four) {
        add_clause(reading, four, member_x2(four), member_x3(four));
    });
    table.know<NaryOrTrue<Literal>>(
        [](Reading& reading, const auto& many) { add_clause(reading, many, member_x(many)); });
    table.know<ClauseTrue<Literal, Opposite>>([](Reading& reading, const auto& mixed) {
        add_clause(reading, mixed, member_x(mixed), member_y(mixed));
    });
    // What is left of a clause that holds already.
    table.know<OrTrueSubsumed<Literal>>([](Reading& /*reading*/, const auto& /*clause*/) {});

    table.know<Or<Literal, Literal, Literal>, Or<Literal, Literal, Opposite>,
               Or<Literal, Opposite, Literal>, Or<Literal, Opposite, Opposite>>(
        [](Reading& reading, const auto& two) {
            add_disjunction(reading, member_x2(two), member_x0(two), member_x1(two));
        });
    table.know<NaryOr<Literal, Literal>, NaryOr<Literal, Opposite>>(
        [](Reading& reading, const auto& many) {
            add_disjunction(reading, member_y(many), member_x(many));
        });
    table.know<Clause<Literal, Opposite>>([](Reading& reading, const auto& mixed) {
        add_disjunction(reading, member_z(mixed), member_x(mixed), member_y(mixed));
    });
}

}  // namespace

void know_connectives(TypeSearch& table) {
    using Int::Bool::Eqv;
    know_disjunctions<BoolView, NegBoolView>(table);
    know_disjunctions<NegBoolView, BoolView>(table);
    table.know<Eqv<BoolView, BoolView, BoolView>, Eqv<BoolView, BoolView, NegBoolView>>(
        [](Reading& reading, const auto& two) {
            Sum(reading)
                .plus(member_x0(two))
                .minus(member_x1(two))
                .reify(Sum::exactly(0), Gecode::RM_EQV, member_x2(two));
        });
    table.know_hidden<Int::Bool::NaryEqv>(
        "N6Gecode3Int4Bool7NaryEqvE", [](Reading& reading, const auto& many) {
            Numbering& numbering = reading.numbering;
            Variables variables{numbering.of(ConstIntView(1 - member_pm2(many))),
                                numbering.of(member_x0(many)), numbering.of(member_x1(many))};
            for (const BoolView& view : member_x(many)) variables.push_back(numbering.of(view));
            reading.model->add(
                detail::Definition{{std::move(variables)}, detail::Definition::Function::parity});
        });
}

}  // namespace qs::engine::read
