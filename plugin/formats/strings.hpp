// Small helpers for taking lines apart. None depends on the locale.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <initializer_list>
#include <limits>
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

template <class Number>
std::optional<Number> parse_all(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    Number value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

inline std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& character : lower) {
        if (is_letter(character)) character = static_cast<char>(character | 0x20);
    }
    return lower;
}

inline std::string_view trim(std::string_view text, std::string_view characters = " \t") {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

// The pieces between delimiters, empty ones included.
inline std::vector<std::string_view> split_cells(std::string_view line,
                                                 std::string_view delimiters) {
    std::vector<std::string_view> cells;
    for (std::size_t end = 0; end != std::string_view::npos; line.remove_prefix(end + 1)) {
        end = line.find_first_of(delimiters);
        cells.push_back(line.substr(0, end));
    }
    return cells;
}

// The pieces between runs of separators.
inline std::vector<std::string_view> split_words(std::string_view text,
                                                 std::string_view separators) {
    std::vector<std::string_view> words = split_cells(text, separators);
    std::erase(words, "");
    return words;
}

// The whole number that the text spells exactly, such as "12", "12.0" or "1.2e+01".
inline std::optional<std::uint64_t> to_unsigned(std::string_view text) {
    if (const auto plain = parse_all<std::uint64_t>(text)) return plain;
    const std::size_t mark = text.find_first_of("eE");
    const auto exponent = parse_all<std::int8_t>(mark < text.size() ? text.substr(mark + 1) : "0");
    const std::string_view mantissa = text.substr(0, mark);
    const std::size_t point = mantissa.find('.');
    std::string digits(mantissa.substr(0, point));
    if (!exponent || digits.empty()) return std::nullopt;

    const std::string_view fraction = point < mantissa.size() ? mantissa.substr(point + 1) : "";
    digits += fraction;
    std::ptrdiff_t shift = *exponent - std::ssize(fraction);
    for (; shift < 0 && digits.ends_with('0'); ++shift) digits.pop_back();
    if (shift < 0) return std::nullopt;
    return parse_all<std::uint64_t>(digits.append(shift, '0'));
}

inline std::optional<Index> to_index(std::string_view text) {
    const auto number = to_unsigned(text);
    if (!number || *number > std::numeric_limits<Index>::max()) return std::nullopt;
    return static_cast<Index>(*number);
}

// A short piece of a file in quotes, safe to show on a terminal.
inline std::string quote(std::string_view text) {
    constexpr std::size_t longest = 24;
    std::string shown(text.substr(0, longest));
    const auto is_unsafe = [](unsigned char code) { return code < ' ' || code > '~'; };
    std::ranges::replace_if(shown, is_unsafe, '?');
    return "'" + shown + (text.size() > longest ? "...'" : "'");
}

}  // namespace qs::formats
