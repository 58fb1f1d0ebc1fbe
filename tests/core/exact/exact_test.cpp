#include <algorithm>
#include <functional>
#include <iterator>
#include <numeric>
#include <set>

#include <boost/test/unit_test.hpp>

#include "core/exact/batched_search.hpp"
#include "core/exact/packed_search.hpp"
#include "core/exact/tiers.hpp"
#include "core/problems.hpp"

namespace qs::test {
namespace {

using detail::Step;

// A random board in the packed search's form, with `width` draws for each row and each column.
std::vector<detail::SquareLines> packable_squares(Index n, Index width, Random& random) {
    std::vector<detail::SquareLines> squares;
    std::vector<Index> shifts(n);
    std::iota(shifts.begin(), shifts.end(), Index{0});
    for (Index i = 0; i < width; ++i) {
        std::swap(shifts[i], shifts[i + random.below(n - i)]);
        for (Index row = 0; row < n; ++row) {
            const Index column = (row * 11 + shifts[i]) % n;
            squares.push_back({row, n + column, 2 * n + row + column, 5 * n + row - column});
        }
    }
    return squares;
}

using SquareSets = std::vector<std::vector<detail::SquareId>>;

// What a batched search must find below one node, by plain backtracking.
void extend_plainly(const std::vector<detail::SquareLines>& squares, Index rows,
                    const std::vector<detail::SquareId>& open, std::vector<detail::SquareId> queens,
                    SquareSets& found) {
    if (queens.size() == rows) {
        std::sort(queens.begin(), queens.end());
        return found.push_back(queens);
    }
    const std::size_t row = queens.size();
    queens.emplace_back();
    for (const detail::SquareId queen : open) {
        if (squares[queen][0] != row) continue;
        std::vector<detail::SquareId> rest;
        std::copy_if(open.begin(), open.end(), std::back_inserter(rest), [&](auto square) {
            return std::equal(squares[square].begin(), squares[square].end(),
                              squares[queen].begin(), std::not_equal_to<>());
        });
        queens.back() = queen;
        extend_plainly(squares, rows, rest, queens, found);
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(exact_search)

BOOST_AUTO_TEST_CASE(every_way_agrees_with_brute_force) {
    Random random(1);
    int solvable = 0;
    for (int round = 0; round < 1200; ++round) {
        const Problem problem = small_problem(random);
        const Solutions expected = brute_force(problem);
        BOOST_TEST_INFO_SCOPE("round " << round);
        BOOST_REQUIRE(all_solutions(problem, Algorithm::exact) == expected);
        BOOST_REQUIRE(all_solutions(problem, Algorithm::automatic) == expected);
        const Count counted = count(problem, {.threads = round % 8 == 0 ? 3U : 1U});
        BOOST_REQUIRE(counted.complete);
        BOOST_REQUIRE_EQUAL(counted.solutions, expected.size());
        solvable += expected.empty() ? 0 : 1;
    }
    BOOST_TEST(solvable > 500);
}

BOOST_AUTO_TEST_CASE(empty_boards_match_oeis_a000170) {
    const std::vector<std::size_t> published{1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200};
    for (Index n = 1; n <= published.size(); ++n) {
        BOOST_TEST(all_solutions({n}, Algorithm::exact).size() == published[n - 1]);
    }
}

BOOST_AUTO_TEST_CASE(naucks_puzzle_has_two_solutions) {
    BOOST_TEST(count({.n = 8, .placed = {{3, 1}, {4, 3}}}).solutions == 2U);
}

BOOST_AUTO_TEST_CASE(few_free_rows_of_a_larger_board_agree_with_brute_force) {
    Random random(2);
    for (const Index n : {20, 33, 64, 65, 130}) {
        const Problem problem = with_free_rows(some_solution(n, n), 11, random);
        // With the placed queens as the only columns of their rows, all rows are listed.
        Problem listed{n};
        for (const Square queen : problem.placed) {
            listed.domains.push_back({queen.row, {{queen.column, queen.column}}});
        }
        Problem for_brute_force = problem;
        for (Index row = 0; row < n; ++row) {
            for (const Square queen : problem.placed) {
                const Index apart = std::max(row, queen.row) - std::min(row, queen.row);
                if (apart == 0) continue;
                for (const Index column :
                     {queen.column - apart, queen.column, queen.column + apart}) {
                    if (column < n) for_brute_force.blocked.push_back({row, column});
                }
            }
        }
        const Solutions expected = brute_force(for_brute_force);
        BOOST_REQUIRE(!expected.empty());
        BOOST_CHECK(all_solutions(problem, Algorithm::exact) == expected);
        BOOST_CHECK(all_solutions(listed, Algorithm::exact) == expected);
    }
}

// These are too long for the packed search, so the listed one has to branch and to backtrack.
BOOST_AUTO_TEST_CASE(two_solutions_laid_over_each_other_come_apart) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const Index n = 90;
        const Placement a = some_solution(n, seed);
        const Placement b = some_solution(n, seed + 100);
        Problem problem{n};
        for (Index row = 0; row < n; ++row) {
            problem.domains.push_back({row, {{a[row], a[row]}, {b[row], b[row]}}});
        }
        const Solutions found = all_solutions(problem, Algorithm::exact);
        BOOST_TEST(std::count(found.begin(), found.end(), a) == 1);
        BOOST_TEST(std::count(found.begin(), found.end(), b) == 1);
        for (const Placement& placement : found) BOOST_TEST(verify(problem, placement).valid);
    }
}

BOOST_AUTO_TEST_CASE(packed_boards_of_every_length_keep_their_planted_solution) {
    Random random(7);
    for (Index n = 15; n <= 66; n += 3) {
        const Placement planted = some_solution(n, n);
        const Problem problem = with_few_columns(planted, 5, random);
        const Solutions found = all_solutions(problem, Algorithm::exact);
        BOOST_TEST(std::count(found.begin(), found.end(), planted) == 1);
        BOOST_TEST(count(problem, {.threads = 2}).solutions == found.size());
    }
}

BOOST_AUTO_TEST_CASE(rows_too_wide_to_pack_agree_with_brute_force) {
    Random random(3);
    for (int round = 0; round < 20; ++round) {
        Problem problem = with_few_columns(some_solution(24, round), 3, random);
        problem.domains.resize(20);
        const Solutions expected = brute_force(problem);
        BOOST_CHECK(all_solutions(problem, Algorithm::exact) == expected);
        BOOST_TEST(count(problem, {.threads = 2}).solutions == expected.size());
    }
}

BOOST_AUTO_TEST_CASE(row_by_row_gives_each_solution_once) {
    const Index n = detail::tuning::rows_left_to_list + 3;
    const Placement solution = some_solution(n, 1);
    Random random(4);
    const Problem pinned = with_free_rows(solution, 19, random);
    Problem problem{n};
    std::vector<Index> order = board_of(pinned)->rows;
    for (const Square queen : pinned.placed) {
        problem.domains.push_back({queen.row, {{queen.column, queen.column}}});
        order.push_back(queen.row);
    }
    const auto open = board_of(pinned);
    for (Index slot = 0; slot < open->size(); ++slot) {
        RowDomain domain{open->rows[slot]};
        for (const Index column : open->columns) {
            if (open->open(slot, column)) domain.columns.push_back({column, column});
        }
        problem.domains.push_back(domain);
    }
    detail::Context context(1);
    const auto search = detail::make_row_by_row(board_of(problem), order, context);
    Solutions found;
    while (run_until(*search, context, 1'000'000'000) == Step::solved) {
        found.push_back(search->take_solution());
    }
    std::sort(found.begin(), found.end());
    BOOST_TEST(found.size() > 1U);
    BOOST_CHECK(found == all_solutions(pinned, Algorithm::exact));
}

BOOST_AUTO_TEST_CASE(both_instruction_sets_search_alike) {
    Random random(5);
    std::size_t solutions = 0;
    for (const Index n : {13, 19, 24, 31, 47, 64}) {
        const auto squares = packable_squares(n, std::min<Index>(n - 2, 16), random);
        detail::Context plain_context(1);
        detail::Context wide_context(1);
        const auto plain =
            make_packed_search(squares, n, 6 * n, plain_context, detail::VectorPath::portable);
        const auto wide = make_packed_search(squares, n, 6 * n, wide_context);
        for (int slice = 0; slice < 1500; ++slice) {
            const Step step = plain->advance();
            BOOST_REQUIRE(wide->advance() == step);
            BOOST_REQUIRE_EQUAL(plain_context.ticks.spent(), wide_context.ticks.spent());
            BOOST_REQUIRE_EQUAL(plain_context.counters.nodes, wide_context.counters.nodes);
            if (step != Step::solved) continue;
            BOOST_REQUIRE(plain->queens() == wide->queens());
            ++solutions;
        }
    }
    BOOST_TEST(solutions > 50U);
}

// The nodes range from dead ones to the whole board, whose tree outgrows the first stack.
BOOST_AUTO_TEST_CASE(batches_match_plain_backtracking) {
    constexpr Index n = 10;
    for (const auto path : {detail::VectorPath::portable, detail::fastest_vector_path()}) {
        Random random(8);
        const auto squares = packable_squares(n, n, random);
        std::vector<detail::SquareId> all(squares.size());
        std::iota(all.begin(), all.end(), 0);
        detail::Context context(1);
        detail::BatchedSearch batch(squares, all, 6 * n, context, path);
        SquareSets expected;
        SquareSets found;
        const auto advance = [&] {
            const Step step = batch.advance();
            if (step == Step::solved) found.push_back(batch.queens());
            return step != Step::exhausted;
        };
        for (Index node = 0; node < 600; ++node) {
            const Index tenths = node % 200 == 0 ? 10 : 2 + node % 5;
            std::vector<detail::SquareId> open;
            std::copy_if(all.begin(), all.end(), std::back_inserter(open),
                         [&](auto /*square*/) { return random.below(10) < tenths; });
            extend_plainly(squares, n, open, {}, expected);
            batch.push(
                [&](auto square) { return std::binary_search(open.begin(), open.end(), square); });
            while (batch.busy()) advance();
        }
        while (advance()) {
        }
        std::sort(expected.begin(), expected.end());
        std::sort(found.begin(), found.end());
        BOOST_TEST(expected.size() > 3 * 724U);
        BOOST_CHECK(found == expected);
        // Each branching adds two nodes and one leaf. A root may be dead before it is counted.
        const std::uint64_t leaves = context.counters.failures + found.size();
        BOOST_TEST(leaves - context.counters.nodes / 2 <= 600U);
    }
}

// Long enough for several batches, each below an ancestor that has queens of its own.
BOOST_AUTO_TEST_CASE(a_long_packed_search_gives_each_solution_once) {
    Random random(9);
    const Placement planted = some_solution(56, 1);
    const Problem problem = with_few_columns(planted, 6, random);
    Solver solver(problem, {.algorithm = Algorithm::exact});
    Solutions found;
    for (Result result = solver.next(); result.status == Status::solved; result = solver.next()) {
        BOOST_REQUIRE(verify(problem, result.placement).valid);
        found.push_back(result.placement);
    }
    BOOST_TEST(std::count(found.begin(), found.end(), planted) == 1);
    BOOST_TEST(std::set(found.begin(), found.end()).size() == found.size());
    BOOST_TEST(count(problem, {.threads = 2}).solutions == found.size());
}

BOOST_AUTO_TEST_CASE(local_search_hardly_delays_it_on_narrow_rows) {
    Random random(6);
    Problem problem = with_few_columns(some_solution(52, 1), 7, random);
    for (RowDomain& domain : problem.domains) domain.columns[0] = domain.columns[1];
    detail::Context alone(1);
    run_until(*make_exact(board_of(problem), alone), alone, 100'000'000);
    BOOST_TEST(alone.ticks.spent() > 300'000U);
    std::uint64_t ticks = 0;
    solve(problem, {.trace = {[&](const SearchEvent& event) { ticks = event.ticks; }}});
    BOOST_TEST(ticks < alone.ticks.spent() * 21 / 20 + 30'000);
}

BOOST_AUTO_TEST_CASE(roomy_boards_of_every_tier_are_solved) {
    for (const Index n : {17, 64, 65, 200, 725, 30'000}) {
        BOOST_TEST_INFO("n = " << n);
        BOOST_CHECK(run_exact({n}, 50'000'000) == Step::solved);
    }
    Random random(6);
    for (const Index free_rows : {100, 1000, 10'000}) {
        const Problem problem = with_free_rows(some_solution(100'000, 1), free_rows, random);
        BOOST_CHECK(run_exact(problem, 50'000'000) == Step::solved);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::test
