#include "compare/experiments/experiments.hpp"

#include <cmath>
#include <set>

namespace qs::compare {
namespace {

Sizes every_size(Index least, Index most, Index step = 1) {
    Sizes sizes;
    for (Index n = least; n <= most; n += step) sizes.push_back(n);
    return sizes;
}

Experiment growth(Pick pick) {
    const Index largest = pick(100'000U, 10'000'000U, 10'000'000U);
    // Backtracking covers few decades, and a fit needs many sizes within them.
    const Sizes fine = ladder({1, 1.5, 2, 3, 5, 7}, 10, largest);
    const Sizes large = ladder({1, 2, 3, 5}, pick(1'000U, 10'000U, 10'000U), largest);
    const Sizes wide = united(ladder({1, 3}, 10, largest), large);
    const unsigned int patience = pick(1U, 2U, 2U);
    return {
        .name = "growth",
        .summary = "the laws of time and work, on boards whose first two queens are given",
        .make_instance = opened_board,
        .lineups = {{{"dfs-input-order"}, every_size(10, 60, 2), 1, pick(30U, 70U, 70U)},
                    {{"dfs-input-random", "dfs-first-fail"}, fine, patience},
                    {{"qs1-complete", "qs2-complete", "qs3-complete"}, united({1'000}, large), 1},
                    {{"qs4-complete", "qs-complete", "min-conflicts"}, wide, 1},
                    {{"core-qs4"}, united({30}, ladder({1}, 1'000, largest)), 1},
                    {joined({{"dfs-first-fail-median", "dfs-random-luby"}, peer_names()}), fine,
                     1}},
        .seeds = pick(30U, 70U),
        .time_limit = at_any_size(pick(0.1, 1.0, 60.0)),
        .open = Open::to_readers};
}

// The quick campaign ends below a million queens. Larger boards that a user names get longer, as
// Gecode needs seconds to post them.
double quick_scaling_limit(Index n) {
    if (n < 1'000'000) return 1;
    if (n < 3'000'000) return 3;
    return n < 100'000'000 ? 8 : 12;
}

Experiment scaling(Pick pick) {
    const Sizes coarse = united({6}, ladder({1, 3}, 10, pick(300'000U, 10'000'000U, 10'000'000U)));
    const Sizes medium = united(coarse, ladder({2, 5}, 10, coarse.back()));
    const unsigned int patience = pick(1U, 2U);
    return {
        .name = "scaling",
        .summary = "time, memory and work against n, on the empty board",
        .make_instance = empty_board,
        // The first two often lose one size and win the next, so they try many.
        .lineups = {{{"dfs-input-order"}, united(every_size(4, 50), medium), patience + 1, 1},
                    {{"dfs-first-fail"}, united(every_size(100, 200, 5), medium), patience + 1, 1},
                    {joined({{"dfs-first-fail-median"}, deterministic_peer_names()}), medium,
                     patience, 1},
                    {{"dfs-input-random", "dfs-random-luby", "cp-sat"}, medium, patience},
                    {engine_names(), coarse, patience},
                    {joined({published_core_names(), other_core_names()}),
                     ladder({1, 3}, 10, pick(300'000U, 100'000'000U, 300'000'000U)), patience}},
        .seeds = pick(2U, 3U, 10U),
        .time_limit = pick(std::function(quick_scaling_limit), at_any_size(5.0), at_any_size(60.0)),
        .open = Open::to_all};
}

Experiment collisions() {
    return {.name = "collisions",
            .summary = "how the collisions of QS1 to QS4 fall over time",
            .lineups = {{{"traced-qs1", "traced-qs2", "traced-qs3", "traced-qs4"}, {1'000'000}}},
            .time_limit = at_any_size(60.0)};
}

Experiment tables(Pick pick) {
    return {.name = "tables",
            .summary = "the tables of the papers",
            .lineups = {{{"random-permutation", "1994+1994"}, ladder({1}, 10, 1'000'000)},
                        {{"core-qs1"}, ladder({1}, 10, pick(10'000U, 1'000'000U, 1'000'000U))},
                        {{"core-qs2"}, ladder({1}, 10, pick(100'000U, 1'000'000U, 1'000'000U))},
                        {{"core-qs3", "core-qs4"}, ladder({1}, 10, 1'000'000)}},
            .seeds = pick(10U, 100U),
            .time_limit = at_any_size(pick(5.0, 60.0))};
}

std::vector<Experiment> claims(Pick pick) {
    Names variety;
    for (const std::string& solver : varied_names()) variety.push_back("variety-" + solver);
    return {{.name = "c2",
             .summary = "whether C2 matters only for small n",
             .lineups = {{{"core-qs2-with-c2"},
                          pick(Sizes{10, 30, 100, 1'000, 10'000}, ladder({1, 3}, 10, 100'000))}},
             .seeds = pick(6U, 100U),
             .time_limit = at_any_size(pick(1.0, 60.0)),
             .parameters = at_any_size(Sizes{16, 32, 128})},
            {.name = "c",
             .summary = "the effect of c, the rows that QS3 and QS4 place at random",
             .lineups = {{{"core-qs3-with-c", "core-qs4-with-c"},
                          pick(Sizes{10'000}, ladder({1}, 10'000, 1'000'000))}},
             .seeds = pick(5U, 50U),
             .time_limit = at_any_size(pick(1.0, 60.0)),
             .parameters = at_any_size(Sizes{1, 10, 50, 100, 1'000})},
            {.name = "pairs",
             .summary = "each start with each repair",
             .lineups = {{pair_names(), pick(Sizes{100, 10'000}, Sizes{100, 10'000, 1'000'000})}},
             .seeds = pick(3U, 20U),
             .time_limit = at_any_size(pick(0.5, 60.0))},
            {.name = "variety",
             .summary = "the different solutions that each method reaches, against all that exist",
             .lineups = {{variety, every_size(4, 12)}},
             .time_limit = at_any_size(pick(10.0, 600.0)),
             .parameters = at_any_size(Sizes{pick(3U, 50U)})}};
}

Experiment distributions(Pick pick) {
    const Sizes sizes = pick(Sizes{100}, Sizes{100, 300});
    return {
        .name = "distributions",
        .summary = "run times over many seeds at one n",
        .lineups = {{{"cp-sat"}, sizes, 0, pick(5U, 30U, 100U)},
                    {{"dfs-input-random", "dfs-random", "dfs-random-luby", "qs4", "min-conflicts"},
                     sizes}},
        .seeds = pick(60U, 1'000U),
        .time_limit = at_any_size(pick(0.5, 2.0, 10.0)),
        .open = Open::to_all};
}

// Around 2.2 √n, which is near where the literature has half of the instances solvable.
Sizes free_rows_near_transition(Index n, int step) {
    const auto middle = static_cast<int>(std::lround(2.2 * std::sqrt(n)));
    Sizes free_rows;
    for (int rows = middle - 4; rows <= middle + 4; rows += step) {
        if (rows >= 1 && static_cast<Index>(rows) <= n)
            free_rows.push_back(static_cast<Index>(rows));
    }
    return free_rows;
}

// Fitted to the published points, and to the exact search's up to n = 3,000.
Sizes free_rows_at_transition(Index n) {
    return {std::min(n, static_cast<Index>(std::lround(2.75 * std::pow(n, 0.457))))};
}

std::vector<Experiment> hybrid(Pick pick) {
    const auto beside_dfs = [pick](std::string name, std::string summary, MakeInstance instance,
                                   Index largest, const Names& others) {
        const Names solvers{"dfs-first-fail-median", "dfs-random-luby", "qs-complete"};
        return Experiment{
            .name = std::move(name),
            .summary = std::move(summary),
            .make_instance = std::move(instance),
            .lineups = {{joined({solvers, others}), ladder({1, 3}, 30, largest), pick(1U, 2U)}},
            .seeds = pick(3U, 5U, 10U),
            .time_limit = at_any_size(pick(0.5, 2.0, 60.0)),
            .open = Open::to_readers};
    };
    // Our encoding for CaDiCaL has no sums, and GNU Prolog cannot be stopped for its best solution.
    return {beside_dfs("completion", "half of a solution is given", half_solved_board,
                       pick(10'000U, 30'000U, 30'000U), joined({peer_names(), {"min-conflicts"}})),
            beside_dfs("blocked", "a quarter of the squares are blocked", blocked_board,
                       pick(1'000U, 3'000U, 3'000U), peer_names()),
            beside_dfs("side-constraints", "pinned queens, and constraints on a few others",
                       side_constrained_board, pick(100'000U, 1'000'000U, 1'000'000U),
                       {"gprolog", "clingo", "cp-sat"}),
            {.name = "weighted",
             .summary = "the least total weight found in a fixed time",
             .make_instance = weighted_board,
             .lineups = {{{"bab", "lns", "qsbab", "clingo", "cp-sat"},
                          pick(Sizes{30, 200}, Sizes{30, 200, 1'000})}},
             .seeds = pick(3U, 10U),
             .time_limit = at_any_size(pick(0.5, 2.0, 5.0)),
             .open = Open::to_readers}};
}

std::vector<Experiment> transitions(Pick pick) {
    const Names complete =
        joined({{"dfs-first-fail-median", "qs-complete", "core-exact"}, peer_names()});
    return {{.name = "transition",
             .summary = "where the phase transition of completion lies",
             .make_instance = random_completion,
             .lineups = {{{"core-exact"}, pick(Sizes{20, 43, 75}, Sizes{20, 43, 75, 120})}},
             .seeds = pick(20U, 200U),
             .time_limit = at_any_size(pick(1.0, 60.0)),
             .parameters = [pick](Index n) { return free_rows_near_transition(n, pick(2, 1)); }},
            {.name = "hardest/given",
             .summary = "completion at the transition of given queens",
             .make_instance = random_completion,
             .lineups = {{complete, {176, 1'000}, 1}},
             .seeds = pick(3U, 15U, 100U),
             .time_limit = at_any_size(pick(0.1, 1.0, 60.0)),
             .parameters = free_rows_at_transition,
             .open = Open::to_readers},
            {.name = "hardest/blocked",
             .summary = "completion at the transition of blocked squares",
             .make_instance = critically_blocked_board,
             .lineups = {{complete, united(every_size(16, 40, 4), every_size(48, 160, 8)), 1}},
             .seeds = pick(5U, 30U, 100U),
             .time_limit = at_any_size(pick(0.1, 1.0, 60.0)),
             .open = Open::to_readers}};
}

}  // namespace

Sizes ladder(std::initializer_list<double> multiples, Index least, Index most) {
    Sizes sizes;
    for (std::uint64_t power = 1; power <= most; power *= 10) {
        for (const double multiple : multiples) {
            const auto n = std::llround(multiple * static_cast<double>(power));
            if (n >= least && n <= most) sizes.push_back(static_cast<Index>(n));
        }
    }
    return sizes;
}

Sizes united(const Sizes& one, const Sizes& other) {
    std::set<Index> sizes(one.begin(), one.end());
    sizes.insert(other.begin(), other.end());
    return {sizes.begin(), sizes.end()};
}

std::vector<Experiment> all_experiments(Extent extent) {
    const Pick pick{extent};
    std::vector<Experiment> all{growth(pick), scaling(pick), collisions(), tables(pick),
                                distributions(pick)};
    for (const auto group : {claims, hybrid, transitions, other_model_experiments}) {
        for (Experiment& experiment : group(pick)) all.push_back(std::move(experiment));
    }
    return all;
}

}  // namespace qs::compare
