// How the schedule shares a Solver's time between local and exact search.
#include <boost/test/unit_test.hpp>

#include "core/problems.hpp"

namespace qs::test {

BOOST_AUTO_TEST_SUITE(local_and_exact)

BOOST_AUTO_TEST_CASE(a_roomy_board_never_starts_the_exact_search) {
    Solver solver({.n = 5000, .placed = {{7, 7}}});
    for (int i = 0; i < 100; ++i) {
        const Result result = solver.next();
        BOOST_REQUIRE(result.status == Status::solved);
        BOOST_REQUIRE_EQUAL(result.counters.nodes, 0U);
    }
}

BOOST_AUTO_TEST_CASE(a_small_board_is_handed_over_for_good) {
    Solver solver({12});
    int solutions = 0;
    while (solver.next().status == Status::solved) ++solutions;
    BOOST_TEST(solutions == 14'200);
    BOOST_TEST(solver.next().counters.permutations < 100U);
}

BOOST_AUTO_TEST_CASE(repeated_solutions_do_not_starve_the_proof) {
    const Placement solution = some_solution(300, 1);
    Random random(5);
    const Solutions found =
        all_solutions(with_few_columns(solution, 0, random), Algorithm::automatic);
    BOOST_CHECK(found == Solutions{solution});
}

BOOST_AUTO_TEST_CASE(a_proof_costs_little_more_than_the_exact_search) {
    Random random(6);
    Problem problem = with_few_columns(some_solution(44, 1), 6, random);
    for (RowDomain& domain : problem.domains) domain.columns[0] = domain.columns[1];
    problem.domains[0].columns = {{0, 43}};
    const auto board = board_of(problem);
    detail::Context alone(1);
    BOOST_REQUIRE(run_until(*make_exact(board, alone), alone, 100'000'000) ==
                  detail::Step::exhausted);
    BOOST_TEST(alone.ticks.spent() > 50'000U);

    std::uint64_t ticks_at_last_turn = 0;
    const auto sink = [&](const SearchEvent& event) { ticks_at_last_turn = event.ticks; };
    BOOST_CHECK(solve(problem, {.trace = {sink}}).status == Status::unsolvable);
    BOOST_TEST(ticks_at_last_turn < alone.ticks.spent() * 5 / 4 + 40'000);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::test
