// The problems that the experiments pose. Each depends on the run's size, parameter and seed alone,
// so all solvers get the same ones.
#pragma once

#include "compare/running/isolation.hpp"
#include "models/family.hpp"

namespace qs::compare {

Instance empty_board(const Run& run);

// An ensemble on which a deterministic search has real samples: the queens of the first two rows
// are given. From seed to seed the first takes each column in turn, in a random order, and the
// second a random one. Seeds 1 to n * (n - 3) give different boards. Under 4 rows the board is
// empty.
Instance opened_board(const Run& run);

// A random half of the rows of a solution is given.
Instance half_solved_board(const Run& run);

// Each square is blocked with a chance of one in four.
Instance blocked_board(const Run& run);

// So many random squares are blocked that about half of the boards are solvable.
Instance critically_blocked_board(const Run& run);

// Queens go one by one on random unattacked squares, until `run.parameter` rows are left.
Instance random_completion(const Run& run);

Instance side_constrained_board(const Run& run);

Instance board_with_weights(const Run& run, std::uint64_t seed);
Instance weighted_board(const Run& run);

// `solvable` are the sizes that are known to have a solution.
MakeInstance family_instance(models::Family family, std::vector<Index> solvable);

// All seeds get the same one of these two, so that their costs can be compared.
Instance assignment_instance(const Run& run);
Instance salesman_instance(const Run& run);

}  // namespace qs::compare
