// QS1 to QS4, and parts of one's own, on the free rows and columns of a board.
#include <map>
#include <memory>
#include <set>

#include <boost/test/unit_test.hpp>

#include "core/classic/board_loader.hpp"
#include "core/classic/helpers.hpp"
#include "core/problems.hpp"

namespace qs::test {
namespace {

Problem given_all_but(Index n, Index free_rows, Random& random) {
    return with_free_rows(some_solution(n, random.next()), free_rows, random);
}

std::uint64_t recounted_collisions(const Problem& problem, const detail::OpenBoard& open,
                                   const Board& board) {
    std::vector<Square> queens = problem.placed;
    for (Index slot = 0; slot < board.size(); ++slot) {
        queens.push_back({open.rows[slot], open.columns[board.placement()[slot]]});
    }
    std::set<std::int64_t> sums;
    std::set<std::int64_t> differences;
    for (const auto [row, column] : queens) {
        sums.insert(std::int64_t{row} + column);
        differences.insert(std::int64_t{row} - column);
    }
    return 2 * queens.size() - sums.size() - differences.size();
}

// Written for an empty board: it knows nothing of given queens.
class InOrder : public Start {
    bool advance(Board& board, Slice& /*slice*/) override {
        for (Index column = 0; column < board.size(); ++column) board.place(column);
        return true;
    }
};

}  // namespace

BOOST_AUTO_TEST_SUITE(given_queens)

BOOST_AUTO_TEST_CASE(the_board_counts_collisions_with_the_given_queens) {
    Random random(1);
    for (Index free_rows = 1; free_rows < 20; ++free_rows) {
        const Problem problem = given_all_but(20, free_rows, random);
        const auto open = board_of(problem);
        Board board = detail::BoardLoader::unallocated(open);
        for (std::uint64_t work = 0; !detail::BoardLoader::clear(board, work);) {
        }
        run_part(*random_start(), board, free_rows);
        for (int swaps = 0; swaps < 200; ++swaps) {
            const Index a = random.below(free_rows);
            const Index b = random.below(free_rows);
            const std::uint64_t expected = board.collisions() + board.swap_delta(a, b);
            board.swap(a, b);
            BOOST_TEST_REQUIRE(board.collisions() == expected);
            BOOST_TEST_REQUIRE(board.collisions() == recounted_collisions(problem, *open, board));
            const auto [sum, difference] = board.diagonals(a, board.placement()[a]);
            BOOST_TEST_REQUIRE(sum.index == open->rows[a] + open->columns[board.placement()[a]]);
            BOOST_TEST_REQUIRE(board.attacked(a) ==
                               (board.queens_on(sum) + board.queens_on(difference) > 2));
        }
    }
}

BOOST_AUTO_TEST_CASE(each_algorithm_runs_as_itself) {
    Random random(2);
    // The largest takes several slices to count the given queens' diagonals.
    for (const auto& [n, free_rows] :
         std::map<Index, Index>{{200, 199}, {2000, 1000}, {300'000, 3000}}) {
        const Problem problem = given_all_but(n, free_rows, random);
        std::set<Placement> found;
        for (const Algorithm algorithm : published_algorithms) {
            // With the published C2, QS2 gives up too soon where most queens are given.
            const Result result =
                solve(problem, {.algorithm = algorithm, .constants = {.c2 = 1000}});
            BOOST_TEST(verify(problem, result.placement).valid);
            BOOST_TEST(name(result.algorithm) == name(algorithm));
            const bool draws_safe_columns =
                algorithm == Algorithm::qs3 || algorithm == Algorithm::qs4;
            BOOST_TEST((result.counters.rows_placed > free_rows / 2) == draws_safe_columns);
            found.insert(result.placement);
        }
        BOOST_TEST(found.size() == published_algorithms.size());
    }
}

BOOST_AUTO_TEST_CASE(own_parts_run_and_are_named) {
    Random random(3);
    const Problem problem = given_all_but(1000, 700, random);
    for (const SolveOptions& options :
         {SolveOptions{.start = [] { return std::make_unique<InOrder>(); }},
          SolveOptions{.algorithm = Algorithm::qs1, .start = start_1994, .repair = repair_1994}}) {
        const Result result = solve(problem, options);
        BOOST_TEST(verify(problem, result.placement).valid);
        BOOST_TEST(name(result.algorithm) == "custom");
    }
    BOOST_CHECK_THROW(solve(8, {.algorithm = Algorithm::custom}), std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(a_part_that_did_not_run_is_not_named) {
    class WholeBoard : public Start {
        bool advance(Board& board, Slice& /*slice*/) override {
            for (const Index column : {1, 3, 0, 2}) board.place(column);
            return true;
        }
    };
    SolveOptions options{.algorithm = Algorithm::qs4,
                         .start = [] { return std::make_unique<WholeBoard>(); }};
    BOOST_TEST(name(solve(Problem{4, {{0, 1}}}, options).algorithm) == "completion");
    options.warm_start = {2, 0, 3, 1};
    BOOST_TEST(name(solve(4, options).algorithm) == "qs4");
}

BOOST_AUTO_TEST_CASE(a_warm_start_names_the_whole_boards_columns) {
    Random random(4);
    const Placement solution = some_solution(300, 5);
    const Result result = solve(with_free_rows(solution, 150, random),
                                {.algorithm = Algorithm::qs2, .warm_start = solution});
    BOOST_TEST((result.placement == solution));
    BOOST_TEST(result.counters.swaps_tested == 0U);
}

BOOST_AUTO_TEST_CASE(the_completion_search_takes_over_under_its_own_name) {
    Random random(5);
    const Problem blocked{.n = 100, .blocked = {{0, 0}}};
    const Problem tight = given_all_but(3000, 70, random);
    for (const Problem& problem : {blocked, tight}) {
        const Result result = solve(problem, {.algorithm = Algorithm::qs1});
        BOOST_TEST(verify(problem, result.placement).valid);
        BOOST_TEST(name(result.algorithm) == "completion");
    }
}

BOOST_AUTO_TEST_CASE(a_partial_warm_start_is_kept_where_there_is_room) {
    for (const Index n : {200, 5000}) {
        for (const bool pinned : {false, true}) {
            const Placement solution = some_solution(n, n);
            Placement suggested = solution;
            for (Index row = 0; row < n; row += 2) suggested[row] = n;
            Problem problem{n};
            if (pinned) problem.placed = {{0, solution[0]}};
            const Result result = solve(problem, {.warm_start = suggested});
            BOOST_TEST_REQUIRE(verify(problem, result.placement).valid);
            Index kept = 0;
            for (Index row = 0; row < n; ++row)
                kept += result.placement[row] == suggested[row] ? 1 : 0;
            BOOST_TEST(kept == n / 2);
        }
    }
    // No 6 queens have one in a corner.
    BOOST_TEST(solves(
        6, solve(6, {.algorithm = Algorithm::completion, .warm_start = {0, 6, 6, 6, 6, 6}})));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::test
