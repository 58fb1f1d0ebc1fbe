#include <algorithm>
#include <utility>
#include <vector>

#include <qs/random.hpp>

#include "baselines/baselines.hpp"

namespace qs::baselines {
namespace {

// One start and its repair.
class MinConflictsTry {
public:
    MinConflictsTry(const Problem& problem, Random& random, MinConflicts& result)
        : n_(problem.n), random_(random), result_(result), columns_(n_, problem.n), lines_(5 * n_) {
        for (const Square queen : problem.placed) put(queen.row, queen.column);
        for (Index line = 0; line < n_; ++line) {
            if (columns_[line] == n_) free_rows_.push_back(line);
            if (lines_[line] == 0) empty_columns_.push_back(line);
        }
    }

    // Leaves a solution in the result, unless it is stopped or goes round in circles.
    void run(const std::function<bool()>& stop) {
        for (const Index row : free_rows_) {
            if (row % 1024 == 0 && stop()) return;
            put(row, least_attacked(row));
        }
        // A repair takes some 50 moves on any large board.
        for (int moves = 0; moves < 1'000 && !stop(); ++moves, ++result_.moves) {
            choices_.clear();
            for (const Index row : free_rows_) {
                if (queens_facing(row, columns_[row]) > 3) choices_.push_back(row);
            }
            if (choices_.empty()) {
                result_.placement = std::move(columns_);
                return;
            }
            const Index row = any_choice();
            count(row, columns_[row], -1);
            if (lines_[columns_[row]] == 0) empty_columns_.push_back(columns_[row]);
            put(row, least_attacked(row));
        }
    }

private:
    Index any_choice() { return choices_[random_.below(static_cast<Index>(choices_.size()))]; }

    [[nodiscard]] int queens_facing(std::size_t row, std::size_t column) const {
        return lines_[column] + lines_[n_ + row + column] + lines_[4 * n_ + row - column];
    }

    void count(std::size_t row, std::size_t column, int change) {
        for (const std::size_t line : {column, n_ + row + column, 4 * n_ + row - column}) {
            lines_[line] += change;
        }
    }

    void put(Index row, Index column) {
        columns_[row] = column;
        count(row, column, 1);
    }

    Index least_attacked(Index row) {
        // An unattacked column is an empty one. Trying those in random order makes the same choice
        // as a scan of the row, mostly in a few steps.
        for (auto left = static_cast<Index>(empty_columns_.size()); left > 0; --left) {
            ++result_.columns_tried;
            std::swap(empty_columns_[random_.below(left)], empty_columns_[left - 1]);
            const Index column = empty_columns_[left - 1];
            if (queens_facing(row, column) > 0) continue;
            empty_columns_[left - 1] = empty_columns_.back();
            empty_columns_.pop_back();
            return column;
        }
        result_.columns_tried += n_;
        choices_.clear();
        int fewest = queens_facing(row, 0);
        for (Index column = 0; column < n_; ++column) {
            const int attackers = queens_facing(row, column);
            if (attackers > fewest) continue;
            if (attackers < std::exchange(fewest, attackers)) choices_.clear();
            choices_.push_back(column);
        }
        const Index column = any_choice();
        std::erase(empty_columns_, column);
        return column;
    }

    std::size_t n_;
    Random& random_;
    MinConflicts& result_;
    Placement columns_;
    std::vector<int> lines_;  // The queens on each column and diagonal.
    std::vector<Index> free_rows_;
    std::vector<Index> empty_columns_;
    std::vector<Index> choices_;
};

}  // namespace

MinConflicts min_conflicts(const Problem& problem, std::uint64_t seed,
                           const std::function<bool()>& stop) {
    Random random(seed);
    MinConflicts result;
    while (result.placement.empty() && !stop()) MinConflictsTry(problem, random, result).run(stop);
    return result;
}

}  // namespace qs::baselines
