#include "compare/program/values.hpp"

#include <fmt/core.h>

#include "support/numbers.hpp"

namespace qs::compare {

std::uint64_t parse_whole(const std::string& flag, const std::string& text, std::uint64_t least,
                          std::uint64_t most) {
    std::string digits = text;
    std::erase(digits, '_');  // They may stand anywhere, not only between thousands.
    const auto number = support::to_whole_number(digits);
    if (number && *number >= least && *number <= most) return *number;
    throw Error(
        fmt::format("{}: \"{}\" is not a whole number from {} to {}", flag, text, least, most));
}

std::vector<std::uint64_t> parse_list(const std::string& flag,
                                      const std::vector<std::string>& items, std::uint64_t least,
                                      std::uint64_t most) {
    constexpr std::uint64_t longest_range = 100'000;
    std::vector<std::uint64_t> numbers;
    for (const std::string& item : items) {
        if (item.size() > 1 && item[0] == '0' && item[1] != '-') {
            throw Error(fmt::format(
                "{}: \"{}\" has a leading zero; commas separate values, so write 3e6 or 3_000_000",
                flag, item));
        }
        const auto dash = item.find('-', 1);
        const std::uint64_t first = parse_whole(flag, item.substr(0, dash), least, most);
        const std::uint64_t last = dash == std::string::npos
                                       ? first
                                       : parse_whole(flag, item.substr(dash + 1), first, most);
        if (last - first >= longest_range) {
            throw Error(fmt::format("{}: \"{}\" has over {} values", flag, item, longest_range));
        }
        for (std::uint64_t step = 0; step <= last - first; ++step) numbers.push_back(first + step);
    }
    return numbers;
}

double parse_seconds(const std::string& flag, const std::string& text) {
    const auto seconds = support::to_seconds(text);
    if (seconds && *seconds >= 1e-3 && *seconds <= 1e7) return *seconds;
    throw Error(fmt::format("{}: \"{}\" is not a number of seconds from 0.001 to 1e7", flag, text));
}

Shard parse_shard(const std::string& text) {
    const auto slash = text.find('/');
    const auto index = support::to_whole_number(text.substr(0, slash));
    const auto count = support::to_whole_number(text.substr(slash + 1));
    if (slash == std::string::npos || !index || !count || *index < 1 || *index > *count) {
        throw Error("--shard: \"" + text + "\" is not i/k with i from 1 to k");
    }
    return {*index, *count};
}

}  // namespace qs::compare
