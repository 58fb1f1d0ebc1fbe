// Small helpers for taking lines apart. None depends on the locale.
#pragma once

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <qs/problem.hpp>

namespace qs::formats {

constexpr std::string_view decimal_digits = "0123456789";

constexpr bool is_digit(int character) { return character >= '0' && character <= '9'; }

constexpr bool is_letter(int character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

constexpr bool contains_any(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}

constexpr bool consists_of(std::string_view text, std::string_view characters) {
    return text.find_first_not_of(characters) == std::string_view::npos;
}

constexpr bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
}

std::string lower_case(std::string_view text);

std::string_view trim(std::string_view text, std::string_view characters = " \t");

// The pieces between delimiters, empty ones included.
std::vector<std::string_view> split_cells(std::string_view line, std::string_view delimiters);
// The pieces between runs of separators.
std::vector<std::string_view> split_words(std::string_view text, std::string_view separators);

// The whole number that the text spells exactly, such as "12", "12.0" or "1.2e+01".
std::optional<std::uint64_t> to_unsigned(std::string_view text);
std::optional<Index> to_index(std::string_view text);

// A short piece of a file in quotes, safe to show on a terminal.
std::string quote(std::string_view text);

}  // namespace qs::formats
