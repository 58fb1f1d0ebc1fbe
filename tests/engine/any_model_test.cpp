// The engines on models that are not a board, or not only one.
#include <functional>
#include <set>
#include <sstream>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <gecode/minimodel.hh>

#include "engine/support.hpp"

namespace qs::tests {
namespace {

using namespace Gecode;

// So many variables with these values, and whatever the function posts on them.
class Posted : public IntMinimizeSpace {
public:
    Posted(int size, int least, int most, const std::function<void(Posted&)>& post)
        : x(*this, size, least, most), total(x[0]) {
        post(*this);
        branch(*this, x, INT_VAR_NONE(), INT_VAL_MIN());
    }
    Space* copy() override { return new Posted(*this); }
    [[nodiscard]] IntVar cost() const override { return total; }

    [[nodiscard]] std::vector<int> values() const {
        std::vector<int> all;
        for (const IntVar& variable : x) all.push_back(variable.val());
        return all;
    }

    IntVarArray x;
    IntVar total;

private:
    Posted(Posted& other) : IntMinimizeSpace(other) {
        x.update(*this, other.x);
        total.update(*this, other.total);
    }
};

void post_queens(Space& home, const IntVarArgs& rows) {
    for (const int slope : {0, 1, -1}) distinct(home, IntArgs::create(rows.size(), 0, slope), rows);
}

// For 12 by 12 cells. DFS gets nowhere.
void post_magic_square(Posted& home) {
    const Matrix<IntVarArray> cells(home.x, 12, 12);
    distinct(home, home.x);
    for (int line = 0; line < 12; ++line) {
        linear(home, cells.row(line), IRT_EQ, 870);
        linear(home, cells.col(line), IRT_EQ, 870);
    }
}

// The swap search is the only strategy, and ends after so many failures.
EngineOptions swaps_alone(std::uint64_t seed = 1) {
    return {.seed = seed, .complete = false, .shares = {{"relaxations", 0}}};
}

std::unique_ptr<Posted> first_solution(Posted& model, const EngineOptions& options,
                                       Report& report) {
    Search::FailStop stop(5000);
    QS<Posted> engine(&model, stopped_by(stop), options);
    std::unique_ptr<Posted> solution(engine.next());
    report = engine.report();
    return solution;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(any_model)

BOOST_AUTO_TEST_CASE(the_swap_search_solves_what_dfs_cannot_and_the_report_says_so) {
    Posted model(144, 1, 144, post_magic_square);
    Report report;
    BOOST_TEST_REQUIRE(
        bool(first_solution(model, {.shares = {{"backtracking", 0.01}, {"restarts", 0}}}, report)));
    BOOST_TEST((report.source == Source::swap_search));
    BOOST_TEST(!report.recognised);
    BOOST_TEST(report.decision_variables == 144U);
    std::ostringstream text;
    text << report;
    BOOST_TEST(text.str().find("read:      1 distinct, 24 linear\n") != std::string::npos);
}

BOOST_AUTO_TEST_CASE(boards_only_and_a_named_algorithm_leave_it_to_dfs) {
    Posted model(144, 1, 144, post_magic_square);
    for (const EngineOptions& options :
         {EngineOptions{.boards_only = true}, EngineOptions{.algorithm = Algorithm::qs4}}) {
        Report report;
        BOOST_TEST(!first_solution(model, options, report));
        BOOST_TEST(report.decision_variables == 0U);
        BOOST_TEST(report.counters.swaps_tested == 0U);
    }
}

BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_solutions_however_often_the_search_is_stopped) {
    const auto solutions = [](Search::Stop* stop) {
        Posted model(144, 1, 144, post_magic_square);
        Search::Options search;
        search.stop = stop;
        QS<Posted> engine(&model, search, swaps_alone(7));
        return std::vector{resume(engine)->values(), resume(engine)->values()};
    };
    EveryFewSteps stop(3);
    const auto unstopped = solutions(nullptr);
    BOOST_TEST((unstopped[0] != unstopped[1]));
    BOOST_TEST((unstopped == solutions(&stop)));
}

BOOST_AUTO_TEST_CASE(two_threads_stop_resume_and_repeat_no_solution) {
    Posted model(144, 1, 144, post_magic_square);
    EveryFewSteps stop(5);
    Search::Options search = stopped_by(stop);
    search.threads = 2;
    QS<Posted> engine(&model, search);
    std::set<std::vector<int>> found;
    while (found.size() < 20) BOOST_TEST_REQUIRE(found.insert(resume(engine)->values()).second);
}

BOOST_AUTO_TEST_CASE(rejections_steer_the_swap_search_past_opaque_constraints) {
    // Each holds by chance two times in three.
    Posted model(90, 0, 89, [](Posted& home) {
        distinct(home, home.x);
        for (int i = 0; i < 90; i += 2)
            unary(home, home.x.slice(i, 1, 2), IntArgs{17, 17}, IPL_BASIC);
    });
    Report report;
    BOOST_TEST(bool(first_solution(model, swaps_alone(), report)));
    BOOST_TEST(report.rejected > 0U);
    BOOST_TEST(report.rejected < 500U);
    BOOST_TEST(report.opaque.size() == 1U);
}

BOOST_AUTO_TEST_CASE(values_near_the_limits_are_neither_tabulated_nor_overflow) {
    Posted model(40, Int::Limits::min, Int::Limits::max, [](Posted& home) {
        distinct(home, home.x);
        for (int i = 0; i < 40; i += 2) {
            linear(home, IntArgs{1, -1}, home.x.slice(i, 1, 2), IRT_GQ, Int::Limits::max - i);
        }
    });
    Report report;
    BOOST_TEST(bool(first_solution(model, swaps_alone(), report)));
    BOOST_TEST(report.rejected == 0U);
}

BOOST_AUTO_TEST_CASE(no_constraint_is_lost_in_the_pauses_of_a_long_layout) {
    constexpr int size = 35'000;
    Posted model(size, 0, 4, [](Posted& home) {
        for (const int lag : {1, 2}) {
            for (int i = lag; i < size; ++i) rel(home, home.x[i - lag], IRT_NQ, home.x[i]);
        }
    });
    Report report;
    BOOST_TEST(bool(first_solution(model, swaps_alone(), report)));
    BOOST_TEST(report.rejected == 0U);
}

BOOST_AUTO_TEST_CASE(two_boards_and_a_spare_column_need_no_backtracking) {
    Posted two(600, 0, 299, [](Posted& home) {
        post_queens(home, home.x.slice(0, 1, 300));
        post_queens(home, home.x.slice(300));
    });
    Posted spare(300, 0, 300, [](Posted& home) { post_queens(home, home.x); });
    for (Posted* model : {&two, &spare}) {
        Report report;
        BOOST_TEST(bool(first_solution(*model, {}, report)));
        BOOST_TEST((report.source == Source::swap_search));
    }
}

BOOST_AUTO_TEST_CASE(a_large_second_board_is_not_left_to_a_dive) {
    Posted model(2000, 0, 999, [](Posted& home) {
        post_queens(home, home.x.slice(0, 1, 1000));
        post_queens(home, home.x.slice(1000));
    });
    Report report;
    BOOST_TEST(bool(first_solution(model, {}, report)));
    BOOST_TEST(report.recognised);
    BOOST_TEST(report.proposals == 1U);
}

BOOST_AUTO_TEST_CASE(restarts_prove_what_the_order_of_the_branchers_hides) {
    // Thirty free choices come before five pigeons for four holes.
    Posted model(35, 0, 3, [](Posted& home) { distinct(home, home.x.slice(30)); });
    Search::NodeStop stop(200'000);
    QS<Posted> engine(&model, stopped_by(stop));
    BOOST_TEST(!std::unique_ptr<Posted>(engine.next()));
    BOOST_TEST(!engine.stopped());
    BOOST_TEST((engine.report().proof == Source::restarts));
}

BOOST_AUTO_TEST_CASE(each_of_two_strategies_finds_the_optimum_of_an_assignment) {
    for (const std::string left_out : {"swap search", "relaxations"}) {
        Posted model(20, 0, 19, [](Posted& home) {
            distinct(home, home.x);
            LinIntExpr distance = 0;
            for (int i = 0; i < 20; ++i) distance = distance + abs(home.x[i] - i * 7 % 20);
            home.total = expr(home, distance);
        });
        Search::FailStop stop(20'000);
        QSBAB<Posted> engine(&model, stopped_by(stop),
                             {.shares = {{"backtracking", 0.001}, {"restarts", 0}, {left_out, 0}}});
        int best = 1000;
        while (best > 0) {
            const std::unique_ptr<Posted> solution(engine.next());
            BOOST_TEST_REQUIRE(bool(solution), "without " << left_out << ", it stays at " << best);
            best = solution->total.val();
        }
        BOOST_TEST((engine.report().source != Source::backtracking));
    }
}

BOOST_AUTO_TEST_CASE(suggestions_are_where_the_swap_search_begins) {
    Posted model(50, 0, 49, [](Posted& home) { distinct(home, home.x); });
    std::vector<int> wanted(50);
    for (int i = 0; i < 50; ++i) wanted[i] = i * 7 % 50;
    EngineOptions options = swaps_alone();
    options.suggestions = [&wanted](Space& home) {
        std::vector<Suggestion> all;
        all.reserve(wanted.size());
        for (int i = 0; i < 50; ++i) all.push_back({static_cast<Posted&>(home).x[i], wanted[i]});
        return all;
    };
    Report report;
    const std::unique_ptr<Posted> solution = first_solution(model, options, report);
    BOOST_TEST((solution && solution->values() == wanted));
}

BOOST_AUTO_TEST_CASE(a_strategy_of_the_users_gets_the_integers) {
    struct Descending : CustomStrategy {
        std::vector<int> propose(StrategyCall& call) override {
            std::vector<int> values(call.variables.size());
            for (int i = 0; i < call.variables.size(); ++i) values[i] = -i;
            return values;
        }
    };
    Posted model(3, -2, 0, [](Posted& home) {
        distinct(home, home.x);
        branch(home, BoolVar(home, 0, 1), BOOL_VAL_MIN());
    });
    const NamedStrategy own{"descending", [] { return std::make_unique<Descending>(); }};
    QS<Posted> engine(&model, {},
                      {.complete = false, .strategies = {own}, .own_strategies_only = true});
    for (int flag = 0; flag < 2; ++flag) {
        const std::unique_ptr<Posted> solution(engine.next());
        BOOST_TEST((solution && solution->values() == std::vector{0, -1, -2}));
    }
    BOOST_TEST(!std::unique_ptr<Posted>(engine.next()));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::tests
