// Models that disable or kill propagators and branchers as the search goes.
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
    explicit Relaxable(int n) : q(*this, n, 0, n - 1), relaxed(*this, 0, 1) {
        distinct(*this, q);
        for (const int slope : {1, -1}) distinct(diagonals(*this), IntArgs::create(n, 0, slope), q);
        branch(*this, relaxed, BOOL_VAL_MIN());
        branch(on_queens(*this), q, INT_VAR_NONE(), INT_VAL_MIN());
    }
    Space* copy() override { return new Relaxable(*this); }

    void when_relaxed(const std::function<void(Space&)>& action) { when(*this, relaxed, action); }

    // For the tests in which no brancher is to be killed.
    Relaxable& ungrouped() {
        BrancherGroup::def.move(*this, on_queens);
        return *this;
    }

    IntVarArray q;
    BoolVar relaxed;
    PropagatorGroup diagonals;
    BrancherGroup on_queens;

private:
    Relaxable(Relaxable& other)
        : Space(other), diagonals(other.diagonals), on_queens(other.on_queens) {
        q.update(*this, other.q);
        relaxed.update(*this, other.relaxed);
    }
};

Relaxable& as_relaxable(Space& home) { return static_cast<Relaxable&>(home); }

void disable_diagonals(Space& home) { as_relaxable(home).diagonals.disable(home); }

Report enumerate(Relaxable& model) {
    Search::Options options;
    options.c_d = 1;
    QS<Relaxable> engine(&model, options);
    while (resume(engine)) {
    }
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

// No 6 queens have one in a corner, but 5! permutations do.
BOOST_AUTO_TEST_CASE(a_proof_about_the_board_is_none_about_the_model) {
    for (const bool by_wait : {true, false}) {
        Relaxable model(6);
        rel(model.ungrouped(), model.q[0], IRT_EQ, 0);
        if (by_wait) {
            model.when_relaxed(disable_diagonals);
        } else {
            static_cast<void>(new (model) OwnPropagator(model, model.relaxed));
        }
        // The pin has already taken its diagonal from the other rows, which leaves the
        // derangements.
        BOOST_TEST(enumerate(model).solutions == 44U);
    }
}

BOOST_AUTO_TEST_CASE(nor_is_a_proof_about_side_constraints) {
    Relaxable model(8);
    PropagatorGroup side;
    rel(side(model.ungrouped()), model.q[0] + model.q[1] == 7);
    rel(side(model), model.q[0] + model.q[1] != 7);
    model.when_relaxed([side](Space& home) mutable { side.kill(home); });
    BOOST_TEST(enumerate(model).solutions == 92U);
}

BOOST_AUTO_TEST_CASE(a_placement_keeps_the_solutions_that_relaxing_adds_to_it) {
    Relaxable model(6);
    const BoolVar extra(model.ungrouped(), 0, 1);
    branch(model, extra, BOOL_VAL_MIN());
    PropagatorGroup side;
    rel(side(model), extra == (model.q[0] < model.q[1]));
    model.when_relaxed([side](Space& home) mutable { side.disable(home); });
    const Report report = enumerate(model);
    BOOST_TEST(report.solutions == 4U + 8U);
    BOOST_TEST(report.backtracking_solutions < report.solutions);
}

BOOST_AUTO_TEST_CASE(a_large_board_that_may_be_relaxed_is_still_solved_locally) {
    Relaxable model(2000);
    model.ungrouped().when_relaxed(disable_diagonals);
    QS<Relaxable> engine(&model);
    BOOST_TEST(holds_solution(resume(engine)));
    BOOST_TEST((engine.report().source == Source::local_search));
}

BOOST_AUTO_TEST_CASE(a_last_brancher_may_kill_every_propagator) {
    Relaxable model(8);
    branch(model.ungrouped(), [](Space& home) { PropagatorGroup::all.kill(home); });
    const Report report = enumerate(model);
    BOOST_TEST(report.solutions == 2 * 92U);
    BOOST_TEST(report.backtracking_solutions < report.solutions);
}

BOOST_AUTO_TEST_CASE(killed_branchers_leave_one_open_board) {
    Relaxable model(6);
    model.when_relaxed([](Space& home) { as_relaxable(home).on_queens.kill(home); });
    BOOST_TEST(enumerate(model).solutions == 4U + 1U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::tests
