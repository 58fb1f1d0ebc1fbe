// The names of the built-in solvers, in the groups that experiments and reports speak of.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <vector>

namespace qs::compare {

using Names = std::vector<std::string>;

inline Names backtracking_names() {
    return {"dfs-input-order", "dfs-input-random", "dfs-first-fail", "dfs-first-fail-median",
            "dfs-random-luby"};
}

inline Names peer_names() { return {"gprolog", "clingo", "cadical", "cp-sat"}; }

inline Names deterministic_peer_names() { return {"gprolog", "clingo", "cadical"}; }

// The strategies that can find a first solution with no other's help.
inline Names strategy_names() {
    return {"backtracking",       "board search", "exact search",
            "constrained queens", "swap search",  "restarts"};
}

inline Names complete_published_names() {
    return {"qs1-complete", "qs2-complete", "qs3-complete", "qs4-complete"};
}

inline Names engine_names() { return {"qs1", "qs2", "qs3", "qs4", "qs"}; }

inline Names published_core_names() { return {"core-qs1", "core-qs2", "core-qs3", "core-qs4"}; }

inline Names other_core_names() {
    return {"core-fast", "textbook", "closed-form", "min-conflicts"};
}

// Each start with each repair, as "start+repair".
inline Names pair_names() {
    Names pairs;
    for (const std::string start : {"random+", "qs3+", "1994+"}) {
        for (const char* repair : {"qs1", "qs2", "qs4", "1994"}) pairs.push_back(start + repair);
    }
    return pairs;
}

// The solvers whose different solutions are counted, each as "variety-" and its name.
inline Names varied_names() {
    return {"closed-form", "core-qs1",  "core-qs2", "core-qs3",
            "core-qs4",    "core-fast", "1994+1994"};
}

inline Names joined(std::initializer_list<Names> groups) {
    Names all;
    for (const Names& group : groups) all.insert(all.end(), group.begin(), group.end());
    return all;
}

inline bool contains(const Names& names, const std::string& name) {
    return std::find(names.begin(), names.end(), name) != names.end();
}

// Whether the experiment is the group, or one of its models.
inline bool lies_within(const std::string& experiment, const std::string& group) {
    return experiment == group || experiment.starts_with(group + '/');
}

}  // namespace qs::compare
