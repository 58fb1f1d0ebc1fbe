// Every number that was chosen by measurement. None of them can make a result wrong.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include <qs/problem.hpp>

namespace qs::detail::tuning {

// ---- The core's algorithms

// Ticks: the length of a slice, which bounds how late a stop is seen.
inline constexpr std::uint64_t slice_ticks = 10'000;
// Polls: how long an idle thread stays awake, since waking one can take a good part of a slice.
inline constexpr int polls_before_sleep = 2000;
// Columns: testing the free ones singly beats testing words if under one in so many is free, and
// the range is longer than that.
inline constexpr Index columns_per_listed_column = 32;
inline constexpr Index longest_range_by_words = 256;

// QS1 to QS4. The papers' own constants stand with their algorithms.

// Ticks: a slice. Each may miss the cache a few times, so it takes a few milliseconds at worst.
inline constexpr std::uint64_t classic_slice_ticks = 1U << 14U;
// Ticks: what a slice costs even on the smallest board.
inline constexpr std::uint64_t classic_slice_overhead = 20;
// Bytes written in order, and rows looked at, in the time of one swap test.
inline constexpr std::uint64_t bytes_per_tick = 64;
inline constexpr Index rows_seen_per_tick = 4;
// Rows: how far ahead cache lines are requested, which hides the memory's latency.
inline constexpr Index prefetch_distance = 32;
// Rows: below these, the diagonals' bits stay in the nearest caches and prefetching only costs.
inline constexpr Index smallest_prefetched_board = 1U << 19U;
// Rows: from these on, a plain shuffle misses the cache and the TLB, so columns go to piles first.
inline constexpr Index smallest_dealt_board = 1U << 22U;
// Piles: few enough for their ends to stay in the cache and the TLB.
inline constexpr Index pile_count = 1024;

// `fast`

// Rows: on smaller boards a stripe is over before a helper has woken up.
inline constexpr Index smallest_threaded_board = 1U << 21U;
// Groups of rows filled, and huge pages cleared, in one slice of a few milliseconds.
inline constexpr Index tallest_stripe = 4096;
inline constexpr std::size_t pages_per_slice = 4;
// Tries in the time of one swap test, since they are made eight at a time.
inline constexpr std::uint64_t tries_per_tick = 4;
// Rounds of thinning out crowded diagonals, and the part of an even density that is always left.
inline constexpr int plan_rounds = 12;
inline constexpr double least_density = 0.36;
// Single tries for each group of rows: as dear as reaching one group further each way.
inline constexpr std::uint64_t single_tries_per_reach = 12;
// Groups of rows: enough to judge that by.
inline constexpr Index groups_between_reach_changes = 32;
// Ticks: a slice of the end game, where each may be a cache miss.
inline constexpr std::uint64_t end_game_slice_ticks = 50'000;
// Columns that a free row tries before it turns to swaps, and partners between looks at the budget.
inline constexpr std::size_t free_columns_tried = 256;
inline constexpr Index partners_per_batch = 1024;

// Completion by local search

// Ticks: a row's search in the greedy start. One that needs more is left to the repair.
inline constexpr std::uint64_t greedy_ticks_per_row = 8;
// Rows: from so many on, random starts miss the cache, so runs of that length stay close together.
inline constexpr Index fewest_rows_for_runs = 1U << 15U;
inline constexpr Index greedy_run_length = 32;
// Rows for each free one: beyond these, huge pages would be cleared in vain.
inline constexpr Index rows_per_queen_on_huge_pages = 1024;
// Earlier ejections of a queen that weigh as much as one more attacker, which is far worse.
inline constexpr std::uint32_t first_ejection_cost = 256;
// Earlier ejections that weigh as much as heading away from the nearest empty column.
inline constexpr std::uint32_t detour_cost = 3;
// Squares that a step looks at, so that its cost does not grow with the row.
inline constexpr std::size_t empty_columns_sampled = 48;
inline constexpr std::size_t empty_columns_compared = 4;
inline constexpr unsigned int squares_compared = 48;
// Steps before a new start. The last chain may pass a good share of the rows to meet its column.
constexpr std::uint64_t ejections_without_progress(std::uint64_t rows) { return 32 + 8 * rows; }

// The exact search

// Squares worth listing: some 25 MB of them, or a few for each row of a larger board.
constexpr std::uint64_t most_listed_squares(std::uint64_t rows) {
    return std::clamp<std::uint64_t>(8 * rows, 1U << 19U, 1U << 26U);
}
// Rows: the last ones of a larger board, where choices go wrong. All their squares can be listed.
inline constexpr Index rows_left_to_list = 512;
// Squares: a row with so many is roomy, and counting on would take quadratic time.
inline constexpr Index plenty_of_squares = 64;
// Rows: the bounds take one slice, which must stay short.
inline constexpr Index most_rows_for_diagonal_bounds = 2'000'000;
// Rows: below these, looking ahead costs more than the subtree. Lines: fewer leave it no choice.
inline constexpr unsigned int fewest_rows_to_look_ahead = 14;
inline constexpr unsigned int fewest_lines_tried_out = 3;

// Counting

// Threads: each one costs a stack and a look at every slice.
inline constexpr std::size_t most_counting_threads = 256;
// Parts: enough to keep the threads evenly busy. Bytes: this bounds their memory and time to cut.
inline constexpr std::size_t parts_per_thread = 16;
inline constexpr std::size_t most_bytes_of_parts = std::size_t{64} << 20U;
// Nodes: a portion of a frame, about as long as slice_ticks.
inline constexpr std::uint64_t nodes_per_portion = 40'000;
// Portions: a few milliseconds, and not much more where the threads outnumber the cores.
constexpr int portions_per_slice(std::size_t threads) {
    return 50 * static_cast<int>(std::min<std::size_t>(threads, 16));
}
// Nodes of the count of symmetric solutions: a few milliseconds.
inline constexpr std::uint64_t orbits_between_polls = 4096;

// qs::queens and qs::branch

// Open rows: pruning more would punch a quadratic number of holes into domains.
inline constexpr int most_pruned_rows = 256;
// Rows: on a larger board a subscription to every row would add much to the cost of a clone.
inline constexpr int largest_fully_watched_board = 1 << 20;
// Proposals: each refused one stays behind as a constraint, and a model that refuses so many is
// likely to refuse more until the rows that it cares about are decided.
inline constexpr int proposals_at_the_root = 8;
// Open rows: below the root, fewer are quicker to split than to search.
inline constexpr int fewest_rows_for_a_later_proposal = 32;
// Permutations: small boards often need many, and those are cheap.
constexpr int permutations_per_proposal(int rows) { return std::clamp(4096 / rows, 4, 256); }

// ---- The schedule

// ---- The engine's strategies

// ---- Detecting a board. Each guess and each round is a pass over the model.

inline constexpr std::size_t most_guesses_at_queens = 12;
inline constexpr std::size_t most_guesses_at_rows = 8;
inline constexpr std::size_t most_votes_for_a_row = 24;
// At each step where a first guess at a matrix's layout can be wrong.
inline constexpr std::size_t most_starts_on_a_grid = 6;
inline constexpr int longest_chain_of_links = 4;
// Real models need two at most.
inline constexpr int most_rounds_through_channels = 8;
// Pairs of queens that only their domains keep apart, which are checked one by one.
inline constexpr std::uint64_t most_unconstrained_pairs = 1U << 16U;
// Squares that may be looked at to explain the gaps in domains by closed lines.
inline constexpr std::int64_t gap_steps_for_a_board = 1 << 22;
inline constexpr std::int64_t gap_steps_for_a_range = 8;
// Half a gigabyte. A hint is not worth more.
inline constexpr std::uint64_t most_square_weights = std::uint64_t{1} << 26U;

}  // namespace qs::detail::tuning
