// The differential test on boards with many open rows, where the engine, the exact search and
// qs::queens each take other paths. The rows are narrow, so that DFS can still list all solutions.
#include <algorithm>
#include <set>

#include <boost/test/unit_test.hpp>

#include "engine/support.hpp"
#include "models/completion.hpp"

namespace qs::tests {
namespace {

// Each row may take its column in one solution, in a few others nearby, and one or two at random.
Problem planted_problem(Index n, Random& random) {
    Board board(n);
    for (const Index column : solve(n, {.seed = random.next()}).placement) board.place(column);
    Problem problem{.n = n};
    const auto allow = [&](Index row, Index column) {
        problem.domains[row].columns.push_back({column, column});
    };
    for (Index row = 0; row < n; ++row) {
        problem.domains.push_back({row});
        allow(row, board.placement()[row]);
        allow(row, (board.placement()[row] + 1 + random.below(n - 1)) % n);
        if (n < 100) allow(row, random.below(n));
    }
    for (Index tries = 0, swaps = 0; tries < 100 * n && swaps < 4; ++tries) {
        const Index a = random.below(n);
        const Index b = random.below(n);
        if (a == b || board.swap_delta(a, b) != 0) continue;
        board.swap(a, b);
        ++swaps;
        for (const Index row : {a, b}) allow(row, board.placement()[row]);
    }
    return problem;
}

class Planted : public models::CompletionQueens {
public:
    Planted(const Problem& problem, bool lean, bool side_constraint) : CompletionQueens(problem) {
        if (lean) {
            Gecode::PropagatorGroup::all.kill(*this);
            queens(*this, q);
        }
        if (side_constraint) {
            Gecode::linear(*this, Gecode::IntArgs::create(q.size(), 1), q, Gecode::IRT_NQ, 0);
        }
    }
    Gecode::Space* copy() override { return new Planted(*this); }
    bool master(const Gecode::MetaInfo& info) override {
        info.nogoods().post(*this);
        return true;
    }

private:
    Planted(Planted& other) = default;
};

std::multiset<Placement> all_placements(Gecode::Search::Base<Planted>& engine) {
    std::multiset<Placement> found;
    while (const auto solution = resume(engine)) {
        found.insert(models::placement_of(solution->q));
        BOOST_TEST_REQUIRE(found.size() < 500U);
    }
    return found;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(differential)

BOOST_AUTO_TEST_CASE(planted_boards_have_the_solutions_of_dfs) {
    Random random(1);
    for (const Index n : {40, 70, 130, 262, 600}) {
        for (std::uint64_t variant = 0; variant < 4; ++variant) {
            BOOST_TEST_INFO_SCOPE("n = " << n << ", variant " << variant);
            const Problem problem = planted_problem(n, random);
            const bool side_constraint = variant % 2 == 1;
            Planted reference(problem, false, side_constraint);
            Gecode::DFS<Planted> dfs(&reference);
            const std::multiset<Placement> expected = all_placements(dfs);
            BOOST_TEST(expected.size() > 1U);

            // With hundreds of open rows qs::queens prunes nothing, which no DFS survives.
            Planted model(problem, variant >= 2 && n < 300, side_constraint);
            EveryFewSteps stop(5);
            QS<Planted> engine(&model, stopped_by(stop), {.seed = variant});
            BOOST_TEST((all_placements(engine) == expected));
            BOOST_TEST(engine.report().open_rows == n);
            BOOST_TEST(engine.report().backtracking_solutions < expected.size());

            if (variant > 0) continue;
            Gecode::Search::Options options;
            options.cutoff = Gecode::Search::Cutoff::geometric(10, 1.5);
            options.nogoods_limit = 1000;
            Gecode::RBS<Planted, QS> restarts(&model, options);
            const std::multiset<Placement> repeated = all_placements(restarts);
            BOOST_TEST((std::set(repeated.begin(), repeated.end()) ==
                        std::set(expected.begin(), expected.end())));
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::tests
