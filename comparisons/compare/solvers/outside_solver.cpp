// Another program as a solver.

#include "compare/records/open_file.hpp"
#include "compare/report/wording.hpp"
#include "compare/solvers/solvers.hpp"
#include "formats/reader.hpp"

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

Answer answer_by_command(const std::string& command, Trial& trial) {
    const std::string output = output_of_command(command, trial);
    if (output.find_first_not_of(" \t\r\n") == std::string::npos) return {};
    return {Status::solved, read_placement(output, trial.run.n)};
}

}  // namespace

std::string output_of_command(const std::string& command, Trial& trial) {
    // Only digits are put into the command, never a name or other text.
    const std::string line = replaced(replaced(command, "{n}", std::to_string(trial.run.n)),
                                      "{seed}", std::to_string(trial.run.seed));
    ProgramResult result = trial.time_program({"/bin/sh", "-c", line});
    result.require_success();
    return std::move(result.output);
}

Placement read_placement(const std::string& output, Index n) {
    const OpenFile file = file_in_memory(output);
    const std::string path = "/proc/self/fd/" + std::to_string(file.number());
    Placement placement;
    try {
        formats::read_boards(path, {.size = n}, [&](const formats::Board& board) {
            if (placement.empty()) placement = placement_of(board, n);
        });
    } catch (const formats::FileError& error) {
        throw WrongAnswer(replaced(error.what(), path, "its output"));
    }
    return placement;
}

Solver outside_solver(const std::string& definition) {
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
            .solve = [command](Trial& trial) { return answer_by_command(command, trial); },
            .command = command};
}

}  // namespace qs::compare
