// The engine inside RBS and PBS, and with threads.
#include <set>

#include <boost/test/unit_test.hpp>

#include "engine/support.hpp"
#include "models/weighted.hpp"

namespace qs::tests {
namespace {

using models::placement_of;
using models::Queens;
using models::WeightedQueens;

Gecode::Search::Options restarting_after(unsigned long failures) {
    Gecode::Search::Options options;
    options.cutoff = Gecode::Search::Cutoff::constant(failures);
    return options;
}

Gecode::Search::Options portfolio(double threads) {
    Gecode::Search::Options options;
    options.assets = 2;
    options.threads = threads;
    return options;
}

int best_total(Gecode::Search::Base<WeightedQueens>& engine) {
    int best = std::numeric_limits<int>::max();
    while (const auto solution = resume(engine)) {
        BOOST_TEST_REQUIRE(solution->total.val() < best);
        best = solution->total.val();
    }
    return best;
}

// With a filter on its first brancher, which keeps the engine from recognising the board.
void hide_the_board(Queens& model) {
    Gecode::BrancherGroup::all.kill(model);
    Gecode::branch(
        model, model.q, Gecode::INT_VAR_NONE(), Gecode::INT_VAL_MIN(),
        [](const Gecode::Space&, const Gecode::IntVar&, int row) { return row % 2 == 0; });
    Gecode::branch(model, model.q, Gecode::INT_VAR_NONE(), Gecode::INT_VAL_MIN());
}

void check_incomplete_assets(double threads) {
    const EngineOptions incomplete{.complete = false};
    for (const bool hidden : {false, true}) {
        for (const bool beside_dfs : {false, true}) {
            for (const bool solvable : {false, true}) {
                Queens model(8);
                if (!solvable) Gecode::linear(model, model.q, Gecode::IRT_EQ, 29);
                if (hidden) hide_the_board(model);
                Gecode::SEBs builders(
                    {beside_dfs ? Gecode::dfs<Queens>() : qs<Queens>({}, incomplete),
                     qs<Queens>({}, incomplete)});
                Gecode::PBS<Queens> engine(&model, builders, portfolio(threads));
                std::unique_ptr<Queens> solution(engine.next());
                BOOST_TEST(holds_solution(solution) == solvable);
                BOOST_TEST(!engine.stopped());
            }
        }
    }
}

// Each restart searches another block of values, all of which are solutions.
class Blocks : public Gecode::Space {
public:
    static constexpr int block_size = 1000;

    Blocks() : value(*this, 0, 1000 * block_size) {
        Gecode::branch(*this, value, Gecode::INT_VAL_MIN());
    }
    Gecode::Space* copy() override { return new Blocks(*this); }
    bool master(const Gecode::MetaInfo& /*info*/) override {
        ++block_;
        return true;
    }
    bool slave(const Gecode::MetaInfo& /*info*/) override {
        Gecode::dom(*this, value, block_ * block_size, (block_ + 1) * block_size - 1);
        return false;
    }

    Gecode::IntVar value;

private:
    Blocks(Blocks& other) : Space(other), block_(other.block_) { value.update(*this, other.value); }

