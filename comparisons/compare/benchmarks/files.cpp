// How fast the qs program writes and verifies large placements. It times whole commands, so the
// speed of writing includes solving and that of reading includes verifying.

#include <filesystem>

#include "compare/benchmarks/subjects.hpp"
#include "compare/sections/columns.hpp"

namespace qs::compare {
namespace {

// In these shell commands, $0 is the program, $1 is n and $2 is the seed.
struct FileJob {
    const char* name;
    const char* before;  // Not timed.
    const char* timed;
    const char* after;  // Not timed.
};

constexpr const char* write_binary = R"("$0" solve $1 --seed $2 --verify --format binary -o file)";
constexpr const char* write_list = R"("$0" solve $1 --seed $2 -o file)";
constexpr const char* verify_file = R"("$0" verify file)";

constexpr FileJob file_jobs[] = {
    {"binary: solve, verify and write", "", write_binary, verify_file},
    {"binary: verify from a file", write_binary, verify_file, ""},
    {"binary: verify from a pipe", write_binary, R"(cat file | "$0" verify -)", ""},
    {"list: solve and write", "", write_list, verify_file},
    {"list: verify", write_list, verify_file, ""},
    {"list: copy with cat", write_list, "cat file >copy", ""}};

Answer do_file_job(const FileJob& job, Trial& trial) {
    const Names numbers{std::to_string(trial.run.n), std::to_string(trial.run.seed)};
    const auto shell = [&](const char* command) {
        return joined({{"/bin/sh", "-c", command, QS_PROGRAM}, numbers});
    };
    trial.hold_clock();
    run_program(shell(job.before)).require_success();
    trial.time_program(shell(job.timed)).require_success();
    if (run_program(shell(job.after)).status != 0) throw WrongAnswer("its file holds no solution");
    return {.counts = {{"bytes", std::filesystem::file_size("file")}}};
}

Comparisons compare_files(const Request& request) {
    Comparison comparison{.sizes = sizes_or(request, {100'000'000})};
    for (const FileJob& job : file_jobs) {
        comparison.solvers.push_back(
            {.name = job.name,
             .solve = [&job](Trial& trial) { return do_file_job(job, trial); },
             .role = Solver::Role::measures,
             .needs_folder = true});
    }
    return {comparison};
}

void show_files(Document& document, const Runs& runs) {
    const auto share = [&](const Runs& row) {
        const Runs baseline = runs.of_solver("textbook").of_size(row.front().run.n);
        return ratio_text(row, baseline, median_of(seconds_of));
    };
    const auto speed = [](const Runs& row) {
        const double bytes = row.median(count_of("bytes")).value;
        return bytes == 0 ? "–" : number_text(bytes / 1e6 / row.median(seconds_of).value);
    };
    document.add(table_of("bench-files", by_size_and_solver(runs.of_experiment("bench-files")),
                          {size_column(),
                           solver_column("command"),
                           {"time", median_time_text},
                           {"share of the baseline", share},
                           {"MB/s", speed},
                           {"bytes a queen", median_text(bytes_a_queen)}}));
}

}  // namespace

Subjects files_subjects() {
    return {{"files", "Writing and verifying large placements with the qs program", compare_files,
             show_files, any_size}};
}

}  // namespace qs::compare
