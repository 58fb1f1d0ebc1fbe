// Numbers and lists as a report prints them. A censored value gets "> " before it.
#pragma once

#include <string>
#include <vector>

#include "compare/analysis/quantile.hpp"

namespace qs::compare {

// "3,000,000".
std::string whole_text(double number);

// Three significant digits, but every digit before the point: "0.529", "12.0", "1,234".
std::string number_text(double number);
std::string number_text(Observation number);

// "850 µs", "12.3 ms", "4.10 s".
std::string time_text(Observation seconds);

// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items);

// With the value in place of every mark.
std::string replaced(std::string text, std::string_view mark, const std::string& value);

// Control characters become spaces, so that the text keeps to its line.
std::string on_one_line(std::string text);

}  // namespace qs::compare
