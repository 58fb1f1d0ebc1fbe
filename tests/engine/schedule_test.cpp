// The schedule's promises on real models, counted in nodes and ticks.
#include <set>

#include <boost/test/unit_test.hpp>
#include <gecode/minimodel.hh>

#include "engine/support.hpp"
#include "models/variants.hpp"

namespace qs::tests {
namespace {

using models::Variant;
using models::VariantQueens;

std::uint64_t all_ticks(const Report& report) {
    std::uint64_t ticks = 0;
    for (const StrategyReport& strategy : report.strategies) ticks += strategy.ticks;
    return ticks;
}

Report after_solutions(Variant variant, int n, std::size_t wanted) {
    VariantQueens model(variant, n);
    Gecode::Search::NodeStop stop(2'000'000);
    QS<VariantQueens> engine(&model, stopped_by(stop));
    std::set<Placement> found;
    while (found.size() < wanted) {
        const std::unique_ptr<VariantQueens> solution(engine.next());
        BOOST_TEST_REQUIRE(holds_solution(solution));
        BOOST_TEST_REQUIRE(found.insert(models::placement_of(solution->q)).second);
    }
    return engine.report();
}

}  // namespace

BOOST_AUTO_TEST_SUITE(schedule)

BOOST_AUTO_TEST_CASE(a_bound_that_fails_the_root_ends_the_search_on_a_large_board) {
    // In the plain variant nothing but the bound touches the queen.
    for (const Variant variant : {Variant::cost, Variant::plain}) {
        VariantQueens model(variant, 3000);
        Gecode::Search::NodeStop stop(100'000);
        QSBAB<VariantQueens> engine(&model, stopped_by(stop));
        int best = -1;
        while (const std::unique_ptr<VariantQueens> better{engine.next()})
            best = better->cost.val();
        BOOST_TEST(best == 0);
        BOOST_TEST(!engine.stopped());
        BOOST_TEST(engine.statistics().depth < 100U);
        BOOST_TEST((engine.report().proof == Source::propagation));
    }
}

BOOST_AUTO_TEST_CASE(backtracking_takes_over_where_it_is_faster) {
    const Report report = after_solutions(Variant::zigzag, 100, 3000);
    BOOST_TEST(report.backtracking_solutions > 2900U);
    BOOST_TEST(2 * report.strategies.front().ticks > all_ticks(report));
}

BOOST_AUTO_TEST_CASE(backtracking_has_most_of_a_trivial_board_without_a_solution) {
    VariantQueens model(Variant::impossible_sum, 10);
    QS<VariantQueens> engine(&model);
    BOOST_TEST(engine.next() == nullptr);
    const Report report = engine.report();
    BOOST_TEST(5 * report.strategies.front().ticks > 4 * all_ticks(report));
}

BOOST_AUTO_TEST_CASE(local_search_goes_on_where_backtracking_stalls) {
    const Report report = after_solutions(Variant::apart, 100, 500);
    BOOST_TEST(report.backtracking_solutions > 0U);
    BOOST_TEST(report.backtracking_solutions < 400U);
}

BOOST_AUTO_TEST_CASE(a_failure_apart_from_the_queens_is_not_found_for_each_placement) {
    VariantQueens model(Variant::pigeon, 20'000);
    QS<VariantQueens> engine(&model);
    BOOST_TEST(engine.next() == nullptr);
    BOOST_TEST(!engine.stopped());
    BOOST_TEST(engine.report().proposals == 0U);
}

BOOST_AUTO_TEST_CASE(nor_is_it_where_backtracking_comes_to_it_last) {
    VariantQueens model(Variant::plain, 100);
    const Gecode::IntVarArgs pigeons(model, 7, 0, 5);
    Gecode::distinct(model, pigeons);
    Gecode::branch(model, pigeons, Gecode::INT_VAR_NONE(), Gecode::INT_VAL_MIN());
    Gecode::Search::NodeStop stop(100'000);
    QS<VariantQueens> engine(&model, stopped_by(stop));
    BOOST_TEST(engine.next() == nullptr);
    BOOST_TEST(!engine.stopped());
}

BOOST_AUTO_TEST_CASE(further_variables_refute_nothing_that_the_model_takes_back) {
    VariantQueens model(Variant::zigzag, 40);
    Gecode::PropagatorGroup soft;
    const Gecode::IntVarArgs pigeons(model, 4, 0, 2);
    Gecode::distinct(soft(model), pigeons);
    Gecode::branch(model, [soft](Gecode::Space& home) mutable { soft.kill(home); });
    Gecode::branch(model, pigeons, Gecode::INT_VAR_NONE(), Gecode::INT_VAL_MIN());
    BOOST_TEST(holds_solution(std::unique_ptr<VariantQueens>(qs(&model))));
}

BOOST_AUTO_TEST_CASE(a_later_brancher_can_rely_on_the_queens) {
    VariantQueens model(Variant::zigzag, 40);
    const auto pick = [](const Gecode::Space& home, const Gecode::IntVar& x, int row) {
        return static_cast<const VariantQueens&>(home).q[row].val() % 2 == 0 ? x.min() : x.max();
    };
    Gecode::branch(model, Gecode::IntVarArgs(model, 2, 0, 1), Gecode::INT_VAR_NONE(),
                   Gecode::INT_VAL(pick));
    BOOST_TEST(holds_solution(std::unique_ptr<VariantQueens>(qs(&model))));
}

// The cost is a number of colours. All must differ, except in the corner, where BAB looks first.
BOOST_AUTO_TEST_CASE(a_placement_with_a_hard_rest_does_not_hold_backtracking_up) {
    VariantQueens model(Variant::plain, 20);
    const Gecode::IntVarArgs colours(model, 14, 0, 14);
    model.cost = Gecode::expr(model, Gecode::max(colours));
    for (int i = 0; i < colours.size(); ++i) {
        for (int j = 0; j < i; ++j) Gecode::rel(model, model.q[0] == 0 || colours[i] != colours[j]);
    }
    Gecode::branch(model, colours, Gecode::INT_VAR_NONE(), Gecode::INT_VAL_MIN());
    Gecode::Search::NodeStop stop(20'000);
    BOOST_TEST(std::unique_ptr<VariantQueens>(qsbab(&model, stopped_by(stop)))->cost.val() == 0);

    // The same for an enumeration, with one easy solution for every placement.
    VariantQueens listed(Variant::plain, 20);
    const Gecode::BoolVar hard(listed, 0, 1);
    const Gecode::IntVarArgs pigeons(listed, 14, 0, 12);
    for (int i = 0; i < pigeons.size(); ++i) {
        Gecode::rel(listed, hard || pigeons[i] == 0);
        for (int j = 0; j < i; ++j)
            Gecode::rel(listed, !hard || listed.q[0] == 0 || pigeons[i] != pigeons[j]);
    }
    Gecode::branch(listed, hard, Gecode::BOOL_VAL_MIN());
    Gecode::branch(listed, pigeons, Gecode::INT_VAR_NONE(), Gecode::INT_VAL_MIN());
    QS<VariantQueens> engine(&listed, stopped_by(stop));
    for (int count = 0; count < 10; ++count)
        BOOST_TEST(holds_solution(std::unique_ptr<VariantQueens>(engine.next())));
}

BOOST_AUTO_TEST_CASE(backtracking_goes_on_alone_once_its_solutions_are_too_many_to_remember) {
    VariantQueens model(Variant::plain, 20);
    Gecode::PropagatorGroup::all.kill(model);
    for (int row = 0; row < 20; ++row) Gecode::dom(model, model.q[row], 0, row < 17 ? 1 : 0);
    QS<VariantQueens> engine(&model, {}, {.queens = [](Gecode::Space& space) {
        return Gecode::IntVarArgs(static_cast<VariantQueens&>(space).q);
    }});
    int count = 0;
    while (resume(engine)) ++count;
    BOOST_TEST(count == 1 << 17);
    BOOST_TEST(engine.report().recognised);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::tests
