// The %%%mzn-stat lines.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iomanip>
#include <map>
#include <optional>
#include <ostream>
#include <string>

#include <gecode/search.hh>

#include <qs/engine_options.hpp>

#include "flatzinc/messages.hpp"

namespace qs::flatzinc {

struct Work {
    Gecode::Search::Statistics search;
    Report report;
};

struct Statistics {
    double reading_seconds = 0;
    double solving_seconds = 0;
    std::uint64_t solutions = 0;
    std::string objective;     // Empty if there is none.
    std::optional<Work> work;  // Unknown if the search could not be stopped in time.
};

template <class Value>
void print_line(std::ostream& out, const char* key, const Value& value) {
    out << "%%%mzn-stat: " << key << '=' << value << '\n';
}

inline bool used_local_search(const Report& report) {
    const auto swapped = [](const StrategyReport& strategy) {
        return strategy.name == name(Source::swap_search) && strategy.turns > 0;
    };
    return report.counters.permutations > 0 || report.source == Source::local_search ||
           report.source == Source::neighbourhood_search ||
           std::ranges::any_of(report.strategies, swapped);
}

inline std::string explain(const Report& report) {
    if (!report.recognised && report.decision_variables == 0) {
        return "not recognised, because " + reworded_obstacle(report.reason);
    }
    std::string found = report.recognised
                            ? std::to_string(report.open_rows) + " open queens, stated as " +
                                  reworded_form(report.reason)
                            : std::to_string(report.decision_variables) +
                                  " decision variables; not a board, because " +
                                  reworded_obstacle(report.reason);
    return used_local_search(report) ? found : found + "; the search ended without it";
}

// Such as "2 alldifferent, 30 linear".
inline std::string listed(const std::map<std::string, std::uint64_t>& counts) {
    std::map<std::string, std::uint64_t> reworded;
    for (const auto& [kind, count] : counts) reworded[reworded_kind(kind)] += count;
    std::string list;
    for (const auto& [kind, count] : reworded) {
        list += (list.empty() ? "" : ", ") + std::to_string(count) + ' ' + kind;
    }
    return list;
}

inline void print_report(std::ostream& out, const Report& report) {
    print_line(out, "localSearch", used_local_search(report) ? "true" : "false");
    print_line(out, "localSearchReason", std::quoted(explain(report)));
    print_line(out, "understood", std::quoted(listed(report.understood)));
    print_line(out, "opaque", std::quoted(listed(report.opaque)));
    if (!report.recognised && report.decision_variables == 0) return;
    print_line(out, "decisionVariables", report.decision_variables);
    print_line(out, "foundBy", std::quoted(name(report.source)));
    if (report.recognised) {
        print_line(out, "algorithm", std::quoted(name(report.algorithm)));
        print_line(out, "constrainedQueens", report.constrained_rows);
    }
    print_line(out, "proposals", report.proposals);
    print_line(out, "rejectedProposals", report.rejected);
    print_line(out, "permutations", report.counters.permutations);
    print_line(out, "swapsTested", report.counters.swaps_tested);
    print_line(out, "swapsMade", report.counters.swaps_made);
}

inline void print(std::ostream& out, const Statistics& statistics) {
    print_line(out, "initTime", std::to_string(statistics.reading_seconds));
    print_line(out, "solveTime", std::to_string(statistics.solving_seconds));
    print_line(out, "solutions", statistics.solutions);
    if (!statistics.objective.empty()) print_line(out, "objective", statistics.objective);
    if (const std::optional<Work>& work = statistics.work) {
        print_line(out, "propagations", work->search.propagate);
        print_line(out, "nodes", work->search.node);
        print_line(out, "failures", work->search.fail);
        print_line(out, "restarts", work->search.restart);
        print_line(out, "peakDepth", work->search.depth);
        print_report(out, work->report);
    }
    out << "%%%mzn-stat-end\n";
}

}  // namespace qs::flatzinc
