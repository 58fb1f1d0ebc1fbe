// Every number that was chosen by measurement. None of them can make a result wrong.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include <qs/problem.hpp>

namespace qs::detail::tuning {

// ---- The core's algorithms

// Ticks: the length of a slice, which bounds how late a stop is seen.
constexpr std::uint64_t slice_ticks = 10'000;
// Rows: a piece of a pass that sets a search up, of a few milliseconds.
constexpr std::size_t items_in_a_piece = 1U << 19U;
// The same for steps that each read or post a constraint, which is far more work than a row is.
constexpr std::size_t steps_in_a_piece = items_in_a_piece / 8;
// Polls: how long an idle thread stays awake, since waking one can take a good part of a slice.
constexpr int polls_before_sleep = 2000;
// Columns: testing the free ones singly beats testing words if under one in so many is free, and
// the range is longer than that.
constexpr Index columns_per_listed_column = 32;
constexpr Index longest_range_by_words = 256;

// QS1 to QS4. The papers' own constants stand with their algorithms.

// Ticks: a slice. Each may miss the cache a few times, so it takes a few milliseconds at worst.
constexpr std::uint64_t classic_slice_ticks = 1U << 14U;
// Ticks: what a slice costs even on the smallest board.
constexpr std::uint64_t classic_slice_overhead = 20;
// Bytes written in order, and rows looked at, in the time of one swap test.
constexpr std::uint64_t bytes_per_tick = 64;
constexpr Index rows_seen_per_tick = 4;
// Rows: how far ahead cache lines are requested, which hides the memory's latency.
constexpr Index prefetch_distance = 32;
// Rows: below these, the diagonals' bits stay in the nearest caches and prefetching only costs.
constexpr Index smallest_prefetched_board = 1U << 19U;
// Rows: from these on, a plain shuffle misses the cache and the TLB, so columns go to piles first.
constexpr Index smallest_dealt_board = 1U << 22U;
// Piles: few enough for their ends to stay in the cache and the TLB.
constexpr Index pile_count = 1024;

// `fast`

// Rows: on smaller boards a stripe is over before a helper has woken up.
constexpr Index smallest_threaded_board = 1U << 21U;
// Groups of rows filled, and huge pages cleared, in one slice of a few milliseconds.
constexpr Index tallest_stripe = 4096;
constexpr std::size_t pages_per_slice = 4;
// Tries in the time of one swap test, since they are made eight at a time.
constexpr std::uint64_t tries_per_tick = 4;
// Rounds of thinning out crowded diagonals, and the part of an even density that is always left.
constexpr int plan_rounds = 12;
constexpr double least_density = 0.36;
// Single tries for each group of rows: as dear as reaching one group further each way.
constexpr std::uint64_t single_tries_per_reach = 18;
// Tries in each group of rows: a column that fails so many lies on full diagonals, and had better
// wait.
constexpr Index tries_for_a_straggler = 2;
// Groups of rows: enough to judge that by.
constexpr Index groups_between_reach_changes = 32;
// Ticks: a slice of the end game, where each may be a cache miss.
constexpr std::uint64_t end_game_slice_ticks = 50'000;
// Columns that a free row tries before it turns to swaps, and partners between looks at the budget.
constexpr std::size_t free_columns_tried = 256;
constexpr Index partners_per_batch = 1024;

// Completion by local search

// Ticks: a row's search in the greedy start. One that needs more is left to the repair.
constexpr Index greedy_ticks_per_row = 8;
// Rows: from so many on, random starts miss the cache, so runs of that length stay close together.
constexpr Index fewest_rows_for_runs = 1U << 15U;
constexpr Index greedy_run_length = 32;
// Rows for each free one: beyond these, huge pages would be cleared in vain.
constexpr Index rows_per_queen_on_huge_pages = 1024;
// Such a board without domains seldom needs an ejection along a diagonal. Who holds those takes
// most of the memory, so it is found out only after that many steps without progress.
constexpr bool column_chains_suffice(Index n, Index free_rows) {
    return n >= 1U << 15U && free_rows >= 512;
}
constexpr std::uint64_t steps_along_columns = 2000;
// Counts of ejections. On a larger board, rows share them.
constexpr Index most_ejection_counts = 1U << 18U;
// Earlier ejections of a queen that weigh as much as one more attacker, which is far worse.
constexpr std::uint32_t first_ejection_cost = 256;
// Earlier ejections that weigh as much as heading away from the nearest empty column.
constexpr std::uint32_t detour_cost = 3;
// Squares that a step looks at, so that its cost does not grow with the row.
constexpr std::size_t empty_columns_sampled = 48;
constexpr std::size_t empty_columns_compared = 4;
constexpr unsigned int squares_compared = 48;
// Steps before a new start. The last chain may pass a good share of the rows to meet its column.
constexpr std::uint64_t ejections_without_progress(std::uint64_t rows) { return 32 + 8 * rows; }

// Helpers, and the rows up to which they are worth their memory.
constexpr unsigned int most_helpers = 7;
constexpr Index most_rows_for_helpers = 1U << 20U;

// The exact search

// Squares worth listing: some 25 MB of them, or a few for each row of a larger board.
constexpr std::uint64_t most_listed_squares(std::uint64_t rows) {
    return std::clamp<std::uint64_t>(8 * rows, 1U << 19U, 1U << 26U);
}
// Rows: the last ones of a larger board, where choices go wrong. All their squares can be listed.
constexpr Index rows_left_to_list = 512;
// Squares: a row with so many is roomy, and counting on would take quadratic time.
constexpr Index plenty_of_squares = 64;
// Rows: the bounds take one slice, which must stay short.
constexpr Index most_rows_for_diagonal_bounds = 2'000'000;
// Rows: below these, looking ahead costs more than the subtree. Lines: fewer leave it no choice.
constexpr unsigned int fewest_rows_to_look_ahead = 14;
constexpr unsigned int fewest_lines_tried_out = 3;
// Nodes: a shorter search would not fill batches.
constexpr int nodes_before_batches = 1000;
// Freedom, from that of the root and of the average node: subtrees of some hundreds of nodes, in
// which batches gain more than looking ahead does.
constexpr int most_batched_freedom(int root, int average) {
    return average + std::min((root - average) / 2, 900);
}
// Freedom beyond that: an ancestor with so much keeps a batch full for most of its steps.
constexpr int freedom_above_a_batch = 1000;
// Sweeps for forced queens. After fewer, a batch branches on too many nodes that would have failed.
constexpr int sweeps_in_a_step = 2;

// Counting

// Threads: each one costs a stack and a look at every slice.
constexpr std::size_t most_counting_threads = 256;
// Parts: enough to keep the threads evenly busy. Bytes: this bounds their memory and time to cut.
constexpr std::size_t parts_per_thread = 16;
constexpr std::size_t most_bytes_of_parts = std::size_t{64} << 20U;
// Nodes: a portion of a frame, about as long as slice_ticks.
constexpr std::uint64_t nodes_per_portion = 40'000;
// Portions: a few milliseconds, and not much more where the threads outnumber the cores.
constexpr int portions_per_slice(std::size_t threads) {
    return 50 * static_cast<int>(std::min<std::size_t>(threads, 16));
}
// Nodes of the count of symmetric solutions: a few milliseconds.
constexpr std::uint64_t orbits_between_polls = 4096;

// qs::queens and qs::branch

// Open rows: pruning more would punch a quadratic number of holes into domains.
constexpr int most_pruned_rows = 256;
// Rows: on a larger board a subscription to every row would add much to the cost of a clone.
constexpr int largest_fully_watched_board = 1 << 20;
// Proposals: each refused one stays behind as a constraint, and a model that refuses so many is
// likely to refuse more until the rows that it cares about are decided.
constexpr int proposals_at_the_root = 8;
// Open rows: below the root, fewer are quicker to split than to search.
constexpr int fewest_rows_for_a_later_proposal = 32;
// Permutations: small boards often need many, and those are cheap.
constexpr int permutations_per_proposal(int rows) { return std::clamp(4096 / rows, 4, 256); }

// ---- The swap search

// Terms: up to these, an equality may tie variables. A longer sum is met by closing in on it.
constexpr Index terms_of_a_short_sum = 4;
// Cells: a counter or a table with more values than that is not tabulated.
constexpr std::int64_t most_cells(std::int64_t members) { return 4096 + 16 * members; }
// Cells: all tabulated tables together, which take some 30 ms to fill.
constexpr std::int64_t most_tabulated_cells = 1 << 24;
// Entries: a requirement on a longer table's result is not turned into one on its index.
constexpr std::int64_t longest_inverted_table = 2048;
// Slots: with more spare values, members had better take values than trade them.
constexpr std::int64_t most_slots_for_a_member = 8;
// Members: a group does without one in so many, if that one cannot trade or is slow to price.
constexpr Index members_for_an_exception = 4;
// Ticks: laying out a variable, or a term of a constraint.
constexpr std::uint64_t layout_ticks_for_an_item = 25;
// Members for a cell: in a fuller counter, a random value too seldom finds an empty cell.
constexpr double least_load_for_vacancies = 0.6;
// Values that the greedy start draws for a source before it settles for the best of them.
constexpr Index draws_for_a_source = 64;
// Members that the start places at one go, in less than a slice.
constexpr Index members_in_a_batch = 256;

// Long sums want weights that last and many tries, tight permutations a short memory.
struct RepairSetting {
    Index patience;  // Weights that grow before all decay.
    Index idleness;  // Fruitless steps, for each conflict, before a source is kicked.
    Index tries;     // Moves that a step prices at most.
    bool wanders;    // Whether a move that only shifts a conflict counts as fruitful.
};
constexpr std::array<RepairSetting, 4> repair_settings{
    {{5, 20, 1000, true}, {20, 1, 1000, false}, {2, 4, 1000, true}, {30, 20, 10000, true}}};
// Ticks: the first round with a setting, beyond the time of the lay-out.
constexpr std::uint64_t least_round_ticks = 500'000;
// Ticks: a step of repair stops pricing moves then, so that a stop is seen in time.
constexpr std::uint64_t longest_step_ticks = 500'000;
// Sources: with fewer conflicts than one for so many, a partner is taken to have nothing to gain.
constexpr std::uint64_t sources_for_a_rare_conflict = 32;
// A step prices so many moves even if the first one helps.
constexpr Index fewest_tries = 4;
// A step's limits: the terms of a sum that it blames, the partners of each if the error names a
// value, and the values of a source that cannot scan its group.
constexpr Index most_culprits = 64;
constexpr Index tries_near_a_wanted_value = 3;
constexpr Index most_values_tried = 64;
// Steps for which a kicked source stays away: after idle steps, and after an offer.
constexpr Index steps_of_a_short_ban = 10;
constexpr Index steps_of_a_long_ban = 200;
// Solutions in a row that were offered before, after which there seem to be no others.
constexpr std::uint64_t most_repeated_solutions = 100;

// Ticks: the first cooling, beyond the time of the lay-out. Each is longer than the last by a
// factor.
constexpr std::uint64_t least_cooling_ticks = 200'000;
constexpr double cooling_growth = 1.5;
// The length of a repair against that of the cooling before it.
constexpr double first_repair_share = 0.125;
constexpr double least_repair_share = 1.0 / 64;
// Improvements offered while the time spent doubles. Each costs the engine a clone.
constexpr std::uint64_t offers_in_a_doubling = 12;
// The part of all moves that should be accepted worsenings: at the two starts, and at the end.
constexpr double hot_acceptance = 0.1;
constexpr double warm_acceptance = 0.01;
constexpr double cold_acceptance = 0.001;
// Conflicts that the fine puts up with: at the end, and for each source at the start.
constexpr double tolerated_conflicts = 0.5;
constexpr double tolerated_part = 0.05;
// The least fine, against the temperature.
constexpr double least_fine = 0.001;
// The temperature and the fine move by that part after so many tries, and past gains fade.
constexpr double adaptation_step = 0.02;
constexpr Index tries_between_adaptations = 100;
constexpr double fading_of_gains = 0.99;
// Ticks: a batch of moves of one kind. The worst kind still gets that part of the best one's time.
constexpr std::uint64_t batch_ticks = 1000;
constexpr double least_merit = 0.03;
// The values that a member tries as its cheapest. Good tours and assignments use hardly any other.
constexpr std::int64_t cheap_values = 8;
// Members: a chain in which each takes a cheap value from the next.
constexpr std::size_t longest_chain = 12;

// ---- The schedule

// Ticks: a turn. The guaranteed strategy's turns grow to a part of its work so far, up to a limit.
constexpr std::uint64_t turn_ticks = 10'000;
constexpr std::uint64_t turn_growth = 32;
constexpr std::uint64_t longest_turn_ticks = 2'000'000;

// Solutions: over about how many a strategy's pace is averaged.
constexpr std::uint64_t solutions_in_a_pace = 4;

// A factor: how much less a slower strategy gets at most. It costs the faster one 3%.
constexpr double greatest_lag = 32;

// Ticks: what the core's local search needs for a roomy board, and has before the exact search.
constexpr std::uint64_t local_head_start(Index rows) { return 4'000 + 300 * std::uint64_t{rows}; }

// Permutations in a row without a new solution, after which an incomplete search gives up: plenty
// on a small board, where they are cheap and often fail, and a few on a large one.
constexpr std::uint64_t fruitless_permutations(Index rows) {
    return std::clamp<std::uint64_t>(2'000'000 / (std::uint64_t{rows} + 1), 20, 20'000);
}

// Head starts: when local search begins to fade against the exact search.
constexpr std::uint64_t head_starts_of_patience = 200;

// Local search's share against the exact search's 1. If the head start did not solve a small board,
// that is tight, and there the exact search is much the stronger.
constexpr double local_share(Index rows) { return rows <= 32 ? 1.0 / 16 : rows <= 64 ? 0.25 : 1; }
// The same if the domains leave only so many squares. With 12 a row, the exact search is some 8
// times the quicker, and with fewer far more.
constexpr double local_share(Index rows, std::uint64_t squares) {
    return rows <= 64 && squares <= 12 * std::uint64_t{rows} ? 1.0 / 64 : local_share(rows);
}

// Whoever asks a small board for more than a few placements probably wants them all.
constexpr bool wants_all(Index rows, std::uint64_t placements) {
    return rows <= 32 && placements >= 4;
}

// ---- The engine's strategies

// Ticks: a step of any strategy but backtracking. On a tiny board it costs more than its work.
constexpr std::uint64_t step_ticks = 50;

// The size of a space.
struct Extent {
    std::uint64_t variables = 0;
    std::uint64_t propagators = 0;
    std::uint64_t terms = 0;    // Variables in propagators.
    std::uint64_t entries = 0;  // In the tables of `element`, which make those slow.
    std::uint64_t decisions = 0;
    float pairs = 0;  // Of variables in one all-different, in either order.
    float arity = 0;  // The mean terms and entries of the other propagators.
    // Under domain propagation, which builds a graph of all values in each clone, and walks it.
    float matched_terms = 0;
    float matched_pairs = 0;
};

// Ticks: a clone of the root. The fixed part stands for whatever else the model holds, which cannot
// be counted.
constexpr std::uint64_t unseen_ticks = 1000;
constexpr std::uint64_t clone_ticks(const Extent& root) {
    return unseen_ticks + 14 * root.variables + 5 * root.propagators + 2 * root.terms +
           root.entries / 2;
}

// Of the decision variables further down: the part that is open, and the holes and values in each
// of those.
struct Sample {
    float open = 1;
    float holes = 0;
    float values = 0;
};
constexpr unsigned int most_sampled_values = 2000;
constexpr Index sampled_variables(Index decisions) { return std::min(decisions / 32 + 1, 32U); }

// Ticks: a clone there, the rest of a node but for its propagators, each of those, and the choices
// that are replayed after a failure. They err low, which favours backtracking and keeps its
// promise.
struct Prices {
    std::uint64_t clone = 0;
    std::uint64_t node = 0;
    std::uint64_t propagator = 0;
    std::uint64_t failure = 0;
};
constexpr Prices prices(const Extent& root, const Sample& at) {
    const auto whole = [](float ticks) { return static_cast<std::uint64_t>(ticks); };
    const auto decisions = static_cast<float>(root.decisions);
    const auto rest = static_cast<float>(clone_ticks(root) - unseen_ticks);
    const float punching = at.open * root.pairs / decisions * (3 + at.holes) / 6;
    // A choice wakes its variable's own matchings, and where they overlap it may wake all the rest.
    const float matching = at.open * root.matched_pairs * at.values;
    const float rematching = matching / static_cast<float>(2 * root.terms + 1);
    const float copying = rest * (1 + at.open) / 4 + decisions * at.holes;
    return {whole(60 + 3 * decisions + at.open * (copying + 2 * root.matched_terms * at.values)),
            whole(50 + decisions / 2 + punching + matching / decisions),
            whole(9 + at.open * root.arity / 2 + at.holes / 3 + rematching), whole(3 * punching)};
}

// Ticks: a call of status(), but for its propagators.
constexpr std::uint64_t status_ticks = 200;

// Ticks: DFS's way down an empty board, on which each queen punches holes in all other domains.
constexpr std::uint64_t dive_ticks(std::uint64_t rows) {
    return rows * (80 + 2 * rows + rows * rows / 10);
}

// Whether a dive with clones of so many ticks would take about a gigabyte or more.
constexpr bool dive_fills_memory(std::uint64_t decisions, std::uint64_t clone) {
    return decisions * clone >= 600'000'000;
}

// Clones: how long it then waits after each advance of the others, on a model without a board.
constexpr std::uint64_t clones_after_progress = 50;

// Backtracking's share against the others' 1. On a small board, it seldom gets lost for long.
constexpr double backtracking_share(Index rows) { return rows <= 32 ? 8 : 1; }

// Without a board, most models are tight and DFS is soon done. That is less to be expected the
// longer it is not, and while the latest solution of another strategy is recent.
constexpr double general_backtracking_share(Index decisions, std::uint64_t ticks,
                                            std::uint64_t outdone_at) {
    if (decisions > 2000 || ticks > 200'000'000) return 1;
    return ticks < 2 * outdone_at ? 3 : 6;
}

// Ticks: when the strategies that need no board begin. Setting them up takes about a third of it.
constexpr std::uint64_t late_start(std::uint64_t clone) { return 200'000 + 4 * clone; }
constexpr std::uint64_t clones_per_reading = 3;

// A swap search that is within a few conflicts of a solution no longer fades, once DFS has had a
// second or so.
constexpr bool persists(std::uint64_t conflicts, std::uint64_t ticks) {
    return conflicts <= 8 && ticks > 200'000'000;
}

// Of so many threads, those that the swap search has to itself. Further seeds add less than further
// workers do to backtracking.
constexpr unsigned int swap_helpers(unsigned int threads) {
    return threads < 2 ? 0 : std::clamp(threads / 4, 1U, most_helpers);
}

// Steering's share beside a swap search that understands the whole model.
constexpr double share_beside_swaps = 1.0 / 4;

// Variables: a longer all-different takes cubic time if they are assigned one by one.
constexpr Index longest_screened_distinct = 400;

// Failures: the shortest run between restarts.
constexpr std::uint64_t failures_per_restart = 50;

// A neighbourhood of any model: the variables freed at first, the steps in which the others are
// assigned if not at once, and its failures, which grow while no neighbourhood succeeds.
constexpr Index first_freed_variables = 12;
constexpr std::size_t steps_of_keeping = 32;
constexpr std::uint64_t failures_per_neighbourhood(std::uint64_t fruitless) {
    return 40 + fruitless / 2;
}

// Ticks: what the others have before backtracking begins. It covers a plain board, and is what DFS
// spends on any model, plus 0.15 ms.
constexpr std::uint64_t head_start(std::uint64_t clone) { return 30'000 + 3 * clone; }

// Ticks: how long the others may go without progress before they fade, and before backtracking goes
// deep into a large board.
constexpr std::uint64_t patience(std::uint64_t clone) { return 400'000 + 400 * clone; }

// Rows: beyond these, a dive takes gigabytes. Down to that depth, it takes a few clones.
constexpr Index most_rows_for_a_dive = 2000;
constexpr std::uint64_t shallow_depth = 8;

// Rows: up to these, backtracking takes no time, whatever else could run.
constexpr Index trivial_rows = 16;

// Solutions: how many of backtracking's are remembered so that the others can go on beside it.
constexpr std::uint64_t most_remembered_solutions = 100'000;

// Failures and ticks without a solution, after which an incomplete engine gives up.
constexpr bool is_hopeless(std::uint64_t failures, std::uint64_t ticks, std::uint64_t clone) {
    return failures >= 20'000 || (failures >= 20 && ticks >= 100'000'000 + patience(clone));
}

// Ticks: between two calls of the observer, if nothing that it sees has changed.
constexpr std::uint64_t ticks_between_notices = 400'000;

// Failures: the first limit of a search over the model's further variables. It grows by a quarter.
constexpr std::uint64_t extension_failures = 64;

// The board search's share once there is a solution to beat, which a fresh placement seldom does.
constexpr double share_against_an_incumbent = 1.0 / 16;

// Queens: deciding k of them in Gecode takes time and memory quadratic in k.
constexpr Index most_decided_queens = 400;

// Starts: for completing the board around queens that are only one choice of many.
constexpr int completion_attempts = 4;

// Rounds without fewer suspects, after which a placement, or an attempt to improve one, is dropped.
constexpr unsigned int steering_rounds = 12;
constexpr unsigned int improving_rounds = 2;

// Rounds without fewer suspects, after which the queens that oppose them are freed too.
constexpr unsigned int rounds_before_opponents = 4;

// Queens: Gecode places a few suspects best, since it sees the constraints. The core thins out
// more.
constexpr Index most_suspects_for_gecode = 24;

// Rows that a neighbourhood frees beyond the suspects.
constexpr Index least_slack = 4;
constexpr Index first_slack = 32;
constexpr Index most_slack = 128;

// Ticks: the most that one call of a user's strategy counts for, so that no sum overflows.
constexpr std::uint64_t longest_call_ticks = std::uint64_t{1} << 40U;

// Rows: an auction's tables are quadratic.
constexpr Index most_rows_for_an_auction = 4096;

// The right price step of an auction depends on how the weights are spread, so that many are tried,
// each half the one before.
constexpr unsigned int auction_levels = 6;

// ---- Detecting a board. Each guess and each round is a pass over the model.

constexpr std::size_t most_guesses_at_queens = 12;
constexpr std::size_t most_guesses_at_rows = 8;
constexpr std::size_t most_votes_for_a_row = 24;
// At each step where a first guess at a matrix's layout can be wrong.
constexpr std::size_t most_starts_on_a_grid = 6;
constexpr int longest_chain_of_links = 4;
// Real models need two at most.
constexpr int most_rounds_through_channels = 8;
// Pairs of queens that only their domains keep apart, which are checked one by one.
constexpr std::uint64_t most_unconstrained_pairs = 1U << 16U;
// Squares that may be looked at to explain the gaps in domains by closed lines.
constexpr std::int64_t gap_steps_for_a_board = 1 << 22;
constexpr std::int64_t gap_steps_for_a_range = 8;
// Half a gigabyte. A hint is not worth more.
constexpr std::uint64_t most_square_weights = std::uint64_t{1} << 26U;

}  // namespace qs::detail::tuning
