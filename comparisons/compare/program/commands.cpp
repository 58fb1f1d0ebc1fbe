#include "compare/program/commands.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <set>

#include <fmt/core.h>

#include "compare/report/publish.hpp"
#include "compare/report/wording.hpp"
#include "compare/sections/sections.hpp"
#include "compare/solvers/solvers.hpp"

namespace qs::compare {
namespace {

void tell(const std::string& message) { fmt::print(stderr, "{}\n", on_one_line(message)); }

std::vector<Record> records_in(const Paths& inputs) {
    Results results = read_results(inputs);
    for (const std::string& warning : results.warnings) tell("qs-compare: " + warning);
    return std::move(results.records);
}

std::vector<Record> records_to_show(const Paths& inputs) {
    std::vector<Record> records = records_in(inputs);
    if (records.empty())
        throw Error("no run is recorded in " + listed({inputs.begin(), inputs.end()}));
    return records;
}

void write_sparing(const Files& files, const Paths& inputs) {
    for (const auto& file : files) {
        for (const auto& input : inputs) {
            std::error_code absent;
            if (!std::filesystem::equivalent(file.first, input, absent)) continue;
            throw Error("the report would overwrite the results in " + input.string());
        }
    }
    write_files(files);
}

// One line on a terminal, which the next one replaces.
void show_progress(const Standing& standing) {
    winsize size{};
    const bool has_width = ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 1;
    const auto left = static_cast<long long>(std::ceil(standing.seconds_left));
    const std::string text =
        fmt::format("{} runs done, about {}:{:02}:{:02} left: {}", standing.runs_done, left / 3600,
                    left / 60 % 60, left % 60, describe(standing.next));
    // A line that wrapped could not be rewritten.
    fmt::print(stderr, "\r{:.{}}\033[K", text, has_width ? size.ws_col - 1 : 79);
}

CampaignSummary run_into(const std::filesystem::path& output, Plan plan, bool quiet) {
    for (const std::string& reason : skip_missing_peers(plan)) tell("qs-compare: " + reason);
    ResultsFile file(output);
    if (quiet || ::isatty(STDERR_FILENO) == 0) return run_campaign(plan, file);
    struct LineEraser {
        ~LineEraser() { std::fputs("\r\033[K", stderr); }
    } const eraser;
    return run_campaign(plan, file, show_progress);
}

// The records of the plan alone, since the file may hold others.
std::vector<Record> run_and_read(const std::filesystem::path& output, const Plan& plan) {
    run_into(output, plan, false);
    std::set<RunKey> planned;
    for (const Series& series : plan) {
        for (const Run& run : series.runs) planned.insert(key_of(run));
    }
    std::vector<Record> records = records_in({output});
    std::erase_if(records,
                  [&](const Record& record) { return !planned.contains(key_of(record.run)); });
    return records;
}

// Returns whether all went as it should.
bool tell_faults(const Subject& subject, const Runs& runs) {
    const Runs faults = runs.unfinished().where([&](const Record& record) {
        const bool at_a_limit =
            record.outcome == Outcome::timed_out || record.outcome == Outcome::out_of_memory;
        return !at_a_limit || subject.must_finish || record.run.limits == ample_limits;
    });
    for (const Record& record : faults) tell("qs-bench: " + describe(record));
    return faults.empty();
}

std::string summary_text(const CampaignSummary& summary) {
    Names outcomes;
    for (const auto& [outcome, runs] : summary.new_runs) {
        outcomes.push_back(fmt::format("{} {}", runs, name(outcome)));
    }
    return (outcomes.empty() ? "nothing left to run" : listed(outcomes)) +
           (summary.resumed > 0 ? fmt::format("; {} recorded before", summary.resumed) : "");
}

}  // namespace

int run_command(const Request& request, Shard shard, const std::filesystem::path& output,
                bool quiet) {
    const Plan plan = shard_of(make_plan(request, built_in_solvers()), shard);
    const CampaignSummary summary = run_into(output, plan, quiet);
    if (!quiet) tell(output.string() + ": " + summary_text(summary));
    for (const auto& fault : summary.first_faults) tell(fault.second);
    return 0;
}

int merge_command(const Paths& inputs, const std::filesystem::path& output) {
    const std::vector<Record> records = records_in(inputs);
    const std::size_t added = merge_into(output, records);
    tell(fmt::format("{}: {} runs added, {} there already", output.string(), added,
                     records.size() - added));
    return 0;
}

int report_command(const Paths& inputs, const std::filesystem::path& folder) {
    write_sparing(report_files(records_to_show(inputs), folder), inputs);
    fmt::print("{}\n", (folder / "report.html").string());
    return 0;
}

int manual_command(const Paths& inputs, const std::filesystem::path& root, bool only_check) {
    const std::vector<Record> records = records_to_show(inputs);
    if (!only_check) {
        write_sparing(manual_files(records, root), inputs);
        return 0;
    }
    const Paths stale = stale_manual_files(records, root);
    for (const auto& path : stale) tell(path.string() + " is out of date");
    return stale.empty() ? 0 : 1;
}

int list_command() {
    fmt::print("Experiments:\n");
    for (const Experiment& experiment : all_experiments(Extent::quick)) {
        Names solvers;
        for (const Lineup& lineup : experiment.lineups) solvers = joined({solvers, lineup.solvers});
        if (experiment.open == Open::to_all) solvers.emplace_back("any other that you name");
        if (experiment.open == Open::to_readers)
            solvers.emplace_back("any command with {instance}");
        fmt::print("  {:<27} {}\n  {:<27} with {}\n", experiment.name, experiment.summary, "",
                   listed(solvers));
    }
    fmt::print("\nBenchmarks, which run only if named; \"bench\" names them all:\n");
    for (const Subject& subject : all_subjects()) {
        fmt::print("  {:<27} {}\n", subject.experiment(), subject.summary);
    }
    fmt::print("\nSolvers:\n");
    for (const Solver& solver : built_in_solvers()) {
        fmt::print("  {:<27} {}\n", solver.name, solver.summary);
    }
    return 0;
}

int bench_command(const std::vector<Subject>& subjects, Request request,
                  std::filesystem::path output) {
    const ScratchFolder scratch;
    if (output.empty()) output = scratch.path() / "runs.jsonl";
    bool sound = true;
    for (const Subject& subject : subjects) {
        request.experiments = {subject.experiment()};
        const std::vector<Record> records = run_and_read(output, plan_benchmarks(request));
        if (records.empty()) {
            tell("qs-bench: " + subject.name + " has no case of these sizes");
            continue;
        }
        Document document;
        add_subject(document, subject, Runs(records));
        if (subject.name == "core" && request.sizes.empty()) {
            // They show that the tuned start is still the published one.
            const Request starts{.extent = Extent::full,
                                 .experiments = {"tables"},
                                 .solvers = {"core-qs4", "1994+1994"},
                                 .seeds = Request{}.seeds_or_first(30)};
            add_paper_tables(document,
                             Runs(run_and_read(output, make_plan(starts, built_in_solvers()))));
        }
        write_files({{"-", '\n' + document.markdown()}});
        sound = tell_faults(subject, Runs(records)) && sound;
    }
    return sound ? 0 : 1;
}

}  // namespace qs::compare
