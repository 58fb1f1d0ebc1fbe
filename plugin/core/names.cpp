#include <array>
#include <cstddef>

#include <qs/options.hpp>
#include <qs/solve.hpp>

namespace qs {
namespace {

// Each in the order of its enumeration.
constexpr std::array<std::string_view, 10> algorithm_names{
    "auto", "qs1", "qs2", "qs3", "qs4", "fast", "construct", "exact", "completion", "custom"};
constexpr std::array<std::string_view, 6> phase_names{
    "start", "repair", "exact", "side constraints", "neighbourhood", "backtracking"};
constexpr std::array<std::string_view, 4> grain_names{"solution", "turn", "start", "swap"};
constexpr std::array<std::string_view, 3> status_names{"solved", "unsolvable", "unknown"};

}  // namespace

std::string_view name(Algorithm algorithm) {
    return algorithm_names.at(static_cast<std::size_t>(algorithm));
}

std::string_view name(Phase phase) { return phase_names.at(static_cast<std::size_t>(phase)); }

std::string_view name(Grain grain) { return grain_names.at(static_cast<std::size_t>(grain)); }

std::string_view name(Status status) { return status_names.at(static_cast<std::size_t>(status)); }

std::optional<Algorithm> algorithm_named(std::string_view name) {
    for (std::size_t index = 0; index < algorithm_names.size(); ++index) {
        if (algorithm_names[index] == name) return static_cast<Algorithm>(index);
    }
    return std::nullopt;
}

}  // namespace qs
