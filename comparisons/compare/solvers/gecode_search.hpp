// What the solvers that search a Gecode model share.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <type_traits>

#include <gecode/search.hh>

#include <qs/gecode.hpp>

#include "compare/solvers/solvers.hpp"
#include "models/queens.hpp"

namespace qs::compare {

// The options that it gets stop the search at the run's time limit.
using GecodeSearch = std::function<Answer(Trial&, Gecode::Search::Options&)>;

Solver gecode_solver(std::string name, std::string summary, GecodeSearch search,
                     Solver::Role role = Solver::Role::solves);

// One of our engines with these options, or one of Gecode's, which take none.
template <template <class> class Engine, class Model>
Engine<Model> engine_for(Model& model, const Gecode::Search::Options& options,
                         [[maybe_unused]] const EngineOptions& ours) {
    if constexpr (requires(Engine<Model> & engine) { engine.report(); }) {
        return Engine<Model>(&model, options, ours);
    } else {
        return Engine<Model>(&model, options);
    }
}

template <class Model>
using RestartingDfs = Gecode::RBS<Model, Gecode::DFS>;
template <class Model>
using RestartingBab = Gecode::RBS<Model, Gecode::BAB>;

// What found the solution or the proof that there is none; without either, the local search.
std::string_view search_of(const Report& report);

// Takes the first solution, or from an optimising engine the last.
template <class Engine>
Answer answer_of(Engine& engine, Trial& trial) {
    using Model = std::remove_pointer_t<decltype(engine.next())>;
    std::unique_ptr<Model> best(engine.next());
    while (best && trial.instance.cost && !trial.out_of_time()) {
        std::unique_ptr<Model> better(engine.next());
        if (!better) break;
        best = std::move(better);
    }
    trial.stop_clock();

    Answer answer{engine.stopped() ? Status::unknown : Status::unsolvable};
    if (best) answer = {Status::solved, models::placement_of(best->q)};
    if constexpr (requires { engine.report(); }) {
        answer.counts = counts_of(engine.report().counters);
        answer.search = search_of(engine.report());
    }
    answer.counts["nodes"] += engine.statistics().node;
    answer.counts["failures"] += engine.statistics().fail;
    return answer;
}

struct EngineSetup {
    bool times_posting = true;
    bool complete = true;                           // For our engines.
    Gecode::Search::Cutoff* (*cutoff)() = nullptr;  // For restarts.
    Solver::Role role = Solver::Role::solves;
    unsigned int threads = 1;
    std::map<std::string, double> shares{};
};

// The benchmarks leave out the posting, and restart by Luby's sequence in units of 100 failures.
inline EngineSetup benchmark_setup(bool restarts = false) {
    EngineSetup setup{.times_posting = false};
    if (restarts) setup.cutoff = [] { return Gecode::Search::Cutoff::luby(100); };
    return setup;
}

// Searches the model that `post` makes from the trial.
template <template <class> class Engine, class Post>
Solver engine_solver(std::string name, std::string summary, Post post, EngineSetup setup = {}) {
    const auto search = [post, setup](Trial& trial, Gecode::Search::Options& options) {
        if (!setup.times_posting) trial.hold_clock();
        const auto model = post(trial);
        if (!setup.times_posting) trial.start_clock();
        if (setup.cutoff != nullptr) options.cutoff = setup.cutoff();
        options.threads = setup.threads;
        auto engine = engine_for<Engine>(
            *model, options,
            {.seed = trial.run.seed, .complete = setup.complete, .shares = setup.shares});
        Answer answer = answer_of(engine, trial);
        if constexpr (requires { engine.report(); }) {
            // It tells a strategy that failed from one that does not apply.
            for (const StrategyReport& each : engine.report().strategies) {
                if (!setup.shares.empty() && !setup.shares.contains(each.name))
                    answer.counts["turns"] += each.turns;
            }
        }
        return answer;
    };
    return gecode_solver(std::move(name), std::move(summary), search, setup.role);
}

// For the benchmarks: minimises the model of what `data_of` takes from the trial. If values are to
// be freed, it is Gecode's large-neighbourhood search. The branchings are those that find solutions
// of large models soonest.
template <template <class> class Engine, class Model, class DataOf>
Solver optimiser(std::string name, DataOf data_of, double values_freed = 0) {
    using models::Branching;
    const bool restarts = values_freed > 0;
    const auto post = [=](const Trial& trial) {
        const models::ModelOptions options{
            .branching = restarts ? Branching::random_values : Branching::first_fail_median,
            .seed = static_cast<unsigned int>(trial.run.seed)};
        return std::make_unique<Model>(data_of(trial), options,
                                       std::min(values_freed / trial.run.n, 1.0));
    };
    return engine_solver<Engine>(std::move(name), "", post, benchmark_setup(restarts));
}

// Gecode's model of the trial's problem, with any side constraints.
std::unique_ptr<models::Queens> model_of(const Trial& trial, const models::ModelOptions& options);

}  // namespace qs::compare
