// The solvers that qs-compare knows.
#pragma once

#include <string>
#include <vector>

#include <qs/options.hpp>

#include "compare/running/solver.hpp"

namespace qs::compare {

std::vector<Solver> gecode_solvers();
std::vector<Solver> core_solvers();

// Other people's solvers, on our models in comparisons/peers.
std::vector<Solver> peer_solvers();

// Those that measure something other than a search. `solvers` must hold varied_names().
std::vector<Solver> measuring_solvers(const std::vector<Solver>& solvers);

// The place for a user's own.
std::vector<Solver> own_solvers();

inline std::vector<Solver> built_in_solvers() {
    std::vector<Solver> all = gecode_solvers();
    const auto core = core_solvers();
    for (const auto& group : {core, peer_solvers(), measuring_solvers(core), own_solvers()}) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

// From "NAME=COMMAND". The shell runs the command with {n}, {seed}, {limit}, {instance} and {facts}
// replaced, and it prints a placement in any form that `qs verify` reads, or a model's values.
Solver outside_solver(const std::string& definition, const std::vector<int>& success_codes = {0});

// Whether such a command is told more of its instance than the size.
bool takes_the_instance(const std::string& command);

// Whatever a program has printed: a solution, counts, or that there is no solution.
Answer answer_in(const std::string& output, const Trial& trial);

enum class Which { first, last };

// A board in a program's output. Throws WrongAnswer if there is none of that size.
Placement read_placement(const std::string& output, Index n, Which which = Which::first);

// For given queens, blocked squares and excluded diagonals. Its time leaves out writing the
// formula.
Solver cadical_solver();

// What the pattern's group matches in the output of a program that prints its version.
std::string version_from(const std::vector<std::string>& arguments, const std::string& pattern);

// The number that follows the label at the start of a line, and any blanks and colons, as a count.
void take_count(Counts& counts, const std::string& name, const std::string& output,
                const std::string& label);

Solver core_solver(std::string name, std::string summary, const SolveOptions& options);
Solver core_solver_named(const std::string& name);

Counts counts_of(const Counters& counters);

// Solves the trial's problem in the core, with the run's seed and time limit.
Answer solve_in_core(Trial& trial, SolveOptions options);

}  // namespace qs::compare
