// That local search pays on boards which DFS could not finish: side constraints and objectives.
#include <algorithm>
#include <set>

#include <boost/test/unit_test.hpp>

#include "engine/support.hpp"
#include "models/completion.hpp"
#include "models/side_constrained.hpp"
#include "models/weighted.hpp"

namespace qs::tests {
namespace {

using models::placement_of;
using models::Queens;

// Input order is hopeless at these sizes, so only local search can succeed.
constexpr models::ModelOptions hopeless{.branching = models::Branching::input_order};

template <class Model>
std::unique_ptr<Model> solve_locally(Model& model, const EngineOptions& options = {}) {
    Gecode::Search::NodeStop stop(200'000);
    QS<Model> engine(&model, stopped_by(stop), options);
    std::unique_ptr<Model> solution(engine.next());
    BOOST_TEST_REQUIRE(holds_solution(solution));
    BOOST_TEST(engine.report().backtracking_solutions == 0U);
    return solution;
}

// Pushes one queen to the right, through a constrain() that no cost variable describes.
class Rightmost : public Queens {
public:
    explicit Rightmost(int n) : Queens(n, hopeless) {}
    Gecode::Space* copy() override { return new Rightmost(*this); }
    void constrain(const Gecode::Space& best) override {
        Gecode::rel(*this, q[7], Gecode::IRT_GR, static_cast<const Rightmost&>(best).q[7].val());
    }

private:
    Rightmost(Rightmost& other) = default;
};

class Heaviest : public models::WeightedQueens {
public:
    explicit Heaviest(const models::Weights& weights) : WeightedQueens(weights) {}
    Gecode::Space* copy() override { return new Heaviest(*this); }
    void constrain(const Gecode::Space& best) override {
        Gecode::rel(*this, total, Gecode::IRT_GR, static_cast<const Heaviest&>(best).total.val());
    }

private:
    Heaviest(Heaviest& other) = default;
};

}  // namespace

BOOST_AUTO_TEST_SUITE(hybrid)

BOOST_AUTO_TEST_CASE(gecode_decides_a_few_constrained_queens) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        models::SideConstrainedQueens model(models::side_constrained_instance(2000, seed),
                                            hopeless);
        solve_locally(model, {.seed = seed});
    }
}

BOOST_AUTO_TEST_CASE(contradictory_side_constraints_are_refuted_without_searching_the_board) {
    Queens model(500, hopeless);
    for (const int row : {497, 498, 499}) Gecode::dom(model, model.q[row], 0, 9);
    Gecode::rel(model, model.q[497] == model.q[498] + 1 || model.q[498] == model.q[499] + 1);
    Gecode::Search::NodeStop stop(100'000);
    QS<Queens> engine(&model, stopped_by(stop));
    BOOST_TEST(engine.next() == nullptr);
    BOOST_TEST(!engine.stopped());
}

BOOST_AUTO_TEST_CASE(a_loose_constraint_on_every_queen_is_met_by_steering) {
    constexpr int n = 600;
    Queens model(n, hopeless);
    for (int row = 0; row + 1 < n; ++row) {
        Gecode::rel(model, Gecode::abs(model.q[row] - model.q[row + 1]) > 12);
    }
    solve_locally(model);
}

BOOST_AUTO_TEST_CASE(steering_copes_with_a_quarter_of_the_queens_refused) {
    constexpr int n = 500;
    Queens model(n, hopeless);
    for (int row = 0; row < n; row += 2) Gecode::rel(model, model.q[row] < model.q[row + 1]);
    solve_locally(model);
}

BOOST_AUTO_TEST_CASE(a_chain_of_inequalities_is_not_squeezed) {
    Queens model(1000, hopeless);
    Gecode::rel(model, model.q.slice(0, 1, 30), Gecode::IRT_LE);
    solve_locally(model);
}

BOOST_AUTO_TEST_CASE(steering_frees_the_queens_that_oppose_a_suspect) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        Queens model(4000, hopeless);
        for (int row = 0; row < 420; row += 2) Gecode::rel(model, model.q[row] < model.q[row + 1]);
        Report last;
        solve_locally(model, {.seed = seed, .on_report = [&](const Report& now) { last = now; }});
        BOOST_TEST(last.proposals <= 6U);
    }
}

