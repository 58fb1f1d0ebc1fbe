// The SAT solver CaDiCaL as a rival, run as the program `cadical`.

#include <sys/wait.h>

#include <algorithm>
#include <fstream>
#include <set>
#include <sstream>

#include <fmt/core.h>

#include "compare/experiments/instances.hpp"
#include "compare/solvers/solvers.hpp"

namespace qs::compare {
namespace {

// Variable i + 1 stands for square i. Closed squares get none, which spares CaDiCaL their clauses.
std::vector<Square> squares_to_encode(const Problem& problem) {
    const Index n = problem.n;
    const auto& excluded = problem.excluded_diagonals;
    std::set<std::pair<Index, Index>> blocked;
    for (const Square square : problem.blocked) blocked.emplace(square.row, square.column);
    std::vector<Square> squares;
    for (Index row = 0; row < n; ++row) {
        for (Index column = 0; column < n; ++column) {
            const auto crosses = [&](Diagonal diagonal) {
                const bool is_sum = diagonal.direction == Diagonal::Direction::sum;
                return row + (is_sum ? column : n - 1 - column) == diagonal.index;
            };
            if (!blocked.contains({row, column}) && std::ranges::none_of(excluded, crosses))
                squares.push_back({row, column});
        }
    }
    return squares;
}

// At least one queen in each row and each column, and no two that attack each other.
std::string pairwise_formula(Index n, const std::vector<Square>& squares) {
    std::vector<std::string> clauses(2 * std::size_t{n});
    for (std::size_t i = 0; i < squares.size(); ++i) {
        const Square a = squares[i];
        clauses[a.row] += fmt::format("{} ", i + 1);
        clauses[n + a.column] += fmt::format("{} ", i + 1);
        for (std::size_t j = 0; j < i; ++j) {
            if (attack_each_other(a, squares[j]))
                clauses.push_back(fmt::format("-{} -{} ", j + 1, i + 1));
        }
    }
    std::string formula = fmt::format("p cnf {} {}\n", squares.size(), clauses.size());
    for (const std::string& clause : clauses) formula += clause + "0\n";
    return formula;
}

Placement placement_in(const std::string& model, Index n, const std::vector<Square>& squares) {
    Placement placement(n);
    std::istringstream words(model);
    for (std::string word; words >> word;) {
        if (word[0] < '1' || word[0] > '9') continue;
        const Square queen = squares.at(std::stoul(word) - 1);
        placement[queen.row] = queen.column;
    }
    return placement;
}

// It needs no time limit of its own, since it has no counts to hand in when it is killed.
Answer solve_with_cadical(Trial& trial) {
    trial.hold_clock();
    const std::vector<Square> squares = squares_to_encode(trial.instance.problem);
    std::ofstream("formula.cnf") << pairwise_formula(trial.run.n, squares);
    const ProgramResult result = trial.time_program({"cadical", "-q", "formula.cnf"});
    // The exit codes are those of the SAT competitions.
    const int code = WIFEXITED(result.status) ? WEXITSTATUS(result.status) : 0;
    if (code == 10) return {Status::solved, placement_in(result.output, trial.run.n, squares)};
    if (code == 20) return {Status::unsolvable};
    throw Error(describe_ending(result.status));
}

}  // namespace

Solver cadical_solver() {
    return {.name = "cadical", .solve = solve_with_cadical, .needs_folder = true};
}

}  // namespace qs::compare
