// The core's searches of large boards, and its counter. Times count allocation and search.

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include <qs/random.hpp>

#include "baselines/baselines.hpp"
#include "compare/benchmarks/subjects.hpp"
#include "compare/sections/columns.hpp"
#include "compare/solvers/solvers.hpp"
#include "core/base/huge_pages.hpp"

namespace qs::compare {
namespace {

// What any solver must pay: fresh memory for the placement, and one store for each row.
Answer write_an_answer(Trial& trial) {
    const auto value = static_cast<Index>(trial.run.seed);
    Placement placement;
    detail::reserve_on_huge_pages(placement, trial.run.n);
    placement.assign(trial.run.n, value);
    trial.stop_clock();
    // Reading it keeps the compiler from dropping the stores.
    if (placement[value % trial.run.n] != value) throw WrongAnswer("the memory lost a value");
    return {};
}

// The solutions of the empty board, from n = 1 on (OEIS A000170).
// clang-format off
constexpr std::array<std::uint64_t, 20> known_counts{
    1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14'200, 73'712, 365'596, 2'279'184, 14'772'512,
    95'815'104, 666'090'624, 4'968'057'848, 39'029'188'884};
// clang-format on

Solver counter_of(const std::string& name,
                  const std::function<std::uint64_t(Index n)>& count_solutions) {
    const auto solve = [=](Trial& trial) {
        const std::uint64_t counted = count_solutions(trial.run.n);
        if (counted != known_counts.at(trial.run.n - 1)) {
            throw WrongAnswer(fmt::format("it counts {} solutions", counted));
        }
        return Answer{.counts = {{"solutions", counted}}};
    };
    return {name, "", solve, Solver::Role::measures};
}

constexpr Index all_rows = 10'000;  // The run's parameter is the share of rows kept, out of this.

MakeInstance part_of_a_solution(Algorithm source, bool one_block) {
    return [=](const Run& run) {
        const Index n = run.n;
        // With the run's own seed, the search might retrace the solution.
        const Placement solution = solve(n, {.algorithm = source, .seed = ~run.seed}).placement;
        auto wanted =
            static_cast<Index>((std::uint64_t{n} * run.parameter + all_rows / 2) / all_rows);
        Random random(run.seed);
        const Index block_begin = random.below(n - wanted + 1);
        Instance instance = empty_board(run);
        for (Index row = 0; wanted > 0 && instance.has_solution; ++row) {
            if (one_block ? row < block_begin : random.below(n - row) >= wanted) continue;
            instance.problem.placed.push_back({row, solution[row]});
            --wanted;
        }
        return instance;
    };
}

Comparisons compare_core(const Request& request) {
    Comparisons comparisons;
    for (const Index n : sizes_or(request, {500'000, 1'000'000, 3'000'000, 100'000'000})) {
        // Only QS4 was meant for the largest boards.
        std::vector<Solver> solvers{core_solver_named("core-qs4")};
        if (n <= 3'000'000) solvers.push_back(core_solver_named("core-qs3"));
        if (n <= 3'000'000) solvers.push_back(core_solver_named("core-qs2"));
        if (n <= 1'000'000) solvers.push_back(core_solver_named("core-qs1"));
        comparisons.push_back({.solvers = solvers, .sizes = {n}});
    }
    return comparisons;
}

void show_core(Document& document, const Runs& runs) {
    const auto speed = [&](const Runs& row) {
        const Runs baseline = runs.of_solver("textbook").of_size(row.front().run.n);
        return ratio_text(baseline, row, median_of(seconds_of));
    };
    document.add(table_of("bench-core", by_size_and_solver(runs),
                          {size_column(),
                           solver_column("algorithm"),
                           {"time", median_time_text},
                           {"speed against the baseline", speed},
                           {"bytes a queen", median_text(bytes_a_queen)}}));
}

Comparisons compare_fast(const Request& request) {
    Sizes usual{3'000'000, 100'000'000};
    if (request.extent == Extent::full) usual.push_back(1'000'000'000);
    return {
        {.solvers = {core_solver("one-thread", "", {.algorithm = Algorithm::fast}),
                     core_solver("two-threads", "", {.algorithm = Algorithm::fast, .threads = 2}),
                     {"writing", "", write_an_answer, Solver::Role::measures}},
         .sizes = sizes_or(request, usual)}};
}

void show_fast(Document& document, const Runs& runs) {
    const auto most_bytes = [](const Runs& row) {
        return cell_or_dash(row.of_solvers({"one-thread", "two-threads"}), [](const Runs& ours) {
            return number_text(ours.quantile(bytes_a_queen, 1));
        });
    };
    document.add(table_of("bench-fast", by_case(runs),
                          {size_column(),
                           column_of("baseline", "textbook"),
                           column_of("one thread", "one-thread"),
                           ratio_column("against baseline", "textbook", "one-thread"),
                           column_of("ns a queen", "one-thread", median_text(nanoseconds_a_queen)),
                           column_of("two threads", "two-threads"),
                           ratio_column("against one", "one-thread", "two-threads"),
                           {"bytes a queen", most_bytes},
                           column_of("writing the answer", "writing")}));
}

Comparisons compare_count(const Request& request) {
    const Sizes sizes = sizes_or(request, {16});
    if (const Index n = std::ranges::max(sizes); n > known_counts.size()) {
        throw Error(fmt::format("counting n = {} would take days; the limit is {}", n,
                                known_counts.size()));
    }
    const auto on_threads = [](unsigned int threads) {
        return [threads](Index n) { return count(Problem{n}, {.threads = threads}).solutions; };
    };
    return {{.solvers = {counter_of("classic", baselines::count_recursively),
                         counter_of("one-thread", on_threads(1)),
                         counter_of("two-threads", on_threads(2))},
             .sizes = sizes}};
}

void show_count(Document& document, const Runs& runs) {
    document.add(table_of("bench-count", by_case(runs),
                          {size_column(),
                           {"solutions", median_text(count_of("solutions"))},
                           column_of("classic", "classic"),
                           column_of("one thread", "one-thread"),
                           ratio_column("against classic", "classic", "one-thread"),
                           column_of("two threads", "two-threads"),
                           ratio_column("against one", "one-thread", "two-threads")}));
}

Comparisons compare_completion(const Request& request) {
    const Sizes sizes = sizes_or(request, {1'000'000});
    const Sizes kept{100, 5'000, 9'000, 9'900, 9'999};
    Comparisons comparisons;
    for (const Algorithm source : {Algorithm::qs4, Algorithm::fast}) {
        const auto add = [&](const MakeInstance& make_instance, const Solver& solver) {
            comparisons.push_back(
                {std::string(name(source)), make_instance, {solver}, sizes, kept});
        };
        add(empty_board, core_solver_named("core-qs4"));
        add(part_of_a_solution(source, false), core_solver("random-subset", "", {}));
        add(part_of_a_solution(source, true), core_solver("one-block", "", {}));
    }
    return comparisons;
}

void show_completion(Document& document, const Runs& runs) {
    const auto share = [](const Runs& row) {
        return fmt::format("{}%", 100.0 * row.front().run.parameter / all_rows);
    };
    document.add(table_of("bench-completion", by_case(runs),
                          {model_column("solution of"),
                           size_column(),
                           {"rows kept", share},
                           column_of("QS4, empty board", "core-qs4"),
                           column_of("random subset kept", "random-subset"),
                           ratio_column("against QS4", "random-subset", "core-qs4"),
                           column_of("one block kept", "one-block"),
                           ratio_column("against QS4", "one-block", "core-qs4"),
                           column_of("bytes a row", "random-subset", median_text(bytes_a_queen))}));
}

}  // namespace

Subjects core_subjects() {
    return {{"core", "QS1 to QS4 against the textbook baseline", compare_core, show_core, any_size},
            // Beyond this size the baseline needs many minutes and gigabytes.
            {"fast", "The fast algorithm against the baseline, on one thread and two", compare_fast,
             show_fast, 100'000'000},
            {"count", "Counting solutions against the classic recursive counter", compare_count,
             show_count},
            {"completion", "Completing a large board against QS4 on the empty one",
             compare_completion, show_completion}};
}

}  // namespace qs::compare
