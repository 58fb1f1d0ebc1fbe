// The commands of the `qs` program. They throw for bad input, which is exit code 2.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include <qs/options.hpp>

#include "formats/placement_writer.hpp"
#include "formats/reader.hpp"

namespace qs::cli {

enum class ExitCode {
    success = 0,    // Solved, valid, counted or drawn.
    refuted = 1,    // Proved unsolvable, or invalid.
    bad_input = 2,  // Or bad usage, or a lack of memory or disk.
    gave_up = 3,
};

constexpr std::uint64_t all_solutions = std::numeric_limits<std::uint64_t>::max();

// The command line. Each command reads its own part.
struct Arguments {
    std::string subject;  // N, FILE or PLACEMENT.
    std::optional<std::string> problem;
    std::optional<Index> problem_base;
    std::optional<std::uint64_t> diagonals;
    formats::ReadOptions reading;
    SolveOptions search;
    std::optional<double> time_limit;
    std::uint64_t solutions = 1;
    std::uint64_t drawn_solution = 1;
    formats::Format format = formats::Format::list;
    std::string output = "-";
    std::optional<std::string> trace;
    Grain trace_grain = Grain::swap;
    bool stats = false;
    bool verify = false;
    bool up_to_symmetry = false;
};

ExitCode run_solve(const Arguments& arguments);
ExitCode run_verify(const Arguments& arguments);
ExitCode run_count(const Arguments& arguments);
ExitCode run_draw(const Arguments& arguments);

}  // namespace qs::cli
