// The command line of the `qs` program. This is the only file that includes CLI11.
#include <cstdio>
#include <functional>
#include <iostream>
#include <new>

#include <fmt/core.h>
#include <CLI/CLI.hpp>

#include "cli/commands.hpp"
#include "cli/watch.hpp"
#include "formats/strings.hpp"
#include "support/numbers.hpp"

namespace qs::cli {
namespace {

constexpr const char* overview = R"(Examples:
  qs solve 8 --format board
  qs solve 3e6 --verify --stats --output big.txt
  qs solve puzzle.param --solutions all
  qs verify big.txt
  qs count 12
  qs solve 16 | qs draw - --output board.svg

Exit codes: 0 solved, valid or counted; 1 unsolvable or invalid; 2 bad input or usage;
3 gave up or interrupted. See also 'qs COMMAND --help' and 'man qs'.)";

constexpr std::uint64_t any_number = std::numeric_limits<std::uint64_t>::max();

template <class Value>
using Names = std::vector<std::pair<std::string_view, Value>>;

// Adds the options of one command. We parse their values ourselves, so that every number may be
// written as 3e6 and every message says what would do.
class Options {
public:
    Options(CLI::App& command, Arguments& arguments) : command_(command), arguments_(arguments) {}

    void add_solve() {
        subject("N|FILE", "A board size, or a problem file; - is standard input");
        Names<Algorithm> algorithms;
        for (auto value = 0; value <= static_cast<int>(Algorithm::completion); ++value) {
            algorithms.emplace_back(name(Algorithm{value}), Algorithm{value});
        }
        choice("--algorithm", arguments_.search.algorithm, algorithms,
               "How to search (default auto); auto and exact can prove unsolvability");
        number("--seed", "S", arguments_.search.seed, 0, any_number,
               "Fixes every random choice (default 1)");
        limits();
        text("--solutions", "K|all", "How many different solutions to find (default 1)",
             [&solutions = arguments_.solutions](const std::string& value) {
                 solutions = value == "all"
                                 ? all_solutions
                                 : support::whole_number(value, "--solutions, unless 'all',", 1,
                                                         any_number);
             });
        diagonals();
        using formats::Format;
        choice<Format>("--format", arguments_.format,
                       {{"list", Format::list},
                        {"board", Format::board},
                        {"json", Format::json},
                        {"binary", Format::binary},
                        {"none", Format::none}},
                       "How to write solutions (default list: each row's column, from 0)");
        output("Write to FILE, which is replaced only once the new one is whole");
        command_.add_flag("--stats", arguments_.stats, "End standard error with a line of JSON");
        command_.add_flag("--verify", arguments_.verify, "Check each solution before writing it");
        text("--trace", "FILE", "Write what the search does to FILE, as CSV",
             [&trace = arguments_.trace](const std::string& path) { trace = path; });
        Names<Grain> grains;
        for (const Grain grain : {Grain::solution, Grain::turn, Grain::start, Grain::swap}) {
            grains.emplace_back(name(grain), grain);
        }
        choice("--trace-grain", arguments_.trace_grain, grains,
               "The finest events to trace (default swap)");
        readings(
            "  qs solve 3,000,000 --algorithm qs4 --seed 7 --format none --stats\n"
            "  qs solve 1e9 --threads 2 --format binary --output big.qsb\n"
            "  qs solve puzzle.param --solutions all --format board");
    }

    void add_verify() {
        placement_and_problem();
        readings("  qs solve 1000 | qs verify -\n  qs verify answer.csv --problem puzzle.param");
    }

    void add_count() {
        subject("N|FILE", "A board size, or a problem file; - is standard input");
        diagonals();
        limits();
        command_.add_flag(
            "--up-to-symmetry", arguments_.up_to_symmetry,
            "Count rotations and reflections of a solution as one; empty boards only");
        readings(
            "  qs count 14 --threads 2\n  qs count 8 --up-to-symmetry\n  qs count puzzle.param");
    }

    void add_draw() {
        placement_and_problem();
        output("The picture: FILE.svg or FILE.png")->required();
        number("--solution", "K", arguments_.drawn_solution, 1, any_number,
               "Which of several solutions to draw (default 1)");
        readings(
            "  qs solve 1e7 --format binary | qs draw - --output density.png\n"
            "  qs draw answer.txt --problem puzzle.param --output board.svg");
    }

private:
    void subject(const std::string& name, const std::string& help) {
        command_.add_option(name, arguments_.subject, help)->required()->type_name("");
    }

    void placement_and_problem() {
        subject("PLACEMENT", "A list, pairs, a board, atoms, JSON or binary; - is standard input");
        text("--problem", "FILE", "The problem that the placement belongs to",
             [&problem = arguments_.problem](const std::string& path) { problem = path; });
        diagonals();
        number("--problem-base", "0|1", arguments_.problem_base, 0, 1,
               "As --base, for the --problem file")
            ->group(reading_group);
    }

