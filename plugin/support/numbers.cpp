#include "support/numbers.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <stdexcept>

#include <fmt/core.h>

#include "formats/strings.hpp"

namespace qs::support {
namespace {

// Groups must have three digits, since "2,5" is a fraction in much of the world.
std::optional<std::string> without_grouping(std::string_view text) {
    const auto groups = formats::split_cells(text, formats::contains(text, "_") ? "_" : ",");
    std::string digits(groups.front());
    if (groups.size() > 1 && (digits.empty() || digits.starts_with('0'))) return std::nullopt;
    for (auto group = groups.begin() + 1; group != groups.end(); ++group) {
        if (group->size() != 3) return std::nullopt;
        digits += *group;
    }
    return digits;
}

}  // namespace

bool looks_numeric(std::string_view text) {
    return formats::consists_of(text, "0123456789+-.,_eE") &&
           std::any_of(text.begin(), text.end(), formats::is_digit);
}

std::optional<std::uint64_t> to_whole_number(std::string_view text) {
    // 3.000 is three to some and three thousand to others.
    if (text.ends_with(".000")) return std::nullopt;
    const auto digits = without_grouping(text);
    return digits ? formats::to_unsigned(*digits) : std::nullopt;
}

std::uint64_t whole_number(std::string_view text, std::string_view what, std::uint64_t least,
                           std::uint64_t most) {
    const auto number = to_whole_number(text);
    if (number && *number >= least && *number <= most) return *number;
    throw std::invalid_argument(fmt::format("{} must be a whole number from {} to {}, not {}", what,
                                            least, most, formats::quote(text)));
}

std::optional<double> to_seconds(const std::string& text) {
    char* end = nullptr;
    const double value = std::strtod(text.c_str(), &end);
    if (!text.empty() && *end == '\0' && std::isfinite(value) && value >= 0) return value;
    return std::nullopt;
}

double seconds(const std::string& text, std::string_view what) {
    if (const auto value = to_seconds(text)) return *value;
    throw std::invalid_argument(fmt::format("{} must be a number of seconds, such as 2.5, not {}",
                                            what, formats::quote(text)));
}

}  // namespace qs::support
