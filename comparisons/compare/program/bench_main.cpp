// qs-bench is a front for the benchmarks of qs-compare: it runs them and prints their tables.

#include <iostream>

#include <CLI/CLI.hpp>

#include "compare/benchmarks/subjects.hpp"
#include "compare/program/commands.hpp"

namespace qs::compare {
namespace {

struct BenchFlags {
    Request request{};
    std::optional<unsigned int> seeds;
    bool quick = false;
    std::string output;
};

void add_bench_flags(CLI::App& command, BenchFlags& flags) {
    Request& request = flags.request;
    command.add_option("--sizes", request.sizes, "Board sizes, in place of the usual ones")
        ->check(CLI::Range(Index{4}, ~Index{0}));
    command.add_option("--seeds", flags.seeds, "Runs for each median; 5 unless --quick")
        ->check(CLI::Range(1U, 1'000'000U));
    command
        .add_option("--time-limit", request.time_limit,
                    "Seconds for a run that may not finish; 60 unless --quick")
        ->check(CLI::Range(1e-9, 1e7));
    command.add_option("data,--data", request.data, "The folder csplib/, or the one that holds it")
        ->check(CLI::ExistingDirectory);
    command
        .add_option("--sample", request.sample, "Random CSPLib cases of each size, in place of all")
        ->check(CLI::PositiveNumber);
    command.add_option("--sample-seed", request.sample_seed, "Chooses that sample")
        ->capture_default_str();
    command.add_flag("--quick", flags.quick, "Fewer seeds and cases, and shorter limits");
    command.add_option("-o,--output", flags.output, "A results file to record in, or to resume");
}

int run_bench(int argc, char** argv) {
    CLI::App app("Measures the speed targets and prints them as Markdown tables.", "qs-bench");
    app.require_subcommand(1, 0);
    BenchFlags flags;
    std::vector<Subject> chosen;
    for (const Subject& subject : all_subjects()) {
        CLI::App& command = *app.add_subcommand(subject.name, subject.summary);
        add_bench_flags(command, flags);
        command.callback([&chosen, subject] { chosen.push_back(subject); });
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    flags.request.extent = flags.quick ? Extent::quick : Extent::full;
    if (flags.seeds) flags.request.seeds = flags.request.seeds_or_first(*flags.seeds);
    return bench_command(chosen, flags.request, flags.output);
}

}  // namespace
}  // namespace qs::compare

int main(int argc, char** argv) {
    try {
        return qs::compare::run_bench(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "qs-bench: " << error.what() << '\n';
        return 1;
    }
}
