// The engine's contract on the plain model: solutions, ownership, stopping and repeatability.
#include <array>
#include <set>
#include <sstream>

#include <boost/mpl/list.hpp>
#include <boost/test/unit_test.hpp>
#include <gecode/minimodel.hh>

#include "engine/support.hpp"

namespace qs::tests {
namespace {

using models::placement_of;
using models::Queens;
using Engines = boost::mpl::list<QS<Queens>, QS1<Queens>, QS2<Queens>, QS3<Queens>, QS4<Queens>>;

// Counts its living copies, and runs out of memory at a chosen one.
class Counted : public Queens {
public:
    struct Census {
        int alive = 0;
        int copies_left = -1;
    };

    Counted(int n, Census& census) : Queens(n), census_(census) { ++census_.alive; }
    ~Counted() override { --census_.alive; }
    Gecode::Space* copy() override {
        if (census_.copies_left-- == 0) throw Gecode::MemoryExhausted();
        return new Counted(*this);
    }

private:
    Counted(Counted& other) : Queens(other), census_(other.census_) { ++census_.alive; }

    Census& census_;
};

class NodeCounter : public Gecode::SearchTracer {
public:
    void init() override { ++inits; }
    void round(unsigned int /*engine*/) override {}
    void skip(const EdgeInfo& /*edge*/) override {}
    void node(const EdgeInfo& /*edge*/, const NodeInfo& /*node*/) override { ++nodes; }
    void done() override { ++dones; }

