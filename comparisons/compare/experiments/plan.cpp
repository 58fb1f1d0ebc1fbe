#include "compare/experiments/plan.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "compare/benchmarks/subjects.hpp"
#include "compare/report/wording.hpp"

namespace qs::compare {
namespace {

template <class Value>
std::vector<Value> sorted_once(const std::vector<Value>& values) {
    const std::set<Value> distinct(values.begin(), values.end());
    return {distinct.begin(), distinct.end()};
}

std::vector<Experiment> chosen_experiments(const Request& request) {
    std::vector<Experiment> all = all_experiments(request.extent);
    Names wanted = request.experiments;
    const bool narrowed =
        !request.solvers.empty() || !request.outside_solvers.empty() || !request.sizes.empty();
    if (wanted.empty() && narrowed) wanted = {"scaling"};
    for (const std::string& name : wanted) {
        if (!is_benchmark(name) && std::ranges::count(all, name, &Experiment::name) == 0)
            refuse_name("experiment", name);
    }
    std::erase_if(all, [&](const Experiment& experiment) {
        return !wanted.empty() && !contains(wanted, experiment.name);
    });
    return all;
}

// The steps that the solver takes in the experiment, or null if it stays out.
const Lineup* lineup_for(const Solver& solver, const Experiment& experiment,
                         const Request& request) {
    const bool named = contains(request.solvers, solver.name) || !solver.command.empty();
    if (!named && !request.solvers.empty()) return nullptr;
    for (const Lineup& lineup : experiment.lineups) {
        if (contains(lineup.solvers, solver.name)) return &lineup;
    }
    const bool joins = named && experiment.open && solver.role == Solver::Role::solves;
    return joins ? &experiment.lineups.back() : nullptr;
}

Series series_of(const Solver& solver, const Experiment& experiment, const Lineup& lineup,
                 const Request& request) {
    const Seeds seeds = request.seeds_or_first(experiment.seeds);
    Series series{solver, experiment.make_instance, {}, request.patience.value_or(lineup.patience)};
    for (const Index n : request.sizes.empty() ? lineup.sizes : sorted_once(request.sizes)) {
        const Limits limits{request.time_limit.value_or(experiment.time_limit(n)),
                            request.memory_limit.value_or(Limits{}.mebibytes)};
        for (const Index parameter : experiment.parameters(n)) {
            for (const std::uint64_t seed : seeds) {
                series.runs.push_back(
                    {experiment.name, solver.name, n, parameter, seed, limits, solver.command});
            }
        }
    }
    return series;
}

}  // namespace

Seeds Request::seeds_or_first(std::uint64_t count) const {
    if (!seeds.empty()) return sorted_once(seeds);
    Seeds first(count);
    std::iota(first.begin(), first.end(), 1);
    return first;
}

Plan make_plan(const Request& request, std::vector<Solver> built_in) {
    std::vector<Solver> solvers = std::move(built_in);
    solvers.insert(solvers.end(), request.outside_solvers.begin(), request.outside_solvers.end());
    std::set<std::string> names;
    for (const Solver& solver : solvers) {
        if (!names.insert(solver.name).second) {
            throw Error("two solvers have the name \"" + solver.name + "\"");
        }
    }

    Plan plan;
    Names experiments = request.experiments;
    for (const Experiment& experiment : chosen_experiments(request)) {
        if (request.experiments.empty()) experiments.push_back(experiment.name);
        for (const Solver& solver : solvers) {
            const Lineup* lineup = lineup_for(solver, experiment, request);
            if (lineup != nullptr) plan.push_back(series_of(solver, experiment, *lineup, request));
        }
    }
    for (Series& series : plan_benchmarks(request)) plan.push_back(std::move(series));

    Names named = request.solvers;
    for (const Solver& solver : request.outside_solvers) named.push_back(solver.name);
    for (const std::string& name : named) {
        const auto is_named = [&](const Series& series) { return series.solver.name == name; };
        if (std::any_of(plan.begin(), plan.end(), is_named)) continue;
        if (!names.contains(name)) refuse_name("solver", name);
        throw Error("the solver \"" + name + "\" takes no part in " + listed(experiments) +
                    "; `qs-compare list` shows each experiment's solvers");
    }
    return plan;
}

}  // namespace qs::compare
