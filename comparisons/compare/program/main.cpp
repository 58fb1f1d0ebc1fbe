// The command line of qs-compare.

#include <iostream>
#include <limits>
#include <optional>

#include <CLI/CLI.hpp>

#include "compare/program/commands.hpp"
#include "compare/program/values.hpp"
#include "compare/report/wording.hpp"
#include "compare/running/machine.hpp"
#include "compare/solvers/solvers.hpp"

namespace qs::compare {
namespace {

constexpr int exit_bad_input = 2;
constexpr int exit_interrupted = 3;

constexpr const char* examples = R"(Examples:
  qs-compare run -o runs.jsonl                 everything, in a few minutes
  qs-compare run -o runs.jsonl --solvers qs4,dfs-input-order --sizes 8-30,1e3 --seeds 1-5
  qs-compare run -o runs.jsonl --solvers qs4 --command 'mine=./solver {n} {seed}'
  qs-compare report runs.jsonl -o report)";

struct RunFlags {
    bool full = false;
    bool quiet = false;
    Names experiments;
    Names solvers;
    Names commands;
    Names sizes;
    Names seeds;
    std::optional<std::string> time_limit;
    std::optional<std::string> memory_limit;
    std::optional<std::string> patience;
    std::string shard = "1/1";
    std::string data;
    std::optional<std::string> sample;
    std::string sample_seed = "1";
};

void add_run_flags(CLI::App& run, RunFlags& flags) {
    const auto add_list = [&](const char* name, Names& values, const char* help) {
        run.add_option(name, values, help)->delimiter(',')->type_name("A,B");
    };
    run.add_flag("--full", flags.full, "More seeds and sizes, and longer limits: hours");
    add_list(
        "--experiments", flags.experiments,
        "Default: all but the benchmarks, or scaling if --solvers, --command or --sizes is given");
    add_list("--solvers", flags.solvers, "Default: each experiment's own");
    run.add_option("--command", flags.commands,
                   "An outside solver that prints a placement; {n} and {seed} are filled in")
        ->type_name("NAME=COMMAND")
        ->allow_extra_args(false);
    add_list("--sizes", flags.sizes, "Board sizes, as in 8-12,100,3e6");
    add_list("--seeds", flags.seeds, "Seeds, as in 1-10");
    run.add_option("--time-limit", flags.time_limit, "For each run")->type_name("SECONDS");
    run.add_option("--memory-limit", flags.memory_limit, "Address space for each run; usually 4096")
        ->type_name("MIB");
    run.add_option("--patience", flags.patience,
                   "Stop a solver after K sizes in a row that half its runs lose; 0: never")
        ->type_name("K");
    run.add_option("--data", flags.data, "The folder csplib/, or the one that holds it")
        ->check(CLI::ExistingDirectory);
    run.add_option("--sample", flags.sample, "Random CSPLib cases of each size; 0: all")
        ->type_name("K");
    run.add_option("--sample-seed", flags.sample_seed, "Chooses that sample")->type_name("SEED");
    run.add_option("--shard", flags.shard, "Do only part I of K")->type_name("I/K");
    run.add_flag("-q,--quiet", flags.quiet, "Tell only of crashes and wrong answers");
}

Request request_of(const RunFlags& flags) {
    constexpr std::uint64_t largest_board = 1'000'000'000;  // Gecode's integers hold 2n.
    constexpr auto largest_seed = std::numeric_limits<std::uint64_t>::max();
    Request request{
        .extent = flags.full ? Extent::full : Extent::quick,
        .experiments = flags.experiments,
        .solvers = flags.solvers,
        .seeds = parse_list("--seeds", flags.seeds, 0, largest_seed),
        .data = flags.data,
        .sample_seed = parse_whole("--sample-seed", flags.sample_seed, 0, largest_seed)};
    for (const std::string& command : flags.commands) {
        request.outside_solvers.push_back(outside_solver(command));
    }
    for (const std::uint64_t n : parse_list("--sizes", flags.sizes, 1, largest_board)) {
        request.sizes.push_back(static_cast<Index>(n));
    }
    if (flags.time_limit) request.time_limit = parse_seconds("--time-limit", *flags.time_limit);
    if (flags.patience) request.patience = parse_whole("--patience", *flags.patience, 0, 1'000);
    if (flags.memory_limit) {
        request.memory_limit = parse_whole("--memory-limit", *flags.memory_limit, 1, 1U << 30U);
    }
    if (flags.sample) request.sample = parse_whole("--sample", *flags.sample, 0, 1'000'000);
    return request;
}

int dispatch(int argc, char** argv) {
    CLI::App app("Runs n-queens solvers side by side, and reports on the runs.", "qs-compare");
    app.footer(examples);
    app.set_version_flag("--version", "qs-compare " + this_machine().release);
    app.require_subcommand(0, 1);

    RunFlags flags;
    Names files;
    std::string output;
    bool only_check = false;
    const auto add_command = [&](const char* name, const char* help, const char* output_help) {
        CLI::App* command = app.add_subcommand(name, help);
        command->add_option("-o,--output", output, output_help)->required()->type_name("PATH");
        return command;
    };
    auto* run = add_command("run", "Do the runs that a results file lacks", "The results file");
    auto* merge = add_command("merge", "Add the runs of several files to one", "The results file");
    auto* report = add_command("report", "Write CSV, Markdown, SVG and HTML", "A folder");
    auto* manual =
        add_command("manual", "Write the manual's recorded figures", "The project's root");
    auto* list = app.add_subcommand("list", "Name the experiments and the solvers");
    add_run_flags(*run, flags);
    for (auto* command : {merge, report, manual}) {
        command->add_option("files", files, "Results files")->required()->type_name("FILE");
    }
    manual->add_flag("--check", only_check,
                     "Write nothing, and exit with 1 if they are out of date");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : exit_bad_input;
    }

    const Paths inputs(files.begin(), files.end());
    if (*run) return run_command(request_of(flags), parse_shard(flags.shard), output, flags.quiet);
    if (*merge) return merge_command(inputs, output);
    if (*report) return report_command(inputs, output);
    if (*manual) return manual_command(inputs, output, only_check);
    if (*list) return list_command();
    std::cerr << app.help();
    return exit_bad_input;
}

int fail(const std::exception& error, int exit_code) {
    std::cerr << "qs-compare: " << on_one_line(error.what()) << '\n';
    return exit_code;
}

}  // namespace
}  // namespace qs::compare

int main(int argc, char** argv) {
    using namespace qs::compare;
    try {
        return dispatch(argc, argv);
    } catch (const Interrupted& interruption) {
        return fail(interruption, exit_interrupted);
    } catch (const std::exception& error) {
        return fail(error, exit_bad_input);
    }
}
