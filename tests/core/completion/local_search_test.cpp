#include <set>
#include <stdexcept>
#include <string>

#include <boost/test/unit_test.hpp>

#include "core/problems.hpp"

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

namespace {

// Stops at every other chance, and counts the stops that come before the first draw.
std::pair<Result, int> solve_with_stops(const Problem& problem) {
    bool stop = false;
    Solver solver(problem, {.stop = [&] { return stop = !stop; }});
    int pauses_before_the_start = 0;
    Result result = solver.next();
    for (; result.status == Status::unknown; result = solver.next()) {
        if (result.counters.draws == 0) ++pauses_before_the_start;
    }
    return {result, pauses_before_the_start};
}

}  // namespace

BOOST_AUTO_TEST_CASE(setting_up_a_large_board_can_be_stopped_and_changes_nothing) {
    const Problem problem{.n = 1'200'000, .placed = {{5, 7}}};
    const auto [result, pauses_before_the_start] = solve_with_stops(problem);
    BOOST_TEST(pauses_before_the_start >= 6);
    BOOST_TEST(verify(problem, result.placement).reason == "");
    BOOST_TEST((result.placement == solve(problem).placement));
}

BOOST_AUTO_TEST_CASE(sorting_out_many_blocked_squares_can_be_stopped) {
    Problem problem{3000};
    Random random(1);
    for (std::size_t i = 0; i < 2 * detail::tuning::items_in_a_piece; ++i) {
        problem.blocked.push_back({random.below(problem.n), random.below(problem.n)});
    }
    const auto [result, pauses_before_the_start] = solve_with_stops(problem);
    BOOST_TEST(pauses_before_the_start >= 20);
    BOOST_TEST(verify(problem, result.placement).reason == "");
}

BOOST_AUTO_TEST_CASE(a_row_that_no_ejection_along_a_column_can_help_does_not_end_the_search) {
    // Only the sums of one solution are left.
    constexpr Index n = 40'000;
    Problem problem{n};
    const Placement witness = solve(n, {.algorithm = Algorithm::qs4}).placement;
    detail::Bits used(detail::diagonal_count(n));
    for (Index row = 0; row < n; ++row) used.set(row + witness[row]);
    for (Index sum = 0; sum < 2 * n - 1; ++sum) {
        if (!used.test(sum)) problem.excluded_diagonals.push_back({.index = sum});
    }
    detail::Context context(1);
    const auto search = make_completion_search(board_of(problem), {}, context);
    while (context.counters.swaps_made < 40'000) BOOST_REQUIRE(search->advance() == Step::running);
}

BOOST_AUTO_TEST_CASE(a_search_that_has_thrown_throws_again) {
    const auto sink = [](const SearchEvent&) { throw std::runtime_error("the disk is full"); };
    detail::Context context(1);
    context.trace = {sink, Grain::start};
    const auto search = make_completion_search(board_of({8, {{0, 0}}}), {}, context);
    for (int call = 0; call < 2; ++call) {
        BOOST_CHECK_THROW(run_until(*search, context, 1'000'000), std::runtime_error);
    }
}

BOOST_AUTO_TEST_CASE(several_threads_give_each_solution_once) {
    const Problem problem{.n = 10, .placed = {{0, 0}}};
    for (const Algorithm algorithm : {Algorithm::automatic, Algorithm::completion}) {
        Solver solver(problem, {.algorithm = algorithm, .threads = 3});
        std::set<Placement> found;
        while (found.size() < 64) {
            const Result result = solver.next();
            BOOST_REQUIRE(verify(problem, result.placement).reason.empty());
            BOOST_REQUIRE(found.insert(result.placement).second);
        }
        BOOST_TEST(solver.next().placement.empty());
    }
}

BOOST_AUTO_TEST_CASE(solves_small_problems_and_claims_no_proof) {
    Random random(2);
    for (int round = 0; round < 500; ++round) {
        const Problem problem = small_problem(random);
        if (!brute_force(problem).empty()) {
            complete_locally(problem, 100'000);
        } else if (without_pauses(detail::reduce(problem))) {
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

}  // namespace qs::test
