#include <set>
#include <stdexcept>
#include <string>

#include <boost/test/unit_test.hpp>

#include "core/problems.hpp"
#include "core/schedule/shared_time.hpp"

namespace qs::test {
namespace {

using detail::Step;

// The budget is in ticks for each free row, so this checks the growth without a clock.
Placement complete_locally(const Problem& problem, std::uint64_t ticks_per_row,
                           const Placement& warm_start = {}) {
    detail::Context context(1);
    const auto board = board_of(problem);
    const auto search = make_completion_search(board, {.warm_start = warm_start}, context);
    const std::uint64_t budget = 200'000 + ticks_per_row * board->size();
    BOOST_REQUIRE(run_until(*search, context, budget) == Step::solved);
    Placement placement = expand(problem, *board, search->take_solution());
    BOOST_TEST(verify(problem, placement).reason == "");
    return placement;
}

std::string complaint_about(const Problem& problem) {
    try {
        detail::validate(problem);
    } catch (const std::invalid_argument& error) {
        return error.what();
    }
    return "none";
}

}  // namespace

BOOST_AUTO_TEST_SUITE(reduction)

BOOST_AUTO_TEST_CASE(entries_off_the_board_are_named) {
    BOOST_TEST(complaint_about({0}) == "a board needs at least one row, but n is 0");
    BOOST_TEST(complaint_about({.n = 4, .placed = {{1, 4}}}) ==
               "the queen at row 1, column 4 lies off the 4 by 4 board");
    BOOST_TEST(complaint_about({.n = 4, .blocked = {{4, 0}}}) ==
               "the blocked square at row 4, column 0 lies off the 4 by 4 board");
    BOOST_TEST(complaint_about({.n = 4, .domains = {{4}}}) ==
               "the domain of row 4 lies off the 4 by 4 board");
    BOOST_TEST(complaint_about({.n = 4, .domains = {{0, {{2, 4}}}}}) ==
               "the range 2..4 of row 0 lies off the 4 by 4 board");
    BOOST_TEST(complaint_about({.n = 4, .domains = {{0, {{2, 1}}}}}) ==
               "the range 2..1 of row 0 runs backwards");
    BOOST_TEST(complaint_about({.n = 4, .excluded_diagonals = {{.index = 7}}}) ==
               "the excluded diagonal 7 lies off the 4 by 4 board");
    BOOST_TEST(complaint_about({4, {{3, 3}}, {{3, 3}}, {{3, {{3, 3}}}}, {{.index = 6}}}) == "none");
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(local_search)

BOOST_AUTO_TEST_CASE(solves_small_problems_and_claims_no_proof) {
    Random random(2);
    for (int round = 0; round < 500; ++round) {
        const Problem problem = small_problem(random);
        if (!brute_force(problem).empty()) {
            complete_locally(problem, 100'000);
        } else if (detail::reduce(problem)) {
            detail::Context context(1);
            const auto search = make_completion_search(board_of(problem), {}, context);
            const Step step = run_until(*search, context, 10'000);
            BOOST_CHECK(step == Step::running || step == Step::finished);
        }
    }
}

BOOST_AUTO_TEST_CASE(completes_a_large_board_from_roomy_to_tight) {
    const Index n = 100'000;
    const Placement solution = some_solution(n, 7);
    Random random(3);
    for (const Index free_rows : {99'000, 50'000, 10'000, 1000, 100, 10, 1, 0}) {
        BOOST_TEST_INFO_SCOPE(free_rows << " free rows");
        complete_locally(with_free_rows(solution, free_rows, random), 100);
        Problem block{n};
        for (Index row = free_rows; row < n; ++row) block.placed.push_back({row, solution[row]});
        complete_locally(block, 100);
    }
}

BOOST_AUTO_TEST_CASE(copes_with_narrow_rows_and_many_blocked_squares) {
    Random random(4);
    const Placement solution = some_solution(10'000, 7);
    complete_locally(with_few_columns(solution, 30, random), 2000);

    // Chains that wandered at random would need many times this budget.
    Problem windows{10'000};
    for (Index row = 0; row < windows.n; ++row) {
        const Index first = solution[row] - std::min(solution[row], random.below(80));
        windows.domains.push_back({row, {{first, std::min(first + 80, windows.n - 1)}}});
    }
    complete_locally(windows, 1000);

    Problem blocked{500};
    for (int i = 0; i < 400'000; ++i) {
        blocked.blocked.push_back({random.below(500), random.below(500)});
    }
    complete_locally(blocked, 1000);
}

BOOST_AUTO_TEST_CASE(keeps_a_warm_start_as_far_as_it_can) {
    const Index n = 2000;
    const Placement solution = some_solution(n, 5);
    const Problem problem{.n = n, .blocked = {{0, (solution[0] + 1) % n}}};
    BOOST_CHECK(complete_locally(problem, 100, solution) == solution);

    Placement spoiled = solution;
    spoiled[0] = problem.blocked[0].column;
    spoiled[10] = n + 5;
    spoiled[20] = spoiled[900];
    std::swap(spoiled[30], spoiled[1500]);
    const Placement repaired = complete_locally(problem, 100, spoiled);
    Index moved = 0;
    for (Index row = 0; row < n; ++row) moved += repaired[row] != spoiled[row] ? 1 : 0;
    BOOST_TEST(moved < 100U);

    complete_locally(problem, 100, Placement(n, 0));
}

BOOST_AUTO_TEST_CASE(each_run_gives_another_solution) {
    detail::Context context(1);
    const auto search = make_completion_search(board_of({100, {{0, 0}}}), {}, context);
    std::set<Placement> found;
    for (int run = 0; run < 50; ++run) {
        BOOST_REQUIRE(run_until(*search, context, 10'000'000) == Step::solved);
        found.insert(search->take_solution());
    }
    BOOST_TEST(found.size() == 50U);
}

BOOST_AUTO_TEST_CASE(gives_up_where_there_is_no_solution) {
    const Problem corner{.n = 6, .placed = {{0, 0}}};
    const Result result = solve(corner, {.algorithm = Algorithm::qs4});
    BOOST_CHECK(result.status == Status::unknown);
    BOOST_TEST(result.counters.permutations > 1U);
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(shared_time)

BOOST_AUTO_TEST_CASE(a_roomy_board_never_starts_the_exact_search) {
    Solver solver({.n = 5000, .placed = {{7, 7}}});
    for (int i = 0; i < 100; ++i) {
        const Result result = solver.next();
        BOOST_REQUIRE(result.status == Status::solved);
        BOOST_REQUIRE_EQUAL(result.counters.nodes, 0U);
    }
}

BOOST_AUTO_TEST_CASE(a_small_board_is_handed_over_for_good) {
    detail::Context context(1);
    const auto board = board_of({12});
    const auto search = make_shared_time(
        make_completion_search(board, {}, context), [&] { return make_exact(board, context); }, 12,
        context);
    int unrepeatable = 0;
    while (run_until(*search, context, 100'000'000) == Step::solved) {
        search->take_solution();
        unrepeatable += search->may_repeat() ? 0 : 1;
    }
    BOOST_TEST(unrepeatable > 14'200 - 5);
    BOOST_TEST(context.counters.permutations < 50U);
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
    BOOST_REQUIRE(run_until(*make_exact(board, alone), alone, 100'000'000) == Step::exhausted);
    BOOST_TEST(alone.ticks.spent() > 50'000U);

    detail::Context shared(1);
    const auto search = make_shared_time(
        make_completion_search(board, {}, shared), [&] { return make_exact(board, shared); }, 44,
        shared);
    BOOST_CHECK(run_until(*search, shared, alone.ticks.spent() * 5 / 4 + 40'000) ==
                Step::exhausted);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::test
