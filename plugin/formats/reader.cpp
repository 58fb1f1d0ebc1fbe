#include "formats/reader.hpp"

#include <fmt/core.h>

#include "formats/readers/binary.hpp"
#include "formats/readers/reading.hpp"

namespace qs::formats {
namespace {

void read_file(Input& input, Purpose purpose, const ReadOptions& options,
               const BoardVisitor& visit) {
    if (looks_like_binary(input)) return read_binary(input, options, visit);
    Text text(input);
    Boards boards(text, purpose, options, visit);
    Reading reading(boards);
    reading.read_text(text);
    reading.close();
    boards.end();
}

ProblemFile problem_of(const Board& board, const Input& input, const Pulse& pulse) {
    const auto fail = [&](const std::string& message) {
        if (board.line == 0) input.fail("{}", message);
        input.fail("line {}, column 1: {}", board.line, message);
    };
    if (!board.pairs && board.entries != board.n) {
        fail(
            fmt::format("the list has {0} entries, but the board has {1} rows; expected [row, "
                        "column] pairs, or one entry for each of the {1} rows",
                        board.entries, board.n));
    }
    const auto on_board = [&](std::vector<Square> squares) {
        for (const Square square : squares) {
            if (square.row < board.n && square.column < board.n) continue;
            fail(fmt::format("the square ({}, {}) is off the board, which has {} rows",
                             square.row + board.base, square.column + board.base, board.n));
        }
        return squares;
    };
    ProblemFile file{{.n = board.n}, board.base};
    file.problem.blocked = on_board({board.blocked.begin(), board.blocked.end()});
    file.problem.placed = on_board(queens_of(board, pulse));
    file.problem.excluded_diagonals.assign(board.excluded.begin(), board.excluded.end());
    return file;
}

}  // namespace

void read_boards(const std::string& path, const ReadOptions& options, const BoardVisitor& visit) {
    Input input(path, options.pulse);
    read_file(input, Purpose::verify, options, visit);
}

ProblemFile read_problem(const std::string& path, const ReadOptions& options) {
    Input input(path, options.pulse);
    ProblemFile file;
    read_file(input, Purpose::solve, options, [&](const Board& board) {
        if (file.problem.n > 0) {
            input.fail("{}this file holds several boards, but a problem is one",
                       board.line > 0 ? fmt::format("line {}: ", board.line) : "");
        }
        file = problem_of(board, input, options.pulse);
    });
    return file;
}

std::optional<ProblemFile> read_problem_or_boards(const std::string& path,
                                                  const ReadOptions& options,
                                                  const BoardVisitor& visit) {
    Input input(path, options.pulse);
    std::optional<ProblemFile> file;
    std::uint64_t boards = 0;
    read_file(input, Purpose::draw, options, [&](const Board& board) {
        if (++boards > 1 && (file || board.is_problem)) {
            input.fail("this file holds a problem and further boards");
        }
        if (!board.is_problem) return visit(board);
        file = problem_of(board, input, options.pulse);
    });
    return file;
}

void keep_diagonals(Problem& problem, std::uint64_t count) {
    if (count > problem.excluded_diagonals.size()) {
        throw std::invalid_argument(
            fmt::format("--diagonals is {}, but the problem lists only {} diagonals", count,
                        problem.excluded_diagonals.size()));
    }
    problem.excluded_diagonals.resize(count);
}

}  // namespace qs::formats
