// How the runs were made, and how they ended.

#include <fmt/core.h>

#include "compare/sections/pieces.hpp"
#include "compare/sections/sections.hpp"

namespace qs::compare {
namespace {

std::string outcomes_text(const Runs& all) {
    Names parts;
    for (const Outcome outcome : all_outcomes) {
        const auto runs = static_cast<double>(all.with(outcome).size());
        if (runs > 0 || outcome == Outcome::wrong)
            parts.push_back(whole_text(runs) + " " + std::string(name(outcome)));
    }
    return listed(parts);
}

std::string peers_text(const Runs& all) {
    Names versions;
    Names absent;
    for (const std::string& peer : peer_names()) {
        const Runs runs = all.of_solver(peer);
        if (runs.empty()) absent.push_back(peer);
        for (const Runs& alike : runs.split([](const Record& record) { return record.version; })) {
            if (!alike.front().version.empty())
                versions.push_back(peer + " " + alike.front().version);
        }
    }
    return (versions.empty() ? ""
                             : "The peers are " + listed(versions) +
                                   ", on one thread and with their default options, but CP-SAT has "
                                   "its linearization_level set for each objective. Their times "
                                   "include starting the program and building the model. ") +
           (absent.empty() ? "" : "There are no runs of " + listed(absent) + ".");
}

// The first fault of each solver; runs.csv has them all.
Table faults_table(const Runs& all) {
    const Runs faults = all.where([](const Record& record) {
        return record.outcome == Outcome::crashed || record.outcome == Outcome::wrong;
    });
    Table table{"faults", {"solver", "runs that crashed or were wrong", "first of them", "cause"}};
    for (const std::string& solver : faults.solvers()) {
        const Runs runs = faults.of_solver(solver);
        table.rows.push_back({solver, whole_text(static_cast<double>(runs.size())),
                              describe(runs.front().run), runs.front().message});
    }
    return table;
}

}  // namespace

void add_method(Document& document, const Runs& all) {
    const auto machines = machines_of(all);
    document.heading("Method");
    document.say(fmt::format(
        "These are {} runs on {}: {}. {}", whole_text(static_cast<double>(all.size())),
        listed(machines), outcomes_text(all),
        machines.size() > 1 ? "Times from different machines or builds are not comparable." : ""));
    document.say(fmt::format(
        "Each run is a fresh process, and every solution is verified. Times and limits are {}, and "
        "include posting the model. Steps do not depend on the machine: they are search nodes, "
        "columns drawn and swaps tested. {}",
        clock_text(all), peers_text(all)));
    document.say(
        "Figures are medians, and the bars of a plot span the quartiles. A run that did not finish "
        "ranks above all that did. A figure that rests on one is a lower bound, with > before it "
        "or "
        "an arrow in a plot. A dash means not run or not measured.");
    document.add(faults_table(all));
}

}  // namespace qs::compare
