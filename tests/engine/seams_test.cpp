// What researchers can replace or watch: strategies, shares, the schedule, reports and traces.
#include <algorithm>
#include <limits>
#include <map>
#include <set>

#include <boost/test/unit_test.hpp>

#include "engine/support.hpp"
#include "mentions.hpp"
#include "models/variants.hpp"

namespace qs::tests {
namespace {

using models::Queens;
using models::Variant;
using models::VariantQueens;
using Proposing = std::function<std::vector<int>(StrategyCall&)>;

struct Calling final : CustomStrategy {
    explicit Calling(Proposing given) : function(std::move(given)) {}
    std::vector<int> propose(StrategyCall& call) override { return function(call); }

    Proposing function;
};

NamedStrategy strategy(const Proposing& function, std::string name = "mine") {
    return {std::move(name), [function] { return std::make_unique<Calling>(function); }};
}

std::vector<int> a_solution(StrategyCall& call) {
    const auto n = static_cast<Index>(call.variables.size());
    const Placement placement = solve(n, {.seed = call.random.next()}).placement;
    return {placement.begin(), placement.end()};
}

// Solutions that repeat, placements that are none, and values beyond any domain.
std::vector<int> anything(StrategyCall& call) {
    std::vector<int> values = a_solution(call);
    const std::array<int, 4> first{values[0], values[1], -1, std::numeric_limits<int>::min()};
    values[0] = first.at(call.random.below(4));
    call.ticks = 1;
    return values;
}

struct InRotation final : CustomSchedule {
    Turn next(const std::vector<StrategyReport>& strategies) override {
        do seat = (seat + 1) % strategies.size();
        while (!strategies[seat].ready);
        return {seat, 0};
    }

