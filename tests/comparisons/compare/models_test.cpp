// The benchmarks' models, their plain checks and the plain search must mean the same problems.

#include <algorithm>
#include <memory>
#include <numeric>
#include <set>

#include <boost/test/unit_test.hpp>
#include <gecode/search.hh>

#include "baselines/baselines.hpp"
#include "models/family_model.hpp"
#include "models/weighted.hpp"

namespace qs::models {
namespace {

std::set<Placement> solutions_by_dfs(Family family, int n) {
    FamilyModel model(family, n);
    Gecode::DFS<FamilyModel> search(&model);
    std::set<Placement> all;
    while (const std::unique_ptr<FamilyModel> solution{search.next()}) {
        all.insert(placement_of(solution->q));
    }
    return all;
}

// The values, and all that a swap or one other value makes of them.
std::vector<Placement> neighbours_of(const Placement& values) {
    std::vector<Placement> all;
    for (std::size_t i = 0; i < values.size(); ++i) {
        for (std::size_t j = 0; j <= values.size() + 1; ++j) {
            all.emplace_back(values)[i] = static_cast<Index>(j);
            if (j >= i) continue;
            Placement& swapped = all.emplace_back(values);
            std::swap(swapped[i], swapped[j]);
        }
    }
    return all;
}

template <class Model, class Data, class Cost>
void check_optimum(const Data& data, Index n, Cost cost) {
    Placement values(n);
    std::iota(values.begin(), values.end(), 0);
    std::set<std::uint64_t> costs;
    do {
        if (const auto one = cost(data, values)) costs.insert(*one);
    } while (std::ranges::next_permutation(values).found);

    Model model(data);
    const std::unique_ptr<Model> best(Gecode::bab(&model));
    BOOST_TEST_REQUIRE(!!best);
    BOOST_TEST(best->total.val() == static_cast<int>(*costs.begin()));
    BOOST_TEST((cost(data, placement_of(best->q)) == *costs.begin()));
    BOOST_TEST(!cost(data, Placement(n, 1)));
}

BOOST_AUTO_TEST_SUITE(benchmark_models)

BOOST_AUTO_TEST_CASE(each_family_has_just_the_solutions_that_its_check_accepts) {
    constexpr std::tuple<Family, int, std::size_t> counts[] = {
        {Family::superqueens, 11, 44}, {Family::nightriders, 10, 4},
        {Family::near, 13, 2},         {Family::symmetric, 8, 4},
        {Family::torus, 7, 28},        {Family::spare_column, 4, 12},
        {Family::two_boards, 6, 16},   {Family::magic_square, 3, 8},
        {Family::langford, 7, 52},     {Family::diagonal_latin, 4, 48},
        {Family::costas, 6, 116}};
    for (const auto& [family, n, count] : counts) {
        BOOST_TEST_INFO_SCOPE(name(family));
        const std::set<Placement> solutions = solutions_by_dfs(family, n);
        BOOST_TEST_REQUIRE(solutions.size() == count);
        // Plain queens are the nearest misses of most families.
        std::vector<Placement> candidates = neighbours_of(*solutions.begin());
        candidates.insert(candidates.end(), solutions.begin(), solutions.end());
        for (std::uint64_t seed = 1; seed <= 20 && n > 3; ++seed) {
            candidates.push_back(baselines::textbook_qs4(n, seed));
        }
        for (const Placement& values : candidates) {
            BOOST_TEST_REQUIRE(solves(family, n, values) == solutions.contains(values));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_plain_search_solves_the_same_families) {
    constexpr std::pair<Family, Index> cases[] = {
        {Family::superqueens, 100}, {Family::nightriders, 500},  {Family::near, 100},
        {Family::symmetric, 5},     {Family::torus, 13},         {Family::magic_square, 6},
        {Family::langford, 20},     {Family::diagonal_latin, 10}};
    for (const auto& [family, n] : cases) {
        BOOST_TEST(solves(family, n, baselines::plain_search(family, n, 1, 20)), name(family));
    }
}

BOOST_AUTO_TEST_CASE(the_optimum_of_each_model_is_the_least_of_its_plain_cost) {
    check_optimum<QuadraticAssignment>(random_facilities(6, 1), 6, traffic_of);
    check_optimum<Salesman>(random_cities(7, 1), 7, length_of);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace qs::models
