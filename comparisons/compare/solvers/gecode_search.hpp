// What the solvers that search a Gecode model share.
#pragma once

#include <functional>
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

// One of our engines with the seed, or one of Gecode's, which take none.
template <template <class> class Engine, class Model>
Engine<Model> seeded_engine(Model& model, const Gecode::Search::Options& options,
                            [[maybe_unused]] std::uint64_t seed) {
    if constexpr (requires(Engine<Model> & engine) { engine.report(); }) {
        return Engine<Model>(&model, options, EngineOptions{.seed = seed});
    } else {
        return Engine<Model>(&model, options);
    }
}

// What found the solution or the proof that there is none; without either, the local search.
std::string_view search_of(const Report& report);

// Takes the first solution, or from an optimising engine the last.
template <class Engine>
Answer answer_of(Engine& engine, Trial& trial) {
    using Model = std::remove_pointer_t<decltype(engine.next())>;
    std::unique_ptr<Model> best(engine.next());
    while (best && !trial.instance.weights.empty() && !trial.out_of_time()) {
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

}  // namespace qs::compare
