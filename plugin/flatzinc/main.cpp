// fzn-qs: Gecode's FlatZinc interpreter with qs::QS and qs::QSBAB as its engines.

#include <cstdint>
#include <exception>
#include <iostream>
#include <limits>
#include <new>
#include <string>

#include <CLI/CLI.hpp>

#include "flatzinc/messages.hpp"
#include "flatzinc/model.hpp"
#include "flatzinc/output.hpp"
#include "flatzinc/search.hpp"
#include "flatzinc/settings.hpp"
#include "flatzinc/watchdog.hpp"

namespace qs::flatzinc {
namespace {

void add_options(CLI::App& app, Settings& settings) {
    const CLI::Range count(std::int64_t{0}, std::numeric_limits<std::int64_t>::max());
    app.add_option("FILE", settings.file, "A FlatZinc model, or - for standard input")->required();
    app.add_flag("-a", settings.all_solutions, "Print all solutions, or all improving ones");
    app.add_flag("-i", settings.intermediate, "Print each improving solution");
    app.add_option("-n", settings.solutions, "Stop after this many solutions; 0 means all")
        ->check(count.description(""));
    app.add_flag("-f")->description("Free search; accepted, and changes nothing");
    app.add_option("-p", settings.threads, "Threads for backtracking; 0 means one for each core")
        ->check(CLI::Range(0, 1024).description(""));
    app.add_option("-r", settings.seed, "The random seed");
    app.add_flag("-s", settings.statistics, "Print statistics, and whether local search was used");
    app.add_option("-t", settings.milliseconds, "The time limit in milliseconds; 0 means none");
    app.add_option_function<std::string>(
           "--algorithm",
           [&settings](const std::string& name) { settings.algorithm = *algorithm_named(name); },
           "The local search")
        ->check(CLI::IsMember({"auto", "qs1", "qs2", "qs3", "qs4", "fast"}));
    app.set_version_flag("--version", "fzn-qs " QS_VERSION " (Gecode " GECODE_VERSION ")");
    app.footer("MiniZinc runs this program:  minizinc --solver qs queens.mzn -D n=10000");
}

int run(const Settings& settings) {
    Output output(settings, std::cout);
    const Watchdog watchdog(settings.milliseconds, output);
    const auto fail = [&output](const std::string& message) {
        output.fail(std::cerr, message);
        return exit_bad_input;
    };
    try {
        Model model(settings, std::cerr);
        search(model, settings, watchdog, output);
    } catch (const Gecode::FlatZinc::Error& error) {
        return fail(reworded_error(error.toString()));
    } catch (const Gecode::FlatZinc::AST::TypeError& error) {
        return fail("type error in an annotation: " + error.what());
    } catch (const Gecode::Exception& error) {
        return fail(reworded_error(error.what()));
    } catch (const std::bad_alloc&) {
        return fail("out of memory");
    } catch (const std::exception& error) {
        return fail(error.what());
    }
    return output.writable() ? 0 : fail("cannot write to standard output");
}

}  // namespace
}  // namespace qs::flatzinc

int main(int argc, char** argv) {
    std::ios::sync_with_stdio(false);
    CLI::App app("A FlatZinc solver: Gecode with local search for n-queens", "fzn-qs");
    qs::flatzinc::Settings settings;
    qs::flatzinc::add_options(app, settings);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : qs::flatzinc::exit_bad_input;
    }
    return qs::flatzinc::run(settings);
}
