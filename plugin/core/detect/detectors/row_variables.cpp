// A variable for each row, kept apart in any mix of ways: by distinct, in pairs, through helper
// variables or through a dual model. It tries guesses until one is proved, and explains the nearest
// miss if none is.

#include <algorithm>
#include <string>

#include "core/detect/rows/coverage.hpp"
#include "core/detect/rows/guesses.hpp"

namespace qs::detail::detect {
namespace {

// Moves the layout so that its least row and column are 0. Gives the board's n, or nothing if two
// queens share a row or the board is absurdly sparse.
std::optional<Index> normalise(Layout& layout, Span columns) {
    const auto [first_row, last_row] = std::ranges::minmax(layout.rows);
    const std::int64_t n = 1 + std::max(last_row - first_row, columns.high - columns.low);
    if (n > largest_plausible_board(layout.rows.size())) return std::nullopt;
    std::vector<bool> used(n);
    for (Index i = 0; i < layout.rows.size(); ++i) {
        layout.rows[i] -= first_row;
        layout.shifts[i] -= columns.low;
        if (used[layout.rows[i]]) return std::nullopt;
        used[layout.rows[i]] = true;
    }
    return static_cast<Index>(n);
}

}  // namespace

Detection detect_row_variables(const Model& model, const Variables& named) {
    if (!named.empty()) return NoBoard{};
    Detection best = NoBoard{};
    int most_directions = 1;  // One direction alone is no likeness.
    for (const Candidate& candidate : guess_queens(model)) {
        const std::optional<Statement> statement = restate(model, candidate.queens);
        if (!statement) continue;
        const auto make_a_board = [&](Numbers rows) {
            if (rows.empty()) return false;
            Layout layout{std::move(rows), candidate.shifts};
            const std::optional<Index> n = normalise(layout, candidate.columns(model));
            if (!n) return false;
            const Coverage coverage = check_coverage(*statement, layout);
            const std::string lines =
                coverage.covered[0] ? "diagonals in both directions" : "columns";
            Detection fit =
                NoBoard{"no known constraint keeps all its queens off each other's " + lines};
            if (coverage.complete()) fit = assemble(*statement, layout, coverage, {*n});
            const bool proved = std::holds_alternative<DetectedBoard>(fit);
            if (proved || coverage.directions() > most_directions) best = std::move(fit);
            most_directions = std::max(most_directions, coverage.directions());
            return proved;
        };
        if (std::ranges::any_of(guess_rows(*statement, candidate.shifts), make_a_board) ||
            make_a_board(guess_rows_from_pairs(*statement, candidate.shifts))) {
            break;
        }
    }
    return best;
}

}  // namespace qs::detail::detect
