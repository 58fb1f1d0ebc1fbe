// The proof behind every recognised board. Guesses at the queens and their rows may be as rough as
// they like: a board counts only if the statement is found to keep every pair of queens off each
// common line.
#pragma once

#include <array>

#include "engine/read/statement.hpp"

namespace qs::engine::recognition {

// Queen i stands in row rows[i] and column x[i] + shifts[i].
struct Layout {
    Numbers rows;
    Numbers shifts;
};

// A line is where column + slope * row is constant.
constexpr std::array<int, 3> slopes = {0, 1, -1};

struct Coverage {
    std::array<bool, 3> covered{};  // For each of the slopes.
    // The families, exclusions and channel that every solution of the board satisfies.
    PropagatorSet entailed;

    [[nodiscard]] int directions() const {
        return static_cast<int>(std::count(covered.begin(), covered.end(), true));
    }
    [[nodiscard]] bool complete() const { return directions() == 3; }
};

Coverage check_coverage(const Statement& statement, const Layout& layout);

}  // namespace qs::engine::recognition