BOOST_AUTO_TEST_CASE(side_constraints_on_a_lean_board_that_is_nearly_full) {
    constexpr int n = 20'000;
    constexpr int open_rows = 400;
    const Placement known = solve(n).placement;
    Queens model(n, hopeless);
    Gecode::PropagatorGroup::all.kill(model);
    queens(model, model.q);
    for (int row = 0; row < n; ++row) {
        if (row % (n / open_rows) != 0)
            Gecode::rel(model, model.q[row] == static_cast<int>(known[row]));
    }
    for (int row = 0; row < 500; row += 100) {
        const bool ascending = known[row] < known[row + 50];
        Gecode::rel(model, model.q[row], ascending ? Gecode::IRT_LE : Gecode::IRT_GR,
                    model.q[row + 50]);
    }
    solve_locally(model);
}

BOOST_AUTO_TEST_CASE(failures_among_further_variables_reach_the_stop_object) {
    Queens model(50);
    // With easy = 0 all pigeons are 0; with easy = 1 they need twelve holes of eleven.
    const Gecode::BoolVar easy(model, 0, 1);
    const Gecode::IntVarArgs pigeons(model, 12, 0, 10);
    for (int i = 0; i < pigeons.size(); ++i) {
        Gecode::rel(model, easy || pigeons[i] == 0);
        for (int j = 0; j < i; ++j) Gecode::rel(model, !easy || pigeons[i] != pigeons[j]);
    }
    Gecode::branch(model, easy, Gecode::BOOL_VAL_MIN());
    Gecode::branch(model, pigeons, Gecode::INT_VAR_NONE(), Gecode::INT_VAL_MIN());
    Gecode::Search::FailStop stop(1000);
    QS<Queens> engine(&model, stopped_by(stop), {.complete = false});
    BOOST_TEST(holds_solution(std::unique_ptr<Queens>(engine.next())));
    BOOST_TEST(engine.next() == nullptr);
    BOOST_TEST(engine.statistics().fail == 1001U);
}

BOOST_AUTO_TEST_CASE(a_completion_is_solved_around_its_pins) {
    const Placement known = solve(400).placement;
    Problem problem{.n = 400};
    for (Index row = 0; row < 400; row += 2) problem.placed.push_back({row, known[row]});
    models::CompletionQueens model(problem, hopeless);
    BOOST_TEST(verify(problem, placement_of(solve_locally(model)->q)).valid);
}

BOOST_AUTO_TEST_CASE(a_board_without_a_solution_is_refuted_by_the_core) {
    // The last three rows share two columns, which input order would notice only after ages.
    Problem problem{.n = 60};
    for (const Index row : {20U, 40U, 59U}) problem.domains.push_back({row, {{57, 58}}});
    models::CompletionQueens model(problem, hopeless);
    Gecode::Search::NodeStop stop(200'000);
    // A group alone, with no code that could switch it off, costs no proof.
    Gecode::PropagatorGroup().move(model, Gecode::PropagatorGroup::def);
    QS<models::CompletionQueens> engine(&model, stopped_by(stop));
    BOOST_TEST(engine.next() == nullptr);
    BOOST_TEST(!engine.stopped());
    BOOST_TEST((engine.report().proof == Source::exact_search));
}

BOOST_AUTO_TEST_CASE(a_warm_start_that_is_a_solution_comes_back) {
    const Placement known = solve(200, {.seed = 99}).placement;
    Queens plain(200, hopeless);
    BOOST_TEST((placement_of(solve_locally(plain, {.warm_start = known})->q) == known));

    // Pins in the first rows and the first columns shift the board that the engine sees.
    Problem problem{.n = 200};
    for (Index row = 0; row < 200; ++row) {
        if (row < 12 || known[row] < 12) problem.placed.push_back({row, known[row]});
    }
    models::CompletionQueens pinned(problem);
    BOOST_TEST((placement_of(solve_locally(pinned, {.warm_start = known})->q) == known));
}

BOOST_AUTO_TEST_CASE(side_constraints_leave_most_of_a_partial_warm_start) {
    constexpr int n = 200;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const Placement known = solve(n, {.seed = seed}).placement;
        Placement suggested = known;
        std::fill_n(suggested.begin(), n / 2, n);
        Queens model(n, hopeless);
        if (seed % 2 == 0) {
            Gecode::rel(model, model.q[3] == static_cast<int>(known[3]));
            Gecode::rel(model,
                        model.q[50] + model.q[51] == static_cast<int>(known[50] + known[51]));
            Gecode::rel(model, model.q[150] != model.q[151] + 1);
        } else {
            for (int row = 0; row + 1 < n; ++row) {
                const int apart = std::abs(static_cast<int>(known[row] - known[row + 1]));
                if (apart > 6) Gecode::rel(model, Gecode::abs(model.q[row] - model.q[row + 1]) > 6);
            }
        }
        const Placement found = placement_of(solve_locally(model, {.warm_start = suggested})->q);
        int kept = 0;
        for (int row = 0; row < n; ++row) kept += found[row] == suggested[row] ? 1 : 0;
        BOOST_TEST(kept >= 80);
    }
}

