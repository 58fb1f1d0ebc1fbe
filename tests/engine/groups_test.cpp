// Models that disable or kill propagators and branchers as the search goes.
#include <algorithm>
#include <functional>

#include <boost/test/unit_test.hpp>
#include <gecode/minimodel.hh>

#include "engine/support.hpp"

namespace qs::tests {
namespace {

using namespace Gecode;

// Queens behind a first choice, whether to relax. Each test says what relaxing does.
class Relaxable : public Space {
public:
    explicit Relaxable(int size) : q(*this, size, 0, size - 1), relaxed(*this, 0, 1) {
        distinct(*this, q);
        for (const int slope : {1, -1})
            distinct(diagonals(*this), IntArgs::create(size, 0, slope), q);
        branch(*this, relaxed, BOOL_VAL_MIN());
        branch(*this, q, INT_VAR_NONE(), INT_VAL_MIN());
    }
    Space* copy() override { return new Relaxable(*this); }

    void constrain(const Space& best) override {
        rel(*this, q[0] < static_cast<const Relaxable&>(best).q[0].val());
    }

    // Leaves each row two columns, so that DFS copes with a board that is large enough for local
    // search.
    Relaxable& between(const Placement& one, const Placement& other) {
        for (int row = 0; row < q.size(); ++row) {
            dom(*this, q[row], IntSet({static_cast<int>(one[row]), static_cast<int>(other[row])}));
        }
        return *this;
    }

    void when_relaxed(const std::function<void(Space&)>& action) { when(*this, relaxed, action); }

