#include "formats/attacks.hpp"

#include <algorithm>
#include <cstdint>
#include <tuple>

namespace qs::formats {

std::vector<Attack> attacks_among(std::span<const Square> queens) {
    struct Direction {
        std::int64_t row_weight;
        std::int64_t column_weight;
        const char* name;
    };
    std::vector<Attack> attacks;
    std::vector<Square> sorted(queens.begin(), queens.end());
    for (const Direction direction : {Direction{1, 0, "row"}, Direction{0, 1, "column"},
                                      Direction{1, 1, "diagonal"}, Direction{1, -1, "diagonal"}}) {
        const auto line = [direction](Square square) {
            return direction.row_weight * square.row + direction.column_weight * square.column;
        };
        const auto key = [&](Square square) {
            return std::tuple(line(square), square.row, square.column);
        };
        std::ranges::sort(sorted, {}, key);
        for (std::size_t index = 1; index < sorted.size(); ++index) {
            const Square one = sorted[index - 1];
            const Square other = sorted[index];
            if (line(one) == line(other) && key(one) != key(other)) {
                attacks.push_back({one, other, direction.name});
            }
        }
    }
    const auto rows = [](const Attack& attack) {
        return std::tie(attack.other.row, attack.one.row);
    };
    std::ranges::stable_sort(attacks, {}, rows);
    return attacks;
}

}  // namespace qs::formats
