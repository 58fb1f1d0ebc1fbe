// From an engine's construction to its first solution, beside Gecode's floor: what a plain
// engine must pay to return one.

#include <algorithm>
#include <cmath>
#include <memory>

#include "compare/benchmarks/subjects.hpp"
#include "compare/sections/columns.hpp"
#include "compare/solvers/gecode_search.hpp"

namespace qs::compare {
namespace {

using ModelPointer = std::unique_ptr<models::Queens>;
using Post = ModelPointer (*)(const Trial&);

struct OnlyVariables : models::Queens {
    explicit OnlyVariables(Index n) : models::Queens(static_cast<int>(n), Bare{}) {}
};

ModelPointer with_distinct(const Trial& trial) { return model_of(trial, {}); }

ModelPointer with_no_constraint(const Trial& trial) {
    auto model = std::make_unique<OnlyVariables>(trial.run.n);
    models::post_branching(*model, model->q, {});
    return model;
}

ModelPointer with_qs_queens(const Trial& trial) {
    ModelPointer model = with_no_constraint(trial);
    queens(*model, model->q);
    for (const Square given : trial.instance.problem.placed) {
        Gecode::rel(*model, model->q[static_cast<int>(given.row)], Gecode::IRT_EQ,
                    static_cast<int>(given.column));
    }
    return model;
}

ModelPointer with_qs_branch(const Trial& trial) {
    auto model = std::make_unique<OnlyVariables>(trial.run.n);
    models::post_no_attacks(*model, model->q, {});
    qs::branch(*model, model->q, trial.run.seed);
    return model;
}

template <template <class> class Engine>
Solver searching(std::string name, Post post) {
    return engine_solver<Engine>(std::move(name), "", post, benchmark_setup());
}

Instance with_witness(const Run& run) {
    Instance instance = empty_board(run);
    instance.witness = solve(run.n).placement;
    return instance;
}

// status(), two clones, assigning a known solution and propagating it.
Solver floor_of(Post post) {
    return gecode_solver("floor", "", [post](Trial& trial, auto& /*options*/) {
        trial.hold_clock();
        const ModelPointer model = post(trial);
        trial.start_clock();
        if (model->status() == Gecode::SS_FAILED) return Answer{Status::unsolvable};
        const std::unique_ptr<Gecode::Space> root(model->clone());
        const ModelPointer solution(static_cast<models::Queens*>(root->clone()));
        int row = 0;
        for (const Index column : trial.instance.witness) {
            Gecode::Int::IntView queen(solution->q[row++]);
            static_cast<void>(queen.eq(*solution, static_cast<int>(column)));
        }
        if (solution->status() != Gecode::SS_SOLVED) return Answer{};
        trial.stop_clock();
        return Answer{Status::solved, models::placement_of(solution->q)};
    });
}

// One process searches all the boards up to n, each with 100 seeds: in a fresh process, the first
// touch of the code would outweigh a search of microseconds.
Answer search_small_boards(Trial& trial) {
    std::vector<Observation> nanoseconds;
    for (Run run = trial.run; run.n >= 4; --run.n) {
        const Instance instance = empty_board(run);
        for (run.seed = 1; run.seed <= 100; ++run.seed) {
            const Record one =
                attempt(searching<QS>("", with_distinct), run, instance, [](auto) {});
            if (one.outcome != Outcome::solved) throw WrongAnswer(describe(run) + " is not solved");
            nanoseconds.push_back({one.seconds * 1e9});
        }
    }
    const auto at = [&](double share) {
        return nanoseconds.empty() ? 0 : std::llround(quantile(nanoseconds, share).value);
    };
    return {.counts = {{"median_ns", at(0.5)}, {"slowest_ns", at(1)}}};
}

CellText nanoseconds_text(const std::string& counter) {
    return [counter](const Runs& runs) {
        const Observation median = runs.median(count_of(counter));
        return time_text({median.value / 1e9, median.censored});
    };
}

Comparisons compare_engine(const Request& request) {
    const std::vector<Solver> on_distinct{searching<QS>("qs", with_distinct),
                                          floor_of(with_distinct)};
    const Solver on_queens = searching<QS>("qs", with_qs_queens);
    const Sizes half_given = sizes_or(request, {250'000, 1'000'000});
    return {{"distinct", with_witness, on_distinct, sizes_or(request, {1'000'000, 3'000'000})},
            {"side-constraints", side_constrained_board, on_distinct, sizes_or(request, {100'000})},
            {"queens",
             with_witness,
             {on_queens, floor_of(with_no_constraint)},
             sizes_or(request, {10'000'000})},
            {"half-given", half_solved_board, {on_queens}, half_given},
            {"half-given", empty_board, {searching<QS>("distinct", with_distinct)}, half_given},
            {.model = "small",
             .solvers = {{"qs", "", search_small_boards, Solver::Role::measures}},
             .sizes = {at_most(request, 200)},
             .once = true}};
}

void show_engine(Document& document, const Runs& runs) {
    const Statistic memory = median_of(bytes_a_queen);
    document.add(table_of(
        "bench-engine", by_case(of_models(runs, {"distinct", "side-constraints", "queens"})),
        {model_column(), size_column(), column_of("qs::QS", "qs"),
         column_of("Gecode's floor", "floor"), ratio_column("wall time ratio", "qs", "floor"),
         ratio_column("user time ratio", "qs", "floor", median_of(&Record::user_seconds)),
         ratio_column("memory ratio", "qs", "floor", memory)}));
    document.add(
        table_of("bench-engine-half-given", by_case(of_models(runs, {"half-given"})),
                 {size_column(), column_of("qs::queens, half given", "qs"),
                  column_of("ns a queen", "qs", median_text(nanoseconds_a_queen)),
                  ratio_column("memory against empty distinct", "qs", "distinct", memory)}));
    document.add(table_of("bench-engine-small", by_case(of_models(runs, {"small"})),
                          {{"each n from 4 to", size_column().cell},
                           {"median of 100 seeds each", nanoseconds_text("median_ns")},
                           {"slowest", nanoseconds_text("slowest_ns")}}));
}

Comparisons compare_brancher(const Request& request) {
    return {{.solvers = {searching<Gecode::DFS>("dfs", with_qs_branch),
                         searching<QS>("qs", with_qs_branch)},
             .sizes = sizes_or(request, {100'000, 1'000'000})}};
}

void show_brancher(Document& document, const Runs& runs) {
    document.add(table_of(
        "bench-brancher", by_case(runs),
        {size_column(), column_of("DFS with qs::branch", "dfs"), column_of("qs::QS", "qs")}));
}

}  // namespace

Subjects engine_subjects() {
    return {
        {"engine", "The engine against Gecode's floor", compare_engine, show_engine},
        {"brancher", "Plain DFS with qs::branch against qs::QS", compare_brancher, show_brancher}};
}

}  // namespace qs::compare
