// The board, the starts and the repairs, each against a plain version or a published figure.

#include <algorithm>
#include <limits>
#include <map>
#include <set>
#include <stdexcept>

#include <boost/test/unit_test.hpp>

#include "core/classic/board_loader.hpp"
#include "core/classic/helpers.hpp"
#include "core/classic/pool_scan.hpp"
#include "core/classic/shuffle.hpp"
#include "core/classic/slices.hpp"

namespace qs::test {
namespace {

std::int64_t recount_collisions(const Placement& placement) {
    std::set<std::int64_t> sums;
    std::set<std::int64_t> differences;
    const auto n = static_cast<std::int64_t>(placement.size());
    for (std::int64_t row = 0; row < n; ++row) {
        sums.insert(row + placement[row]);
        differences.insert(row - placement[row]);
    }
    return 2 * n - static_cast<std::int64_t>(sums.size() + differences.size());
}

Board board_of(const Placement& placement) {
    Board board(static_cast<Index>(placement.size()));
    for (const Index column : placement) board.place(column);
    return board;
}

Placement shuffled_columns(Index n, std::uint64_t seed) {
    Board board(n);
    run_part(*random_start(), board, seed);
    return board.placement();
}

void check_random_swaps(Board& board, int swaps) {
    Random random(board.size());
    for (int swap = 0; swap < swaps; ++swap) {
        const Index a = random.below(board.size());
        const Index b = random.below(board.size());
        const std::int64_t expected =
            static_cast<std::int64_t>(board.collisions()) + board.swap_delta(a, b);
        board.swap(a, b);
        BOOST_REQUIRE_EQUAL(recount_collisions(board.placement()), expected);
        BOOST_REQUIRE_EQUAL(static_cast<std::int64_t>(board.collisions()), expected);
    }
}

// PoolScan::run, one draw at a time.
detail::PoolScan plain_pool_scan(Placement& columns, Index end_row, std::uint64_t end_draws) {
    const auto n = static_cast<Index>(columns.size());
    Board board(n);
    detail::PoolScan scan;
    for (; scan.row < end_row && scan.draws < end_draws && !scan.at_dead_end(n); ++scan.draws) {
        if (scan.cursor == n) scan.cursor = scan.row;
        Index& drawn = columns[scan.cursor++];
        if (board.safe(scan.row, drawn)) {
            board.place(drawn);
            std::swap(columns[scan.row++], drawn);
            scan.misses = 0;
        } else {
            ++scan.misses;
        }
    }
    return scan;
}

// QS1 as it is published, with all its pairs.
Counters plain_qs1_sweeps(Board& board) {
    Counters counters;
    for (bool swapped = true; swapped;) {
        swapped = false;
        for (Index i = 0; i < board.size(); ++i) {
            for (Index j = i + 1; j < board.size(); ++j) {
                if (!board.attacked(i) && !board.attacked(j)) continue;
                ++counters.swaps_tested;
                if (board.swap_delta(i, j) >= 0) continue;
                board.swap(i, j);
                ++counters.swaps_made;
                swapped = true;
            }
        }
    }
    return counters;
}

bool has_stuck_queen(const Board& board) {
    for (Index row = 0; row < board.size(); ++row) {
        bool helpless = board.attacked(row);
        for (Index partner = 0; partner < board.size(); ++partner) {
            helpless = helpless && board.swap_delta(row, partner) >= 0;
        }
        if (helpless) return true;
    }
    return false;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(parts)

BOOST_AUTO_TEST_CASE(a_shuffle_by_piles_is_a_random_permutation) {
    constexpr qs::Index n = qs::detail::tuning::smallest_dealt_board + 5;
    qs::Board board(n);
    qs::Random random(1);
    qs::Counters counters;
    qs::Slice slice{random, counters};
    const auto start = qs::random_start();
    while (!start->advance(board, slice)) {
    }
    std::vector<bool> seen(n);
    double ascents = 0;
    for (qs::Index row = 0; row < n; ++row) {
        seen[board.placement()[row]] = true;
        ascents += row > 0 && board.placement()[row - 1] < board.placement()[row] ? 1 : 0;
    }
    BOOST_TEST(std::count(seen.begin(), seen.end(), true) == std::ptrdiff_t{n});
    BOOST_TEST(ascents / n == 0.5, boost::test_tools::tolerance(0.002));
    BOOST_TEST(static_cast<double>(board.collisions()) / n == 0.5285,
               boost::test_tools::tolerance(0.005));
}

BOOST_AUTO_TEST_CASE(a_swaps_delta_equals_a_recount) {
    for (Index n = 1; n <= 40; ++n) {
        Board board = board_of(main_diagonal(n));
        check_random_swaps(board, 300);
    }
}

BOOST_AUTO_TEST_CASE(a_diagonal_may_hold_more_queens_than_a_byte_counts) {
    Board board = board_of(main_diagonal(700));
    BOOST_TEST(board.collisions() == 699U);
    BOOST_TEST(board.queens_on({Diagonal::Direction::difference, 699}) == 700U);
    BOOST_TEST(board.queens_on({Diagonal::Direction::sum, 698}) == 1U);
    BOOST_TEST(board.queens_on({Diagonal::Direction::sum, 699}) == 0U);
    check_random_swaps(board, 1500);
    BOOST_TEST(board.queens_on({Diagonal::Direction::difference, 699}) < 50U);
}

BOOST_AUTO_TEST_CASE(a_board_refuses_what_would_break_it) {
    BOOST_CHECK_THROW(Board(0), std::invalid_argument);
    Board board(2);
    board.place(1);
    BOOST_CHECK_THROW(board.place(1), std::invalid_argument);
    BOOST_CHECK_THROW(board.place(2), std::invalid_argument);
    BOOST_CHECK_THROW(board.swap(0, 1), std::invalid_argument);
    BOOST_CHECK_THROW(run_part(*qs3_start(), board, 1), std::invalid_argument);
    board.place(0);
    BOOST_CHECK_THROW(board.place(0), std::invalid_argument);
    BOOST_TEST(board.collisions() == 1U);
}

BOOST_AUTO_TEST_CASE(settled_rows_end_at_the_first_collision_or_swap) {
    Board board = board_of({1, 3, 0, 4, 2, 5});
    BOOST_TEST(board.rows_settled() == 3U);
    board.swap(4, 1);
    BOOST_TEST(board.rows_settled() == 1U);
}

BOOST_AUTO_TEST_CASE(sizes_hold_up_to_the_largest_board) {
    constexpr Index largest = std::numeric_limits<Index>::max();
    BOOST_TEST(detail::row_after_slice(largest - 5, largest) == largest);
    BOOST_TEST(detail::BoardLoader::diagonals(largest) == 17'179'869'178U);
    BOOST_TEST(detail::PoolScan::occupied_bits(largest) == 17'179'869'242U);
}

BOOST_AUTO_TEST_CASE(batched_draws_equal_single_draws) {
    for (const Index n : {1U, 2U, 7U, 56U, 57U, 58U, 200U, 1'000U, 20'000U}) {
        for (std::uint64_t seed = 0; seed < 12; ++seed) {
            const Index end_row = seed % 2 == 0 ? n : n - n / 8;
            const std::uint64_t end_draws = (seed % 3 + 1) * 2 * n;
            Placement expected = shuffled_columns(n, seed);
            Placement columns = expected;
            const detail::PoolScan plain = plain_pool_scan(expected, end_row, end_draws);

            detail::Bits occupied(detail::PoolScan::occupied_bits(n));
            detail::PoolScan scan;
            scan.run(columns, occupied, end_row, end_draws / 3);
            scan.run(columns, occupied, end_row, end_draws);
            BOOST_REQUIRE(columns == expected);
            BOOST_REQUIRE_EQUAL(scan.row, plain.row);
            BOOST_REQUIRE_EQUAL(scan.draws, plain.draws);
        }
    }
}

BOOST_AUTO_TEST_CASE(every_start_leaves_true_counts) {
    for (const Index n : {1U, 5U, 64U, 1'000U, 40'000U}) {
        for (const auto& start : {random_start(), qs3_start(), start_1994()}) {
            Board board(n);
            const Counters counters = run_part(*start, board, n);
            const Board recounted = board_of(board.placement());
            BOOST_REQUIRE_EQUAL(board.rows_filled(), n);
            BOOST_REQUIRE_EQUAL(board.collisions(), recounted.collisions());
            BOOST_REQUIRE_EQUAL(board.rows_settled(), recounted.rows_settled());
            BOOST_REQUIRE_LE(counters.rows_placed, board.rows_settled());
            Index differing = 0;
            for (std::uint64_t index = 0; index < 2 * n - 1; ++index) {
                for (const auto way : {Diagonal::Direction::sum, Diagonal::Direction::difference}) {
                    differing += board.queens_on({way, index}) != recounted.queens_on({way, index});
                }
            }
            BOOST_REQUIRE_EQUAL(differing, 0U);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_random_start_is_uniform) {
    std::map<Placement, int> seen;
    for (std::uint64_t seed = 0; seed < 24'000; ++seed) ++seen[shuffled_columns(4, seed)];
    BOOST_TEST(seen.size() == 24U);
    for (const auto& entry : seen) BOOST_TEST(std::abs(entry.second - 1'000) < 130);

    Board board(200'000);
    run_part(*random_start(), board, 1);
    BOOST_CHECK_CLOSE(static_cast<double>(board.collisions()) / board.size(), 0.5285, 1);
}

BOOST_AUTO_TEST_CASE(the_start_of_qs3_leaves_c_rows_after_three_draws_a_queen) {
    Board board(1'000'000);
    const Counters counters = run_part(*qs3_start(), board, 1);
    BOOST_TEST(counters.rows_placed == 999'900U);
    BOOST_CHECK_CLOSE(static_cast<double>(counters.draws) / board.size(), 3.08, 2);

    Board small(1'000);
    BOOST_TEST(run_part(*qs3_start({.c = 400}), small, 1).rows_placed == 600U);
}

BOOST_AUTO_TEST_CASE(the_1994_start_places_as_many_rows_as_published) {
    struct Range {
        Index n, fewest, most;
    };
    for (const Range range :
         {Range{100, 84, 97}, Range{1'000, 959, 990}, Range{10'000, 9'919, 9'990},
          Range{100'000, 99'964, 99'988}, Range{1'000'000, 999'946, 999'987}}) {
        constexpr std::uint64_t seeds = 30;
        std::uint64_t rows = 0;
        for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
            Board board(range.n);
            const Counters counters = run_part(*start_1994(), board, seed);
            BOOST_REQUIRE_LE(counters.draws, std::uint64_t{range.n} * 308 / 100);
            rows += counters.rows_placed;
        }
        BOOST_TEST(rows / seeds >= range.fewest);
        BOOST_TEST(rows / seeds <= range.most);
    }
}

BOOST_AUTO_TEST_CASE(the_sweeps_of_qs1_equal_the_plain_double_loop) {
    for (Index n = 2; n <= 2'000; n += 1 + n / 16) {
        Board board = board_of(shuffled_columns(n, n));
        Board plain = board;
        const Counters expected = plain_qs1_sweeps(plain);
        BOOST_REQUIRE(as_array(run_part(*qs1_repair(), board, 1)) == as_array(expected));
        BOOST_REQUIRE(board.placement() == plain.placement());
    }
}

BOOST_AUTO_TEST_CASE(qs4_is_stuck_only_on_a_queen_that_no_swap_helps) {
    int stuck = 0;
    for (std::uint64_t seed = 0; seed < 2'000; ++seed) {
        Board board = board_of(shuffled_columns(4 + seed % 20, seed));
        run_part(*qs4_repair(), board, 1);
        stuck += board.collisions() > 0 ? 1 : 0;
        BOOST_REQUIRE(board.collisions() == 0 || has_stuck_queen(board));
    }
    BOOST_TEST(stuck > 100);
}

BOOST_AUTO_TEST_CASE(qs2_is_stuck_after_c2_n_tries) {
    for (const double c2 : {5.0, 32.0}) {
        Board board = board_of({0, 2, 1});
        const Counters counters = run_part(*qs2_repair({.c2 = c2}), board, 1);
        BOOST_TEST(counters.swaps_tested > c2 * 3);
        BOOST_TEST(counters.swaps_tested <= c2 * 3 + 6);
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::test
