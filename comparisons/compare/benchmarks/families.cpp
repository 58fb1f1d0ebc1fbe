// All-different models beyond plain queens: qs::QS beside Gecode's searches and the plain search.

#include "compare/benchmarks/families.hpp"

#include <cmath>

#include "baselines/baselines.hpp"
#include "compare/sections/columns.hpp"

namespace qs::compare {
namespace {

using models::Family;

Solver plain_solver(Family family, int patience) {
    const auto solve = [=](Trial& trial) {
        return Answer{Status::solved,
                      baselines::plain_search(family, trial.run.n, trial.run.seed, patience)};
    };
    return {"plain", "", solve};
}

Comparisons compare_families(const Request& request) {
    std::vector cases(std::begin(hard_families), std::end(hard_families));
    cases.emplace_back(Family::costas, 16);
    Comparisons comparisons;
    for (const auto& [family, n] : cases) {
        const Comparison& ours = comparisons.emplace_back(
            on_family(request, family, n, family_solver<QS>("qs", family)));
        Comparison dfs = ours;
        dfs.solvers = {family_solver<Gecode::DFS>("dfs", family)};
        dfs.once = true;  // It draws no random numbers.
        Comparison restarts = ours;
        restarts.solvers = {
            family_solver<RestartingDfs>("restarts", family, benchmark_setup(true))};
        // Elsewhere each of its runs takes the whole limit.
        restarts.once = request.extent == Extent::quick && family != Family::costas;
        comparisons.insert(comparisons.end(), {dfs, restarts});
    }
    return comparisons;
}

void show_families(Document& document, const Runs& runs) {
    const CellText peak = median_text(mebibytes_of);
    document.add(table_of("bench-families", by_case(runs),
                          {model_column(), size_column(), column_of("qs::QS", "qs"),
                           column_of("peak (MiB)", "qs", peak), column_of("DFS", "dfs"),
                           column_of("restarts", "restarts")}));
}

Comparisons compare_plain(const Request& request) {
    // The largest round size at which the plain search ends in time, and its best patience.
    constexpr std::tuple<Family, Index, int> cases[] = {{Family::superqueens, 100'000, 1'000},
                                                        {Family::nightriders, 5'000, 1'000},
                                                        {Family::near, 20'000, 100},
                                                        {Family::symmetric, 50, 20},
                                                        {Family::torus, 41, 5},
                                                        {Family::magic_square, 50, 10'000},
                                                        {Family::langford, 500, 1'000},
                                                        {Family::diagonal_latin, 300, 1'000}};
    Comparisons comparisons;
    for (const auto& [family, n, patience] : cases) {
        comparisons.push_back(on_family(request, family, n, family_solver<QS>("qs", family)));
        comparisons.back().solvers.push_back(plain_solver(family, patience));
    }
    return comparisons;
}

void show_plain(Document& document, const Runs& runs) {
    document.add(table_of(
        "bench-plain", by_case(runs),
        {model_column(), size_column(), column_of("qs::QS", "qs"),
         column_of("plain search", "plain"), ratio_column("our speed against it", "plain", "qs")}));
    document.say(
        "Our speed in the geometric mean: " +
        ratio_text(runs.of_solver("plain"), runs.of_solver("qs"), geometric_mean_of_medians) + ".");
}

Comparisons compare_roomy(const Request& request) {
    Comparisons comparisons;
    for (const Family family :
         {Family::superqueens, Family::near, Family::spare_column, Family::two_boards}) {
        for (const Index n : {10'000, 100'000}) {
            comparisons.push_back(on_family(request, family, n, family_solver<QS>("qs", family)));
        }
    }
    return comparisons;
}

void show_roomy(Document& document, const Runs& runs) {
    const auto growth = [&runs](const Measure& measure) {
        return [&runs, measure](const Runs& row) -> std::string {
            const auto sizes = of_models(runs, {model_name(row.front())}).by_size();
            if (row.front().run.n == sizes.begin()->first) return "";
            return ratio_text(row, sizes.begin()->second, median_of(measure));
        };
    };
    document.add(table_of("bench-roomy", by_case(runs),
                          {model_column(),
                           size_column(),
                           {"time", median_time_text},
                           {"growth", growth(seconds_of)},
                           {"memory (MiB)", median_text(mebibytes_taken)},
                           {"growth", growth(mebibytes_taken)}}));
}

}  // namespace

Observation geometric_mean_of_medians(const Runs& runs) {
    const std::vector<Runs> cases = by_case(runs);
    Observation mean{1};
    for (const Runs& one : cases) {
        const Observation median = one.median(seconds_of);
        mean.value *= std::pow(median.value, 1 / static_cast<double>(cases.size()));
        mean.censored = mean.censored || median.censored;
    }
    return mean;
}

Comparison on_family(const Request& request, Family family, Index solvable_size, Solver solver) {
    // Backtracking on the large models would take all the memory that it can get.
    constexpr std::uint64_t mebibytes = 8192;
    return {.model = std::string(name(family)),
            .make_instance = family_instance(family, {solvable_size}),
            .solvers = {std::move(solver)},
            .sizes = {at_most(request, solvable_size)},
            .limits = {request.time_limit.value_or(10), mebibytes}};
}

Subjects families_subjects() {
    return {{.name = "families",
             .summary = "The engine against DFS and restarts on other all-different models",
             .compare = compare_families,
             .show = show_families,
             .quick_seeds = 5},
            {.name = "plain",
             .summary = "The engine against a plain local search on those models",
             .compare = compare_plain,
             .show = show_plain,
             .quick_seeds = 5},
            {.name = "roomy",
             .summary = "How the engine's time and memory grow on roomy models",
             .compare = compare_roomy,
             .show = show_roomy,
             .quick_seeds = 5}};
}

}  // namespace qs::compare
