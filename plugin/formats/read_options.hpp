// What a caller can tell the readers. Only a file with two readings needs any of it.
#pragma once

#include <optional>
#include <string>

#include <qs/problem.hpp>

#include "formats/files.hpp"

namespace qs::formats {

// What bare numbers stand for.
enum class Form { list, pairs, board };

// What the crosses or stars of a drawing without queens stand for.
enum class Crosses { queens, blocked };

struct ReadOptions {
    std::optional<Form> form{};
    std::optional<Index> base{};         // What the first row and column are called: 0 or 1.
    std::optional<Index> size{};         // The board's n.
    std::optional<std::string> array{};  // Which of several arrays holds the queens.
    std::optional<Crosses> crosses{};
    Pulse pulse = ignore_pulse;
    std::string_view base_flag = "--base";  // How the user sets `base`, for messages.
};

}  // namespace qs::formats
