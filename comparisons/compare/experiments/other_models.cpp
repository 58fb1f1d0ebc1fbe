// The experiments that bring solvers of their own, since their models are not all boards.

#include "compare/benchmarks/families.hpp"
#include "compare/experiments/experiments.hpp"
#include "compare/experiments/objectives.hpp"
#include "models/weighted.hpp"

namespace qs::compare {
namespace {

using models::Family;

Experiment family_ladder(Pick pick, Family family, const Sizes& sizes, unsigned int patience = 1) {
    EngineSetup restarting = benchmark_setup(true);
    restarting.times_posting = true;
    return {.name = "families/" + std::string(name(family)),
            .summary = "how far each solver gets on another all-different model",
            .make_instance = family_instance(family, sizes),
            .lineups = {{{"dfs"}, sizes, patience + 1, 1},
                        {{"restarts", "qs-complete", "cp-sat"}, sizes, patience}},
            .seeds = pick(1U, 3U, 10U),
            .time_limit = at_any_size(pick(0.5, 5.0, 60.0)),
            .open = Open::to_readers,
            .own_solvers = {family_solver<Gecode::DFS>("dfs", family, {}),
                            family_solver<RestartingDfs>("restarts", family, restarting),
                            family_solver<QS>("qs-complete", family, {})}};
}

template <class Model, class DataOf>
ObjectiveProblem objective_problem(std::string model, Index n, MakeInstance make_instance,
                                   DataOf data_of, double values_freed) {
    return {std::move(model),
            n,
            std::move(make_instance),
            optimiser<QSBAB, Model>("qsbab", data_of),
            optimiser<Gecode::BAB, Model>("bab", data_of),
            optimiser<RestartingBab, Model>("lns", data_of, values_freed)};
}

// Each limit has runs of its own, so that every point is a verified solution, of any solver.
Experiment anytime(Pick pick, const ObjectiveProblem& problem) {
    return {.name = "anytime/" + problem.model,
            .summary = "the objective against the time limit",
            .make_instance = problem.make_instance,
            .lineups = {{{"bab"}, {problem.n}, 0, 1}, {{"lns", "qsbab", "cp-sat"}, {problem.n}}},
            .seeds = pick(1U, 3U, 10U),
            .parameters = at_any_size(pick(Sizes{30, 100, 300, 1'000},
                                           Sizes{30, 100, 300, 1'000, 3'000, 10'000},
                                           Sizes{30, 100, 300, 1'000, 3'000, 10'000, 60'000})),
            .open = Open::to_readers,
            .own_solvers = {problem.qsbab, problem.bab, problem.lns}};
}

// qs::QS as it is, and with the share of every strategy but one set to 0.
template <class Post>
Experiment strategies(Pick pick, const std::string& model, Index n, MakeInstance make_instance,
                      Post post) {
    models::Queens any_model(4);
    const QS<models::Queens> engine(&any_model);
    std::vector<Solver> solvers{engine_solver<QS>("schedule", "", post)};
    for (const std::string& alone : strategy_names()) {
        // An incomplete engine has no use for those that prove; they get all but a thousandth.
        EngineSetup setup{.complete =
                              contains({"backtracking", "exact search", "restarts"}, alone)};
        for (const StrategyReport& other : engine.report().strategies) {
            if (other.name != alone)
                setup.shares[other.name] = other.name == "backtracking" ? 1e-3 : 0;
        }
        solvers.push_back(engine_solver<QS>(alone, "", post, setup));
    }
    return {.name = "strategies/" + model,
            .summary = "each strategy alone against the schedule",
            .make_instance = std::move(make_instance),
            .lineups = {{joined({{"schedule"}, strategy_names()}), {n}}},
            .seeds = pick(1U, 5U, 20U),
            .time_limit = at_any_size(pick(0.5, 2.0, 60.0)),
            .own_solvers = solvers};
}

}  // namespace

std::vector<ObjectiveProblem> objective_problems() {
    const auto distances = [](const Trial& trial) { return trial.instance.tables.at("distances"); };
    const auto facilities = [=](const Trial& trial) {
        return models::Facilities{trial.instance.tables.at("flows"), distances(trial)};
    };
    return {objective_problem<models::QuadraticAssignment>("assignment", 30, assignment_instance,
                                                           facilities, 3),
            objective_problem<models::Salesman>("salesman", 100, salesman_instance, distances, 35)};
}

std::vector<Experiment> other_model_experiments(Pick pick) {
    const Sizes roomy = ladder({1, 3}, 30, 1'000'000);
    std::vector<Experiment> all{
        family_ladder(pick, Family::superqueens, roomy),
        // Its boards of middling size are the hardest.
        family_ladder(pick, Family::nightriders, united({13}, ladder({1, 3}, 100, 1'000'000)), 3),
        family_ladder(pick, Family::near, roomy), family_ladder(pick, Family::symmetric, roomy),
        family_ladder(pick, Family::torus, {7, 13, 19, 25, 31, 37, 43, 49, 55, 61}),
        family_ladder(pick, Family::magic_square, united({4, 7}, ladder({1, 2, 5}, 10, 200))),
        family_ladder(pick, Family::langford, united({8}, ladder({2, 4, 10}, 20, 10'000))),
        family_ladder(pick, Family::diagonal_latin, ladder({1, 2, 5}, 5, 1'000))};
    for (const ObjectiveProblem& problem : objective_problems())
        all.push_back(anytime(pick, problem));

    const auto board = [](const Trial& trial) {
        return model_of(trial, {.branching = models::Branching::first_fail_median});
    };
    all.push_back(strategies(pick, "queens", 3'000, empty_board, board));
    all.push_back(strategies(pick, "side-constraints", 1'000, side_constrained_board, board));
    all.push_back(strategies(pick, "blocked", 40, critically_blocked_board, board));
    for (const auto& [family, n] : {std::pair{Family::magic_square, 20U}, {Family::costas, 15U}}) {
        const auto post = [family = family](const Trial& trial) {
            return std::make_unique<models::FamilyModel>(family, static_cast<int>(trial.run.n));
        };
        all.push_back(
            strategies(pick, std::string(name(family)), n, family_instance(family, {n}), post));
    }
    return all;
}

}  // namespace qs::compare
