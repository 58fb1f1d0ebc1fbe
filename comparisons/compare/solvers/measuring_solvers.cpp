// Runs that measure a random permutation, or the variety of a method's solutions.

#include <algorithm>
#include <set>

#include <qs/core.hpp>

#include "compare/solvers/names.hpp"
#include "compare/solvers/solvers.hpp"

namespace qs::compare {
namespace {

Answer measure_random_permutation(Trial& trial) {
    Board board(trial.run.n);
    Random random(trial.run.seed);
    Counters counters;
    Slice slice{random, counters};
    for (const auto start = random_start(); !start->advance(board, slice);) {
    }
    Index fullest = 0;
    for (const auto direction : {Diagonal::Direction::sum, Diagonal::Direction::difference}) {
        for (std::uint64_t index = 0; index < 2 * std::uint64_t{board.size()} - 1; ++index) {
            fullest = std::max(fullest, board.queens_on({direction, index}));
        }
    }
    return {.counts = {{"initial_collisions", board.collisions()}, {"fullest_diagonal", fullest}}};
}

// Tries as many seeds as the board has solutions, times the run's parameter.
Answer measure_variety(const Solver& solver, Trial& trial) {
    const auto out_of_time = [&trial] { return trial.out_of_time(); };
    const std::uint64_t total = count(trial.instance.problem, {.stop = out_of_time}).solutions;
    std::set<Placement> reached;
    Random seeds(trial.run.seed);
    Run run = trial.run;
    for (auto tries = total * trial.run.parameter; tries > 0 && !out_of_time(); --tries) {
        run.seed = seeds.next();
        Trial one_try(run, trial.instance, [](ClockState) {});
        Answer answer = solver.solve(one_try);
        if (answer.status != Status::solved) continue;
        const Verdict verdict = verify(trial.instance.problem, answer.placement);
        if (!verdict) throw WrongAnswer(verdict.reason);
        reached.insert(std::move(answer.placement));
    }
    return {.counts = {{"all_solutions", total}, {"distinct", reached.size()}}};
}

}  // namespace

std::vector<Solver> measuring_solvers(const std::vector<Solver>& solvers) {
    std::vector<Solver> measuring{{"random-permutation",
                                   "measures its collisions and its fullest diagonal",
                                   measure_random_permutation, Solver::Role::measures}};
    for (const Solver& solver : solvers) {
        if (!contains(varied_names(), solver.name)) continue;
        measuring.push_back({"variety-" + solver.name,
                             "counts the different solutions of " + solver.name,
                             [solver](Trial& trial) { return measure_variety(solver, trial); },
                             Solver::Role::measures});
    }
    return measuring;
}

}  // namespace qs::compare
