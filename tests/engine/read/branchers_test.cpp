#include <functional>

#include <boost/test/unit_test.hpp>

#include <qs/constraints.hpp>

#include "engine/read/styles.hpp"

namespace recognition_test {
namespace {

using namespace Gecode;
using Branching = std::function<void(Sandbox&)>;

void post_with(Sandbox& model, const Branching& branching) {
    post_style(model, Style::distinct, IPL_DEF, row_order(6, nullptr));
    branching(model);
}

void expect_accepted(const Branching& branching) {
    Sandbox model(6, 0);
    post_with(model, branching);
    check_solutions(model, expect_board(model));
}

void expect_refused(const std::string& reason, const Branching& branching) {
    BOOST_TEST_INFO_SCOPE(reason);
    Sandbox model(6, 0);
    post_with(model, branching);
    BOOST_TEST(expect_reason(model).find(reason) != std::string::npos);
    BOOST_TEST(expect_board(model, {.trust_branchers = true}).size == 6U);
}

void enumerate(Space& home, const IntVarArgs& x) { branch(home, x, INT_VAR_NONE(), INT_VAL_MIN()); }

int largest(const Space&, const IntVar& x, int) { return x.max(); }

}  // namespace

BOOST_AUTO_TEST_SUITE(branchers)

BOOST_AUTO_TEST_CASE(every_exhaustive_selection_is_accepted) {
    const IntVarValPrint print = [](const Space&, const Brancher&, unsigned int, const IntVar&, int,
                                    const int&, std::ostream&) {};
    const TieBreak<IntVarBranch> selections[] = {
        INT_VAR_NONE(), INT_VAR_RND(Rnd(1)), tiebreak(INT_VAR_AFC_MAX(), INT_VAR_SIZE_MIN()),
        tiebreak(INT_VAR_SIZE_MIN(), INT_VAR_ACTION_MAX(), INT_VAR_MIN_MIN()),
        tiebreak(INT_VAR_DEGREE_MAX(), INT_VAR_CHB_MAX(), INT_VAR_MAX_MAX(), INT_VAR_RND(Rnd(2)))};
    for (const auto& variables : selections) {
        for (const IntValBranch& values :
             {INT_VAL_MIN(), INT_VAL_MED(), INT_VAL_MAX(), INT_VAL_RND(Rnd(3)), INT_VAL_SPLIT_MIN(),
              INT_VAL_SPLIT_MAX(), INT_VAL_RANGE_MIN(), INT_VAL_RANGE_MAX(), INT_VALUES_MIN(),
              INT_VALUES_MAX(), INT_VAL(largest)}) {
            expect_accepted([&](Sandbox& m) { branch(m, m.q, variables, values); });
            expect_accepted([&](Sandbox& m) { branch(m, m.q, variables, values, nullptr, print); });
        }
    }
    expect_accepted([](Sandbox& m) { qs::branch(m, m.q); });
}

BOOST_AUTO_TEST_CASE(several_branchers_with_others_between_and_behind) {
    expect_accepted([](Sandbox& m) {
        assign(m, IntVar(m, 1, 1), INT_ASSIGN_MIN());
        branch(m, BoolVar(m, 0, 1), BOOL_VAL_MIN());
        enumerate(m, m.q.slice(3));
        branch(m, IntVar(m, 0, 2), INT_VAL_MAX());
#ifdef GECODE_HAS_SET_VARS
        branch(m, SetVar(m, IntSet::empty, 0, 1), SET_VAL_MIN_INC());
#endif
        enumerate(m, m.q.slice(0, 1, 3));
        assign(m, IntVar(m, 0, 2), INT_ASSIGN_MIN());
        branch(m, [](Space&) {});
    });
}

BOOST_AUTO_TEST_CASE(aliases_duals_and_cells_stand_for_the_queens) {
    expect_accepted([](Sandbox& m) {
        for (const IntVar& queen : m.q) branch(m, expr(m, 3 - queen), INT_VAL_MIN());
    });
    expect_accepted([](Sandbox& m) {
        const IntVarArgs rows(m, 6, 0, 5);
        channel(m, m.q, rows);
        enumerate(m, rows);
    });
    expect_accepted([](Sandbox& m) {
        for (const IntVar& queen : m.q) {
            const BoolVarArgs cells(m, 6, 0, 1);
            channel(m, cells, queen);
            branch(m, cells, BOOL_VAR_NONE(), BOOL_VAL_MAX());
        }
    });
}

BOOST_AUTO_TEST_CASE(selective_branchers_are_refused) {
    expect_refused("do not cover", [](Sandbox&) {});
    expect_refused("do not cover", [](Sandbox& m) { enumerate(m, m.q.slice(0, 1, 3)); });
    expect_refused("an assign",
                   [](Sandbox& m) { assign(m, m.q, INT_VAR_NONE(), INT_ASSIGN_MIN()); });
    expect_refused("an assign", [](Sandbox& m) {
        enumerate(m, m.q.slice(1));
        assign(m, IntVar(m, 0, 1), INT_ASSIGN_MIN());
        enumerate(m, m.q);
    });
    expect_refused("filter", [](Sandbox& m) {
        branch(m, m.q, INT_VAR_NONE(), INT_VAL_MIN(),
               [](const Space&, const IntVar&, int i) { return i < 3; });
    });
    expect_refused("commit", [](Sandbox& m) {
        branch(m, m.q, INT_VAR_NONE(),
               INT_VAL(largest, [](Space& home, unsigned int, const IntVar& x, int, int value) {
                   rel(home, x, IRT_EQ, value);
               }));
    });
    expect_refused("unknown", [](Sandbox& m) {
        branch(m, [](Space&) {});
        enumerate(m, m.q);
    });
}

BOOST_AUTO_TEST_CASE(symmetry_breaking_and_chance_are_refused_anywhere) {
    expect_refused("LDSB", [](Sandbox& m) {
        enumerate(m, m.q);
        const IntVarArgs extra(m, 2, 0, 1);
        Symmetries symmetries;
        symmetries << VariableSymmetry(extra);
        branch(m, extra, INT_VAR_NONE(), INT_VAL_MIN(), symmetries);
    });
    expect_refused("random", [](Sandbox& m) {
        enumerate(m, m.q);
        assign(m, IntVar(m, 0, 9), INT_ASSIGN_RND(Rnd(1)));
    });
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace recognition_test
