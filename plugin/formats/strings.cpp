#include "formats/strings.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

namespace qs::formats {
namespace {

template <class Number>
std::optional<Number> parse_all(std::string_view text) {
    if (text.starts_with('+')) text.remove_prefix(1);
    Number value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    return value;
}

}  // namespace

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& character : lower) {
        if (is_letter(character)) character = static_cast<char>(character | 0x20);
    }
    return lower;
}

std::string_view trim(std::string_view text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

std::vector<std::string_view> split_cells(std::string_view line, std::string_view delimiters) {
    std::vector<std::string_view> cells;
    for (std::size_t end = 0; end != std::string_view::npos; line.remove_prefix(end + 1)) {
        end = line.find_first_of(delimiters);
        cells.push_back(line.substr(0, end));
    }
    return cells;
}

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words = split_cells(text, separators);
    std::erase(words, "");
    return words;
}

std::optional<std::uint64_t> to_unsigned(std::string_view text) {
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

std::optional<Index> to_index(std::string_view text) {
    const auto number = to_unsigned(text);
    if (!number || *number > std::numeric_limits<Index>::max()) return std::nullopt;
    return static_cast<Index>(*number);
}

std::string quote(std::string_view text) {
    constexpr std::size_t longest = 24;
    std::string shown(text.substr(0, longest));
    const auto is_unsafe = [](unsigned char code) { return code < ' ' || code > '~'; };
    std::ranges::replace_if(shown, is_unsafe, '?');
    return "'" + shown + (text.size() > longest ? "...'" : "'");
}

}  // namespace qs::formats
