#include "core/swaps/search.hpp"

#include <set>
#include <thread>

#include <boost/test/unit_test.hpp>

#include "core/base/helper.hpp"
#include "core/holds.hpp"
#include "core/swaps/sketch.hpp"

namespace qs::detail::swaps {
namespace {

using enum Definition::Function;

// A search whose decision variables are all the variables.
struct Driver {
    explicit Driver(const Sketch& sketch, std::uint64_t seed = 1, Values start = {})
        : context(seed),
          search(make_search(sketch.model, sketch.everything(), std::move(start), context)) {}

    // Empty if none are found within so many more ticks.
    Values next(std::uint64_t ticks = 20'000'000) {
        for (const std::uint64_t end = context.ticks.spent() + ticks;
             context.ticks.spent() < end;) {
            const Search::Step step = search->advance();
            if (step == Search::Step::solved) return search->values();
            if (step == Search::Step::finished) break;
        }
        return {};
    }

    Context context;
    std::unique_ptr<Search> search;
};

// Whether the variables without a value can be given ones that meet the model.
bool can_complete(const Model& model, Values& values, Variable from = 0) {
    while (from < values.size() && values[from] != no_value) ++from;
    if (from == values.size()) return holds(model, values);
    for (const auto [min, max] : model.domain(from)) {
        for (values[from] = min; values[from] <= max; ++values[from]) {
            if (can_complete(model, values, from + 1)) return true;
        }
    }
    values[from] = no_value;
    return false;
}

std::int64_t objective_of(const Model& model, const Values& values) {
    std::int64_t sum = 0;
    for (Index k = 0; k < model.objective->variables.size(); ++k) {
        sum += std::int64_t{model.objective->factors[k]} * values[model.objective->variables[k]];
    }
    return sum;
}

Sketch three_distinct(Index n) {
    Sketch sketch;
    const List xs = sketch.variables(n, 0, static_cast<int>(n) - 1);
    for (const int step : {1, 0, -1}) sketch.distinct(xs, step);
    return sketch;
}

// Cities on a line, in a scrambled order, so that the shortest tour is there and back.
Sketch tour_on_a_line(int n, bool as_circuit) {
    Sketch sketch;
    const List xs = sketch.variables(n, 0, n - 1);
    const std::shared_ptr<int[]> distances(new int[std::size_t{1} * n * n]);
    for (int k = 0; k < n * n; ++k) distances[k] = std::abs(k / n * 7 % n - k % n * 7 % n);
    Objective length;
    for (int i = 0; i < n; ++i) {
        const Variable index = sketch.variable(0, n * n - 1);
        const Variable from = as_circuit ? sketch.variable(i, i) : xs[(i + 1) % n];
        sketch.linear({index, from, xs[i]}, {-1, n, 1}, Relation::equal, 0);
        length.variables.push_back(
            sketch.define(sketch.variable(0, n), element, {index}, distances));
        length.factors.push_back(1);
    }
    as_circuit ? void(sketch.model->add(Circuit{{listed(xs)}})) : sketch.distinct(xs);
    sketch.model->objective = length;
    return sketch;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(swap_search)

BOOST_AUTO_TEST_CASE(solutions_of_random_models_meet_every_record) {
    int solved = 0;
    int missed = 0;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Planted planted = planted_model(seed);
        BOOST_REQUIRE(holds(*planted.model, planted.solution));
        Driver driver(planted, seed);
        std::optional<std::int64_t> best;
        for (int count = 0; count < 3; ++count) {
            Values values = driver.next(count == 0 ? 1'000'000 : 20'000);
            if (values.empty()) {
                missed += count == 0 && driver.context.counters.permutations > 0;
                break;
            }
            if (std::ranges::count(values, no_value) > 5) break;
            BOOST_REQUIRE(can_complete(*planted.model, values));
            solved += count == 0;
            if (!planted.model->objective) continue;
            const std::int64_t objective = objective_of(*planted.model, values);
            BOOST_REQUIRE(!best || objective < *best);
            best = objective;
        }
    }
    BOOST_TEST(solved > 700);
    BOOST_TEST(missed < 20);
}

BOOST_AUTO_TEST_CASE(a_solution_given_as_the_start_breaks_nothing) {
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        const Planted planted = planted_model(seed);
        Driver driver(planted, seed, planted.solution);
        driver.next(5000);
        BOOST_TEST(driver.context.counters.initial_collisions == 0U, "seed " << seed);
    }
}

BOOST_AUTO_TEST_CASE(work_on_a_roomy_model_is_linear) {
    const auto ticks = [](Index n) {
        const Sketch sketch = three_distinct(n);
        Driver driver(sketch);
        BOOST_REQUIRE(holds(*sketch.model, driver.next()));
        return driver.context.ticks.spent();
    };
    BOOST_TEST(ticks(20'000) < 12 * ticks(2000));
}

BOOST_AUTO_TEST_CASE(tied_variables_move_together) {
    constexpr int n = 1000;
    Sketch sketch = three_distinct(n);
    for (Variable x = 0; x < n / 2; ++x)
        sketch.linear({x, n - 1 - x}, {1, 1}, Relation::equal, n - 1);
    BOOST_TEST(holds(*sketch.model, Driver(sketch).next(2'000'000)));
}

BOOST_AUTO_TEST_CASE(one_member_that_cannot_trade_does_not_stop_the_others) {
    Sketch sketch = three_distinct(5000);
    sketch.linear({0, sketch.variable(0, 4)}, {1, -1000}, Relation::equal, 777);
    Driver driver(sketch);
    BOOST_TEST(holds(*sketch.model, driver.next()));
    BOOST_TEST(driver.context.counters.swaps_made < 1000U);
}

BOOST_AUTO_TEST_CASE(two_members_do_not_trade_for_ever) {
    constexpr int n = 200;
    Sketch sketch;
    Random random(1);
    List xs;
    for (int i = 0; i < n; ++i) {
        std::set<int> values{i * 7 % n};
        while (values.size() < 5) values.insert(static_cast<int>(random.below(n)));
        std::vector<Interval> domain;
        domain.reserve(values.size());
        for (const int value : values) domain.push_back({value, value});
        xs.push_back(sketch.model->add_variable(domain));
    }
    sketch.distinct(xs);
    BOOST_TEST(holds(*sketch.model, Driver(sketch).next(2'000'000)));
}

BOOST_AUTO_TEST_CASE(a_division_is_seen_in_an_equality) {
    constexpr int n = 17;
    Sketch sketch;
    const List xs = sketch.variables(n, 0, n - 1);
    sketch.distinct(xs);
    for (const int slope : {1, n - 1}) {
        const List remainders = sketch.variables(n, 0, n - 1);
        for (int i = 0; i < n; ++i) {
            const Variable multiple = sketch.variable(0, n);
            sketch.define(multiple, product, {sketch.variable(0, 1), sketch.variable(n, n)});
            sketch.linear({xs[i], multiple, remainders[i]}, {1, -1, -1}, Relation::equal,
                          -(slope * i % n));
        }
        sketch.distinct(remainders);
    }
    BOOST_TEST(holds(*sketch.model, Driver(sketch).next(2'000'000)));
}

BOOST_AUTO_TEST_CASE(wide_domains_are_not_tabulated) {
    Sketch sketch;
    const List xs = sketch.variables(40, -largest_value, largest_value);
    sketch.distinct(xs);
    for (std::size_t k = 0; k + 2 < xs.size(); k += 3) {
        sketch.linear({xs[k], xs[k + 1], xs[k + 2]}, {3, -2, 1}, Relation::equal, largest_value);
    }
    BOOST_TEST(holds(*sketch.model, Driver(sketch).next(1'000'000)));
}

BOOST_AUTO_TEST_CASE(it_is_finished_where_it_can_do_nothing) {
    Sketch opaque;
    opaque.model->add(Opaque{{listed(opaque.variables(3, 0, 9))}});
    BOOST_CHECK(Driver(opaque).search->advance() == Search::Step::finished);

    Sketch huge;
    const List xs = huge.variables(8, -largest_value, largest_value);
    huge.linear(xs, std::vector(8, largest_value), Relation::at_most, 0);
    BOOST_CHECK(Driver(huge).search->advance() == Search::Step::finished);
}

BOOST_AUTO_TEST_CASE(solutions_differ_and_runs_repeat) {
    const Sketch sketch = three_distinct(30);
    Driver one(sketch, 5);
    Driver other(sketch, 5);
    std::uint64_t events = 0;
    other.context.trace = {[&](const SearchEvent& event) {
                               events += event.square.row < 30 && event.square.column < 30;
                           },
                           Grain::swap};
    std::set<Values> seen;
    for (int k = 0; k < 50; ++k) {
        const Values values = one.next();
        BOOST_REQUIRE(holds(*sketch.model, values) && seen.insert(values).second);
        BOOST_REQUIRE(values == other.next());
    }
    BOOST_TEST(one.context.ticks.spent() == other.context.ticks.spent());
    BOOST_TEST(events == other.context.counters.swaps_made + other.context.counters.permutations);
}

BOOST_AUTO_TEST_CASE(refusals_steer) {
    Sketch sketch = three_distinct(100);
    const Variable unseen = sketch.variable(0, 9);
    Driver driver(sketch);
    // Blind luck would take 4^8 tries.
    for (int tries = 0; tries < 300; ++tries) {
        const Values values = driver.next();
        BOOST_REQUIRE(!values.empty() && values[unseen] == no_value);
        Index suspect = 0;
        while (suspect < 8 && values[suspect] % 4 == 0) ++suspect;
        if (suspect == 8) return;
        driver.search->refuse({&suspect, 1});
    }
    BOOST_FAIL("the opaque constraints were never met");
}

BOOST_AUTO_TEST_CASE(tours_become_shortest) {
    for (const bool as_circuit : {true, false}) {
        const Sketch sketch = tour_on_a_line(30, as_circuit);
        Driver driver(sketch);
        Values values;
        do {
            values = driver.next();
            BOOST_REQUIRE(!values.empty() && holds(*sketch.model, values));
        } while (objective_of(*sketch.model, values) > 58);

        Driver rival(sketch, 2);
        BOOST_REQUIRE(!rival.next().empty());
        rival.search->beat(values);
        BOOST_TEST(rival.next(1'000'000).empty());
    }
}

BOOST_AUTO_TEST_CASE(a_rival_counts_even_if_it_leaves_helper_variables_open) {
    Sketch sketch = tour_on_a_line(30, false);
    Variables decisions = Variables::stepping(30, 1);
    sketch.linear({sketch.variable(0, 99), 0}, {1, 1}, Relation::unequal, 7);
    Context context(1);
    const auto search = make_search(sketch.model, decisions, {}, context);
    Values shortest(30);
    for (int city = 0; city < 30; ++city) shortest[city * 7 % 30] = city;
    search->beat(shortest);
    while (context.ticks.spent() < 1'000'000) {
        BOOST_REQUIRE(search->advance() != Search::Step::solved);
    }
}

BOOST_AUTO_TEST_CASE(no_slice_is_long_even_if_each_move_is_dear) {
    Sketch sketch;
    const List xs = sketch.variables(3000, 0, 2999);
    sketch.distinct(xs);
    Variable total = xs[0];
    for (int i = 1; i < 3000; ++i) {
        const Variable next = sketch.variable(0, 3000 * 3000);
        sketch.linear({next, total, xs[i]}, {-1, 1, 1}, Relation::equal, 0);
        total = next;
    }
    sketch.linear({total}, {1}, Relation::at_most, 5);
    Driver driver(sketch);
    driver.next(1);
    for (int slice = 0; slice < 300; ++slice) {
        const std::uint64_t before = driver.context.ticks.spent();
        driver.search->advance();
        BOOST_REQUIRE(driver.context.ticks.spent() - before < 1'000'000);
    }
    BOOST_TEST(driver.context.counters.swaps_tested > 1000U);
}

BOOST_AUTO_TEST_CASE(a_start_is_not_taken_for_a_solution) {
    const Sketch sketch = tour_on_a_line(30, false);
    const Values all_zero(sketch.model->variable_count(), 0);
    BOOST_TEST(holds(*sketch.model, Driver(sketch, 1, all_zero).next(1'000'000)));
}

BOOST_AUTO_TEST_CASE(a_helper_on_its_own_thread_hands_over_ever_better_tours) {
    const Sketch sketch = tour_on_a_line(40, true);
    Context context(1);
    context.gate = std::make_shared<Gate>();
    const auto search =
        with_helpers(make_search(sketch.model, sketch.everything(), {}, context), 2, context);
    BOOST_REQUIRE(search->advance() == Search::Step::running);
    // This thread takes a slice only to fetch news, so its own search cannot get far.
    for (std::int64_t best = 1000; best > 78;) {
        const Gate::Opening opening(context);
        while (!search->has_news()) std::this_thread::yield();
        if (search->advance() != Search::Step::solved) continue;
        const Values values = search->values();
        BOOST_REQUIRE(holds(*sketch.model, values));
        BOOST_REQUIRE(objective_of(*sketch.model, values) < best);
        best = objective_of(*sketch.model, values);
        search->beat(values);
    }
    BOOST_TEST(context.counters.permutations >= 2U);
}

BOOST_AUTO_TEST_CASE(a_large_lay_out_pauses_and_threads_wait_for_its_end) {
    const Sketch sketch = three_distinct(150'000);
    Context context(1);
    context.gate = std::make_shared<Gate>();
    auto own = make_search(sketch.model, sketch.everything(), {}, context);
    const SingleSearch& first = *own;
    const auto search = with_helpers(std::move(own), 1, context);
    const Gate::Opening opening(context);
    int slices = 0;
    for (; !first.laid_out(); ++slices) BOOST_REQUIRE(search->advance() == Search::Step::running);
    BOOST_TEST(slices > 5);
    // Only the helper's values can come this way.
    while (!search->has_news()) std::this_thread::yield();
    BOOST_REQUIRE(search->advance() == Search::Step::solved);
    BOOST_TEST(holds(*sketch.model, search->values()));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::detail::swaps
