// GNU Prolog, clingo and CP-SAT as rivals. Their times include starting them and building the
// model.

#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <new>
#include <regex>

#include <fmt/core.h>

#include "compare/solvers/instance_file.hpp"
#include "compare/solvers/names.hpp"
#include "compare/solvers/solvers.hpp"

namespace qs::compare {
namespace {

std::string model_file(const std::string& name) { return QS_PEER_MODELS "/" + name; }

// The same command, with its standard error in its output.
Names with_both_streams(const Names& arguments) {
    return joined({{"/bin/sh", "-c", R"(exec "$@" 2>&1)", "sh"}, arguments});
}

void write_instance(Trial& trial, std::string (*text_of)(const Trial&)) {
    trial.hold_clock();
    std::ofstream("instance") << text_of(trial);
}

Answer solve_with_prolog(Trial& trial) {
    write_instance(trial, instance_as_facts);
    std::filesystem::copy(model_file("queens.pl"), ".");
    // Its stacks cannot grow. These sizes, in KiB, are about the most that it takes together.
    const ProgramResult result = trial.time_program(with_both_streams(
        {"env", "CSTRSZ=1300000", "TRAILSZ=300000", "GLOBALSZ=400000", "gprolog", "--init-goal",
         "catch((consult(queens), solve(instance)), E, (write(E), halt(1))), halt"}));
    if (result.output.find("stack overflow") != std::string::npos) throw std::bad_alloc();
    if (result.status != 0) throw Error(describe_ending(result.status) + ": " + result.output);
    // The compiler's two lines come first.
    const auto answer = result.output.find('\n', result.output.find("compiled, "));
    return answer_in(result.output.substr(answer), trial);
}

Answer solve_with_clingo(Trial& trial) {
    write_instance(trial, instance_as_facts);
    std::vector<std::string> arguments{"clingo", "--stats", "--quiet=1", model_file("queens.lp"),
                                       "instance"};
    // At a signal it prints the best that it has. The kernel limits CPU time only in whole seconds.
    if (const double limit = trial.run.limits.seconds; trial.instance.cost) {
        const Names in_cpu_time{"prlimit", fmt::format("--cpu={:.0f}:", limit)};
        const Names in_wall_time{"timeout", "--foreground", "--preserve-status",
                                 fmt::format("{}", limit)};
        arguments = joined({limit == std::floor(limit) ? in_cpu_time : in_wall_time, arguments});
    }
    const ProgramResult result = trial.time_program(arguments);
    // The sum of 10 for a solution, 20 for a search that is through, and 1 for a signal.
    result.require_success({10, 20, 30, 11, trial.instance.cost ? 1 : 10});
    const std::string& output = result.output;
    Answer answer{output.find("\nUNSATISFIABLE") == std::string::npos ? Status::unknown
                                                                      : Status::unsolvable};
    if (const auto atoms = output.find("\nqueen("); atoms != std::string::npos) {
        answer = answer_in(output.substr(atoms, output.find('\n', atoms + 1) - atoms), trial);
    }
    take_count(answer.counts, "nodes", output, "Choices");
    take_count(answer.counts, "failures", output, "Conflicts");
    return answer;
}

std::string python_with_or_tools() {
    const char* chosen = std::getenv("QS_CP_SAT_PYTHON");
    return chosen != nullptr ? chosen : "python3";
}

Answer solve_with_cp_sat(Trial& trial) {
    write_instance(trial, instance_as_json);
    const ProgramResult result = trial.time_program(
        {python_with_or_tools(), model_file("cp_sat.py"), "instance",
         std::to_string(trial.run.seed), fmt::format("{}", trial.run.limits.seconds)});
    result.require_success();
    return answer_in(result.output, trial);
}

Solver peer(std::string name, std::string summary, Answer (*solve)(Trial&),
            const std::vector<std::string>& asks_version, const std::string& pattern) {
    return {.name = std::move(name),
            .summary = std::move(summary),
            .solve = solve,
            .needs_folder = true,
            .version = [=] { return version_from(asks_version, pattern); }};
}

}  // namespace

std::string version_from(const std::vector<std::string>& arguments, const std::string& pattern) {
    const ProgramResult result = run_program(with_both_streams(arguments));
    std::smatch found;
    if (result.status != 0 || !std::regex_search(result.output, found, std::regex(pattern))) {
        throw Error("it is not installed; `scripts/compare --peers` installs the peers");
    }
    return found[1];
}

void take_count(Counts& counts, const std::string& name, const std::string& output,
                const std::string& label) {
    const auto line = output.find('\n' + label);
    if (line == std::string::npos) return;
    counts[name] =
        std::stoull(output.substr(output.find_first_not_of(" :", line + 1 + label.size())));
}

std::vector<Solver> peer_solvers() {
    const std::string number = R"((\d+\.\d+[.\d]*))";
    return {
        peer("gprolog", "GNU Prolog: pairwise constraints, first-fail on the middle value",
             solve_with_prolog, {"gprolog", "--version"}, number),
        peer("clingo", "clingo: an atom for each square", solve_with_clingo,
             {"clingo", "--version"}, number),
        cadical_solver(),
        peer("cp-sat", "OR-Tools' CP-SAT from Python, with one worker", solve_with_cp_sat,
             {python_with_or_tools(), "-c", "import ortools; print(ortools.__version__)"}, number)};
}

}  // namespace qs::compare
