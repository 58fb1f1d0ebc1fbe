// The schedule's promises, on fake strategies.
#include "core/schedule/scheduler.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include <boost/test/unit_test.hpp>

namespace qs::test {
namespace {

using detail::Outcome;
using detail::Scheduler;

// Each step takes the same work, and every so many have the same outcome.
struct Fake final : detail::Strategy {
    [[nodiscard]] detail::Claim claim() const override { return claimed; }
    Outcome work(std::uint64_t ticks) override {
        offered = ticks;
        context->ticks.charge(step_ticks);
        return period > 0 && ++steps % period == 0 ? outcome : Outcome::nothing_yet;
    }

    detail::Context* context = nullptr;
    detail::Claim claimed{.fades = false};
    std::uint64_t step_ticks = 999;
    std::uint64_t period = 0;
    Outcome outcome = Outcome::solution;
    std::uint64_t steps = 0;
    std::uint64_t offered = 0;
};

struct Table {
    explicit Table(bool optimises = false, std::unique_ptr<CustomSchedule> own = nullptr)
        : scheduler(context, optimises, std::move(own)) {
        scheduler.set_patience(100'000);
        for (std::size_t seat = 0; seat < fakes.size(); ++seat) {
            fakes.at(seat).context = &context;
            scheduler.add_seat("fake");
            scheduler.seat(seat, &fakes.at(seat));
        }
    }

    // Each strategy's part of the next so many ticks.
    std::array<double, 3> parts(std::uint64_t ticks = 20'000'000) {
        std::array<double, 3> spent{};
        const std::uint64_t end = context.ticks.spent() + ticks;
        while (context.ticks.spent() < end) {
            const std::uint64_t before = context.ticks.spent();
            const std::size_t seat = scheduler.whose_turn().value_or(fakes.size());
            scheduler.work();
            spent.at(seat) +=
                static_cast<double>(context.ticks.spent() - before) / static_cast<double>(ticks);
        }
        return spent;
    }

    detail::Context context{1};
    std::array<Fake, 3> fakes;
    Fake& complete = fakes[0];
    Fake& first = fakes[1];
    Fake& second = fakes[2];
    Scheduler scheduler;
};

struct Always final : CustomSchedule {
    explicit Always(std::size_t chosen) : seat(chosen) {}
    Turn next(const std::vector<StrategyReport>& /*strategies*/) override { return {seat, 5000}; }

    std::size_t seat;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(schedule, Table)

BOOST_AUTO_TEST_CASE(an_urgent_strategy_goes_next_and_the_complete_one_is_repaid) {
    second.claimed.urgent = true;
    BOOST_TEST(parts(1'000'000)[2] > 0.99);
    second.claimed.urgent = false;
    BOOST_TEST(parts(900'000)[0] > 0.99);
}

BOOST_AUTO_TEST_CASE(the_complete_strategy_has_half_the_work_at_every_moment) {
    first.period = 1;
    second.step_ticks = 70'000;
    for (int step = 0; step < 20'000; ++step) {
        parts(1);
        BOOST_TEST_REQUIRE(2 * scheduler.reports()[0].ticks + 70'001 >= context.ticks.spent());
    }
    BOOST_TEST(parts()[0] < 0.55);
}

BOOST_AUTO_TEST_CASE(shares_divide_the_work) {
    complete.claimed.share = 2;
    second.claimed.share = 0.25;
    const auto spent = parts();
    BOOST_TEST(spent[0] == 2.0 / 3, boost::test_tools::tolerance(0.03));
    BOOST_TEST(spent[1] == 4 * spent[2], boost::test_tools::tolerance(0.03));
}

BOOST_AUTO_TEST_CASE(the_faster_takes_over_and_the_other_returns_when_it_stalls) {
    first.period = 100;
    second.period = 2;
    auto spent = parts();
    BOOST_TEST(spent[2] > 10 * spent[1]);
    BOOST_TEST(spent[1] > 0.01);

    second.period = 0;
    spent = parts();
    BOOST_TEST(spent[1] > 5 * spent[2]);
    BOOST_TEST(spent[2] > 0.01);
}

BOOST_AUTO_TEST_CASE(so_it_is_with_the_complete_strategy) {
    first.period = 100;
    complete.period = 1;
    BOOST_TEST(parts()[0] > 0.95);
    complete.period = 0;
    BOOST_TEST(parts()[1] > 0.4);
}

BOOST_AUTO_TEST_CASE(many_small_improvements_win_no_turns) {
    Table optimising(true);
    optimising.complete.period = optimising.first.period = 1;
    BOOST_TEST(optimising.parts()[2] > 0.23);
}

BOOST_AUTO_TEST_CASE(a_strategy_that_gets_nowhere_has_ever_fewer_turns_but_never_none) {
    first.claimed.fades = second.claimed.fades = true;
    const double early = parts(2'000'000)[1];
    const double late = parts(100'000'000)[1];
    BOOST_TEST(late < early / 2);
    BOOST_TEST(late > 0.02);

    first.period = 10;
    first.outcome = Outcome::closer;
    BOOST_TEST(parts()[1] > 0.35);
}

BOOST_AUTO_TEST_CASE(the_complete_strategy_can_wait_while_others_make_progress) {
    complete.claimed.head_start = 1'000'000;
    BOOST_TEST(parts(1'000'000)[0] == 0);
    BOOST_TEST(parts(1'000'000)[0] > 0.95);

    complete.claimed.wait_after_progress = 100'000;
    first.period = 10;
    parts(100'000);
    BOOST_TEST(parts()[0] == 0);
    first.period = 0;
    BOOST_TEST(parts()[0] > 0.45);
}

BOOST_AUTO_TEST_CASE(idle_time_cannot_be_saved_up) {
    second.claimed.ready = false;
    BOOST_TEST(parts()[2] == 0);
    second.claimed.ready = true;
    BOOST_TEST(parts(2'000'000)[1] > 0.15);
}

BOOST_AUTO_TEST_CASE(a_strategy_that_gives_up_loses_its_seat) {
    complete.claimed.head_start = 1'000'000'000;
    first.period = second.period = 1;
    first.outcome = second.outcome = Outcome::gave_up;
    BOOST_TEST(parts(1'000'000)[0] > 0.99);
    BOOST_TEST(first.steps == 1U);
    BOOST_TEST(complete.offered == detail::endless_turn);
    complete.claimed.ready = false;
    BOOST_TEST(!scheduler.whose_turn());
}

BOOST_AUTO_TEST_CASE(a_schedule_of_ones_own_is_obeyed_or_refused) {
    Table own(false, std::make_unique<Always>(2));
    BOOST_TEST(own.parts(50'000)[2] == 1, boost::test_tools::tolerance(1e-9));
    BOOST_TEST(own.scheduler.reports()[2].turns == 10U);
    own.second.claimed.ready = false;
    BOOST_CHECK_THROW(own.scheduler.whose_turn(), std::invalid_argument);
    BOOST_CHECK_THROW(Table(false, std::make_unique<Always>(3)).parts(), std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(a_late_strategy_leaves_the_first_ticks_to_the_guaranteed_one) {
    Table table;
    table.fakes[1].claimed.begins_at = table.fakes[2].claimed.begins_at = 1'000'000;
    BOOST_TEST(table.parts(1'000'000)[0] > 0.99);
    BOOST_TEST(table.parts()[0] < 0.52);

    Table alone;
    alone.fakes[0].claimed.ready = alone.fakes[2].claimed.ready = false;
    alone.fakes[1].claimed.begins_at = 1'000'000;
    BOOST_TEST(alone.parts(1'000'000)[1] > 0.99);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::test
