/// \file
/// Starts and repairs, the two parts of a local search, and the board that they share.
///
/// For each permutation a solver makes a new Start, which fills an empty Board, and then a new
/// Repair, which swaps columns until no collision is left or it is stuck. Any start goes with any
/// repair: see SolveOptions::start and SolveOptions::repair.
///
/// Where queens are given, the Board holds the free rows and the free columns, each numbered from
/// 0, so a part that asks the board for its size runs there unchanged. Parts do not run on a board
/// with blocked squares or row domains.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include <qs/options.hpp>
#include <qs/problem.hpp>
#include <qs/random.hpp>

namespace qs {

namespace detail {
class BoardLoader;
struct Context;
struct OpenBoard;
}  // namespace detail

/// Queens in distinct rows and columns, with the number of them on each diagonal. A diagonal with
/// k > 0 queens holds k - 1 collisions; a given queen, or the exclusion of the diagonal, counts as
/// one of them. Whatever changes the board checks its arguments; whatever only reads it does not.
class Board {
public:
    /// An empty n by n board. Throws std::invalid_argument if n is 0.
    explicit Board(Index n);
    Board(const Board&) = default;            ///< An independent copy.
    Board& operator=(const Board&) = delete;  ///< A part may not replace the board it is given.

    /// The number of rows and of columns.
    [[nodiscard]] Index size() const { return n_; }
    /// The rows that have a queen, which are the first ones.
    [[nodiscard]] Index rows_filled() const { return rows_filled_; }
    /// A number of leading rows whose queens are known not to attack each other.
    [[nodiscard]] Index rows_settled() const { return rows_settled_; }
    /// The column of each filled row.
    [[nodiscard]] const Placement& placement() const { return columns_; }
    /// The collisions on all diagonals. A full board without any is a solution.
    [[nodiscard]] std::uint64_t collisions() const { return collisions_; }
    /// The number of queens on a diagonal.
    [[nodiscard]] Index queens_on(Diagonal diagonal) const;
    /// The two diagonals through a square. Where queens are given, these are the whole board's.
    [[nodiscard]] std::array<Diagonal, 2> diagonals(Index row, Index column) const;

    /// Whether neither diagonal through the square holds a queen.
    [[nodiscard]] bool safe(Index row, Index column) const {
        const Lines square = lines(row, column);
        return (counts_[square.sum] | counts_[square.difference]) == 0;
    }

    /// Whether the queen of a filled row shares a diagonal with another.
    [[nodiscard]] bool attacked(Index row) const {
        const Lines queen = lines(row, columns_[row]);
        return (counts_[queen.sum] | counts_[queen.difference]) > 1;
    }

    /// By how much swap(a, b) would change the collisions, from -4 to 4.
    [[nodiscard]] int swap_delta(Index a, Index b) const {
        if (a == b) return 0;
        const Lines from_a = lines(a, columns_[a]);
        const Lines from_b = lines(b, columns_[b]);
        const Lines to_a = lines(a, columns_[b]);
        const Lines to_b = lines(b, columns_[a]);
        return delta(from_a.sum, from_b.sum, to_a.sum, to_b.sum) +
               delta(from_a.difference, from_b.difference, to_a.difference, to_b.difference);
    }

    /// Gives the first empty row a queen. Throws std::invalid_argument if the board is full, or
    /// the column is taken or off the board.
    void place(Index column);

    /// Exchanges the columns of two rows. Throws std::invalid_argument unless both are filled.
    void swap(Index a, Index b);

private:
    friend class detail::BoardLoader;
    Board() = default;

    // Positions in counts_: the sums come first, then the differences.
    struct Lines {
        std::uint64_t sum;
        std::uint64_t difference;
    };
    [[nodiscard]] Lines lines(Index row, Index column) const {
        if (free_rows_ != nullptr) {
            row = free_rows_[row];
            column = free_columns_[column];
        }
        return {std::uint64_t{row} + column, 3 * std::uint64_t{whole_n_} - 2 + row - column};
    }

    // Two queens never enter a diagonal that either leaves, but they may both leave the same one or
    // both enter the same one.
    [[nodiscard]] int delta(std::uint64_t from_a, std::uint64_t from_b, std::uint64_t to_a,
                            std::uint64_t to_b) const {
        return int{counts_[to_a] > 0} + int{counts_[to_b] + int{to_a == to_b} > 0} -
               int{counts_[from_a] > 1} - int{counts_[from_b] - int{from_a == from_b} > 1};
    }

    // Where swaps are recorded. Those tried on a copy of the board are not the search's.
    struct Recorder {
        Recorder() = default;
        Recorder(const Recorder& /*other*/) {}
        Recorder& operator=(const Recorder&) = delete;

        const detail::Context* context = nullptr;
    };

    void record_swap(Index a, Index b) const;
    void fill_next_row();
    void enter(std::uint64_t diagonal);
    void leave(std::uint64_t diagonal);

    Index n_ = 0;
    Index whole_n_ = 0;  // With the rows of the given queens.
    // Null on an empty board. The two arrays lie in it.
    std::shared_ptr<const detail::OpenBoard> open_;
    const Index* free_rows_ = nullptr;
    const Index* free_columns_ = nullptr;
    Index rows_filled_ = 0;
    Index rows_settled_ = 0;
    std::uint64_t collisions_ = 0;
    Placement columns_;
    std::vector<bool> taken_columns_;          // Kept by place() alone.
    std::vector<std::uint8_t> counts_;         // A count stops at 255...
    std::map<std::uint64_t, Index> overflow_;  // ...and any further queens are counted here.
    Recorder recorder_;
};

/// What a part draws on and reports during one call.
struct Slice {
    Random& random;          ///< The search's one source of chance.
    Counters& counters;      ///< For draws, rows_placed, swaps_tested and swaps_made.
    std::uint64_t work = 0;  ///< The call's effort, in swaps tested or the like. May be left at 0.
    double done = 0;         ///< The share of the part's job behind it, for Progress::done.
};

/// Builds a first permutation.
class Start {
public:
    virtual ~Start() = default;

    /// Goes on filling the board, which is empty at the first call, and returns whether it is full.
    /// One call may do everything, but a search can be paused only between calls.
    virtual bool advance(Board& board, Slice& slice) = 0;
};

/// Removes the collisions of a permutation.
class Repair {
public:
    virtual ~Repair() = default;

    /// Goes on swapping on a full board that has collisions. Returns true when it has no more to
    /// do; if collisions are left then, the search begins another permutation.
    virtual bool advance(Board& board, Slice& slice) = 0;
};

/// The start of QS1 and QS2: a random permutation.
std::unique_ptr<Start> random_start();

/// The start of QS3 and QS4: random safe columns for all but the last `constants.c` rows.
std::unique_ptr<Start> qs3_start(const Constants& constants = {});

/// The start of the 1994 paper: random safe columns for as many rows as 3.08 n draws allow.
std::unique_ptr<Start> start_1994();

/// The repair of QS1: sweeps over all pairs of rows of which one is attacked.
std::unique_ptr<Repair> qs1_repair();

/// The repair of QS2 and QS3: each attacked row tries one random partner at a time. Throws
/// std::invalid_argument unless c1 is from 0 to 1 and c2 is positive and finite.
std::unique_ptr<Repair> qs2_repair(const Constants& constants = {});

/// The repair of QS4: each attacked row tries partners in order until a swap helps.
std::unique_ptr<Repair> qs4_repair();

/// The repair of the 1994 paper: random partners until a swap leaves both queens unattacked.
std::unique_ptr<Repair> repair_1994();

}  // namespace qs
