#include "compare/experiments/plan.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>

#include "compare/benchmarks/subjects.hpp"
#include "compare/report/wording.hpp"
#include "compare/solvers/solvers.hpp"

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
        const auto is_named = [&](const Experiment& one) { return lies_within(one.name, name); };
        if (!is_benchmark(name) && std::ranges::none_of(all, is_named))
            refuse_name("experiment", name);
    }
    std::erase_if(all, [&](const Experiment& experiment) {
        const auto names_it = std::bind_front(lies_within, experiment.name);
        return !wanted.empty() && std::ranges::none_of(wanted, names_it);
    });
    return all;
}

// A user's command may stand for a solver that is not ours, under its name.
std::vector<Solver> with_outside_solvers(std::vector<Solver> solvers, const Request& request) {
    std::erase_if(solvers, [&](const Solver& solver) {
        return contains(joined({peer_names(), {"min-conflicts"}}), solver.name) &&
               std::ranges::count(request.outside_solvers, solver.name, &Solver::name) > 0;
    });
    solvers.insert(solvers.end(), request.outside_solvers.begin(), request.outside_solvers.end());
    return solvers;
}

// The steps that the solver takes in the experiment, or null if it stays out.
const Lineup* lineup_for(const Solver& solver, const Experiment& experiment,
                         const Request& request) {
    const Lineup* guests = &experiment.lineups.back();
    if (!solver.command.empty()) {
        const Open needed = takes_the_instance(solver.command) ? Open::to_readers : Open::to_all;
        return experiment.open >= needed ? guests : nullptr;
    }
    const bool named = contains(request.solvers, solver.name);
    if (!named && !request.solvers.empty()) return nullptr;
    for (const Lineup& lineup : experiment.lineups) {
        if (contains(lineup.solvers, solver.name)) return &lineup;
    }
    const bool joins =
        named && experiment.open == Open::to_all && solver.role == Solver::Role::solves;
    return joins ? guests : nullptr;
}

double seconds_for(const Experiment& experiment, const Request& request, Index n, Index parameter) {
    if (experiment.time_limit) return request.time_limit.value_or(experiment.time_limit(n));
    return std::min(parameter / 1e3, request.time_limit.value_or(parameter));
}

Series series_of(const Solver& solver, const Experiment& experiment, const Lineup& lineup,
                 const Request& request) {
    const Seeds seeds = request.seeds_or_first(lineup.seeds > 0 ? lineup.seeds : experiment.seeds);
    Series series{solver, experiment.make_instance, {}, request.patience.value_or(lineup.patience)};
    for (const Index n : sorted_once(request.sizes.empty() ? lineup.sizes : request.sizes)) {
        for (const Index parameter : experiment.parameters(n)) {
            const Limits limits{seconds_for(experiment, request, n, parameter),
                                request.memory_limit.value_or(Limits{}.mebibytes)};
            for (const std::uint64_t seed : seeds) {
                series.runs.push_back({experiment.name, solver.name, n, parameter, seed, limits,
                                       solver.command, Clock::cpu});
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
    const std::vector<Solver> solvers = with_outside_solvers(std::move(built_in), request);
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
        std::vector<Solver> entrants = experiment.own_solvers;
        std::ranges::copy_if(solvers, std::back_inserter(entrants), [&](const Solver& solver) {
            return std::ranges::count(experiment.own_solvers, solver.name, &Solver::name) == 0;
        });
        for (const Solver& solver : entrants) {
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
                    "; `qs-compare list` shows each experiment's solvers, and where a command "
                    "needs {instance}");
    }
    return plan;
}

}  // namespace qs::compare
