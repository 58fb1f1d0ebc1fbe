// Selecting records and measuring them.
#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "compare/analysis/quantile.hpp"
#include "compare/records/record.hpp"
#include "compare/solvers/names.hpp"

namespace qs::compare {

using Measure = std::function<double(const Record&)>;

// The limit for a run that ran out of time, as that is all that is known of it.
double seconds_of(const Record& record);

// Nodes, draws and swaps tested.
double steps_of(const Record& record);

double mebibytes_of(const Record& record);
double nanoseconds_a_queen(const Record& record);

Measure count_of(const std::string& counter);

// A view of some records, which must outlive it.
class Runs {
public:
    Runs() = default;
    explicit Runs(const std::vector<Record>& records);

    [[nodiscard]] auto begin() const { return records_.begin(); }
    [[nodiscard]] auto end() const { return records_.end(); }
    [[nodiscard]] bool empty() const { return records_.empty(); }
    [[nodiscard]] std::size_t size() const { return records_.size(); }
    [[nodiscard]] const Record& front() const { return records_.front(); }

    [[nodiscard]] Runs where(const std::function<bool(const Record&)>& wanted) const;
    [[nodiscard]] Runs of_experiment(const std::string& experiment) const;
    [[nodiscard]] Runs of_solver(const std::string& solver) const;
    [[nodiscard]] Runs of_solvers(const Names& solvers) const;
    [[nodiscard]] Runs of_size(Index n) const;
    [[nodiscard]] Runs with(Outcome outcome) const;
    [[nodiscard]] Runs unfinished() const;

    // The solvers of the scaling experiment in their usual order, then others by name.
    [[nodiscard]] Names solvers() const;
    [[nodiscard]] std::map<Index, Runs> by_size() const;
    [[nodiscard]] std::map<Index, Runs> by_parameter() const;

    // The runs of each key, in the order of the keys.
    template <class KeyOf>
    [[nodiscard]] std::vector<Runs> split(const KeyOf& key) const {
        std::vector<Runs> parts;
        for (auto& group : grouped(key)) parts.push_back(std::move(group.second));
        return parts;
    }

    // Those of unfinished runs are censored.
    [[nodiscard]] std::vector<Observation> observations(const Measure& measure) const;

    // These need at least one run. A mean over any unfinished run is censored.
    [[nodiscard]] Observation quantile(const Measure& measure, double share) const;
    [[nodiscard]] Observation median(const Measure& measure) const {
        return quantile(measure, 0.5);
    }
    [[nodiscard]] Observation mean(const Measure& measure) const;

private:
    template <class KeyOf, class Key = std::invoke_result_t<KeyOf, const Record&>>
    [[nodiscard]] std::map<Key, Runs> grouped(const KeyOf& key) const {
        std::map<Key, Runs> groups;
        for (const Record& record : records_) groups[key(record)].records_.emplace_back(record);
        return groups;
    }

    std::vector<std::reference_wrapper<const Record>> records_;
};

// Where the solver stands in the usual order; all others share the place after the last.
std::size_t usual_place(const std::string& solver);

}  // namespace qs::compare
