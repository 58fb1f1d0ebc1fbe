// The benchmarks: experiments that each set one part of the project beside its yardstick.
//
// A subject records its runs as the experiment "bench-SUBJECT", or "bench-SUBJECT/MODEL" if it has
// several models. It is two functions: one names the runs, and one makes tables of them.
#pragma once

#include <string>
#include <vector>

#include "compare/experiments/instances.hpp"
#include "compare/experiments/plan.hpp"
#include "compare/report/document.hpp"
#include "models/family.hpp"

namespace qs::compare {

class Runs;

inline constexpr Index any_size = ~Index{0};

// For runs that are meant to finish, a limit only guards against a hang.
inline constexpr Limits ample_limits{.seconds = 36'000, .mebibytes = 1U << 20U};

// Solvers that take turns on the same instances.
struct Comparison {
    std::string model{};
    MakeInstance make_instance = empty_board;
    std::vector<Solver> solvers{};
    Sizes sizes{};
    Sizes parameters{0};
    Limits limits = ample_limits;
    bool once = false;  // Only with seed 1, since more would tell nothing new.
};

using Comparisons = std::vector<Comparison>;

struct Subject {
    std::string name;
    std::string summary;
    Comparisons (*compare)(const Request&);
    void (*show)(Document&, const Runs&);
    // The textbook baseline takes most of a minute on the largest board, so the subjects share its
    // runs, as the experiment "bench-baseline". It joins at the subject's sizes up to this one.
    Index baseline_up_to = 0;
    bool needs_data = false;
    bool must_finish = false;  // Even within limits that are not ample.
    std::uint64_t quick_seeds = 3;

    [[nodiscard]] std::string experiment() const { return "bench-" + name; }
};

using Subjects = std::vector<Subject>;

Subjects core_subjects();
Subjects files_subjects();
Subjects csplib_subjects();
Subjects engine_subjects();
Subjects hybrid_subjects();
Subjects families_subjects();
Subjects objectives_subjects();
Subjects swaps_subjects();
Subjects minizinc_subjects();
Subjects all_subjects();

// Also true of "bench", which stands for them all.
inline bool is_benchmark(const std::string& experiment) {
    return experiment == "bench" || experiment.starts_with("bench-");
}

inline bool is_benchmark_run(const Record& record) { return is_benchmark(record.run.experiment); }

// The runs of the benchmarks that the request names, seed by seed: so a change in the machine's
// load falls on all solvers alike, and a campaign that is cut short has every row.
Plan plan_benchmarks(const Request& request);

// The subject's runs, with those of the baseline that it is compared with.
Runs runs_of(const Subject& subject, const Runs& all);

// The subject's tables, and what they were measured on. There must be a run.
void add_subject(Document& document, const Subject& subject, const Runs& runs);

// The sizes that the request gives, or else these.
inline Sizes sizes_or(const Request& request, const Sizes& usual) {
    return request.sizes.empty() ? usual : request.sizes;
}

// For a board that would be out of reach at other models' sizes: it only ever shrinks.
inline Index at_most(const Request& request, Index usual) {
    return std::min(usual, std::ranges::max(sizes_or(request, {usual})));
}

// For runs that may not finish: the request's time limit, or else 60 s, or else the quick one.
inline Limits limits_or(const Request& request, double quick_seconds) {
    return {request.time_limit.value_or(request.pick(quick_seconds, 60.0)), ample_limits.mebibytes};
}

// For runs that optimise until their time is up: it only ever shrinks.
inline Limits at_most_seconds(const Request& request, double usual) {
    return {std::min(request.time_limit.value_or(usual), usual), ample_limits.mebibytes};
}

// A first solution within 10 s, at that size or at a smaller one that the request gives.
Comparison on_family(const Request& request, models::Family family, Index solvable_size,
                     Solver solver);

}  // namespace qs::compare
