/// \file
/// What to tell a solver, and what it tells you while it runs.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include <qs/problem.hpp>
#include <qs/trace.hpp>

namespace qs {

class Start;
class Repair;

/// The ways to search.
enum class Algorithm {
    automatic,   ///< The best of the others for the problem. Complete.
    qs1,         ///< A random start, then sweeps over pairs of rows.
    qs2,         ///< A random start, then a random partner for each attacked row.
    qs3,         ///< A nearly conflict-free start, then the repair of QS2.
    qs4,         ///< The start of QS3, then the sweeps of QS1.
    fast,        ///< Our successor to QS4 for large boards.
    construct,   ///< The closed form: one fixed solution of an empty board.
    exact,       ///< Backtracking on bitsets. Complete.
    completion,  ///< Our local search for restricted boards: a greedy start, then ejection chains.
    custom,      ///< What is reported where a start or repair of your own replaced a published one.
};

/// The name that the `qs` program uses: "auto", "qs1" and so on.
std::string_view name(Algorithm algorithm);

/// The algorithm of that name, if there is one.
std::optional<Algorithm> algorithm_named(std::string_view name);

/// The constants of the published algorithms, with the papers' values.
struct Constants {
    double c1 = 0.45;          ///< QS2 relists the attacked rows at this share of the collisions.
    double c2 = 32;            ///< QS2 restarts after trying c2 * n swaps.
    std::optional<Index> c{};  ///< Rows that QS3 and QS4 place at random; by default 8 to 100.
};

/// Work done, in units that do not depend on the machine.
struct Counters {
    std::uint64_t permutations = 0;        ///< Starts made.
    std::uint64_t swaps_tested = 0;        ///< Swaps evaluated, over all permutations.
    std::uint64_t swaps_made = 0;          ///< Swaps carried out, over all permutations.
    std::uint64_t initial_collisions = 0;  ///< Collisions that the latest start left.
    std::uint64_t rows_placed = 0;         ///< Rows that the latest start placed free of conflict.
    std::uint64_t draws = 0;               ///< Columns that the starts drew, over all permutations.
    std::uint64_t nodes = 0;               ///< Nodes of the exact search.
    std::uint64_t failures = 0;            ///< Dead ends of the exact search.
};

/// What a search is doing. The last three occur only in the Gecode engine.
enum class Phase {
    start,             ///< Building a first permutation.
    repair,            ///< Removing its collisions.
    exact,             ///< Backtracking on bitsets.
    side_constraints,  ///< Fitting a placement to the model's other constraints.
    neighbourhood,     ///< Improving a solution by large-neighbourhood search.
    backtracking,      ///< Gecode's own DFS or BAB.
};

/// The phase as a word or two: "start", "side constraints" and so on.
std::string_view name(Phase phase);

/// A snapshot of a running search.
struct Progress {
    Phase phase = Phase::start;    ///< What the search is doing.
    double done = 0;               ///< The share of the phase behind it, from 0 to 1; 0 if unknown.
    std::uint64_t collisions = 0;  ///< Collisions on the board now.
    Counters counters{};           ///< The work so far.
};

/// How to solve a problem.
struct SolveOptions {
    Algorithm algorithm = Algorithm::automatic;  ///< The way to search.
    std::uint64_t seed = 1;                      ///< Fixes every random choice.
    unsigned int threads = 1;                    ///< Used by `fast`, completion and count().
    Constants constants{};                       ///< For QS2, QS3 and QS4.
    /// Asked every few milliseconds, on the calling thread; true pauses the search.
    std::function<bool()> stop{};
    /// Told every few milliseconds and at each change of phase, on the calling thread.
    std::function<void(const Progress&)> progress{};
    /// If not empty, the first start: a column for each row. Queens may attack each other, and a
    /// column that is repeated or off the board is replaced. To suggest only some queens, give the
    /// other rows a column off the board.
    Placement warm_start{};
    /// If set, makes the start that replaces the algorithm's own; see qs/parts.hpp.
    std::function<std::unique_ptr<Start>()> start{};
    /// If set, makes the repair that replaces the algorithm's own; see qs/parts.hpp.
    std::function<std::unique_ptr<Repair>()> repair{};
    TraceOptions trace{};  ///< Receives turns, starts, swaps and solutions as they happen.
};

}  // namespace qs
