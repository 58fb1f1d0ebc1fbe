#include "compare/experiments/experiments.hpp"

#include <cmath>
#include <set>

namespace qs::compare {
namespace {

// These multiples of each power of ten, within the bounds.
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

Sizes every_size(Index least, Index most) {
    Sizes sizes;
    for (Index n = least; n <= most; ++n) sizes.push_back(n);
    return sizes;
}

Sizes united(const Sizes& one, const Sizes& other) {
    std::set<Index> sizes(one.begin(), one.end());
    sizes.insert(other.begin(), other.end());
    return {sizes.begin(), sizes.end()};
}

template <class Value>
std::function<Value(Index)> at_any_size(Value value) {
    return [value](Index) { return value; };
}

// All solvers have the same limit at the same size. Gecode needs seconds to post the largest
// models, and to wait that long for every small board would not be quick.
double quick_scaling_limit(Index n) {
    if (n < 1'000'000) return 1;
    if (n < 3'000'000) return 3;
    return n < 100'000'000 ? 8 : 12;
}

Experiment scaling(Pick pick) {
    const Index largest = pick(3'000'000U, 10'000'000U);
    const Sizes coarse = united({6}, ladder({1, 3}, 10, largest));
    // Backtracking covers few decades, and a fit needs many sizes within them.
    const Sizes medium = united(coarse, ladder({2, 5}, 10, largest));
    const Sizes fine = united(coarse, ladder({1.2, 1.5, 2, 2.5, 4, 5, 6, 8}, 80, largest));
    const unsigned int patience = pick(1U, 2U);
    return {.name = "scaling",
            .summary = "time, memory and work against n, and the laws that fit them",
            // The first two often lose one size and win the next, so they get more patience.
            .lineups = {{{"dfs-input-order"}, united(every_size(4, 50), medium), patience + 1},
                        {{"dfs-first-fail"}, medium, patience + 1},
                        {{"dfs-first-fail-median", "dfs-random-luby"}, fine, patience},
                        {engine_names(), coarse, patience},
                        {joined({published_core_names(), other_core_names()}),
                         ladder({1, 3}, 10, pick(100'000'000U, 300'000'000U)), patience}},
            .seeds = pick(2U, 10U),
            .time_limit = pick(std::function(quick_scaling_limit), at_any_size(60.0)),
            .open = true};
}

Experiment tables(Pick pick) {
    return {.name = "tables",
            .summary = "the tables of the papers",
            .lineups = {{{"random-permutation", "1994+1994"}, ladder({1}, 10, 1'000'000)},
                        {{"core-qs1"}, ladder({1}, 10, pick(10'000U, 1'000'000U))},
                        {{"core-qs2"}, ladder({1}, 10, pick(100'000U, 1'000'000U))},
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
    return {
        .name = "distributions",
        .summary = "run times over many seeds at one n",
        .lineups = {{{"dfs-random", "dfs-random-luby", "qs4"}, pick(Sizes{100}, Sizes{100, 300})}},
        .seeds = pick(60U, 1'000U),
        .time_limit = at_any_size(pick(0.5, 10.0)),
        .open = true};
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

std::vector<Experiment> hybrid(Pick pick) {
    const auto beside_dfs = [pick](std::string name, std::string summary, MakeInstance instance,
                                   Index largest) {
        const Names solvers{"dfs-first-fail-median", "dfs-random-luby", "qs-complete"};
        return Experiment{.name = std::move(name),
                          .summary = std::move(summary),
                          .make_instance = std::move(instance),
                          .lineups = {{solvers, ladder({1, 3}, 30, largest), pick(1U, 2U)}},
                          .seeds = pick(3U, 10U),
                          .time_limit = at_any_size(pick(0.5, 60.0))};
    };
    return {beside_dfs("completion", "half of a solution is given", half_solved_board,
                       pick(10'000U, 30'000U)),
            beside_dfs("blocked", "a quarter of the squares are blocked", blocked_board,
                       pick(1'000U, 3'000U)),
            beside_dfs("side-constraints", "pinned queens, and constraints on a few others",
                       side_constrained_board, pick(100'000U, 1'000'000U)),
            {.name = "weighted",
             .summary = "the least total weight found in a fixed time",
             .make_instance = weighted_board,
             .lineups = {{{"bab", "lns", "qsbab"}, pick(Sizes{30, 200}, Sizes{30, 200, 1'000})}},
             .seeds = pick(3U, 10U),
             .time_limit = at_any_size(pick(0.5, 5.0))},
            {.name = "transition",
             .summary = "the phase transition of completion",
             .make_instance = random_completion,
             .lineups = {{{"core-exact"}, pick(Sizes{20, 43, 75}, Sizes{20, 43, 75, 120})}},
             .seeds = pick(20U, 200U),
             .time_limit = at_any_size(pick(1.0, 60.0)),
             .parameters = [pick](Index n) { return free_rows_near_transition(n, pick(2, 1)); }}};
}

}  // namespace

std::vector<Experiment> all_experiments(Extent extent) {
    const Pick pick{extent};
    std::vector<Experiment> all{scaling(pick), tables(pick)};
    for (Experiment& experiment : claims(pick)) all.push_back(std::move(experiment));
    all.push_back(distributions(pick));
    for (Experiment& experiment : hybrid(pick)) all.push_back(std::move(experiment));
    return all;
}

}  // namespace qs::compare
