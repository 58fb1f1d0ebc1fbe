#include "cli/problems.hpp"

#include <filesystem>

#include <fmt/core.h>

#include "formats/attacks.hpp"
#include "support/memory.hpp"
#include "support/numbers.hpp"

namespace qs::cli {
namespace {

constexpr Index largest_board = std::numeric_limits<Index>::max();

Index board_size(const std::string& text) {
    const auto size = support::to_whole_number(text);
    if (size && *size > largest_board) {
        throw std::invalid_argument(fmt::format(
            "n = {} is past the limit of {}, and would need at least {} of memory", *size,
            largest_board, support::in_units(static_cast<double>(*size) * sizeof(Index))));
    }
    return static_cast<Index>(support::whole_number(text, "n", 1, largest_board));
}

}  // namespace

formats::ReadOptions read_options(const Arguments& arguments, Watch& watch) {
    formats::ReadOptions options = arguments.reading;
    options.pulse = watch.pulse();
    return options;
}

formats::ProblemFile subject_problem(const Arguments& arguments, Watch& watch) {
    const std::string& subject = arguments.subject;
    std::error_code error;
    const bool is_file = subject == "-" || std::filesystem::exists(subject, error) || error;
    formats::ProblemFile file;
    if (support::to_whole_number(subject) || (!is_file && support::looks_numeric(subject))) {
        file.problem.n = board_size(subject);
    } else if (is_file) {
        file = formats::read_problem(subject, read_options(arguments, watch));
    } else {
        throw std::invalid_argument(fmt::format(
            "'{}' is neither a board size, such as 8 or 3e6, nor a file that exists", subject));
    }
    if (arguments.diagonals) formats::keep_diagonals(file.problem, *arguments.diagonals);
    return file;
}

std::optional<formats::ProblemFile> accompanying_problem(const Arguments& arguments, Watch& watch) {
    if (!arguments.problem) return std::nullopt;
    if (*arguments.problem == "-" && arguments.subject == "-") {
        throw std::invalid_argument("the placement and the problem cannot both be standard input");
    }
    formats::ReadOptions options{.base = arguments.problem_base,
                                 .size = arguments.reading.size,
                                 .pulse = watch.pulse(),
                                 .base_flag = "--problem-base"};
    formats::ProblemFile file = formats::read_problem(*arguments.problem, options);
    if (arguments.diagonals) formats::keep_diagonals(file.problem, *arguments.diagonals);
    return file;
}

std::optional<std::string> attack_among_given(const formats::ProblemFile& file) {
    const auto attacks = formats::attacks_among(file.problem.placed);
    if (attacks.empty()) return std::nullopt;
    const formats::Attack& first = attacks.front();
    return fmt::format("the given queens at ({}, {}) and ({}, {}) attack each other along a {}",
                       first.one.row + file.base, first.one.column + file.base,
                       first.other.row + file.base, first.other.column + file.base, first.line);
}

}  // namespace qs::cli
