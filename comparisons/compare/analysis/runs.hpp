// Selecting records and measuring them.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "compare/analysis/quantile.hpp"
#include "compare/records/record.hpp"
#include "compare/solvers/names.hpp"

namespace qs::compare {

using Measure = std::function<double(const Record&)>;

// On the run's clock. The limit for a run that ran out of time, as that is all that is known of it.
inline double seconds_of(const Record& record) {
    if (record.outcome == Outcome::timed_out) return record.run.limits.seconds;
    const bool in_cpu_time = record.run.clock == Clock::cpu && record.cpu_seconds > 0;
    return in_cpu_time ? record.cpu_seconds : record.seconds;
}

// Nodes, draws and swaps tested.
inline double steps_of(const Record& record) {
    return static_cast<double>(record.count("nodes") + record.count("draws") +
                               record.count("swaps_tested"));
}

inline bool has_steps(const Record& record) {
    return record.counts.contains("nodes") || steps_of(record) > 0;
}

inline double mebibytes_of(const Record& record) {
    return static_cast<double>(record.peak_kibibytes) / 1024;
}

inline double nanoseconds_a_queen(const Record& record) {
    return 1e9 * seconds_of(record) / record.run.n;
}

inline Measure count_of(const std::string& counter) {
    return [counter](const Record& record) { return static_cast<double>(record.count(counter)); };
}

// Where the solver stands in the usual order; all others share the place after the last.
inline std::size_t usual_place(const std::string& solver) {
    const Names order = joined({backtracking_names(),
                                {"dfs", "schedule"},
                                strategy_names(),
                                {"bab", "lns"},
                                peer_names(),
                                {"min-conflicts"},
                                complete_published_names(),
                                {"qs-complete"},
                                engine_names(),
                                published_core_names(),
                                other_core_names()});
    return static_cast<std::size_t>(std::find(order.begin(), order.end(), solver) - order.begin());
}

// A view of some records, which must outlive it.
class Runs {
public:
    Runs() = default;
    explicit Runs(const std::vector<Record>& records) : records_(records.begin(), records.end()) {}

    [[nodiscard]] auto begin() const { return records_.begin(); }
    [[nodiscard]] auto end() const { return records_.end(); }
    [[nodiscard]] bool empty() const { return records_.empty(); }
    [[nodiscard]] std::size_t size() const { return records_.size(); }
    [[nodiscard]] const Record& front() const { return records_.front(); }

    [[nodiscard]] Runs where(const std::function<bool(const Record&)>& wanted) const {
        Runs chosen;
        std::ranges::copy_if(records_, std::back_inserter(chosen.records_), wanted);
        return chosen;
    }

    // Of one experiment, or of a group of them.
    [[nodiscard]] Runs of_experiment(const std::string& experiment) const {
        return where(
            [&](const Record& record) { return lies_within(record.run.experiment, experiment); });
    }

    [[nodiscard]] Runs of_solver(const std::string& solver) const { return of_solvers({solver}); }
    [[nodiscard]] Runs of_solvers(const Names& solvers) const {
        return where([&](const Record& record) { return contains(solvers, record.run.solver); });
    }

    [[nodiscard]] Runs of_size(Index n) const {
        return where([&](const Record& record) { return record.run.n == n; });
    }

    [[nodiscard]] Runs with(Outcome outcome) const {
        return where([&](const Record& record) { return record.outcome == outcome; });
    }

    [[nodiscard]] Runs unfinished() const {
        return where([](const Record& record) { return !finished(record.outcome); });
    }

    // The built-in solvers in their usual order, then others by name.
    [[nodiscard]] Names solvers() const {
        std::set<std::string> distinct;
        for (const Record& record : records_) distinct.insert(record.run.solver);
        Names names(distinct.begin(), distinct.end());
        std::ranges::stable_sort(names, {}, usual_place);
        return names;
    }

    [[nodiscard]] std::map<Index, Runs> by_size() const {
        return grouped([](const Record& record) { return record.run.n; });
    }

    [[nodiscard]] std::map<Index, Runs> by_parameter() const {
        return grouped([](const Record& record) { return record.run.parameter; });
    }

    // The runs of each key, in the order of the keys.
    template <class KeyOf>
    [[nodiscard]] std::vector<Runs> split(const KeyOf& key) const {
        std::vector<Runs> parts;
        for (auto& group : grouped(key)) parts.push_back(std::move(group.second));
        return parts;
    }

    // Those of unfinished runs are censored.
    [[nodiscard]] std::vector<Observation> observations(const Measure& measure) const {
        std::vector<Observation> values;
        values.reserve(records_.size());
        for (const Record& record : records_) {
            values.push_back({measure(record), !finished(record.outcome)});
        }
        return values;
    }

    // These need at least one run. A mean over any unfinished run is censored.
    [[nodiscard]] Observation quantile(const Measure& measure, double share) const {
        return compare::quantile(observations(measure), share);
    }

    [[nodiscard]] Observation median(const Measure& measure) const {
        return quantile(measure, 0.5);
    }
    [[nodiscard]] Observation mean(const Measure& measure) const {
        Observation sum;
        for (const Observation& one : observations(measure)) {
            sum.value += one.value;
            sum.censored = sum.censored || one.censored;
        }
        return {sum.value / static_cast<double>(size()), sum.censored};
    }

private:
    template <class KeyOf, class Key = std::invoke_result_t<KeyOf, const Record&>>
    [[nodiscard]] std::map<Key, Runs> grouped(const KeyOf& key) const {
        std::map<Key, Runs> groups;
        for (const Record& record : records_) groups[key(record)].records_.emplace_back(record);
        return groups;
    }

    std::vector<std::reference_wrapper<const Record>> records_;
};

}  // namespace qs::compare
