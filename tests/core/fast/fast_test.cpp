// The fast algorithm as a whole: valid, repeatable, interruptible, and still a random search.

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <stdexcept>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <qs/solve.hpp>
#include <qs/verify.hpp>

#include "core/fast/fast.hpp"

using namespace qs;
using namespace qs::detail;

namespace {

// Large enough for helper threads to be started.
constexpr Index threaded_board = 2'200'001;

Placement run_to_solution(Method& method) {
    Step step = Step::running;
    while (step == Step::running) step = method.advance();
    BOOST_REQUIRE(step == Step::solved);
    return method.take_solution();
}

Placement fast_placement(Index n, std::uint64_t seed, unsigned int threads = 1,
                         VectorPath path = fastest_vector_path()) {
    Context context(seed);
    return run_to_solution(*make_fast(n, {.threads = threads}, context, path));
}

bool solves_board(const Placement& placement, Index n) {
    return verify(Problem{n}, placement).valid;
}

// The share of the rows that the commonest value of queen[i + lag] - queen[i] has.
double commonest_step(const Placement& queens, Index lag) {
    const std::size_t n = queens.size();
    std::vector<Index> counts(2 * n);
    for (std::size_t row = 0; row + lag < n; ++row) ++counts[n + queens[row + lag] - queens[row]];
    return *std::max_element(counts.begin(), counts.end()) / static_cast<double>(n - lag);
}

}  // namespace

BOOST_AUTO_TEST_SUITE(fast)

BOOST_AUTO_TEST_CASE(solves_every_shape_of_board_at_the_first_start) {
    // The steps give bands of unequal width, odd segments, and many sizes of remainder.
    for (Index step = 0; step < 120; ++step) {
        const Index n = fast_smallest_board + step * step * 5 + step % 2 * 250;
        BOOST_TEST(solves_board(fast_placement(n, step), n), "n = " << n);
    }
}