BOOST_AUTO_TEST_CASE(the_observer_follows_a_conflicting_warm_start_down_to_no_collisions) {
    Placement diagonal(300);
    for (Index row = 0; row < 300; ++row) diagonal[row] = row;
    std::vector<Progress> seen;
    Queens model(300, hopeless);
    solve_locally(model, {.warm_start = diagonal,
                          .observer = [&](const Progress& now) { seen.push_back(now); }});
    BOOST_TEST(std::any_of(seen.begin(), seen.end(), [](const Progress& progress) {
        return progress.phase == Phase::repair && progress.collisions > 0;
    }));
    BOOST_TEST(seen.back().collisions == 0U);
}

BOOST_AUTO_TEST_CASE(named_queens_that_are_no_queens_still_give_the_models_solutions) {
    Queens model(3);
    Gecode::PropagatorGroup::all.kill(model);
    QS<Queens> engine(&model, {}, {.queens = [](Gecode::Space& space) {
        return Gecode::IntVarArgs(static_cast<Queens&>(space).q);
    }});
    int count = 0;
    while (resume(engine)) ++count;
    BOOST_TEST(count == 27);
}

BOOST_AUTO_TEST_CASE(weights_are_minimised_and_maximised_far_beyond_chance) {
    constexpr int n = 100;
    const models::Weights weights = models::random_weights(n, 3);
    Gecode::Search::NodeStop stop(50'000);
    models::WeightedQueens lightest(weights);
    const std::unique_ptr<models::WeightedQueens> least(qsbab(&lightest, stopped_by(stop)));
    BOOST_TEST_REQUIRE(holds_solution(least));
    BOOST_TEST(least->total.val() < 100 * n);
    Heaviest heaviest(weights);
    const std::unique_ptr<Heaviest> most(qsbab(&heaviest, stopped_by(stop)));
    BOOST_TEST_REQUIRE(holds_solution(most));
    BOOST_TEST(most->total.val() > 900 * n);
}

BOOST_AUTO_TEST_CASE(a_tight_bound_on_the_weights_is_met_by_an_auction) {
    constexpr int n = 200;
    models::WeightedQueens model(models::random_weights(n, 5), hopeless);
    Gecode::rel(model, model.total, Gecode::IRT_LQ, 50 * n);
    solve_locally(model);
}

BOOST_AUTO_TEST_CASE(any_constrain_is_improved_to_a_proved_optimum) {
    Rightmost model(300);
    Gecode::Search::NodeStop stop(200'000);
    QSBAB<Rightmost> engine(&model, stopped_by(stop));
    int best = -1;
    while (const std::unique_ptr<Rightmost> solution{engine.next()}) best = solution->q[7].val();
    BOOST_TEST(best == 299);
    BOOST_TEST(!engine.stopped());
}

BOOST_AUTO_TEST_CASE(without_a_constrain_the_optimiser_enumerates_as_bab_does) {
    Queens model(7);
    QSBAB<Queens> engine(&model);
    std::multiset<Placement> found;
    while (const auto solution = resume(engine)) found.insert(placement_of(solution->q));
    BOOST_TEST(found.size() == 40U);
    BOOST_TEST(std::set(found.begin(), found.end()).size() == 40U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::tests
