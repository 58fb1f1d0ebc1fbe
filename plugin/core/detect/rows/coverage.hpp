// The proof behind every board with a variable for each row. Guesses at the queens and their rows
// may be as rough as they like: a board counts only if the statement is found to keep every pair of
// queens off each common line.
#pragma once

#include <array>

#include "core/detect/outline.hpp"
#include "core/detect/rows/statement.hpp"

namespace qs::detail::detect {

// Queen i stands in row rows[i] and column x[i] + shifts[i].
struct Layout {
    Numbers rows;
    Numbers shifts;
};

// A line is where column + slope * row is constant.
constexpr std::array<int, 3> slopes = {0, 1, -1};

struct Coverage {
    std::array<bool, 3> covered{};  // For each of the slopes.
    std::vector<bool> entailed;  // For each constraint: does every solution of the board meet it?

    [[nodiscard]] int directions() const {
        return static_cast<int>(std::count(covered.begin(), covered.end(), true));
    }
    [[nodiscard]] bool complete() const { return directions() == 3; }
};

Coverage check_coverage(const Statement& statement, const Layout& layout);

// The board of that layout, whose rows must all differ and lie in the outline, as its columns must.
// The outline's list of rows is filled in here.
Detection assemble(const Statement& statement, const Layout& layout, const Coverage& coverage,
                   Outline outline);

}  // namespace qs::detail::detect
