// Tries the guesses until one is proved, and explains the nearest miss if none is.

#include <algorithm>
#include <limits>
#include <string>

#include "engine/read/assembly.hpp"
#include "engine/read/guesses.hpp"

namespace qs::engine::recognition {
namespace {

// Moves the layout so that its least row and column are 0. Gives the board's n, or nothing if two
// queens share a row or the board is absurdly sparse.
std::optional<Index> normalise(const Statement& statement, Layout& layout) {
    const auto [lowest, highest] = std::minmax_element(layout.rows.begin(), layout.rows.end());
    const std::int64_t first_row = *lowest;
    std::int64_t first_column = std::numeric_limits<std::int64_t>::max();
    std::int64_t last_column = std::numeric_limits<std::int64_t>::min();
    for (Index i = 0; i < layout.rows.size(); ++i) {
        first_column = std::min(first_column, statement.queen(i).min() + layout.shifts[i]);
        last_column = std::max(last_column, statement.queen(i).max() + layout.shifts[i]);
    }
    const std::int64_t n = 1 + std::max(*highest - first_row, last_column - first_column);
    if (n > largest_plausible_board(layout.rows.size())) return std::nullopt;
    std::vector<bool> used(n);
    for (Index i = 0; i < layout.rows.size(); ++i) {
        layout.rows[i] -= first_row;
        layout.shifts[i] -= first_column;
        if (used[layout.rows[i]]) return std::nullopt;
        used[layout.rows[i]] = true;
    }
    return static_cast<Index>(n);
}

class Fitter {
public:
    Fitter(const Gecode::Space& space, const Facts& facts) : space_(space), facts_(facts) {}

    std::optional<RecognisedBoard> fit(const Candidate& candidate) {
        const std::optional<Statement> statement = restate(facts_, candidate.queens);
        if (!statement) return std::nullopt;
        for (Numbers& rows : guess_rows(*statement, candidate.shifts)) {
            if (auto board = fit(*statement, {std::move(rows), candidate.shifts})) return board;
        }
        Numbers rows = guess_rows_from_pairs(*statement, candidate.shifts);
        if (rows.empty()) return std::nullopt;
        return fit(*statement, {std::move(rows), candidate.shifts});
    }

    [[nodiscard]] const std::string& nearest_miss() const { return reason_; }

private:
    std::optional<RecognisedBoard> fit(const Statement& statement, Layout layout) {
        const std::optional<Index> n = normalise(statement, layout);
        if (!n) return std::nullopt;
        Coverage coverage = check_coverage(statement, layout);
        const int directions = coverage.directions();
        if (!coverage.complete()) {
            miss(directions, coverage.covered[0]
                                 ? "no known constraint keeps all its queens off each other's "
                                   "diagonals in both directions"
                                 : "no known constraint keeps all its queens off each other's "
                                   "columns");
            return std::nullopt;
        }
        Outcome outcome = assemble(space_, statement, layout, std::move(coverage), {*n});
        if (auto* board = std::get_if<RecognisedBoard>(&outcome)) return std::move(*board);
        miss(directions, std::get<Unrecognised>(outcome).reason);
        return std::nullopt;
    }

    void miss(int directions, const std::string& reason) {
        if (directions <= most_directions_) return;
        most_directions_ = directions;
        reason_ = reason;
    }

    const Gecode::Space& space_;
    const Facts& facts_;
    int most_directions_ = 1;  // One direction alone is no likeness.
    std::string reason_;
};

}  // namespace

Outcome fit_board(const Gecode::Space& space, const Facts& facts) {
    Fitter fitter(space, facts);
    for (const Candidate& candidate : guess_queens(facts)) {
        if (auto board = fitter.fit(candidate)) return std::move(*board);
    }
    return Unrecognised{fitter.nearest_miss()};
}

Outcome fit_named_board(const Gecode::Space& space, const Facts& facts,
                        const Gecode::IntVarArgs& named) {
    std::int64_t least = std::numeric_limits<int>::max();
    std::int64_t most = std::numeric_limits<int>::min();
    for (const Gecode::IntVar& queen : named) {
        least = std::min<std::int64_t>(least, queen.min());
        most = std::max<std::int64_t>(most, queen.max());
    }
    const std::int64_t n = std::max<std::int64_t>(named.size(), most - least + 1);
    if (n > largest_plausible_board(named.size())) {
        return Unrecognised{"the named queens have far more columns than rows"};
    }

    Outline outline{static_cast<Index>(n)};
    std::vector<IntView> queens;
    Layout layout;
    for (int row = 0; row < named.size(); ++row) {
        if (named[row].assigned()) {
            outline.taken.push_back(
                {static_cast<Index>(row), static_cast<Index>(named[row].val() - least)});
        } else {
            queens.emplace_back(named[row]);
            layout.rows.push_back(row);
        }
    }
    if (queens.empty()) return Unrecognised{"all the named queens are assigned already"};
    layout.shifts.assign(queens.size(), -least);
    const std::optional<Statement> statement = restate(facts, queens);
    if (!statement) return Unrecognised{"one variable is named for two queens"};
    return assemble(space, *statement, layout, check_coverage(*statement, layout),
                    std::move(outline));
}

}  // namespace qs::engine::recognition
