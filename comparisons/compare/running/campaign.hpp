// A campaign: series of runs, done one after another and appended to a results file.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "compare/records/results_file.hpp"
#include "compare/running/isolation.hpp"

namespace qs::compare {

// One solver's runs in one experiment.
struct Series {
    Solver solver;
    MakeInstance make_instance;
    std::vector<Run> runs;  // By rising size.
    // It ends after this many sizes in a row at which half the runs did not finish. If 0, never.
    unsigned int patience = 0;
    std::string version{};  // Of a peer, once it is known.
};

using Plan = std::vector<Series>;

struct Shard {
    std::size_t index = 1;  // From 1 to `count`.
    std::size_t count = 1;
};

// The shards of a plan hold each run once. A series that may end early goes to one shard whole, so
// that it ends where it would without shards.
Plan shard_of(Plan plan, Shard shard);

// Notes each peer's version, or takes its runs out if it is not installed. Returns why for each.
std::vector<std::string> skip_missing_peers(Plan& plan);

struct Standing {
    const Run& next;
    std::size_t runs_done;  // Recorded earlier or now.
    double seconds_left;    // An estimate.
};

struct CampaignSummary {
    std::size_t resumed = 0;  // Runs that the file held already.
    std::map<Outcome, std::size_t> new_runs;
    std::map<std::string, std::string> first_faults;  // By solver: a crash or a wrong answer.
};

// Does the runs that the file lacks. `watch`, if set, is told before each of them.
CampaignSummary run_campaign(const Plan& plan, ResultsFile& file,
                             const std::function<void(const Standing&)>& watch = {});

}  // namespace qs::compare
