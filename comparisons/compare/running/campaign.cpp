#include "compare/running/campaign.hpp"

#include <algorithm>
#include <span>
#include <utility>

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

class Campaign {
public:
    Campaign(ResultsFile& file, const std::function<void(const Standing&)>& watch)
        : file_(file), watch_(watch) {}

    void run(const Series& series, double seconds_after) {
        Climb climb(series.patience);
        double seconds_per_queen = usual_seconds_per_queen;
        for (std::span<const Run> rest(series.runs); !rest.empty(); rest = rest.subspan(1)) {
            const Run& next = rest.front();
            if (!climb.goes_on_to(next.n)) break;
            if (const Outcome* outcome = file_.outcome_of(next)) {
                climb.note(finished(*outcome));
                ++tally.resumed;
            } else {
                if (watch_) {
                    watch_({next, runs_done_,
                            forecast(rest, climb, seconds_per_queen, file_) + seconds_after});
                }
                const Record record = record_run(series, next);
                climb.note(finished(record.outcome));
                // On a small board the fixed costs would pass for a slow pace.
                if (record.seconds > 0.01) seconds_per_queen = record.seconds / next.n;
            }
            ++runs_done_;
        }
    }

    Tally tally;

private:
    Record record_run(const Series& series, const Run& next) {
        Record record = run_isolated(next, series.solver, series.make_instance);
        record.machine = machine_;
        file_.append(record);
        ++tally.new_runs[record.outcome];
        if (!record.message.empty()) {
            tally.first_faults.try_emplace(next.solver, describe(record));
        }
        return record;
    }

    ResultsFile& file_;
    const std::function<void(const Standing&)>& watch_;
    Machine machine_ = this_machine();
    std::size_t runs_done_ = 0;
};

}  // namespace

Plan shard_of(Plan plan, Shard shard) {
    std::size_t dealt = 0;
    const auto next_is_ours = [&] { return dealt++ % shard.count + 1 == shard.index; };
    for (Series& series : plan) {
        const bool whole = series.patience > 0 && next_is_ours();
        std::vector<Run> ours;
        for (Run& run : series.runs) {
            if (series.patience > 0 ? whole : next_is_ours()) ours.push_back(std::move(run));
        }
        series.runs = std::move(ours);
    }
    return plan;
}

Tally run_campaign(const Plan& plan, ResultsFile& file,
                   const std::function<void(const Standing&)>& watch) {
    // The forecasts look every run up, so a clash with the file shows before any time is spent.
    std::vector<double> seconds_from(plan.size() + 1);
    for (std::size_t index = plan.size(); index-- > 0;) {
        const Series& series = plan[index];
        seconds_from[index] =
            seconds_from[index + 1] +
            forecast(series.runs, Climb(series.patience), usual_seconds_per_queen, file);
    }
    Campaign campaign(file, watch);
    for (std::size_t index = 0; index < plan.size(); ++index) {
        campaign.run(plan[index], seconds_from[index + 1]);
    }
    return campaign.tally;
}

}  // namespace qs::compare