    std::size_t seat = 0;
};

struct BacktrackingThenOwn final : CustomSchedule {
    Turn next(const std::vector<StrategyReport>& strategies) override {
        return {strategies.front().solutions == 0 ? 0 : strategies.size() - 1, 1000};
    }
};

StrategyReport part(const Report& report, std::string_view name) {
    const auto found =
        std::find_if(report.strategies.begin(), report.strategies.end(),
                     [name](const StrategyReport& each) { return each.name == name; });
    BOOST_TEST_REQUIRE((found != report.strategies.end()));
    return *found;
}

Report of_all_solutions(const EngineOptions& options) {
    Queens model(8);
    QS<Queens> engine(&model, {}, options);
    std::set<Placement> found;
    while (const auto solution = resume(engine)) {
        BOOST_TEST_REQUIRE(holds_solution(solution));
        BOOST_TEST_REQUIRE(found.insert(models::placement_of(solution->q)).second);
    }
    BOOST_TEST(found.size() == 92U);
    return engine.report();
}

std::string refusal(const EngineOptions& options) {
    try {
        of_all_solutions(options);
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
    return "";
}

}  // namespace

BOOST_AUTO_TEST_SUITE(seams)

BOOST_AUTO_TEST_CASE(a_strategy_of_ones_own_replaces_ours_and_is_named) {
    Queens model(500);
    QS<Queens> engine(&model, {},
                      {.strategies = {strategy(a_solution)}, .own_strategies_only = true});
    BOOST_TEST(holds_solution(resume(engine)));
    const Report report = engine.report();
    BOOST_TEST((report.source == Source::custom));
    BOOST_TEST(part(report, "mine").proposals == 1U);
    BOOST_TEST(part(report, "mine").solutions == 1U);
    BOOST_TEST(part(report, "board search").turns == 0U);
}

BOOST_AUTO_TEST_CASE(no_strategy_or_schedule_can_make_the_answer_wrong) {
    const Report report = of_all_solutions({.strategies = {strategy(anything)}, .schedule = [] {
                                                return std::make_unique<InRotation>();
                                            }});
    for (const char* name : {"mine", "board search", "backtracking"}) {
        BOOST_TEST(part(report, name).solutions > 0U, name);
    }
    BOOST_TEST(report.rejected > 0U);
}

BOOST_AUTO_TEST_CASE(a_strategy_sees_the_best_solution_and_can_give_up) {
    int calls_with_best = 0;
    const auto watch = [&](StrategyCall& call) {
        BOOST_TEST(call.variables[0].varimp() == static_cast<Queens&>(call.space).q[0].varimp());
        call.gives_up = call.best != nullptr && static_cast<const Queens*>(call.best)->q.assigned();
        if (call.gives_up)
            BOOST_TEST(call.best_values.at(7) == static_cast<const Queens*>(call.best)->q[7].val());
        calls_with_best += call.gives_up ? 1 : 0;
        return std::vector<int>();
    };
    VariantQueens model(Variant::cost, 3000);
    const std::unique_ptr<VariantQueens> best(
        qsbab(&model, {}, {{.strategies = {strategy(watch)}}}));
    BOOST_TEST(best->cost.val() == 0);
    BOOST_TEST(calls_with_best == 1);
}

// Taking this for a repeat would let the exact search prove a false optimum.
BOOST_AUTO_TEST_CASE(the_bound_can_make_a_better_solution_of_backtrackings_placement) {
    VariantQueens model(Variant::plain, 8);
    model.cost = Gecode::IntVar(model, 0, 1);
    Gecode::branch(model, model.cost, Gecode::INT_VAL_MAX());
    Gecode::Search::NodeStop stop(1000);
    QSBAB<VariantQueens> engine(
        &model, stopped_by(stop),
        {.strategies = {strategy([](StrategyCall& call) { return call.best_values; })},
         .schedule = [] { return std::make_unique<BacktrackingThenOwn>(); }});
    for (const int cost : {1, 0}) {
        const std::unique_ptr<VariantQueens> solution(engine.next());
        BOOST_TEST_REQUIRE((solution && solution->cost.val() == cost));
    }
}

BOOST_AUTO_TEST_CASE(an_incomplete_engine_gives_up_when_no_strategy_gets_anywhere) {
    const auto nothing = [](StrategyCall&) { return std::vector<int>(); };
    for (const auto& own : {std::vector<NamedStrategy>{}, {strategy(nothing)}}) {
        Queens model(50);
        QS<Queens> engine(&model, {},
                          {.complete = false, .strategies = own, .own_strategies_only = true});
        BOOST_TEST(engine.next() == nullptr);
        BOOST_TEST(engine.report().gave_up);
    }
}

BOOST_AUTO_TEST_CASE(shares_shift_the_work) {
    const auto backtracked = [](std::map<std::string, double> shares) {
        return of_all_solutions({.shares = std::move(shares)}).backtracking_solutions;
    };
    BOOST_TEST(backtracked({{"board search", 0}}) == 92U);
    BOOST_TEST(backtracked({}) > 46U);
    BOOST_TEST(backtracked({{"backtracking", 0.001}}) < 46U);
}

BOOST_AUTO_TEST_CASE(the_trace_agrees_with_the_report) {
    std::map<std::pair<std::string, Grain>, std::uint64_t> events;
    const auto sink = [&](const SearchEvent& event) {
        ++events[{std::string(event.strategy), event.grain}];
    };
    const Report report = of_all_solutions({.trace = {sink, Grain::swap}});
    for (const StrategyReport& each : report.strategies) {
        BOOST_TEST((events[{each.name, Grain::turn}] == each.turns));
        BOOST_TEST((events[{each.name, Grain::solution}] == each.solutions));
    }
    BOOST_TEST((events[{"board search", Grain::swap}] == report.counters.swaps_made));
    BOOST_TEST(part(report, "backtracking").solutions == report.backtracking_solutions);
}

BOOST_AUTO_TEST_CASE(misuse_is_named) {
    using testing::mentions;
    const auto too_few = [](StrategyCall&) { return std::vector<int>{1, 2}; };
    BOOST_TEST(
        mentions(refusal({.strategies = {strategy(too_few)}}), "'mine' proposed 2 values for 8"));
    BOOST_TEST(mentions(refusal({.strategies = {{"empty", nullptr}}}), "'empty' was not made"));
    BOOST_TEST(
        mentions(refusal({.strategies = {strategy(anything, "auction")}}), "named 'auction'"));
    BOOST_TEST(
        mentions(refusal({.shares = {{"steer", 1}}}), "there are: backtracking, board search"));
    BOOST_TEST(mentions(refusal({.shares = {{"backtracking", 0}}}), "`complete`"));
    for (const double share : {-1.0, 1e300, std::numeric_limits<double>::quiet_NaN()}) {
        BOOST_TEST(mentions(refusal({.shares = {{"steering", share}}}), "'steering' must be"));
    }
    BOOST_TEST(mentions(refusal({.schedule = [] { return nullptr; }}), "made no schedule"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::tests
