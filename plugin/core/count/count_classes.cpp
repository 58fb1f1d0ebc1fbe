// By Burnside's lemma, the classes are the mean number of solutions that each of the square's eight
// symmetries leaves as they are. A reflection leaves none beyond n = 1, since a queen off its axis
// attacks its own image. Those that a turn leaves are so few that a plain search counts them in a
// small part of the time that the full count takes.

#include <algorithm>
#include <vector>

#include "core/base/lines.hpp"
#include "core/base/tuning.hpp"
#include "core/count/count.hpp"

namespace qs::detail {
namespace {

// Counts the solutions that so many quarter turns map to themselves, an orbit of queens at a time.
class TurnCount {
public:
    TurnCount(Index n, int quarter_turns, const SolveOptions& options)
        : n_(n), quarter_turns_(quarter_turns), options_(options) {}

    Count run() {
        fill_from(0);
        return count_;
    }

private:
    // False if it got only part of the way.
    bool place_orbit(Square first) {
        Square square = first;
        do {
            for (const Square queen : queens_) {
                if (share_a_line(queen, square)) return false;
            }
            queens_.push_back(square);
            for (int turn = 0; turn < quarter_turns_; ++turn) {
                square = {square.column, n_ - 1 - square.row};
            }
        } while (square.row != first.row || square.column != first.column);
        return true;
    }

    void fill_from(Index row) {
        const std::size_t placed = queens_.size();
        if (placed == n_) {
            ++count_.solutions;
            return;
        }
        if (std::any_of(queens_.begin(), queens_.end(),
                        [row](Square queen) { return queen.row == row; })) {
            return fill_from(row + 1);
        }
        if (++count_.counters.nodes % tuning::orbits_between_polls == 0 && options_.stop &&
            options_.stop()) {
            count_.complete = false;
        }
        for (Index column = 0; column < n_ && count_.complete; ++column) {
            if (place_orbit({row, column})) fill_from(row + 1);
            queens_.resize(placed);
        }
    }

    Index n_;
    int quarter_turns_;
    const SolveOptions& options_;
    std::vector<Square> queens_;
    Count count_{.complete = true};
};

}  // namespace

Count count_up_to_symmetry(Index n, const SolveOptions& options) {
    constexpr std::uint64_t symmetries = 8;
    Count all = count(Problem{n}, options);
    for (int quarter_turns = 1; quarter_turns < 4 && all.complete; ++quarter_turns) {
        const Count unchanged = TurnCount(n, quarter_turns, options).run();
        all.solutions += unchanged.solutions;
        all.complete = unchanged.complete;
    }
    // Rounding up keeps a lower bound one, and makes up for the reflections at n = 1.
    all.solutions = (all.solutions + symmetries - 1) / symmetries;
    return all;
}

}  // namespace qs::detail
