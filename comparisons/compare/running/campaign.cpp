#include "compare/running/campaign.hpp"

#include <algorithm>
#include <span>

#include "compare/running/machine.hpp"

namespace qs::compare {
namespace {

// Follows a series up its sizes, and tells when it has kept failing for long enough.
class Climb {
public:
    explicit Climb(unsigned int patience) : patience_(patience) {}

    // To be asked before each run.
    bool goes_on_to(Index n) {
        if (n != n_) {
            const bool median_is_censored = runs_ > 0 && 2 * unfinished_ >= runs_;
            lost_sizes_ = median_is_censored ? lost_sizes_ + 1 : 0;
            n_ = n;
            runs_ = unfinished_ = 0;
        }
        return patience_ == 0 || lost_sizes_ < patience_;
    }

    void note(bool run_finished) {
        ++runs_;
        if (!run_finished) ++unfinished_;
    }

private:
    unsigned int patience_;
    unsigned int lost_sizes_ = 0;
    Index n_ = 0;
    std::size_t runs_ = 0;
    std::size_t unfinished_ = 0;
};

// Before a series has run, its time is guessed at this much for each queen.
constexpr double usual_seconds_per_queen = 4e-7;

// Plays the rest of a series through, with times that grow in proportion to n.
double forecast(std::span<const Run> runs, Climb climb, double seconds_per_queen,
                const ResultsFile& file) {
    constexpr double seconds_per_process = 0.002;
    double seconds = 0;
    for (const Run& run : runs) {
        if (!climb.goes_on_to(run.n)) break;
        if (const Outcome* outcome = file.outcome_of(run)) {
            climb.note(finished(*outcome));
        } else {
            const double guess = run.n * seconds_per_queen;
            seconds += seconds_per_process + std::min(guess, run.limits.seconds);
            climb.note(guess < run.limits.seconds);
        }
    }
    return seconds;
}

}  // namespace

Plan shard_of(Plan plan, Shard shard) {
    std::size_t dealt = 0;
    const auto next_is_ours = [&] { return dealt++ % shard.count + 1 == shard.index; };
    for (Series& series : plan) {
        const bool whole = series.patience > 0 && next_is_ours();
        std::erase_if(series.runs,
                      [&](auto&) { return series.patience > 0 ? !whole : !next_is_ours(); });
    }
    return plan;
}

std::vector<std::string> skip_missing_peers(Plan& plan) {
    std::vector<std::string> reasons;
    std::map<std::string, std::string> versions;
    for (Series& series : plan) {
        const Solver& peer = series.solver;
        if (!peer.version || series.runs.empty()) continue;
        try {
            if (versions.try_emplace(peer.name).second) versions[peer.name] = peer.version();
        } catch (const Error& error) {
            reasons.push_back(peer.name + " is skipped: " + error.what());
        }
        series.version = versions[peer.name];
        if (series.version.empty()) series.runs.clear();
    }
    return reasons;
}

CampaignSummary run_campaign(const Plan& plan, ResultsFile& file,
                             const std::function<void(const Standing&)>& watch) {
    // The forecasts look every run up, so a clash with the file shows before any time is spent.
    std::vector<double> seconds_from(plan.size() + 1);
    for (std::size_t index = plan.size(); index-- > 0;) {
        const Series& series = plan[index];
        seconds_from[index] =
            seconds_from[index + 1] +
            forecast(series.runs, Climb(series.patience), usual_seconds_per_queen, file);
    }
    const Machine machine = this_machine();
    CampaignSummary summary;
    std::size_t runs_done = 0;
    for (std::size_t index = 0; index < plan.size(); ++index) {
        const Series& series = plan[index];
        Climb climb(series.patience);
        double seconds_per_queen = usual_seconds_per_queen;
        for (std::span<const Run> rest(series.runs);
             !rest.empty() && climb.goes_on_to(rest.front().n);
             rest = rest.subspan(1), ++runs_done) {
            const Run& next = rest.front();
            if (const Outcome* outcome = file.outcome_of(next)) {
                climb.note(finished(*outcome));
                ++summary.resumed;
                continue;
            }
            if (watch) {
                const double seconds_left = forecast(rest, climb, seconds_per_queen, file);
                watch({next, runs_done, seconds_left + seconds_from[index + 1]});
            }
            Record record = run_isolated(next, series.solver, series.make_instance);
            record.machine = machine;
            record.version = series.version;
            file.append(record);
            climb.note(finished(record.outcome));
            ++summary.new_runs[record.outcome];
            if (!record.message.empty())
                summary.first_faults.try_emplace(next.solver, describe(record));
            // On a small board the fixed costs would pass for a slow pace.
            if (record.seconds > 0.01) seconds_per_queen = record.seconds / next.n;
        }
    }
    return summary;
}

}  // namespace qs::compare
