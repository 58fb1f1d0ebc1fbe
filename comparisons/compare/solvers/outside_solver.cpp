// Another program as a solver.

#include <regex>
#include <sstream>

#include "compare/records/open_file.hpp"
#include "compare/report/wording.hpp"
#include "compare/solvers/instance_file.hpp"
#include "compare/solvers/solvers.hpp"
#include "formats/reader.hpp"
#include "support/numbers.hpp"

namespace qs::compare {
namespace {

// A queen off the board or in a taken row leaves some row at column n, which the verifier refuses.
Placement placement_of(const formats::Board& board, Index n) {
    if (board.entries != n) {
        throw WrongAnswer("it printed " + std::to_string(board.entries) + " queens");
    }
    Placement placement(n, n);
    formats::for_each_queen(board, formats::ignore_pulse, [&](std::span<const Square> queens) {
        for (const Square queen : queens) {
            if (queen.row < n) placement[queen.row] = queen.column;
        }
    });
    return placement;
}

// Where a mark stands in a command. With a dollar before it, it is the shell's own variable.
std::regex mark_of(const std::string& name) { return std::regex("(^|[^$])\\{" + name + "\\}"); }

// The run begins in a folder of its own, for the instance, and the command where it was given.
Answer answer_by_command(const std::string& command, const std::vector<int>& success_codes,
                         const std::filesystem::path& home, Trial& trial) {
    trial.hold_clock();
    // Only numbers are put into the command, never a name or other text that could need quoting.
    std::string line = replaced(replaced(command, "{n}", std::to_string(trial.run.n)), "{seed}",
                                std::to_string(trial.run.seed));
    line =
        std::regex_replace(line, mark_of("limit"), fmt::format("$01{}", trial.run.limits.seconds));
    const OpenFile folder(".", O_RDONLY);
    const auto hand_over = [&](const char* mark, const char* file, auto text_of) {
        if (!std::regex_search(line, mark_of(mark))) return;
        OpenFile(file, O_WRONLY | O_CREAT).write_all(text_of(trial));
        line = std::regex_replace(
            line, mark_of(mark),
            fmt::format("$01/proc/{}/fd/{}/{}", ::getpid(), folder.number(), file));
    };
    hand_over("instance", "instance.json", instance_as_json);
    hand_over("facts", "instance.lp", instance_as_facts);
    std::filesystem::current_path(home);
    const ProgramResult result = trial.time_program({"/bin/sh", "-c", line});
    result.require_success(success_codes);
    return answer_in(result.output, trial);
}

// Of a model that is no board: all the numbers that were printed.
Placement values_in(std::string text) {
    std::ranges::replace_if(
        text, [](char letter) { return letter == ',' || letter == '[' || letter == ']'; }, ' ');
    std::istringstream words(text);
    Placement values(std::istream_iterator<Index>(words), {});
    if (!words.eof()) throw WrongAnswer("its output is not a list of whole numbers");
    return values;
}

}  // namespace

bool takes_the_instance(const std::string& command) {
    return std::regex_search(command, mark_of("(instance|facts)"));
}

Answer answer_in(const std::string& output, const Trial& trial) {
    constexpr std::string_view count_mark = "%%%mzn-stat";
    Answer answer;
    std::string solution;
    std::istringstream lines(output);
    for (std::string line; std::getline(lines, line); solution += '\n') {
        line.erase(line.find_last_not_of(" \t\r") + 1);
        if (line == "UNSATISFIABLE" || line == "s UNSATISFIABLE" ||
            line == "=====UNSATISFIABLE=====") {
            answer.status = Status::unsolvable;
        } else if (!line.starts_with(count_mark)) {
            solution += line;
        } else if (const auto equals = line.find('='); equals != std::string::npos) {
            const auto name = line.find_first_not_of(": ", count_mark.size());
            const auto count = support::to_whole_number(line.substr(equals + 1));
            if (count) answer.counts[line.substr(name, equals - name)] = *count;
        }
    }
    if (answer.status == Status::unsolvable ||
        solution.find_first_not_of('\n') == std::string::npos) {
        return answer;
    }
    answer.status = Status::solved;
    // clingo's statistics are no placement.
    solution.resize(std::min(solution.size(), solution.find("\nModels       :")));
    const Index n = trial.instance.problem.n;
    const Which which = trial.instance.cost ? Which::last : Which::first;
    answer.placement = n > 0 ? read_placement(solution, n, which) : values_in(solution);
    return answer;
}

Placement read_placement(const std::string& output, Index n, Which which) {
    const OpenFile file = file_in_memory(output);
    const std::string path = "/proc/self/fd/" + std::to_string(file.number());
    Placement placement;
    try {
        formats::read_boards(path, {.size = n}, [&](const formats::Board& board) {
            if (placement.empty() || which == Which::last) placement = placement_of(board, n);
        });
    } catch (const formats::FileError& error) {
        throw WrongAnswer(replaced(error.what(), path, "its output"));
    }
    return placement;
}

Solver outside_solver(const std::string& definition, const std::vector<int>& success_codes) {
    const auto equals = definition.find('=');
    const std::string name = definition.substr(0, equals);
    const std::string command = equals == std::string::npos ? "" : definition.substr(equals + 1);
    if (name.empty() || command.empty()) {
        throw Error("--command takes NAME=COMMAND, as in 'mine=./solver {n} {seed}', not \"" +
                    definition + "\"");
    }
    if (!is_utf8(definition) || name != on_one_line(name)) {
        throw Error("--command must be UTF-8, with no control character in the name");
    }
    return {.name = name,
            .summary = command,
            .solve = std::bind_front(answer_by_command, command, success_codes,
                                     std::filesystem::current_path()),
            .command = command,
            .needs_folder = true};
}

}  // namespace qs::compare
