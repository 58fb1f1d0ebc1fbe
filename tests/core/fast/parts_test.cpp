// The parts of the fast algorithm, each against a plain statement of what it must do.

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <vector>

#include <boost/test/unit_test.hpp>

#include <qs/verify.hpp>

#include "core/fast/block_supply.hpp"
#include "core/fast/end_game.hpp"
#include "core/fast/fast.hpp"
#include "core/fast/plan.hpp"
#include "core/fast/tile.hpp"

using namespace qs;
using namespace qs::detail;

namespace {

constexpr Index edge_sizes[] = {fast_smallest_board, 100'003,       (1U << 31U) - 1, 1U << 31U,
                                (1U << 31U) + 1,     3'000'000'000, ~Index{255},     ~Index{0}};

// fill_tiles(), one square at a time.
void fill_tiles_plainly(FastBoard& board, RowGroup& rows, ColumnGroup& columns) {
    for (Index turn = 0; turn < group_size; ++turn) {
        const Index entry = turn / 8 % 8 * 4 + turn / 64;
        const Index lane = turn % 8;
        const Index row = rows.number * group_size + entry * 8 + lane;
        for (int offset = 0; offset < 32 && rows.column_bit[entry][lane] == 0; ++offset) {
            const std::uint32_t bit =
                std::rotl(std::uint32_t{rows.first_choice[entry][lane]}, offset);
            const Index column =
                columns.block[lane] * 32 + static_cast<Index>(std::countr_zero(bit));
            if ((columns.free[lane] & bit) == 0 || !board.open(row, column)) continue;
            board.flip_diagonals(row, column);
            columns.free[lane] ^= bit;
            rows.column_bit[entry][lane] = bit;
            rows.column_block[entry][lane] = columns.block[lane];
        }
    }
}

// Each row's column, or no_index.
std::vector<Index> columns_chosen(const RowGroup& rows) {
    std::vector<Index> columns;
    for (Index row = 0; row < group_size; ++row) {
        const Lanes column =
            rows.column_block[row / 8] * 32 + bit_position(rows.column_bit[row / 8]);
        columns.push_back(rows.column_bit[row / 8][row % 8] == 0 ? no_index : column[row % 8]);
    }
    return columns;
}

std::vector<std::uint32_t> table_of(FastBoard& board) {
    return {board.table(), board.table() + board.geometry.table_words()};
}

Step play_out(EndGame& game) {
    Step step = Step::running;
    while (step == Step::running) step = game.advance();
    return step;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(fast_parts)

// The board fills up as the rounds go by, so they range from all squares open to hardly any.
BOOST_AUTO_TEST_CASE(tiles_match_the_plain_version) {
    constexpr Index n = 4096;
    FastBoard board(n);
    FastBoard plain_board(n);
    Random random(1);
    const BlockSupply supply(0, n / group_size, random);
    for (Index round = 0; round < 40; ++round) {
        RowGroup rows{};
        rows.number = round * 5 % (n / group_size);
        for (Lanes& choice : rows.first_choice) {
            for (Index lane = 0; lane < lane_count; ++lane) choice[lane] = 1U << random.below(32);
        }
        RowGroup plain_rows = rows;
        for (Index pass = 0; pass < 3; ++pass) {
            ColumnGroup columns{supply.blocks(random.below(n / group_size), random), ~Lanes{}};
            if (pass == round % 3) columns.free &= 0x80010001U;
            ColumnGroup plain_columns = columns;
            fill_tiles(board.geometry, board.table(), rows, columns);
            fill_tiles_plainly(plain_board, plain_rows, plain_columns);
            BOOST_REQUIRE(!any(columns.free ^ plain_columns.free));
        }
        BOOST_REQUIRE(columns_chosen(rows) == columns_chosen(plain_rows));
        BOOST_REQUIRE(table_of(board) == table_of(plain_board));
    }
}

BOOST_AUTO_TEST_CASE(diagonals_have_their_own_bits_up_to_the_largest_board) {
    for (const Index n : edge_sizes) {
        const Geometry geometry(n);
        const std::uint64_t last = n - 1;
        BOOST_TEST(geometry.sum_bit(n - 1, n - 1) == 2 * last);
        BOOST_TEST(geometry.difference_bit(n - 1, 0) > 2 * last);
        BOOST_TEST(geometry.difference_bit(0, n - 1) - geometry.difference_bit(n - 1, 0) ==
                   2 * last);
        BOOST_TEST(geometry.difference_bit(0, 0) == geometry.difference_bit(n - 1, n - 1));
        BOOST_TEST(geometry.difference_bit(0, n - 1) / 32 + 1 < geometry.table_words());
    }
}

BOOST_AUTO_TEST_CASE(strips_cover_their_tiles_up_to_the_largest_board) {
    for (const Index n : edge_sizes) {
        const Geometry geometry(n);
        for (const Index group : {Index{0}, geometry.groups() / 2, geometry.groups() - 1}) {
            for (const Index block : {Index{0}, geometry.groups() * lane_count - 1}) {
                const Index top = group * group_size;
                BOOST_TEST(geometry.sum_bit(top, block * 32) ==
                           std::uint64_t{geometry.sum_word(group) + block} * 32);
                BOOST_TEST(geometry.difference_bit(top, block * 32) ==
                           std::uint64_t{geometry.difference_word(group) + block + Strip::last} *
                               32);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(the_plan_deals_every_row_once_and_keeps_bands_apart) {
    for (const Index n : edge_sizes) {
        const Geometry geometry(n);
        Plan plan(geometry);
        Random random(n);
        std::vector<Index> dealt(band_count);
        for (Index next_group = 0; !plan.finished();) {
            const Stripe stripe = plan.next_stripe(random);
            BOOST_REQUIRE(std::is_partitioned(stripe.begin(), stripe.end(),
                                              [](RowRun run) { return run.band % 2 == 0; }));
            const Index top = next_group;
            for (const RowRun run : stripe) {
                if (run.first_group != next_group) BOOST_FAIL("rows are skipped or dealt twice");
                next_group += run.groups;
                dealt[run.band] += run.groups;
            }
            BOOST_REQUIRE(next_group > top && next_group - top <= plan.stripe_height());
        }
        BOOST_TEST(n - std::accumulate(dealt.begin(), dealt.end(), Index{0}) * group_size <
                   group_size);
        for (Index band = 0; band < band_count; ++band) {
            BOOST_TEST(dealt[band] == geometry.groups_in(band));
            BOOST_TEST(plan.stripe_height() + 2 <= geometry.groups_in(band));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_supply_deals_every_block_once_and_far_apart) {
    constexpr Index first_block = 125'000'000;
    for (const Index groups :
         {BlockSupply::fewest_groups, 17U, 31U, 32U, 33U, 255U, 1000U, 65'537U}) {
        Random random(groups);
        const BlockSupply supply(first_block, groups, random);
        std::vector<Index> dealt;
        bool apart = true;
        for (Index group = 0; group < groups; ++group) {
            const Lanes blocks = supply.blocks(group, random);
            for (Index lane = 0; lane < lane_count; ++lane) dealt.push_back(blocks[lane]);
            const auto begin = dealt.end() - lane_count;
            std::sort(begin, dealt.end());
            apart = apart && std::adjacent_find(begin, dealt.end(), [](Index a, Index b) {
                                 return b - a <= Strip::last;
                             }) == dealt.end();
        }
        std::vector<Index> all(std::size_t{groups} * lane_count);
        std::iota(all.begin(), all.end(), first_block);
        std::sort(dealt.begin(), dealt.end());
        BOOST_TEST(apart);
        BOOST_TEST((dealt == all));
    }
}

// Small boards are crowded enough to meet every special case of a swap, and some dead ends.
BOOST_AUTO_TEST_CASE(the_end_game_solves_the_board_or_gives_up) {
    constexpr Index n = 300;
    int solved = 0;
    for (std::uint64_t seed = 1; seed <= 300; ++seed) {
        FastBoard board(n);
        board.queens.assign(n, no_index);
        std::vector<Index> lines(n);
        std::iota(lines.begin(), lines.end(), 0);
        Context context(seed);
        EndGame game(board, {lines, lines}, context);
        if (play_out(game) == Step::abandoned) continue;
        ++solved;
        BOOST_REQUIRE(verify(board.queens).valid);
    }
    BOOST_TEST((solved > 0 && solved < 300), solved);
}

BOOST_AUTO_TEST_SUITE_END()
