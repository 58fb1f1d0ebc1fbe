// What the bound of a model shows of its objective.

#include <functional>
#include <map>
#include <memory>

#include <boost/test/unit_test.hpp>
#include <gecode/minimodel.hh>

#include "engine/read/reading.hpp"

namespace {

using namespace Gecode;
namespace read = qs::engine::read;

// Four different values, and their weighted sum.
struct Bounded : Space {
    IntVarArray x{*this, 5, 0, 100};
    std::function<void(Bounded&)> bound;

    explicit Bounded(std::function<void(Bounded&)> post_bound) : bound(std::move(post_bound)) {
        dom(*this, x.slice(0, 1, 4), 0, 9);
        distinct(*this, x.slice(0, 1, 4));
        rel(*this, x[4] == x[0] + 2 * x[1] + 3 * x[2]);
    }
    Bounded(Bounded& other) : Space(other), x() { x.update(*this, other.x); }
    Space* copy() override { return new Bounded(*this); }
    void constrain(const Space& /*best*/) override { bound(*this); }
};

std::shared_ptr<const qs::detail::Model> bounded_by(std::function<void(Bounded&)> bound) {
    Bounded space(std::move(bound));
    BOOST_REQUIRE(space.status() != SS_FAILED);
    const std::vector<read::IntView> views(space.x.begin(), space.x.end());
    const read::BoundedModel found =
        without_pauses(read::read_bounded(space, views, {}, [&] { space.constrain(space); }));
    BOOST_TEST((!found.model || found.decisions == read::Variables{0, 1, 2, 3, 4}));
    return found.model;
}

using Terms = std::map<qs::detail::Variable, int>;

Terms objective_of(const qs::detail::Model& model) {
    Terms terms;
    for (qs::Index i = 0; model.objective && i < model.objective->variables.size(); ++i) {
        terms[model.objective->variables[i]] = model.objective->factors[i];
    }
    return terms;
}

void expect_objective(std::function<void(Bounded&)> bound, const Terms& terms) {
    const auto model = bounded_by(std::move(bound));
    BOOST_TEST((objective_of(*model) == terms));
    BOOST_TEST(model->constraint_count() == 2U);
    BOOST_TEST((model->min(4) == 0 && model->max(4) == 54 && model->max(0) == 9));
}

}  // namespace

BOOST_AUTO_TEST_SUITE(objectives)

BOOST_AUTO_TEST_CASE(a_limit_on_a_variable_or_a_sum_is_the_objective_and_no_constraint) {
    expect_objective([](Bounded& s) { rel(s, s.x[4], IRT_LE, 20); }, {{4, 1}});
    expect_objective([](Bounded& s) { rel(s, s.x[4] > 53); }, {{4, -1}});
    expect_objective([](Bounded& s) { rel(s, s.x[0], IRT_LE, s.x[1]); }, {{0, 1}, {1, -1}});
    expect_objective([](Bounded& s) { rel(s, s.x[0] - s.x[1] > 3); }, {{0, -1}, {1, 1}});
    expect_objective([](Bounded& s) { rel(s, s.x[0] + 5 * s.x[3] > 7); }, {{0, -1}, {3, -5}});
    expect_objective([](Bounded& s) { rel(s, expr(s, s.x[0] - 2 * s.x[3]), IRT_GR, -4); },
                     {{0, -1}, {3, 2}});
}

BOOST_AUTO_TEST_CASE(the_helpers_of_a_sum_keep_their_definitions) {
    const auto model =
        bounded_by([](Bounded& s) { rel(s, abs(s.x[0] - s.x[1]) + abs(s.x[1] - s.x[2]) < 9); });
    BOOST_TEST(model->constraint_count() == 6U);
    Terms results;
    for (const auto& absolute : model->all<qs::detail::Definition>())
        results[absolute.result()] = 1;
    BOOST_TEST(results.size() == 2U);
    BOOST_TEST((objective_of(*model) == results));
}

BOOST_AUTO_TEST_CASE(any_other_bound_is_ordinary_constraints) {
    const auto hole = bounded_by([](Bounded& s) { rel(s, s.x[3] != 5); });
    BOOST_TEST((!hole->objective && hole->domain(3).size() == 2));
    const auto two_limits = bounded_by([](Bounded& s) { rel(s, s.x.slice(2, 1, 2), IRT_LE, 5); });
    BOOST_TEST((!two_limits->objective && two_limits->max(2) == 4 && two_limits->max(3) == 4));
    const auto two_sums = bounded_by([](Bounded& s) {
        rel(s, s.x[0] + s.x[1] < 12);
        rel(s, s.x[2] + s.x[3] < 12);
    });
    BOOST_TEST((!two_sums->objective && two_sums->constraint_count() == 4));
    BOOST_TEST(!bounded_by([](Bounded& s) { rel(s, s.x[4] < 0); }));
}

BOOST_AUTO_TEST_CASE(a_large_space_is_read_with_pauses_in_which_it_may_be_cloned) {
    Bounded space(nullptr);
    const IntVarArgs more(space, 400, 0, 999);
    for (int i = 0; i < 400; ++i) {
        for (int j = 0; j < i; ++j) rel(space, more[i], IRT_NQ, more[j]);
    }
    BOOST_REQUIRE(space.status() != SS_FAILED);
    const std::vector<read::IntView> views(space.x.begin(), space.x.end());
    auto reading = read::read_bounded(space, views, {}, [&] { rel(space, space.x[4] < 30); });
    BOOST_TEST_REQUIRE(!reading.resume());
    delete space.clone();
    const auto model = without_pauses(std::move(reading)).model;
    BOOST_TEST(model->constraint_count() == 2U + 400 * 399 / 2);
    BOOST_TEST((objective_of(*model) == Terms{{4, 1}}));
}

BOOST_AUTO_TEST_SUITE_END()
