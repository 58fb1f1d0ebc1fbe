// Reads placements and problems in whichever form a file has them. docs/program.md lists the forms.
// The path "-" is standard input. A file that is not understood is a FileError.
#pragma once

#include <optional>

#include "formats/board.hpp"

namespace qs::formats {

// What bare numbers stand for.
enum class Form { list, pairs, board };

// What the crosses or stars of a drawing without queens stand for.
enum class Crosses { queens, blocked };

// Only a file with two readings needs any of this.
struct ReadOptions {
    std::optional<Form> form{};
    std::optional<Index> base{};         // What the first row and column are called: 0 or 1.
    std::optional<Index> size{};         // The board's n.
    std::optional<std::string> array{};  // Which of several arrays holds the queens.
    std::optional<Crosses> crosses{};
    Pulse pulse = ignore_pulse;
    std::string_view base_flag = "--base";  // How the user sets `base`, for messages.
};

struct ProblemFile {
    Problem problem{};
    Index base = 0;  // What the file calls the first row and column where it places queens.
};

// Visits each board of the file in order to verify it. There is at least one.
void read_boards(const std::string& path, const ReadOptions& options, const BoardVisitor& visit);

ProblemFile read_problem(const std::string& path, const ReadOptions& options = {});

// For a picture, which can show either: returns the problem if the file plainly poses one, and
// else visits its boards.
std::optional<ProblemFile> read_problem_or_boards(const std::string& path,
                                                  const ReadOptions& options,
                                                  const BoardVisitor& visit);

// Keeps the first `count` excluded diagonals. Throws std::invalid_argument if there are fewer.
void keep_diagonals(Problem& problem, std::uint64_t count);

}  // namespace qs::formats
