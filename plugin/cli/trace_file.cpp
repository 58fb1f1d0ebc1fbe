#include "cli/trace_file.hpp"

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <utility>

#include <fmt/core.h>

namespace qs::cli {
namespace {

// A path that cannot be resolved is left to whoever opens it.
bool is_same_file(const std::string& one, const std::string& other) {
    std::error_code error;
    const auto resolved = [&error](const std::string& path) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    };
    return one == other || (!resolved(one).empty() && resolved(one) == resolved(other));
}

const std::string& apart(const std::string& path, const std::string& problem,
                         const std::string& solutions) {
    if (path != "-" && std::filesystem::is_regular_file(problem) && is_same_file(path, problem)) {
        throw std::invalid_argument("--trace would overwrite the problem; name another file");
    }
    if (path != "/dev/null" && is_same_file(path, solutions)) {
        throw std::invalid_argument(
            "--trace and the solutions would go to the same place; use --output FILE or --format "
            "none");
    }
    return path;
}

std::string cells_of(const std::optional<Square>& square) {
    return square ? fmt::format("{},{}", square->row, square->column) : ",";
}

}  // namespace

TraceFile::TraceFile(const std::string& path, const std::string& problem,
                     const std::string& solutions, formats::Pulse pulse)
    : output_(apart(path, problem, solutions), std::move(pulse)) {
    output_.write(
        "event,strategy,ticks,swaps_tested,collisions,row,column,partner_row,partner_column\n");
}

void TraceFile::write(const SearchEvent& event) {
    const bool swap = event.grain == Grain::swap;
    const bool on_board = swap || event.grain == Grain::start;
    output_.write(fmt::format(
        "{},{},{},{},{},{},{}\n", name(event.grain), event.strategy, event.ticks,
        event.swaps_tested, on_board ? std::to_string(event.collisions) : "",
        cells_of(swap ? std::optional(event.square) : std::nullopt), cells_of(event.partner)));
}

}  // namespace qs::cli
