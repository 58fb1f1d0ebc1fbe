// What the benchmarks on the families of all-different models share.
#pragma once

#include <memory>
#include <utility>

#include "compare/analysis/runs.hpp"
#include "compare/benchmarks/subjects.hpp"
#include "compare/solvers/gecode_search.hpp"
#include "models/family_model.hpp"

namespace qs::compare {

// Sizes that are out of reach for Gecode's searches.
inline constexpr std::pair<models::Family, Index> hard_families[] = {
    {models::Family::superqueens, 100'000},
    {models::Family::nightriders, 2'000},
    {models::Family::near, 20'000},
    {models::Family::symmetric, 10'000},
    {models::Family::torus, 37},
    {models::Family::magic_square, 50},
    {models::Family::langford, 400},
    {models::Family::diagonal_latin, 200}};

template <template <class> class Engine>
Solver family_solver(std::string name, models::Family family,
                     EngineSetup setup = benchmark_setup()) {
    const auto post = [=](const Trial& trial) {
        std::optional<unsigned int> seed;
        if (setup.cutoff != nullptr) seed = static_cast<unsigned int>(trial.run.seed);
        return std::make_unique<models::FamilyModel>(family, static_cast<int>(trial.run.n), seed);
    };
    return engine_solver<Engine>(std::move(name), "", post, setup);
}

// Of the times, over the cases.
Observation geometric_mean_of_medians(const Runs& runs);

}  // namespace qs::compare
