// Numbers as people type them on a command line.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace qs::support {

// Whether the text is meant as a number, though perhaps not one that will do.
bool looks_numeric(std::string_view text);

// Reads 3000000, 3,000,000, 3_000_000 and 3e6 exactly. Nothing if it is not whole, or too large.
std::optional<std::uint64_t> to_whole_number(std::string_view text);

// A finite number that is not negative, or nothing.
std::optional<double> to_seconds(const std::string& text);

// These throw std::invalid_argument with a message about `what`.
std::uint64_t whole_number(std::string_view text, std::string_view what, std::uint64_t least,
                           std::uint64_t most);
double seconds(const std::string& text, std::string_view what);

}  // namespace qs::support