BOOST_AUTO_TEST_CASE(refuses_a_board_that_is_too_small) {
    Context context(1);
    BOOST_CHECK_THROW(make_fast(fast_smallest_board - 1, {}, context), std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(every_vector_path_gives_the_same_placement) {
    for (const Index n : {fast_smallest_board, Index{100'003}, Index{1'000'000}}) {
        const Placement portable = fast_placement(n, n, 1, VectorPath::portable);
        BOOST_TEST(solves_board(portable, n));
        for (const VectorPath path : {VectorPath::portable, fastest_vector_path()}) {
            BOOST_TEST((fast_placement(n, n, 1, path) == portable));
        }
    }
}

// Catches a compiler or a CPU that differs from the others. It changes when the algorithm does.
BOOST_AUTO_TEST_CASE(a_seed_gives_the_same_placement_everywhere) {
    std::uint64_t hash = 0;
    for (const Index column : fast_placement(300'007, 7)) hash = hash * 1'000'003 + column;
    BOOST_TEST(hash == 1144499951659783461U);
}

BOOST_AUTO_TEST_CASE(threads_do_not_change_the_placement) {
    const Placement alone = fast_placement(threaded_board, 5);
    BOOST_TEST(solves_board(alone, threaded_board));
    for (const unsigned int threads : {2U, 3U, 1000U}) {
        BOOST_TEST((fast_placement(threaded_board, 5, threads) == alone), threads << " threads");
    }
}

BOOST_AUTO_TEST_CASE(pausing_at_every_slice_does_not_change_the_placement) {
    bool pause = false;
    Solver solver(
        Problem{threaded_board},
        {.algorithm = Algorithm::fast, .threads = 2, .stop = [&] { return pause = !pause; }});
    int pauses = 0;
    Result result = solver.next();
    for (; result.status == Status::unknown && pauses < 1000; ++pauses) result = solver.next();
    BOOST_TEST(pauses > 10);
    BOOST_TEST(
        (result.placement == solve(threaded_board, {.algorithm = Algorithm::fast}).placement));
}

BOOST_AUTO_TEST_CASE(goes_on_to_another_solution) {
    Context context(3);
    const auto method = make_fast(70'000, {}, context);
    const Placement first = run_to_solution(*method);
    const Placement second = run_to_solution(*method);
    BOOST_TEST(solves_board(second, 70'000));
    BOOST_TEST((first != second));
    BOOST_TEST(context.counters.permutations == 2U);
}

BOOST_AUTO_TEST_CASE(reports_its_progress_and_work) {
    constexpr Index n = 500'000;
    Context context(2);
    const auto method = make_fast(n, {}, context);
    Progress before = method->progress();
    for (Step step = Step::running; step == Step::running;) {
        const std::uint64_t ticks = context.ticks.spent();
        step = method->advance();
        const Progress now = method->progress();
        BOOST_TEST(context.ticks.spent() > ticks);
        BOOST_TEST(
            (now.phase > before.phase || (now.phase == before.phase && now.done >= before.done)));
        before = now;
    }
    BOOST_TEST((before.phase == Phase::repair && before.done == 1));
    // The speed rests on these: few tries for each row, and next to nothing left for the repair.
    BOOST_TEST((context.counters.draws > n && context.counters.draws < 5UL * n));
    BOOST_TEST((context.counters.rows_placed < n && context.counters.rows_placed > n - 5000));
    BOOST_TEST(context.counters.swaps_made > 0U);
    BOOST_TEST(context.counters.swaps_tested > context.counters.swaps_made);
}

BOOST_AUTO_TEST_CASE(needs_under_five_bytes_a_queen) {
    for (const Index n : {Index{100'000'000}, Index{1} << 31U, ~Index{0}}) {
        const double bytes_a_queen = static_cast<double>(fast_memory_needed(n, 1000)) / n;
        BOOST_TEST((bytes_a_queen >= 4.5 && bytes_a_queen < 4.6), bytes_a_queen);
    }
}

BOOST_AUTO_TEST_SUITE(randomness)

BOOST_AUTO_TEST_CASE(two_seeds_share_hardly_a_square) {
    constexpr Index n = 100'000;
    const Placement first = fast_placement(n, 1);
    for (std::uint64_t seed = 2; seed <= 10; ++seed) {
        const Placement other = fast_placement(n, seed);
        Index shared = 0;
        for (Index row = 0; row < n; ++row) shared += first[row] == other[row] ? 1 : 0;
        BOOST_TEST(shared < n / 1000);
    }
}

BOOST_AUTO_TEST_CASE(every_part_of_the_board_has_queens) {
    constexpr Index n = 1'000'000;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const Placement queens = fast_placement(n, seed);
        std::array<Index, 64> counts{};
        for (Index row = 0; row < n; ++row) ++counts[row * 8 / n * 8 + queens[row] * 8 / n];
        BOOST_TEST(*std::min_element(counts.begin(), counts.end()) >= n / 64 / 4);
    }
}

BOOST_AUTO_TEST_CASE(no_step_between_nearby_rows_is_common) {
    for (const Index n : {Index{100'000}, Index{1'000'000}}) {
        const Placement queens = fast_placement(n, 1);
        for (Index lag = 1; lag <= 64; ++lag) {
            BOOST_TEST(commonest_step(queens, lag) <= 0.05, "n = " << n << ", lag " << lag);
        }
    }
}

// A repeated sub-solution would show as two runs of rows with the same shape. We look at adjacent
// rows, and at those that follow each other in a vector lane or in a part of one.
BOOST_AUTO_TEST_CASE(no_run_of_sixteen_queens_is_repeated) {
    constexpr Index n = 200'000;
    const Placement queens = fast_placement(n, 1);
    for (const Index stride : {1U, 8U, 32U}) {
        std::vector<std::uint64_t> shapes;
        for (Index first = 0; first + 16 * stride <= n; ++first) {
            std::uint64_t shape = 0;
            for (Index index = 1; index < 16; ++index) {
                shape = shape * 1'000'003 + (queens[first + index * stride] - queens[first]);
            }
            shapes.push_back(shape);
        }
        std::sort(shapes.begin(), shapes.end());
        BOOST_TEST((std::adjacent_find(shapes.begin(), shapes.end()) == shapes.end()));
    }
}

BOOST_AUTO_TEST_CASE(seeds_reach_all_solutions_of_eight_queens) {
    std::set<Placement> solutions;
    for (std::uint64_t seed = 1; seed <= 5000 && solutions.size() < 92; ++seed) {
        const Placement placement =
            solve(8, {.algorithm = Algorithm::fast, .seed = seed}).placement;
        BOOST_REQUIRE(solves_board(placement, 8));
        solutions.insert(placement);
    }
    BOOST_TEST(solutions.size() == 92U);
}

BOOST_AUTO_TEST_SUITE_END()
BOOST_AUTO_TEST_SUITE_END()
