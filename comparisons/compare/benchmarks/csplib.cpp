// CSPLib's instances: all the published answers, and our time against CaDiCaL's and Gecode's.

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include <qs/random.hpp>

#include "compare/benchmarks/csplib_cases.hpp"
#include "compare/benchmarks/subjects.hpp"
#include "compare/sections/columns.hpp"
#include "compare/solvers/gecode_search.hpp"

namespace qs::compare {
namespace {

// Gent, Jefferson and Nightingale found half of the instances solvable at these numbers.
bool is_hard(const CsplibCase& entry) {
    return !entry.diagonals || (entry.n >= 19 && entry.n <= 21 && *entry.diagonals == entry.n - 2);
}

void keep_sample(Sizes& cases, Index wanted, std::uint64_t seed) {
    if (wanted == 0 || wanted >= cases.size()) return;
    Random random(seed);
    for (Index i = 0; i < wanted; ++i) {
        std::swap(cases[i], cases[i + random.below(static_cast<Index>(cases.size()) - i)]);
    }
    cases.resize(wanted);
}

Instance instance_of(const CsplibCase& entry) {
    const auto published = [entry](const Placement& /*solution*/) {
        return entry.solvable ? "" : entry.name() + " is published as unsolvable";
    };
    return {.problem = entry.read(), .has_solution = entry.solvable, .further_fault = published};
}

// A run's parameter is its case's place in the table of its kind, from 0.
Comparisons on_csplib(const Request& request, std::vector<Solver> rivals, bool only_hard,
                      Index quick_sample) {
    if (request.data.empty()) throw Error("name the folder with CSPLib's instances, by --data");
    std::filesystem::path folder = request.data;
    if (std::filesystem::is_directory(folder / "csplib")) folder /= "csplib";
    rivals.push_back(core_solver("auto", "", {}));
    rivals.push_back(core_solver("exact", "", {.algorithm = Algorithm::exact}));

    Comparisons comparisons;
    for (const std::string kind : {"blocked", "diagonals"}) {
        const auto cases = std::make_shared<std::vector<CsplibCase>>(csplib_cases(folder, kind));
        const auto make_instance = [cases](const Run& run) {
            return instance_of(cases->at(run.parameter));
        };
        std::map<Index, Sizes> by_size;
        for (Index place = 0; place < cases->size(); ++place) {
            const CsplibCase& entry = (*cases)[place];
            if (std::ranges::count(sizes_or(request, {entry.n}), entry.n) == 0) continue;
            if (!only_hard || is_hard(entry)) by_size[entry.n].push_back(place);
        }
        for (auto& [n, places] : by_size) {
            keep_sample(places, request.sample.value_or(request.pick(quick_sample, Index{0})),
                        request.sample_seed * 1000 + n);
            comparisons.push_back(
                {kind, make_instance, rivals, {n}, places, limits_or(request, 20), true});
        }
    }
    return comparisons;
}

Observation total_seconds(const Runs& runs) {
    const Observation mean = runs.mean(seconds_of);
    return {mean.value * static_cast<double>(runs.size()), mean.censored};
}

std::string total_text(const Runs& runs) {
    const std::size_t unfinished = runs.unfinished().size();
    return time_text(total_seconds(runs)) +
           (unfinished == 0 ? "" : fmt::format(" ({} unfinished)", unfinished));
}

// A row for each kind and size, and one for all the sizes of a kind.
void add_totals(Document& document, std::string id, const Runs& runs,
                const std::vector<Column>& further) {
    std::vector<Runs> rows;
    for (const Runs& kind : runs.split(model_name)) {
        const auto sizes = kind.by_size();
        for (const auto& size : sizes) rows.push_back(size.second);
        if (sizes.size() > 1) rows.push_back(kind);
    }
    const auto cases = [](const Runs& row) {
        return whole_text(static_cast<double>(row.by_parameter().size()));
    };
    std::vector<Column> columns{model_column("kind"),
                                size_column(),
                                {"cases", cases},
                                column_of("auto", "auto", total_text),
                                column_of("exact", "exact", total_text)};
    columns.insert(columns.end(), further.begin(), further.end());
    document.add(table_of(std::move(id), rows, columns));
}

Comparisons compare_csplib(const Request& request) {
    const auto post = [](const Trial& trial) { return model_of(trial, {}); };
    const Solver dfs = engine_solver<Gecode::DFS>("dfs", "", post, benchmark_setup());
    return on_csplib(request, {cadical_solver(), dfs}, true, 5);
}

void show_csplib(Document& document, const Runs& runs) {
    add_totals(document, "bench-csplib", runs,
               {column_of("CaDiCaL", "cadical", total_text),
                column_of("first-fail DFS", "dfs", total_text),
                ratio_column("CaDiCaL / auto", "cadical", "auto", total_seconds),
                ratio_column("DFS / auto", "dfs", "auto", total_seconds)});
}

void show_csplib_answers(Document& document, const Runs& runs) {
    const auto as_published = [](const Runs& row) {
        const std::size_t missed = row.unfinished().by_parameter().size();
        return whole_text(static_cast<double>(row.by_parameter().size() - missed));
    };
    add_totals(document, "bench-csplib-answers", runs, {{"answers as published", as_published}});
}

}  // namespace

Subjects csplib_subjects() {
    return {{.name = "csplib",
             .summary = "CSPLib's hard instances against CaDiCaL and first-fail DFS",
             .compare = compare_csplib,
             .show = show_csplib,
             .needs_data = true},
            {.name = "csplib-answers",
             .summary = "Every CSPLib case against its published answer",
             .compare = [](const Request& request) { return on_csplib(request, {}, false, 5); },
             .show = show_csplib_answers,
             .needs_data = true,
             .must_finish = true}};
}

}  // namespace qs::compare
