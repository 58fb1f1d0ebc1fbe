// Numbers and lists as a report prints them. A censored value gets "> " before it.
#pragma once

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "compare/analysis/quantile.hpp"

namespace qs::compare {

// "3,000,000".
inline std::string whole_text(double number) {
    std::string digits = fmt::format("{:.0f}", std::abs(number));
    for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, ",");
    return (number < 0 ? "-" : "") + digits;
}

// Three significant digits, but every digit before the point: "0.529", "12.0", "1,234".
inline std::string number_text(double number) {
    if (std::abs(number) >= 99.95 || number == std::floor(number)) return whole_text(number);
    return fmt::format("{:#.3g}", number);
}

inline std::string number_text(Observation number) {
    return (number.censored ? "> " : "") + number_text(number.value);
}

// "850 µs", "12.3 ms", "4.10 s".
inline std::string time_text(Observation seconds) {
    const auto in_unit = [&](double per_second, const char* unit) {
        return number_text({seconds.value * per_second, seconds.censored}) + unit;
    };
    if (seconds.value >= 0.9995) return in_unit(1, " s");
    if (seconds.value >= 0.9995e-3) return in_unit(1e3, " ms");
    seconds.value = std::round(seconds.value * 1e6);
    return in_unit(1, " µs");
}

// "a", "a and b", "a, b and c".
inline std::string listed(const std::vector<std::string>& items) {
    std::string text;
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (index > 0) text += index + 1 == items.size() ? " and " : ", ";
        text += items[index];
    }
    return text;
}

// With the value in place of every mark.
inline std::string replaced(std::string text, std::string_view mark, const std::string& value) {
    for (auto at = text.find(mark); at != std::string::npos;
         at = text.find(mark, at + value.size())) {
        text.replace(at, mark.size(), value);
    }
    return text;
}

// Control characters become spaces, so that the text keeps to its line.
inline std::string on_one_line(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char byte) { return byte < ' ' || byte == 0x7f; }, ' ');
    return text;
}

}  // namespace qs::compare