    IntVarArray q;
    BoolVar relaxed;
    PropagatorGroup diagonals;

private:
    Relaxable(Relaxable& other) : Space(other), diagonals(other.diagonals) {
        q.update(*this, other.q);
        relaxed.update(*this, other.relaxed);
    }
};

void disable_diagonals(Space& home) { static_cast<Relaxable&>(home).diagonals.disable(home); }

constexpr int rows = 40;

Placement shifted(Placement placement) {
    std::rotate(placement.begin(), placement.begin() + 1, placement.end());
    return placement;
}

Placement mirrored(Placement placement) {
    for (Index& column : placement) column = rows - 1 - column;
    return placement;
}

Placement on_one_diagonal() {
    Placement placement(rows);
    for (Index row = 0; row < rows; ++row) placement[row] = row;
    return placement;
}

Search::Options every_node_a_clone() {
    Search::Options options;
    options.c_d = 1;
    return options;
}

// Checks that QS finds as many solutions as DFS, and that those are more than `more_than`.
Report enumerate(Relaxable& model, std::uint64_t more_than) {
    DFS<Relaxable> dfs(&model, every_node_a_clone());
    std::uint64_t expected = 0;
    while (resume(dfs)) ++expected;
    BOOST_TEST(expected > more_than);
    QS<Relaxable> engine(&model, every_node_a_clone());
    while (resume(engine)) {
    }
    BOOST_TEST(engine.report().solutions == expected);
    return engine.report();
}

// Disables the diagonals, as `wait` could.
class OwnPropagator : public UnaryPropagator<Int::BoolView, Int::PC_BOOL_VAL> {
public:
    OwnPropagator(const Home& home, Int::BoolView flag) : UnaryPropagator(home, flag) {}
    OwnPropagator(Space& home, OwnPropagator& other) : UnaryPropagator(home, other) {}
    Actor* copy(Space& home) override { return new (home) OwnPropagator(home, *this); }
    ExecStatus propagate(Space& home, const ModEventDelta& /*delta*/) override {
        if (x0.one()) disable_diagonals(home);
        return home.ES_SUBSUMED(*this);
    }
};

}  // namespace

BOOST_AUTO_TEST_SUITE(groups)

BOOST_AUTO_TEST_CASE(a_proof_about_the_board_is_none_about_the_model) {
    for (const bool by_wait : {true, false}) {
        Relaxable model(rows);
        model.between(on_one_diagonal(), shifted(on_one_diagonal()));
        if (by_wait) {
            model.when_relaxed(disable_diagonals);
        } else {
            static_cast<void>(new (model) OwnPropagator(model, model.relaxed));
        }
        BOOST_TEST(enumerate(model, 0).recognised);
    }
}

BOOST_AUTO_TEST_CASE(nor_is_a_proof_about_side_constraints) {
    const Placement solution = solve(rows).placement;
    Relaxable model(rows);
    PropagatorGroup side;
    const BoolVarArgs odd_cycle(model.between(solution, mirrored(solution)), 3, 0, 1);
    rel(side(model), odd_cycle[0] == (model.q[0] < rows / 2));
    for (int index = 0; index < 3; ++index)
        rel(side(model), odd_cycle[index] != odd_cycle[(index + 1) % 3]);
    model.when_relaxed([side](Space& home) mutable { side.kill(home); });
    BOOST_TEST(enumerate(model, 0).constrained_rows > 0U);
}

BOOST_AUTO_TEST_CASE(a_placement_keeps_the_solutions_that_relaxing_adds_to_it) {
    const Placement solution = solve(rows).placement;
    Relaxable model(rows);
    const BoolVar extra(model.between(solution, mirrored(solution)), 0, 1);
    branch(model, extra, BOOL_VAL_MIN());
    PropagatorGroup side;
    rel(side(model), extra == (model.q[0] < rows / 2));
    model.when_relaxed([side](Space& home) mutable { side.disable(home); });
    const Report report = enumerate(model, 5);
    BOOST_TEST(report.backtracking_solutions < report.solutions);
}

BOOST_AUTO_TEST_CASE(a_bound_does_not_prune_before_the_model_has_relaxed) {
    const Placement solution = solve(rows).placement;
    Relaxable model(rows);
    model.between(solution, mirrored(solution));
    // Unless it is relaxed, the first queen has only the worse of its two columns.
    PropagatorGroup side;
    const BoolVar never(model, 0, 1);
    rel(side(model), never == (model.q[0] < rows / 2));
    rel(side(model), !never || model.q[1] == model.q[2]);
    model.when_relaxed([side](Space& home) mutable { side.disable(home); });
    BrancherGroup::all.kill(model);
    branch(model, model.relaxed, BOOL_VAL_MAX());
    branch(model, model.q, INT_VAR_NONE(), INT_VAL_MIN());
    const std::unique_ptr<Relaxable> expected(bab(&model, every_node_a_clone()));
    const std::unique_ptr<Relaxable> best(qsbab(&model, every_node_a_clone()));
    BOOST_TEST(expected->q[0].val() < rows / 2);
    BOOST_TEST(best->q[0].val() == expected->q[0].val());
}

BOOST_AUTO_TEST_CASE(a_large_board_that_may_be_relaxed_is_still_solved_locally) {
    Relaxable model(2000);
    model.when_relaxed(disable_diagonals);
    QS<Relaxable> engine(&model);
    BOOST_TEST(holds_solution(resume(engine)));
    BOOST_TEST((engine.report().source == Source::local_search));
}

BOOST_AUTO_TEST_CASE(a_last_brancher_may_kill_every_propagator) {
    Relaxable model(8);
    branch(model, [](Space& home) { PropagatorGroup::all.kill(home); });
    const Report report = enumerate(model, 92);
    BOOST_TEST(report.backtracking_solutions < report.solutions);
}

BOOST_AUTO_TEST_CASE(killed_branchers_leave_one_open_board) {
    Relaxable model(6);
    model.when_relaxed([](Space& home) { BrancherGroup::all.kill(home); });
    enumerate(model, 4);

    const Placement solution = solve(rows).placement;
    Relaxable grouped(rows);
    grouped.between(solution, mirrored(solution));
    BrancherGroup::all.kill(grouped);
    branch(grouped, grouped.relaxed, BOOL_VAL_MIN());
    BrancherGroup on_queens;
    branch(on_queens(grouped), grouped.q, INT_VAR_NONE(), INT_VAL_MIN());
    grouped.when_relaxed([on_queens](Space& home) mutable { on_queens.kill(home); });
    enumerate(grouped, 2);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::tests