    void diagonals() {
        number("--diagonals", "D", arguments_.diagonals, 0, any_number,
               "Use only the problem's first D excluded diagonals");
    }

    void limits() {
        constexpr unsigned int most_threads = 1024;
        number("--threads", "T", arguments_.search.threads, 1, most_threads,
               "Threads to use (default 1)");
        text("--time-limit", "SECONDS", "Give up after this long",
             [&limit = arguments_.time_limit](const std::string& value) {
                 limit = support::seconds(value, "--time-limit");
             });
    }

    CLI::Option* output(const std::string& help) {
        return command_.add_option("-o,--output", arguments_.output, help)->type_name("FILE");
    }

    // Last, since all further options would join their group.
    void readings(const std::string& examples) {
        using formats::Form;
        command_.option_defaults()->group(reading_group);
        formats::ReadOptions& reading = arguments_.reading;
        number("--base", "0|1", reading.base, 0, 1, "What the first row and column are called");
        number("--size", "N", reading.size, 1, std::numeric_limits<Index>::max(),
               "The size of the board");
        choice<Form>("--form", reading.form,
                     {{"list", Form::list}, {"pairs", Form::pairs}, {"board", Form::board}},
                     "What the numbers stand for");
        text("--array", "NAME", "Which of several arrays holds the queens",
             [&array = reading.array](const std::string& name) { array = name; });
        using formats::Crosses;
        choice<Crosses>("--crosses", reading.crosses,
                        {{"queens", Crosses::queens}, {"blocked", Crosses::blocked}},
                        "What a drawing's crosses or stars stand for");
        command_.footer("Examples:\n" + examples);
    }

    CLI::Option* text(const std::string& flag, const std::string& type, const std::string& help,
                      const std::function<void(const std::string&)>& store) {
        return command_.add_option_function<std::string>(flag, store, help)->type_name(type);
    }

    template <class Target>
    CLI::Option* number(const std::string& flag, const std::string& type, Target& target,
                        std::uint64_t least, std::uint64_t most, const std::string& help) {
        return text(flag, type, help, [=, &target](const std::string& value) {
            target = support::whole_number(value, flag, least, most);
        });
    }

    template <class Value, class Target>
    CLI::Option* choice(const std::string& flag, Target& target, const Names<Value>& names,
                        const std::string& help) {
        std::string all;
        for (const auto& named : names) all.append(all.empty() ? "" : "|").append(named.first);
        return text(flag, all, help, [=, &target](const std::string& value) {
            for (const auto& named : names) {
                if (named.first != value) continue;
                target = named.second;
                return;
            }
            throw std::invalid_argument(
                fmt::format("{} must be one of {}, not {}", flag, all, formats::quote(value)));
        });
    }

    static constexpr const char* reading_group = "For a file with two readings";

    CLI::App& command_;
    Arguments& arguments_;
};

ExitCode run(int argc, char** argv) {
    CLI::App app("Solves, checks, counts and draws n-queens boards.", "qs");
    app.set_version_flag("--version", "qs " QS_VERSION);
    app.footer(overview);
    app.require_subcommand(0, 1);

    Arguments arguments;
    CLI::App& solve = *app.add_subcommand("solve", "Find one or more solutions");
    CLI::App& verify = *app.add_subcommand("verify", "Check every placement in a file");
    CLI::App& count = *app.add_subcommand("count", "Count the solutions");
    CLI::App& draw = *app.add_subcommand("draw", "Draw a placement or a problem");
    Options(solve, arguments).add_solve();
    Options(verify, arguments).add_verify();
    Options(count, arguments).add_count();
    Options(draw, arguments).add_draw();
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        app.exit(request);
        if (!std::cout.flush()) throw std::runtime_error("cannot write standard output");
        return ExitCode::success;
    } catch (const CLI::ParseError& error) {
        throw std::invalid_argument(fmt::format("{}; see 'qs --help'", error.what()));
    }

    if (solve.parsed()) return run_solve(arguments);
    if (verify.parsed()) return run_verify(arguments);
    if (count.parsed()) return run_count(arguments);
    if (draw.parsed()) return run_draw(arguments);
    std::cerr << app.help();
    return ExitCode::bad_input;
}

int failure(ExitCode code, const char* message) {
    std::fprintf(stderr, "qs: %s\n", message);
    return static_cast<int>(code);
}

}  // namespace
}  // namespace qs::cli

int main(int argc, char** argv) {
    using namespace qs::cli;
    catch_signals();
    try {
        return static_cast<int>(run(argc, argv));
    } catch (const Stopped& stopped) {
        return failure(ExitCode::gave_up, stopped.what());
    } catch (const std::bad_alloc&) {
        return failure(ExitCode::bad_input, "out of memory");
    } catch (const std::exception& error) {
        return failure(ExitCode::bad_input, error.what());
    }
}
