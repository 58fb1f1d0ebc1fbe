#include "compare/benchmarks/subjects.hpp"

#include <algorithm>
#include <map>

#include "compare/sections/pieces.hpp"
#include "compare/sections/sections.hpp"
#include "compare/solvers/solvers.hpp"

namespace qs::compare {
namespace {

constexpr const char* baseline_experiment = "bench-baseline";

// In the order of running. A run that several subjects share stands in it once.
using Turns = std::map<std::tuple<std::uint64_t, Index, Index, std::string, std::string>, Series>;

void add_turns(Turns& turns, const std::string& experiment, const Comparison& comparison,
               const Subject& subject, const Request& request) {
    const std::uint64_t usual_seeds = request.pick(subject.quick_seeds, std::uint64_t{5});
    const Seeds seeds = comparison.once ? Seeds{1} : request.seeds_or_first(usual_seeds);
    const Limits limits{comparison.limits.seconds,
                        request.memory_limit.value_or(comparison.limits.mebibytes)};
    for (const Solver& solver : comparison.solvers) {
        if (!request.solvers.empty() && !contains(request.solvers, solver.name)) continue;
        for (const Index n : comparison.sizes) {
            for (const Index parameter : comparison.parameters) {
                for (const std::uint64_t seed : seeds) {
                    const Run run{experiment, solver.name,   n, parameter, seed,
                                  limits,     solver.command};
                    turns[{seed, n, parameter, experiment, solver.name}] = {
                        solver, comparison.make_instance, {run}};
                }
            }
        }
    }
}

// Returns whether the subject has an experiment within `wanted`.
bool add_turns(Turns& turns, const std::string& wanted, const Subject& subject,
               const Request& request) {
    const bool whole = wanted == subject.experiment();
    if (wanted == "bench" ? subject.needs_data && request.data.empty()
                          : !lies_within(wanted, subject.experiment())) {
        return false;
    }
    bool found = false;
    Comparison baseline{.solvers = {core_solver_named("textbook")}};
    for (const Comparison& comparison : subject.compare(request)) {
        const std::string experiment =
            subject.experiment() + (comparison.model.empty() ? "" : '/' + comparison.model);
        if (wanted != "bench" && !lies_within(experiment, wanted)) continue;
        found = true;
        add_turns(turns, experiment, comparison, subject, request);
        for (const Index n : comparison.sizes) {
            if (n <= subject.baseline_up_to) baseline.sizes.push_back(n);
        }
    }
    add_turns(turns, baseline_experiment, baseline, subject, request);
    return found || whole;
}

}  // namespace

Subjects all_subjects() {
    Subjects all;
    for (const Subjects& group : {core_subjects(), files_subjects(), csplib_subjects(),
                                  engine_subjects(), hybrid_subjects(), families_subjects(),
                                  objectives_subjects(), swaps_subjects(), minizinc_subjects()}) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

Plan plan_benchmarks(const Request& request) {
    Turns turns;
    for (const std::string& wanted : request.experiments) {
        bool known = !is_benchmark(wanted);
        for (const Subject& subject : all_subjects()) {
            if (add_turns(turns, wanted, subject, request)) known = true;
        }
        if (!known) refuse_name("experiment", wanted);
    }
    Plan plan;
    for (auto& turn : turns) plan.push_back(std::move(turn.second));
    return plan;
}

Runs runs_of(const Subject& subject, const Runs& all) {
    const auto is_own = [&](const Record& record) {
        return lies_within(record.run.experiment, subject.experiment());
    };
    const auto sizes = all.where(is_own).by_size();
    return all.where([&](const Record& record) {
        const Run& run = record.run;
        return is_own(record) || (run.experiment == baseline_experiment &&
                                  run.n <= subject.baseline_up_to && sizes.contains(run.n));
    });
}

void add_subject(Document& document, const Subject& subject, const Runs& runs) {
    subject.show(document, runs);
    const Runs limited = runs.where(
        [](const Record& record) { return record.run.limits.seconds < ample_limits.seconds; });
    document.say("Recorded on " + listed(machines_of(runs)) +
                 ". Runs of each case: " + runs_a_size_text(runs) + "." +
                 (limited.empty() ? "" : " Time limit: " + time_limits_text(limited) + "."));
}

void add_benchmarks(Document& document, const Runs& all) {
    if (std::none_of(all.begin(), all.end(), is_benchmark_run)) return;
    document.heading("Benchmarks");
    document.say(
        "These times leave out posting the model. The manual's page on benchmarks describes the "
        "models and the yardsticks.");
    for (const Subject& subject : all_subjects()) {
        const Runs runs = runs_of(subject, all);
        if (runs.empty()) continue;
        document.heading(subject.summary, 3);
        add_subject(document, subject, runs);
    }
}

}  // namespace qs::compare
