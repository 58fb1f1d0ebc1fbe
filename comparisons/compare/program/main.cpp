// The command line of qs-compare.

#include <iostream>

#include <fmt/core.h>
#include <CLI/CLI.hpp>

#include "compare/program/commands.hpp"
#include "compare/report/wording.hpp"
#include "compare/running/machine.hpp"
#include "compare/solvers/solvers.hpp"
#include "support/numbers.hpp"

namespace qs::compare {
namespace {

constexpr int exit_bad_input = 2;
constexpr int exit_interrupted = 3;

constexpr const char* examples = R"(Examples:
  qs-compare run -o runs.jsonl                 everything, in a few minutes
  qs-compare run -o runs.jsonl --solvers qs4,dfs-input-order --sizes 8-30,1e3 --seeds 1-5
  qs-compare run -o runs.jsonl --solvers qs4 --command 'mine=./solver {n} {seed}'
  qs-compare report runs.jsonl -o report)";

// "3000000", "3_000_000" or "3e6".
std::uint64_t parse_whole(const std::string& flag, const std::string& text, std::uint64_t least,
                          std::uint64_t most) {
    std::string digits = text;
    std::erase(digits, '_');  // They may stand anywhere, not only between thousands.
    const auto number = support::to_whole_number(digits);
    if (number && *number >= least && *number <= most) return *number;
    throw Error(
        fmt::format("{}: \"{}\" is not a whole number from {} to {}", flag, text, least, most));
}

// Each item is such a number, or a range such as "1-10".
std::vector<std::uint64_t> parse_list(const std::string& flag, const Names& items,
                                      std::uint64_t least, std::uint64_t most) {
    constexpr std::uint64_t longest_range = 100'000;
    std::vector<std::uint64_t> numbers;
    for (const std::string& item : items) {
        if (item.size() > 1 && item[0] == '0' && item[1] != '-') {
            throw Error(fmt::format(
                "{}: \"{}\" has a leading zero; commas separate values, so write 3e6 or 3_000_000",
                flag, item));
        }
        const auto dash = item.find('-', 1);
        const std::uint64_t first = parse_whole(flag, item.substr(0, dash), least, most);
        const std::uint64_t last = dash == std::string::npos
                                       ? first
                                       : parse_whole(flag, item.substr(dash + 1), first, most);
        if (last - first >= longest_range) {
            throw Error(fmt::format("{}: \"{}\" has over {} values", flag, item, longest_range));
        }
        for (std::uint64_t step = 0; step <= last - first; ++step) numbers.push_back(first + step);
    }
    return numbers;
}

double parse_seconds(const std::string& flag, const std::string& text) {
    const auto seconds = support::to_seconds(text);
    if (seconds && *seconds >= 1e-3 && *seconds <= 1e7) return *seconds;
    throw Error(fmt::format("{}: \"{}\" is not a number of seconds from 0.001 to 1e7", flag, text));
}

Shard parse_shard(const std::string& text) {
    const auto slash = text.find('/');
    const auto index = support::to_whole_number(text.substr(0, slash));
    const auto count = support::to_whole_number(text.substr(slash + 1));
    if (slash == std::string::npos || !index || !count || *index < 1 || *index > *count) {
        throw Error("--shard: \"" + text + "\" is not i/k with i from 1 to k");
    }
    return {*index, *count};
}

// Each of `exit_codes` is "NAME=CODE,CODE".
std::vector<Solver> outside_solvers(const Names& commands, const Names& exit_codes) {
    const auto name_in = [](const std::string& text) { return text.substr(0, text.find('=')); };
    std::map<std::string, std::vector<int>> codes;
    for (const std::string& text : exit_codes) {
        if (text == name_in(text) || std::ranges::count(commands, name_in(text), name_in) == 0) {
            throw Error("--exit-codes: \"" + text +
                        "\" is not NAME=CODE,CODE with the name of a --command");
        }
        const Names items = CLI::detail::split(text.substr(text.find('=') + 1), ',');
        for (const auto code : parse_list("--exit-codes", items, 0, 255)) {
            codes[name_in(text)].push_back(static_cast<int>(code));
        }
    }
    std::vector<Solver> solvers;
    for (const std::string& command : commands) {
        const auto named = codes.find(name_in(command));
        solvers.push_back(
            outside_solver(command, named == codes.end() ? std::vector{0} : named->second));
    }
    return solvers;
}

void add_request_flags(CLI::App& run, Request& request) {
    constexpr std::uint64_t largest_board = 1'000'000'000;  // Gecode's integers hold 2n.
    constexpr std::uint64_t largest_seed = ~std::uint64_t{0};
    const auto add_list = [&](const char* flag, const char* help, auto take) {
        run.add_option_function<Names>(flag, take, help)->delimiter(',')->type_name("A,B");
    };
    const auto add_whole = [&](const char* flag, const char* help, auto& value, std::uint64_t least,
                               std::uint64_t most) {
        const auto take = [=, &value](const std::string& text) {
            value = parse_whole(flag, text, least, most);
        };
        run.add_option_function<std::string>(flag, take, help)->type_name("K");
    };
    run.add_flag_callback(
        "--full", [&] { request.extent = Extent::full; },
        "More seeds and sizes, and longer limits: hours");
    run.add_flag_callback(
           "--reference", [&] { request.extent = Extent::reference; },
           "The setting of the manual's results: about an hour on one core")
        ->excludes("--full");
    add_list("--experiments",
             "Default: all but the benchmarks; scaling, if solvers or sizes are given",
             [&](const Names& names) { request.experiments = names; });
    add_list("--solvers", "Default: each experiment's own",
             [&](const Names& names) { request.solvers = names; });
    add_list("--sizes", "Board sizes, as in 8-12,100,3e6", [&](const Names& items) {
        const auto sizes = parse_list("--sizes", items, 1, largest_board);
        request.sizes.assign(sizes.begin(), sizes.end());
    });
    add_list("--seeds", "Seeds, as in 1-10", [&](const Names& items) {
        request.seeds = parse_list("--seeds", items, 0, largest_seed);
    });
    const auto take_limit = [&](const std::string& text) {
        request.time_limit = parse_seconds("--time-limit", text);
    };
    run.add_option_function<std::string>("--time-limit", take_limit,
                                         "For each run: CPU time, but wall time in the benchmarks")
        ->type_name("SECONDS");
    add_whole("--memory-limit", "MiB of address space for each run; usually 4096",
              request.memory_limit, 1, 1U << 30U);
    add_whole("--patience",
              "Stop a solver after K sizes in a row that half its runs lose; 0: never",
              request.patience, 0, 1'000);
    run.add_option("--data", request.data, "The folder csplib/, or the one that holds it")
        ->check(CLI::ExistingDirectory);
    add_whole("--sample", "Random CSPLib cases of each size; 0: all", request.sample, 0, 1'000'000);
    add_whole("--sample-seed", "Chooses that sample", request.sample_seed, 0, largest_seed);
}

int dispatch(int argc, char** argv) {
    CLI::App app("Runs n-queens solvers side by side, and reports on the runs.", "qs-compare");
    app.footer(examples);
    app.set_version_flag("--version", "qs-compare " + this_machine().release);
    app.require_subcommand(0, 1);

    Request request;
    Names commands;
    Names exit_codes;
    std::string shard = "1/1";
    bool quiet = false;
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
    add_request_flags(*run, request);
    run->add_option("--command", commands,
                    "An outside solver that prints a solution; {n}, {seed}, {limit} and the files "
                    "{instance} (JSON) and {facts} are filled in")
        ->type_name("NAME=COMMAND")
        ->allow_extra_args(false);
    run->add_option("--exit-codes", exit_codes, "Those with which that solver succeeds; usually 0")
        ->type_name("NAME=A,B")
        ->allow_extra_args(false);
    run->add_option("--shard", shard, "Do only part I of K")->type_name("I/K");
    run->add_flag("-q,--quiet", quiet, "Tell only of crashes and wrong answers");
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

    request.outside_solvers = outside_solvers(commands, exit_codes);
    const Paths inputs(files.begin(), files.end());
    if (*run) return run_command(request, parse_shard(shard), output, quiet);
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