    int inits = 0;
    int nodes = 0;
    int dones = 0;
};

Placement first_placement(Queens& model, const EngineOptions& options) {
    const std::unique_ptr<Queens> solution(qs(&model, {}, options));
    BOOST_TEST_REQUIRE(holds_solution(solution));
    return placement_of(solution->q);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(promises)

BOOST_AUTO_TEST_CASE_TEMPLATE(every_solution_comes_once, Engine, Engines) {
    constexpr std::array<std::size_t, 10> known{1, 0, 0, 2, 10, 4, 40, 92, 352, 724};
    for (int n = 1; n <= 10; ++n) {
        Queens model(n);
        EveryFewSteps stop(3);
        Engine engine(&model, n % 2 == 0 ? stopped_by(stop) : Gecode::Search::Options());
        std::set<Placement> found;
        while (const auto solution = resume(engine)) {
            BOOST_TEST_REQUIRE(holds_solution(solution));
            BOOST_TEST_REQUIRE(found.insert(placement_of(solution->q)).second);
        }
        BOOST_TEST(found.size() == known.at(n - 1), "n = " << n);
    }
}

BOOST_AUTO_TEST_CASE_TEMPLATE(a_large_board_never_gets_to_backtracking, Engine, Engines) {
    Queens model(5000);
    Engine engine(&model);
    std::set<Placement> found;
    for (int count = 0; count < 5; ++count) {
        const std::unique_ptr<Queens> solution(engine.next());
        BOOST_TEST_REQUIRE(holds_solution(solution));
        BOOST_TEST(solution->status() == Gecode::SS_SOLVED);
        BOOST_TEST(Gecode::PropagatorGroup::all.size(*solution) == 0U);
        found.insert(placement_of(solution->q));
    }
    BOOST_TEST(found.size() == 5U);
    BOOST_TEST(engine.statistics().depth == 0U);
    BOOST_TEST(engine.report().counters.permutations >= 5U);
}

BOOST_AUTO_TEST_CASE(the_report_names_the_algorithm_and_the_source) {
    Queens model(100);
    QS2 engine(&model, Gecode::Search::Options(), EngineOptions{.algorithm = Algorithm::qs4});
    const std::unique_ptr<Queens> solution(engine.next());
    std::ostringstream text;
    text << engine.report();
    BOOST_TEST(text.str().find("100 open queens") != std::string::npos);
    BOOST_TEST(text.str().find("by local search") != std::string::npos);
    BOOST_TEST(text.str().find("qs2") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(with_a_pinned_queen_the_named_algorithm_runs) {
    std::set<Placement> found;
    const auto run = [&found](Queens& model, EngineOptions options) {
        Algorithm reported = Algorithm::automatic;
        options.on_report = [&](const Report& report) { reported = report.algorithm; };
        found.insert(first_placement(model, options));
        return name(reported);
    };
    Queens model(200);
    Gecode::rel(model, model.q[0] == 70);
    for (const Algorithm algorithm :
         {Algorithm::qs1, Algorithm::qs2, Algorithm::qs3, Algorithm::qs4}) {
        BOOST_TEST(run(model, {.algorithm = algorithm}) == name(algorithm));
    }
    BOOST_TEST(run(model, {}) == "completion");
    BOOST_TEST(run(model, {.start = start_1994, .repair = repair_1994}) == "custom");
    BOOST_TEST(found.size() == 6U);

    // Pins at the edge leave the engine a smaller board.
    Queens cornered(200);
    Gecode::rel(cornered, cornered.q[0] == 0 && cornered.q[199] == 5 && cornered.q[9] == 199);
    BOOST_TEST(run(cornered, {.algorithm = Algorithm::qs3}) == "qs3");

    // Parts also complete the board around the queens that Gecode has decided.
    Gecode::rel(model, model.q[1] < model.q[2]);
    BOOST_TEST(run(model, {.repair = qs1_repair}) == "custom");
    Gecode::rel(model, model.q[100] < 50);
    BOOST_TEST(run(model, {.algorithm = Algorithm::qs1}) == "completion");
}

BOOST_AUTO_TEST_CASE(null_failed_and_branchless_spaces_behave_as_under_dfs) {
    const auto compare = [](Queens* model) {
        Gecode::DFS<Queens> dfs(model);
        QS<Queens> engine(model);
        for (int call = 0; call < 2; ++call) {
            const std::unique_ptr<Queens> expected(dfs.next());
            const std::unique_ptr<Queens> actual(engine.next());
            BOOST_TEST((actual == nullptr) == (expected == nullptr));
            BOOST_TEST(!engine.stopped());
            BOOST_TEST(engine.statistics().fail == dfs.statistics().fail);
            BOOST_TEST(engine.statistics().node == dfs.statistics().node);
        }
        BOOST_TEST(!engine.report().reason.empty());
    };
    compare(nullptr);
    Queens failed(8);
    failed.fail();
    compare(&failed);
    Queens branchless(8);
    Gecode::BrancherGroup::all.kill(branchless);
    compare(&branchless);
    Queens solved(1);
    compare(&solved);
}

BOOST_AUTO_TEST_CASE(an_incomplete_engine_gives_up_and_says_so) {
    for (const int n : {2, 3}) {
        Queens model(n);
        QS<Queens> engine(&model, {}, {.complete = false});
        BOOST_TEST(engine.next() == nullptr);
        BOOST_TEST(engine.stopped());
        BOOST_TEST(engine.report().gave_up);
        BOOST_TEST(engine.statistics().depth == 0U);
    }
}

BOOST_AUTO_TEST_CASE(an_incomplete_engine_keeps_trying_until_its_stop_object_fires) {
    Queens model(3);
    Gecode::Search::FailStop stop(50'000);
    QS<Queens> engine(&model, stopped_by(stop), {.complete = false});
    BOOST_TEST(engine.next() == nullptr);
    BOOST_TEST(engine.stopped());
    BOOST_TEST(!engine.report().gave_up);
    BOOST_TEST(engine.statistics().fail == 50'001U);
}

BOOST_AUTO_TEST_CASE(stopping_and_resuming_does_not_change_the_solution) {
    Queens model(50'000);
    EveryFewSteps stop(2);
    QS4<Queens> engine(&model, stopped_by(stop));
    BOOST_TEST(engine.next() == nullptr);
    BOOST_TEST(engine.stopped());
    const auto solution = resume(engine);
    BOOST_TEST(
        (placement_of(solution->q) == first_placement(model, {.algorithm = Algorithm::qs4})));
}

BOOST_AUTO_TEST_CASE(a_seed_fixes_the_placement) {
    Queens model(12);
    // The core's tests pin its placements down.
    BOOST_TEST((first_placement(model, {.seed = 7, .algorithm = Algorithm::qs3}) ==
                solve(12, {.algorithm = Algorithm::qs3, .seed = 7}).placement));
    BOOST_TEST((first_placement(model, {.seed = 7}) != first_placement(model, {.seed = 8})));
}

BOOST_AUTO_TEST_CASE(a_model_carries_options_and_explicit_ones_replace_them) {
    Queens plain(40);
    int reports = 0;
    Carrying model(40, {.seed = 7, .on_report = [&](const Report&) { ++reports; }});
    const std::unique_ptr<Carrying> carried(qs(&model));
    BOOST_TEST((placement_of(carried->q) == first_placement(plain, {.seed = 7})));
    BOOST_TEST((first_placement(model, {.seed = 9}) == first_placement(plain, {.seed = 9})));
    BOOST_TEST(reports == 1);
}

BOOST_AUTO_TEST_CASE(spaces_are_freed_whichever_clone_runs_out_of_memory) {
    for (int copies = 0; copies < 12; ++copies) {
        Counted::Census census{.copies_left = copies};
        Gecode::Search::Options options;
        options.clone = false;
        {
            // Gecode's own DFS loses a space if a clone fails during recomputation.
            QS<Counted> engine(new Counted(8, census), options, {.complete = false});
            BOOST_CHECK_THROW(while (resume(engine)){}, Gecode::MemoryExhausted);
            BOOST_TEST(engine.next() == nullptr);
            BOOST_TEST(engine.stopped());
        }
        BOOST_TEST(census.alive == 0);
    }
}

BOOST_AUTO_TEST_CASE(a_solution_lost_to_a_throwing_callback_is_not_passed_over_in_silence) {
    Queens model(4);
    const auto throw_once = [first = true](const Report&) mutable {
        if (std::exchange(first, false)) throw std::runtime_error("from the callback");
    };
    QS<Queens> engine(&model, {}, {.on_report = throw_once});
    BOOST_CHECK_THROW(engine.next(), std::runtime_error);
    BOOST_TEST(engine.next() == nullptr);
    BOOST_TEST(engine.stopped());
}

BOOST_AUTO_TEST_CASE(bad_options_throw_and_free_an_owned_model) {
    Counted::Census census;
    Gecode::Search::Options options;
    options.clone = false;
    for (const EngineOptions& bad : {EngineOptions{.algorithm = Algorithm::construct},
                                     EngineOptions{.warm_start = {1, 2, 3}}}) {
        BOOST_CHECK_THROW(QS<Counted>(new Counted(8, census), options, bad), std::invalid_argument);
    }
    BOOST_TEST(census.alive == 0);
}

BOOST_AUTO_TEST_CASE(the_model_is_left_as_it_was_and_may_be_deleted) {
    auto model = std::make_unique<Queens>(30);
    QS<Queens> engine(model.get());
    BOOST_TEST(Gecode::PropagatorGroup::all.size(*model) == 3U);
    model.reset();
    BOOST_TEST(holds_solution(resume(engine)));
}

BOOST_AUTO_TEST_CASE(a_tracer_sees_the_backtracking) {
    NodeCounter tracer;
    {
        Gecode::Search::Options options;
        options.tracer = &tracer;
        Queens model(6);
        QS<Queens> engine(&model, options);
        BOOST_TEST(tracer.inits == 1);
        while (resume(engine)) {
        }
    }
    BOOST_TEST(tracer.nodes > 10);
    BOOST_TEST(tracer.dones == 1);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::tests
