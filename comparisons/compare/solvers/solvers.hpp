// The solvers that qs-compare knows.
#pragma once

#include <string>
#include <vector>

#include <qs/options.hpp>

#include "compare/running/solver.hpp"

namespace qs::compare {

std::vector<Solver> gecode_solvers();
std::vector<Solver> core_solvers();

// Those that measure something other than a search. `solvers` must hold varied_names().
std::vector<Solver> measuring_solvers(const std::vector<Solver>& solvers);

// The place for a user's own.
std::vector<Solver> own_solvers();

inline std::vector<Solver> built_in_solvers() {
    std::vector<Solver> all = gecode_solvers();
    const auto core = core_solvers();
    for (const auto& group : {core, measuring_solvers(core), own_solvers()}) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

// From "NAME=COMMAND". The shell runs the command with {n} and {seed} replaced, and it prints a
// placement in any form that `qs verify` reads.
Solver outside_solver(const std::string& definition);

// Times such a command.
std::string output_of_command(const std::string& command, Trial& trial);

// The first board in a program's output. Throws WrongAnswer if there is none of that size.
Placement read_placement(const std::string& output, Index n);

// On the direct pairwise encoding, for blocked squares and excluded diagonals only. Its time leaves
// out writing the formula.
Solver cadical_solver();

Solver core_solver(std::string name, std::string summary, const SolveOptions& options);
Solver core_solver_named(const std::string& name);

Counts counts_of(const Counters& counters);

// Solves the trial's problem in the core, with the run's seed and time limit.
Answer solve_in_core(Trial& trial, SolveOptions options);

}  // namespace qs::compare
