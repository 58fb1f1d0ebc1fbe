// Every family of constraints that is understood means in the model what it means to Gecode.

#include "meaning.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <boost/test/unit_test.hpp>

#include "engine/read/reading.hpp"

namespace {

using namespace Gecode;
using qs::testing::Sample;

// The arguments are drawn in an order that is up to the compiler, and any will do.
#define CHECK_MEANING(...) qs::testing::check_meaning(#__VA_ARGS__, [](Sample& s) { __VA_ARGS__; })

// Mostly of one size, or else so large that Gecode computes in long long.
IntArgs factors(Sample& s, int count) {
    const int kind = s.number(0, 4);
    IntArgs drawn = s.numbers(count, kind == 0 ? 1 : -3, kind == 1 ? -1 : 3);
    for (int& factor : drawn) {
        if (kind <= 2) factor = std::clamp(factor, -1, 1);
    }
    return drawn;
}

IntArgs huge_factors(Sample& s, int count) {
    IntArgs drawn = factors(s, count);
    for (int& factor : drawn) factor = factor * 500'000'000 + (factor > 1 ? 1 : 0);
    return drawn;
}

BoolOpType connective(Sample& s) {
    return std::array{BOT_AND, BOT_OR, BOT_EQV, BOT_XOR, BOT_IMP}[s.number(0, 4)];
}

TupleSet tuples(Sample& s, int arity, int least, int most, int count) {
    TupleSet set(arity);
    for (int i = 0; i < count; ++i) set.add(s.numbers(arity, least, most));
    set.finalize();
    return set;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(meaning)

BOOST_AUTO_TEST_CASE(permutations) {
    CHECK_MEANING(distinct(s, s.integers(s.number(2, 4)), s.level()));
    CHECK_MEANING(distinct(s, s.numbers(4, -2, 2), s.integers(4), s.level()));
    CHECK_MEANING(distinct(s, s.integers(3), 0, s.level()));
    CHECK_MEANING(distinct(s, s.booleans(3), s.integers(3, 0, 2), s.level()));
    CHECK_MEANING(channel(s, s.integers(3, 0, 2), s.integers(3, 0, 2), s.level()));
    CHECK_MEANING(channel(s, s.integers(3, 1, 3), 1, s.integers(3, 2, 4), 2, s.level()));
    CHECK_MEANING(const IntVarArgs x = s.integers(4, 0, 3); channel(s, x, x, s.level()));
    CHECK_MEANING(channel(s, s.booleans(4), s.integer(), -1));
    CHECK_MEANING(channel(s, s.boolean(), s.integer(-1, 2)));
    CHECK_MEANING(circuit(s, s.integers(5, 0, 4), s.level()));
    CHECK_MEANING(circuit(s, s.numbers(16, -1, 1), 2, s.integers(4, 2, 5), s.integer(), s.level()));
    CHECK_MEANING(path(s, 1, s.integers(3, 1, 4), s.integer(1, 3), s.integer(1, 3), s.level()));
}

BOOST_AUTO_TEST_CASE(relations) {
    CHECK_MEANING(rel(s, s.integer(), s.relation(), s.integer(), s.level()));
    CHECK_MEANING(rel(s, s.boolean(), s.relation(), s.boolean(), s.level()));
    CHECK_MEANING(rel(s, s.integers(4), s.relation(), s.level()));
    CHECK_MEANING(rel(s, s.booleans(5), s.relation(), s.level()));
    CHECK_MEANING(rel(s, s.integers(3, 0, 2), s.coin() ? IRT_LE : IRT_GQ, s.integers(3, 0, 2)));
    CHECK_MEANING(rel(s, s.integers(3, 0, 2), s.coin() ? IRT_LQ : IRT_GR, s.numbers(3, 0, 2)));
    CHECK_MEANING(rel(s, s.booleans(3), s.coin() ? IRT_LE : IRT_GQ, s.booleans(s.number(2, 4))));
    CHECK_MEANING(rel(s, s.booleans(4), s.coin() ? IRT_LQ : IRT_GR, s.numbers(4, 0, 1)));
}

BOOST_AUTO_TEST_CASE(sums) {
    CHECK_MEANING(const int n = s.number(2, 4); linear(s, factors(s, n), s.integers(n),
                                                       s.relation(), s.number(-2, 2), s.level()));
    CHECK_MEANING(linear(s, huge_factors(s, 4), s.integers(4), s.relation(), 0, s.level()));
    CHECK_MEANING(linear(s, factors(s, 6), s.booleans(6), s.relation(), s.number(-3, 3)));
    CHECK_MEANING(linear(s, factors(s, 5), s.booleans(5), s.relation(), s.integer()));
}

BOOST_AUTO_TEST_CASE(reified_relations) {
    CHECK_MEANING(rel(s, s.integer(), s.relation(), s.integer(), s.reify(), s.level()));
    CHECK_MEANING(rel(s, s.integer(), s.relation(), s.number(-2, 2), s.reify(), s.level()));
    CHECK_MEANING(rel(s, s.boolean(), s.relation(), s.boolean(), s.reify(), s.level()));
    CHECK_MEANING(dom(s, s.integer(), s.number(-2, 0), s.number(0, 2), s.reify()));
    CHECK_MEANING(dom(s, s.integer(), IntSet(s.numbers(3, -3, 3)), s.reify()));
    CHECK_MEANING(const int n = s.number(1, 3);
                  linear(s, factors(s, n), s.integers(n), s.relation(), s.number(-2, 2), s.reify(),
                         s.level()));
    CHECK_MEANING(linear(s, huge_factors(s, 3), s.integers(3), s.relation(), 0, s.reify()));
    CHECK_MEANING(
        linear(s, factors(s, 5), s.booleans(5), s.relation(), s.number(-3, 3), s.reify()));
    CHECK_MEANING(linear(s, factors(s, 3), s.booleans(3), s.relation(), s.integer(), s.reify()));
}

BOOST_AUTO_TEST_CASE(connectives) {
    CHECK_MEANING(rel(s, s.boolean(), connective(s), s.boolean(), s.boolean()));
    CHECK_MEANING(rel(s, s.boolean(), connective(s), s.boolean(), s.number(0, 1)));
    CHECK_MEANING(rel(s, connective(s), s.booleans(s.number(3, 6)), s.boolean()));
    CHECK_MEANING(rel(s, connective(s), s.booleans(s.number(3, 7)), s.number(0, 1)));
    CHECK_MEANING(clause(s, s.coin() ? BOT_AND : BOT_OR, s.booleans(s.number(0, 3)),
                         s.booleans(s.number(1, 3)), s.boolean()));
    CHECK_MEANING(clause(s, BOT_OR, s.booleans(s.number(0, 3)), s.booleans(s.number(1, 4)), 1));
    CHECK_MEANING(rel(s, (s.integer() < s.integer() || !s.boolean()) >> (s.integer() != 1)));
}

BOOST_AUTO_TEST_CASE(arithmetic) {
    CHECK_MEANING(abs(s, s.integer(), s.integer(), s.level()));
    CHECK_MEANING(mult(s, s.integer(), s.integer(), s.integer(-6, 6), s.level()));
    CHECK_MEANING(const IntVar x = s.integer(); mult(s, x, s.integer(), x, s.level()));
    CHECK_MEANING(div(s, s.integer(-7, 7), s.integer(), s.integer(), s.level()));
    CHECK_MEANING(const IntVar x(s, -7, 7); s.integer_views.emplace_back(x);
                  mod(s, x, s.integer(), s.integer(), s.level()));
    CHECK_MEANING(divmod(s, s.integer(-7, 7), s.integer(-4, 4), s.integer(), s.integer()));
    CHECK_MEANING(pow(s, s.integer(), s.number(2, 3), s.integer(-27, 27), s.level()));
    CHECK_MEANING(nroot(s, s.integer(0, 30), s.number(2, 3), s.integer(), s.level()));
    CHECK_MEANING(max(s, s.integers(s.number(2, 3)), s.integer(), s.level()));
    CHECK_MEANING(min(s, s.integers(s.number(2, 3)), s.integer(), s.level()));
    CHECK_MEANING(const IntVar x = s.integer(); min(s, x, s.integer(), x, s.level()));
}

BOOST_AUTO_TEST_CASE(a_remainder_is_a_function_of_its_dividend) {
    for (const int least : {0, -9}) {
        Sample s(0);
        const IntVarArgs x{IntVar(s, least, 9), IntVar(s, -9, 9)};
        rel(s, x[1] == x[0] % 4);
        BOOST_REQUIRE(s.status() != SS_FAILED);
        const auto reading = qs::engine::read::read_space(s, x);
        using Function = qs::detail::Definition::Function;
        std::set<Function> of_dividend;
        for (const auto& definition : reading.model->all<qs::detail::Definition>()) {
            if (definition.argument() == reading.named[0]) of_dividend.insert(definition.function);
        }
        BOOST_TEST((of_dividend == std::set{Function::quotient, Function::remainder}));
    }
}

BOOST_AUTO_TEST_CASE(elements) {
    CHECK_MEANING(element(s, s.numbers(5, -3, 3), s.integer(-1, 5), s.integer()));
    CHECK_MEANING(element(s, s.numbers(200, -3, 3), s.integer(190, 199), s.integer()));
    CHECK_MEANING(element(s, s.numbers(5, 0, 1), s.integer(0, 4), s.boolean()));
    CHECK_MEANING(element(s, s.integers(3, 0, 2), s.integer(-1, 3), s.integer(), s.level()));
    CHECK_MEANING(element(s, s.integers(3, 0, 2), s.integer(0, 2), 1, s.level()));
    CHECK_MEANING(element(s, s.booleans(4), s.integer(0, 3), s.boolean()));
    CHECK_MEANING(element(s, s.booleans(4), s.integer(0, 3), s.number(0, 1)));
    CHECK_MEANING(
        element(s, s.numbers(12, -3, 3), s.integer(0, 3), 4, s.integer(0, 2), 3, s.integer()));
    CHECK_MEANING(ite(s, s.boolean(), s.integer(), s.integer(), s.integer(), s.level()));
    CHECK_MEANING(ite(s, s.boolean(), s.boolean(), s.boolean(), s.boolean()));
}

BOOST_AUTO_TEST_CASE(counts) {
    CHECK_MEANING(count(s, s.integers(4, 0, 2), 1, s.relation(), s.number(1, 3)));
    CHECK_MEANING(count(s, s.integers(4, 0, 2), s.integer(0, 2), s.relation(), 2, s.level()));
    CHECK_MEANING(count(s, s.integers(4, 0, 2), IntSet({0, 2}), s.relation(), s.number(1, 3)));
    CHECK_MEANING(count(s, s.integers(4, 0, 2), s.numbers(4, 0, 2), s.relation(), s.number(1, 3)));
    CHECK_MEANING(count(s, s.integers(3, 0, 2), 1, s.relation(), s.integer(0, 3)));
    CHECK_MEANING(
        count(s, s.integers(3, 0, 2), s.integer(0, 2), s.relation(), s.integer(0, 3), s.level()));
    CHECK_MEANING(count(s, s.integers(3, 0, 2), IntSet({0, 2}), s.relation(), s.integer(0, 3)));
    CHECK_MEANING(count(s, s.integers(3, 0, 2), s.numbers(3, 0, 2), s.relation(), s.integer(0, 3)));
    CHECK_MEANING(const IntVarArgs x = s.integers(4, 0, 2); count(s, x, 1, s.relation(), x[0]));
    CHECK_MEANING(count(s, s.integers(4, 0, 2), s.integers(3, 0, 3), s.level()));
    // With these, Gecode 6.2 loses solutions at IPL_DOM.
    CHECK_MEANING(count(s, s.integers(5, -1, 1), IntSet(s.number(0, 1), s.number(2, 3)),
                        IntArgs{1, -1, 0}, s.coin() ? IPL_VAL : IPL_BND));
}

BOOST_AUTO_TEST_CASE(tables) {
    CHECK_MEANING(extensional(s, s.integers(3), tuples(s, 3, -2, 2, s.number(5, 90)), s.coin()));
    CHECK_MEANING(extensional(s, s.booleans(5), tuples(s, 5, 0, 1, 12), s.coin()));
    CHECK_MEANING(
        extensional(s, s.integers(3, 2, 6), tuples(s, 3, 0, 8, s.number(100, 700)), s.coin()));
}

BOOST_AUTO_TEST_SUITE_END()
