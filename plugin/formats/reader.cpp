#include "formats/reader.hpp"

#include "formats/binary.hpp"
#include "formats/readers/reading.hpp"

namespace qs::formats {
namespace {

void read_file(const std::string& path, Purpose purpose, const ReadOptions& options,
               const BoardVisitor& visit) try {
    Input input(path, options.pulse);
    if (looks_like_binary(input)) return read_binary(input, options, visit);
    Text text(input);
    Boards boards(text, purpose, options, visit);
    Reading reading(boards);
    reading.read_text(text);
    reading.close();
    boards.end();
} catch (const FileError& error) {
    throw FileError((path == "-" ? "standard input" : path) + ": " + error.what());
}

ProblemFile problem_of(const Board& board, const Pulse& pulse) {
    const std::string place = board.line > 0 ? fmt::format("line {}, column 1: ", board.line) : "";
    if (!board.pairs && board.entries != board.n) {
        fail(
            "{0}the list has {1} entries, but the board has {2} rows; expected [row, column] "
            "pairs, or one entry for each of the {2} rows",
            place, board.entries, board.n);
    }
    const auto on_board = [&](std::vector<Square> squares) {
        for (const Square square : squares) {
            if (board.has(square)) continue;
            fail("{}the square {} is off the board, which has {} rows", place,
                 board.name_of(square), board.n);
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
    read_file(path, Purpose::verify, options, visit);
}

ProblemFile read_problem(const std::string& path, const ReadOptions& options) {
    ProblemFile file;
    read_file(path, Purpose::solve, options, [&](const Board& board) {
        const std::string place = board.line > 0 ? fmt::format("line {}: ", board.line) : "";
        if (file.problem.n > 0)
            fail("{}this file holds several boards, but a problem is one", place);
        file = problem_of(board, options.pulse);
    });
    return file;
}

std::optional<ProblemFile> read_problem_or_boards(const std::string& path,
                                                  const ReadOptions& options,
                                                  const BoardVisitor& visit) {
    std::optional<ProblemFile> file;
    std::uint64_t boards = 0;
    read_file(path, Purpose::draw, options, [&](const Board& board) {
        if (++boards > 1 && (file || board.is_problem))
            fail("this file holds a problem and further boards");
        if (!board.is_problem) return visit(board);
        file = problem_of(board, options.pulse);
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
