#include "compare/analysis/runs.hpp"

#include <algorithm>
#include <set>

namespace qs::compare {

double seconds_of(const Record& record) {
    return record.outcome == Outcome::timed_out ? record.run.limits.seconds : record.seconds;
}

double steps_of(const Record& record) {
    return static_cast<double>(record.count("nodes") + record.count("draws") +
                               record.count("swaps_tested"));
}

double mebibytes_of(const Record& record) {
    return static_cast<double>(record.peak_kibibytes) / 1024;
}

double nanoseconds_a_queen(const Record& record) { return 1e9 * seconds_of(record) / record.run.n; }

Measure count_of(const std::string& counter) {
    return [counter](const Record& record) { return static_cast<double>(record.count(counter)); };
}

std::size_t usual_place(const std::string& solver) {
    const Names order =
        joined({backtracking_names(), engine_names(), published_core_names(), other_core_names()});
    return static_cast<std::size_t>(std::find(order.begin(), order.end(), solver) - order.begin());
}

Runs::Runs(const std::vector<Record>& records) : records_(records.begin(), records.end()) {}

Runs Runs::where(const std::function<bool(const Record&)>& wanted) const {
    Runs chosen;
    for (const Record& record : records_) {
        if (wanted(record)) chosen.records_.emplace_back(record);
    }
    return chosen;
}

Runs Runs::of_experiment(const std::string& experiment) const {
    return where([&](const Record& record) { return record.run.experiment == experiment; });
}

Runs Runs::of_solver(const std::string& solver) const { return of_solvers({solver}); }

Runs Runs::of_solvers(const Names& solvers) const {
    return where([&](const Record& record) { return contains(solvers, record.run.solver); });
}

Runs Runs::of_size(Index n) const {
    return where([&](const Record& record) { return record.run.n == n; });
}

Runs Runs::with(Outcome outcome) const {
    return where([&](const Record& record) { return record.outcome == outcome; });
}

Runs Runs::unfinished() const {
    return where([](const Record& record) { return !finished(record.outcome); });
}

Names Runs::solvers() const {
    std::set<std::string> distinct;
    for (const Record& record : records_) distinct.insert(record.run.solver);
    Names names(distinct.begin(), distinct.end());
    std::stable_sort(names.begin(), names.end(), [](const auto& one, const auto& other) {
        return usual_place(one) < usual_place(other);
    });
    return names;
}

std::map<Index, Runs> Runs::by_size() const {
    return grouped([](const Record& record) { return record.run.n; });
}

std::map<Index, Runs> Runs::by_parameter() const {
    return grouped([](const Record& record) { return record.run.parameter; });
}

std::vector<Observation> Runs::observations(const Measure& measure) const {
    std::vector<Observation> values;
    values.reserve(records_.size());
    for (const Record& record : records_) {
        values.push_back({measure(record), !finished(record.outcome)});
    }
    return values;
}

Observation Runs::quantile(const Measure& measure, double share) const {
    return compare::quantile(observations(measure), share);
}

Observation Runs::mean(const Measure& measure) const {
    Observation sum;
    for (const Observation& one : observations(measure)) {
        sum.value += one.value;
        sum.censored = sum.censored || one.censored;
    }
    return {sum.value / static_cast<double>(size()), sum.censored};
}

}  // namespace qs::compare
