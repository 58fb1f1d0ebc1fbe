#include <cmath>
#include <functional>
#include <limits>

#include <boost/test/unit_test.hpp>

#include <qs/random.hpp>

#include "compare/analysis/growth.hpp"

namespace qs::compare::test {
namespace {

// The sum of twelve uniform numbers is close to normal, with variance 1.
double nearly_normal(Random& random) {
    double sum = -6;
    for (int term = 0; term < 12; ++term) sum += random.below(1'000'000) / 1e6;
    return sum;
}

Costs synthetic(const std::vector<Index>& sizes, const std::function<double(double)>& law,
                double scatter, std::uint64_t seed,
                double limit = std::numeric_limits<double>::infinity()) {
    Random random(seed);
    Costs costs;
    for (const Index n : sizes) {
        for (int run = 0; run < 30; ++run) {
            const double cost = law(n) * std::exp(scatter * nearly_normal(random));
            costs[n].push_back({std::min(cost, limit), cost > limit});
        }
    }
    return costs;
}

const std::vector<Index> wide_sizes{10, 20, 50, 100, 200, 500, 1'000, 2'000, 5'000, 10'000};
const std::vector<Index> narrow_sizes{4, 8, 12, 16, 20, 24, 28, 32, 36, 40};

double cubic(double n) { return 1e-9 * n * n * n; }
double doubling(double n) { return 1e-6 * std::pow(2, n); }

}  // namespace

BOOST_AUTO_TEST_SUITE(analysis)

BOOST_AUTO_TEST_CASE(quantiles_interpolate) {
    const std::vector<Observation> values{{4}, {1}, {3}, {2}};
    BOOST_TEST(quantile(values, 0).value == 1);
    BOOST_TEST(quantile(values, 0.5).value == 2.5);
    BOOST_TEST(quantile(values, 1).value == 4);
}

BOOST_AUTO_TEST_CASE(a_censored_run_is_neither_dropped_nor_taken_for_finished) {
    const Observation one_of_three = quantile({{1}, {2}, {9, true}}, 0.5);
    BOOST_TEST((one_of_three.value == 2 && !one_of_three.censored));
    const Observation two_of_three = quantile({{1}, {9, true}, {9, true}}, 0.5);
    BOOST_TEST((two_of_three.value == 9 && two_of_three.censored));
    BOOST_TEST(quantile({{1}, {9, true}}, 0.5).censored);
    // A quick crash is not a quick run.
    BOOST_TEST(quantile({{0.001, true}, {5}, {7}}, 0).value == 5);
}

BOOST_AUTO_TEST_CASE(a_power_law_survives_with_its_exponent) {
    const Growth growth = fit_growth(synthetic(wide_sizes, cubic, 0.3, 1)).value();
    BOOST_TEST((growth.power.survives() && !growth.exponential.survives()));
    BOOST_TEST(std::abs(growth.power.slope.value - 3) < 0.1);
    BOOST_TEST(growth.log_miss(growth.exponential) > 100);
}

BOOST_AUTO_TEST_CASE(an_exponential_survives_with_its_base) {
    const Growth growth = fit_growth(synthetic(narrow_sizes, doubling, 1, 2)).value();
    BOOST_TEST((growth.exponential.survives() && !growth.power.survives()));
    BOOST_TEST(std::abs(std::exp(growth.exponential.slope.value) - 2) < 0.1);
    BOOST_TEST(growth.log_miss(growth.power) < -std::log(100));
}

BOOST_AUTO_TEST_CASE(the_tested_sizes_have_no_say_in_the_fit) {
    const auto turning = [](double n) { return cubic(n) * (n > 1'000 ? 50 : 1); };
    const Growth growth = fit_growth(synthetic(wide_sizes, turning, 0.3, 1)).value();
    BOOST_TEST(growth.fitted_sizes == (std::vector<Index>{10, 20, 50, 100, 200}));
    BOOST_TEST(std::abs(growth.power.slope.value - 3) < 0.1);
    BOOST_TEST((!growth.power.survives() && !growth.exponential.survives()));
}

BOOST_AUTO_TEST_CASE(intervals_are_narrow_and_mostly_hold_the_truth) {
    const auto holds = [](const Estimate& estimate, double truth) {
        return estimate.low < truth && truth < estimate.high;
    };
    int slopes = 0;
    int predictions = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const LawFit fit = fit_growth(synthetic(wide_sizes, cubic, 0.3, seed)).value().power;
        BOOST_TEST(fit.slope.high - fit.slope.low < 0.4);
        slopes += holds(fit.slope, 3) ? 1 : 0;
        predictions += holds(fit.log_predicted.at(10'000), std::log(cubic(10'000))) ? 1 : 0;
    }
    BOOST_TEST(slopes >= 17);
    BOOST_TEST(predictions >= 17);
}

BOOST_AUTO_TEST_CASE(censoring_does_not_bend_the_fit) {
    Costs costs = synthetic(narrow_sizes, doubling, 1, 3, doubling(30));
    const Growth growth = fit_growth(costs).value();
    BOOST_TEST(growth.largest_finished == 28U);
    BOOST_TEST(std::isinf(growth.log_observed.at(32).high));
    BOOST_TEST((growth.exponential.survives() && !growth.power.survives()));

    for (auto& size : costs) {
        for (Observation& cost : size.second) cost.censored = false;
    }
    BOOST_TEST(!fit_growth(costs).value().exponential.survives());
}

BOOST_AUTO_TEST_CASE(a_censored_median_refutes_only_a_law_below_it) {
    Costs costs = synthetic({10, 20, 30, 40, 50, 60}, cubic, 0.1, 4);
    costs[70].assign(fewest_samples, {cubic(70) / 100, true});
    BOOST_TEST(fit_growth(costs).value().power.survives());
    costs[70].assign(fewest_samples, {cubic(70) * 100, true});
    BOOST_TEST(fit_growth(costs).value().power.refuted_at == 70U);
}

BOOST_AUTO_TEST_CASE(noise_never_leaves_the_wrong_law_alone) {
    const std::vector<Index> sizes{10, 14, 18, 22, 26, 30};
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const Growth tame = fit_growth(synthetic(sizes, cubic, 1, seed)).value();
        BOOST_TEST((tame.power.survives() || !tame.exponential.survives()));
        const Growth steep = fit_growth(synthetic(sizes, doubling, 2, seed)).value();
        BOOST_TEST((steep.exponential.survives() || !steep.power.survives()));
    }
}

BOOST_AUTO_TEST_CASE(says_when_the_data_cannot_tell) {
    const Growth close =
        fit_growth(synthetic({100, 104, 108, 112, 116, 120}, cubic, 0.5, 5)).value();
    BOOST_TEST((close.power.survives() && close.exponential.survives()));
    BOOST_TEST(!fit_growth(synthetic({10, 20, 50, 100, 200}, cubic, 0.1, 7)).has_value());
    BOOST_TEST(!fit_growth(synthetic(wide_sizes, cubic, 0.1, 8, cubic(30))).has_value());
    Costs few = synthetic(wide_sizes, cubic, 0.1, 9);
    for (auto& size : few) size.second.pop_back();
    BOOST_TEST(!fit_growth(few).has_value());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::compare::test