    int block_ = 0;
};

// The second restart only tries out one solution.
class Probing : public Queens {
public:
    Probing() : Queens(8) {}
    Gecode::Space* copy() override { return new Probing(*this); }
    bool slave(const Gecode::MetaInfo& info) override {
        if (info.restart() != 1) return true;
        int row = 0;
        for (const int column : {0, 4, 7, 5, 2, 6, 1, 3})
            Gecode::rel(*this, q[row++], Gecode::IRT_EQ, column);
        return false;
    }

private:
    Probing(Probing& other) = default;
};

void check_portfolios(double threads) {
    Queens large(2000);
    Gecode::PBS<Queens, QS> assets(&large, portfolio(threads));
    std::set<Placement> found;
    for (int count = 0; count < 6; ++count) {
        const auto solution = resume(assets);
        BOOST_TEST_REQUIRE(holds_solution(solution));
        found.insert(placement_of(solution->q));
    }
    BOOST_TEST(found.size() == 6U);

    Queens unsolvable(3);
    Gecode::PBS<Queens, QS> refuting(&unsolvable, portfolio(threads));
    BOOST_TEST(!resume(refuting));

    WeightedQueens weighted(models::random_weights(9, 1));
    Gecode::BAB<WeightedQueens> bab(&weighted);
    Gecode::SEBs builders({qsbab<WeightedQueens>(), qsbab<WeightedQueens>({}, {{.seed = 2}})});
    Gecode::PBS<WeightedQueens> optimising(&weighted, builders, portfolio(threads));
    BOOST_TEST(best_total(optimising) == best_total(bab));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(meta_engines)

BOOST_AUTO_TEST_CASE(restarts_let_a_large_board_finish_and_do_not_replay) {
    Queens model(5000);
    Gecode::RBS<Queens, QS> engine(&model, restarting_after(1));
    const auto first = resume(engine);
    const auto second = resume(engine);
    BOOST_TEST_REQUIRE((holds_solution(first) && holds_solution(second)));
    BOOST_TEST((placement_of(first->q) != placement_of(second->q)));
}

BOOST_AUTO_TEST_CASE(a_cutoff_that_lets_dfs_prove_unsolvability_lets_qs_too) {
    Queens model(3);
    Gecode::RBS<Queens, QS> engine(&model, restarting_after(10));
    BOOST_TEST(engine.next() == nullptr);
    BOOST_TEST(!engine.stopped());
    BOOST_TEST(engine.statistics().restart > 0U);
}

BOOST_AUTO_TEST_CASE(an_incomplete_engine_gives_up_under_restarts_too) {
    Carrying incomplete(3, {.complete = false});
    Gecode::RBS<Carrying, QS> engine(&incomplete, restarting_after(100));
    BOOST_TEST(engine.next() == nullptr);
    BOOST_TEST(engine.stopped());
}

BOOST_AUTO_TEST_CASE(a_probe_that_is_a_solution_does_not_end_an_enumeration) {
    Probing model;
    Gecode::Search::Options options = restarting_after(1000);
    options.nogoods_limit = 128;
    Gecode::RBS<Probing, QS> engine(&model, options);
    std::set<Placement> found;
    while (const auto solution = resume(engine)) found.insert(placement_of(solution->q));
    BOOST_TEST(found.size() == 92U);
}

BOOST_AUTO_TEST_CASE(an_incomplete_asset_neither_hangs_nor_ends_a_portfolio) {
    check_incomplete_assets(1);
}

BOOST_AUTO_TEST_CASE(an_incomplete_asset_with_a_stop_object_never_backtracks) {
    Queens model(3);
    Gecode::Search::FailStop stop(30'000);
    const EngineOptions incomplete{.complete = false};
    Gecode::SEBs builders(
        {qs<Queens>(stopped_by(stop), incomplete), qs<Queens>(stopped_by(stop), incomplete)});
    Gecode::PBS<Queens> engine(&model, builders, portfolio(1));
    BOOST_TEST(engine.next() == nullptr);
    BOOST_TEST(engine.stopped());
    BOOST_TEST(engine.statistics().depth == 0U);
}

BOOST_AUTO_TEST_CASE(restarts_with_nogoods_reach_the_optimum) {
    WeightedQueens model(models::random_weights(9, 2));
    Gecode::BAB<WeightedQueens> bab(&model);
    Gecode::Search::Options options;
    options.cutoff = Gecode::Search::Cutoff::luby(10);
    options.nogoods_limit = 16;
    Gecode::RBS<WeightedQueens, QSBAB> engine(&model, options);
    BOOST_TEST(best_total(engine) == best_total(bab));
}

BOOST_AUTO_TEST_CASE(sequential_portfolios_work) { check_portfolios(1); }

BOOST_AUTO_TEST_CASE(assets_with_the_same_options_take_different_paths) {
    // A slice of one failure makes both assets run to their first solution, sooner or later.
    std::set<std::uint64_t> draws_of_first_solutions;
    const EngineOptions options{.on_report = [&](const Report& report) {
        if (report.solutions == 1) draws_of_first_solutions.insert(report.counters.draws);
    }};
    Queens model(12);
    Gecode::SEBs builders({qs<Queens>({}, options), qs<Queens>({}, options)});
    Gecode::Search::Options slices;
    slices.slice = 1;
    Gecode::PBS<Queens> engine(&model, builders, slices);
    for (int count = 0; count < 50; ++count) BOOST_TEST_REQUIRE(holds_solution(resume(engine)));
    BOOST_TEST(draws_of_first_solutions.size() >= 2U);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(threads)

BOOST_AUTO_TEST_CASE(threaded_portfolios_work) { check_portfolios(2); }

BOOST_AUTO_TEST_CASE(incomplete_assets_end_on_threads_too) { check_incomplete_assets(2); }

BOOST_AUTO_TEST_CASE(no_solution_comes_from_before_a_restart) {
    Blocks model;
    Gecode::Search::Options options = restarting_after(1000);
    options.threads = 2;
    Gecode::RBS<Blocks, QS> engine(&model, options);
    for (int block = 0; block < 200; ++block) {
        BOOST_TEST_REQUIRE(resume(engine)->value.val() / Blocks::block_size == block);
    }
}

BOOST_AUTO_TEST_CASE(threaded_backtracking_gives_every_solution_once) {
    Queens model(10);
    Gecode::Search::Options options;
    options.threads = 2;
    QS<Queens> engine(&model, options);
    std::multiset<Placement> found;
    while (const auto solution = resume(engine)) found.insert(placement_of(solution->q));
    BOOST_TEST(found.size() == 724U);
    BOOST_TEST(std::set(found.begin(), found.end()).size() == 724U);
}

BOOST_AUTO_TEST_CASE(threaded_branch_and_bound_reaches_the_optimum) {
    WeightedQueens model(models::random_weights(11, 4));
    Gecode::BAB<WeightedQueens> bab(&model);
    Gecode::Search::Options options;
    options.threads = 2;
    QSBAB<WeightedQueens> engine(&model, options);
    BOOST_TEST(best_total(engine) == best_total(bab));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::tests
