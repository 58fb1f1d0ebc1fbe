// Which of some queens attack each other, on a board of any size with any number of them.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <tuple>
#include <vector>

#include <qs/problem.hpp>

namespace qs::formats {

struct Attack {
    Square one;
    Square other;
    const char* line;  // What they share: "row", "column" or "diagonal".
};

// Each pair of neighbours along a line, in the order of the rows in which the pairs end. A square
// that is listed twice holds one queen.
inline std::vector<Attack> attacks_among(std::span<const Square> queens) {
    std::vector<Attack> attacks;
    std::vector<Square> sorted(queens.begin(), queens.end());
    const auto add_along = [&](const char* name, std::int64_t per_row, std::int64_t per_column) {
        const auto line = [=](Square at) { return per_row * at.row + per_column * at.column; };
        const auto key = [&](Square at) { return std::tuple(line(at), at.row, at.column); };
        std::ranges::sort(sorted, {}, key);
        for (std::size_t index = 1; index < sorted.size(); ++index) {
            const Square one = sorted[index - 1];
            const Square other = sorted[index];
            if (line(one) == line(other) && key(one) != key(other))
                attacks.push_back({one, other, name});
        }
    };
    add_along("row", 1, 0);
    add_along("column", 0, 1);
    add_along("diagonal", 1, 1);
    add_along("diagonal", 1, -1);
    const auto rows = [](const Attack& attack) {
        return std::tie(attack.other.row, attack.one.row);
    };
    std::ranges::stable_sort(attacks, {}, rows);
    return attacks;
}

}  // namespace qs::formats
