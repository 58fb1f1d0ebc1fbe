#include "compare/experiments/instances.hpp"

#include <numeric>
#include <utility>

#include <qs/random.hpp>

#include "models/side_constrained.hpp"
#include "models/weighted.hpp"

namespace qs::compare {
namespace {

// Apart from the solvers' stream, so that a search with the run's seed retraces nothing, and apart
// from that of any other size or parameter.
Random instance_random(const Run& run) {
    return Random(Random(run.seed).next() ^ (std::uint64_t{run.n} << 32U | run.parameter));
}

// Fewer than `wanted` if they come to attack every square.
std::vector<Square> scatter_queens(Index n, Index wanted, Random& random) {
    std::vector<Square> open;
    for (Index row = 0; row < n; ++row) {
        for (Index column = 0; column < n; ++column) open.push_back({row, column});
    }
    std::vector<Square> queens;
    while (queens.size() < wanted && !open.empty()) {
        const Square queen = open[random.below(static_cast<std::uint32_t>(open.size()))];
        queens.push_back(queen);
        std::erase_if(open, [&](Square square) { return attack_each_other(queen, square); });
    }
    return queens;
}

}  // namespace

Instance empty_board(const Run& run) {
    return {.problem = {.n = run.n}, .has_solution = run.n != 2 && run.n != 3};
}

Instance half_solved_board(const Run& run) {
    Instance instance = empty_board(run);
    if (!instance.has_solution) return instance;
    Random random = instance_random(run);
    const Placement solution = solve(run.n, {.seed = random.next()}).placement;
    std::vector<Index> rows(run.n);
    std::iota(rows.begin(), rows.end(), 0);
    for (Index given = 0; given < run.n / 2; ++given) {
        std::swap(rows[given], rows[given + random.below(run.n - given)]);
        instance.problem.placed.push_back({rows[given], solution[rows[given]]});
    }
    return instance;
}

Instance blocked_board(const Run& run) {
    Instance instance{.problem = {.n = run.n}};
    Random random = instance_random(run);
    for (Index row = 0; row < run.n; ++row) {
        for (Index column = 0; column < run.n; ++column) {
            if (random.below(4) == 0) instance.problem.blocked.push_back({row, column});
        }
    }
    return instance;
}

Instance random_completion(const Run& run) {
    const Index wanted = run.n - std::min(run.n, run.parameter);
    Instance instance{.problem = {.n = run.n}};
    Random random = instance_random(run);
    while (instance.problem.placed.size() < wanted) {
        instance.problem.placed = scatter_queens(run.n, wanted, random);
    }
    return instance;
}

Instance side_constrained_board(const Run& run) {
    const auto given = std::make_shared<const models::SideConstrainedInstance>(
        models::side_constrained_instance(static_cast<int>(run.n), run.seed));
    const auto further_fault = [given](const Placement& placement) -> std::string {
        for (const models::SideConstraint& constraint : given->constraints) {
            if (constraint.holds_in(placement)) continue;
            return "it breaks the side constraint on row " + std::to_string(constraint.rows[0]);
        }
        return "";
    };
    return {.problem = {.n = run.n, .placed = given->pins},
            .has_solution = true,
            .side_constraints = given,
            .further_fault = further_fault,
            .witness = given->witness};
}

Instance board_with_weights(const Run& run, std::uint64_t seed) {
    Instance instance = empty_board(run);
    instance.weights = models::random_weights(static_cast<int>(run.n), seed);
    instance.cost = std::bind_front(models::weight_of, instance.weights);
    return instance;
}

Instance weighted_board(const Run& run) {
    return board_with_weights(run, instance_random(run).next());
}

}  // namespace qs::compare
