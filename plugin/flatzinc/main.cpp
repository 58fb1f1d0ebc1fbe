// fzn-qs: Gecode's FlatZinc interpreter with qs::QS and qs::QSBAB as its engines.

#include <cstdint>
#include <exception>
#include <iostream>
#include <limits>
#include <new>
#include <string>

#include <CLI/CLI.hpp>

#include "flatzinc/engines.hpp"
#include "flatzinc/float_objective.hpp"
#include "flatzinc/messages.hpp"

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
    app.add_option("-p", settings.threads, "Threads; 0 means one for each core")
        ->check(CLI::Range(0, 1024).description(""));
    app.add_option("-r", settings.seed, "The random seed");
    app.add_flag("-s", settings.statistics, "Print statistics, and whether local search was used");
    app.add_option("-t", settings.milliseconds, "The time limit in milliseconds; 0 means none");
    app.add_option_function<std::string>(
           "--algorithm",
           [&settings](const std::string& name) { settings.algorithm = *algorithm_named(name); },
           "The local search")
        ->check(CLI::IsMember({"auto", "qs1", "qs2", "qs3", "qs4", "fast"}));
    app.add_flag("--boards-only", settings.boards_only, "Leave all but queens to backtracking");
    app.set_version_flag("--version", "fzn-qs " QS_VERSION " (Gecode " GECODE_VERSION ")");
    app.footer("MiniZinc runs this program:  minizinc --solver qs queens.mzn -D n=10000");
}

// Gecode's own search loop is private and knows only its own engines.
void search(Model& model, const Settings& settings, const Watchdog& watchdog, Output& output) {
    ModelSpace& root = model.space();
    output.begin_search(root.optimises() && !settings.all_solutions && !settings.intermediate &&
                        model.solutions_wanted() == 0);

    std::uint64_t solutions = 0;
    // Returns whether more are wanted.
    const auto hand_over = [&](const ModelSpace& solution) {
        std::string text = model.text_of(solution);
        output.add_solution(std::move(text), objective_text(solution));
        return ++solutions != model.solutions_wanted() && output.writable();
    };

    Engines engines(model, root, settings.threads, watchdog);
    while (const std::unique_ptr<ModelSpace> solution = engines.next()) {
        if (!hand_over(*solution)) break;
#ifdef GECODE_HAS_FLOAT_VARS
        if (!root.has_float_objective() || objective_is_settled(root, *solution)) continue;
        Work work = engines.work();
        const bool optimal = bisect_objective(root, *solution, [&](ModelSpace& space) {
            Engines probing(model, space, settings.threads, watchdog);
            Probe probe{probing.next(), probing.exhausted()};
            work.search += probing.work().search;
            if (probe.solution && !hand_over(*probe.solution)) probe.solution.reset();
            return probe;
        });
        return output.finish(optimal && model.exhaustive(), work);
#endif
    }
    output.finish(engines.exhausted() && model.exhaustive(), engines.work());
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
        std::cerr.flush();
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
    // MiniZinc mixes a message that comes in pieces with its own output.
    std::cerr << std::nounitbuf;
    CLI::App app("A FlatZinc solver: Gecode with local search for all-different models", "fzn-qs");
    qs::flatzinc::Settings settings;
    qs::flatzinc::add_options(app, settings);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : qs::flatzinc::exit_bad_input;
    }
    return qs::flatzinc::run(settings);
}
