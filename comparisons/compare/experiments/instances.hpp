// The problems that the experiments pose. Each depends on the run's size, parameter and seed alone,
// so all solvers get the same ones.
#pragma once

#include "compare/running/solver.hpp"

namespace qs::compare {

inline bool attack_each_other(Square one, Square other) {
    return one.row == other.row || one.column == other.column ||
           one.row + one.column == other.row + other.column ||
           one.row + other.column == other.row + one.column;
}

Instance empty_board(const Run& run);

// A random half of the rows of a solution is given.
Instance half_solved_board(const Run& run);

// Each square is blocked with a chance of one in four.
Instance blocked_board(const Run& run);

// Queens go one by one on random unattacked squares, until `run.parameter` rows are left.
Instance random_completion(const Run& run);

Instance side_constrained_board(const Run& run);

Instance board_with_weights(const Run& run, std::uint64_t seed);
Instance weighted_board(const Run& run);

}  // namespace qs::compare
