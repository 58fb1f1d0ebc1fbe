#include "compare/experiments/instances.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include <qs/random.hpp>

#include "core/base/lines.hpp"
#include "models/side_constrained.hpp"
#include "models/weighted.hpp"

namespace qs::compare {
namespace {

// Apart from the solvers' stream, so that a search with the run's seed retraces nothing, and apart
// from that of any other size or parameter.
Random instance_random(const Run& run) {
    return Random(Random(run.seed).next() ^ (std::uint64_t{run.n} << 32U | run.parameter));
}

// The numbers below `count`, of which the first `drawn` are a random choice in a random order.
std::vector<Index> drawn_first(Index count, Index drawn, Random& random) {
    std::vector<Index> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    for (Index place = 0; place < drawn; ++place) {
        std::swap(numbers[place], numbers[place + random.below(count - place)]);
    }
    return numbers;
}

// Fewer than `wanted` if they come to attack every square.
std::vector<Square> scatter_queens(Index n, Index wanted, Random& random) {
    std::vector<bool> rows(n);
    detail::TakenLines lines{n};
    std::vector<Square> queens;
    // A square that is attacked stays so, and one pass in a random order is enough.
    for (const Index number : drawn_first(n * n, n * n, random)) {
        if (queens.size() == wanted) break;
        const Square square{number / n, number % n};
        if (rows[square.row] || !lines.open(square)) continue;
        rows[square.row] = true;
        lines.take(square);
        queens.push_back(square);
    }
    return queens;
}

void require_countable_squares(Index n) {
    if (n > 65'535) throw Error("it has too many squares");
}

}  // namespace

Instance empty_board(const Run& run) {
    return {.problem = {.n = run.n}, .has_solution = run.n != 2 && run.n != 3};
}

Instance opened_board(const Run& run) {
    const Index n = run.n;
    if (n < 4) return empty_board(run);
    const auto turn = static_cast<Index>((run.seed - 1) % n);
    const auto round = static_cast<Index>((run.seed - 1) / n % (n - 3));
    Random of_size(n);
    const Index first = drawn_first(n, turn + 1, of_size)[turn];
    Random of_column(std::uint64_t{n} << 32U | first);
    const Index beyond = drawn_first(n - 3, round + 1, of_column)[round];
    return {.problem = {.n = n, .placed = {{0, first}, {1, (first + 2 + beyond) % n}}}};
}

Instance half_solved_board(const Run& run) {
    Instance instance = empty_board(run);
    if (!instance.has_solution) return instance;
    Random random = instance_random(run);
    const Placement solution = solve(run.n, {.seed = random.next()}).placement;
    const std::vector<Index> rows = drawn_first(run.n, run.n / 2, random);
    for (Index given = 0; given < run.n / 2; ++given) {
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

Instance critically_blocked_board(const Run& run) {
    const Index n = run.n;
    require_countable_squares(n);
    // Fitted to where the exact search finds half of the boards solvable.
    const auto open = static_cast<Index>(std::min<double>(n, 3 + 1.08 * std::log(n)) * n);
    Random random = instance_random(run);
    Instance instance{.problem = {.n = n}};
    const std::vector<Index> squares = drawn_first(n * n, open, random);
    for (Index place = open; place < n * n; ++place) {
        instance.problem.blocked.push_back({squares[place] / n, squares[place] % n});
    }
    return instance;
}

Instance random_completion(const Run& run) {
    require_countable_squares(run.n);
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
    const models::Weights weights = models::random_weights(static_cast<int>(run.n), seed);
    instance.cost = std::bind_front(models::weight_of, weights);
    instance.tables["weights"] = weights;
    return instance;
}

Instance weighted_board(const Run& run) {
    return board_with_weights(run, instance_random(run).next());
}

MakeInstance family_instance(models::Family family, std::vector<Index> solvable) {
    return [family, solvable = std::move(solvable)](const Run& run) {
        const auto fault = [family, n = run.n](const Placement& values) {
            return solves(family, n, values) ? "" : "it breaks a constraint of the model";
        };
        return Instance{.has_solution = std::ranges::count(solvable, run.n) > 0,
                        .further_fault = fault,
                        .model = std::string(name(family))};
    };
}

Instance assignment_instance(const Run& run) {
    const models::Facilities facilities = models::random_facilities(static_cast<int>(run.n), 1);
    return {.has_solution = true,
            .cost = std::bind_front(models::traffic_of, facilities),
            .model = "assignment",
            .tables = {{"flows", facilities.flows}, {"distances", facilities.distances}}};
}

Instance salesman_instance(const Run& run) {
    const models::Weights distances = models::random_cities(static_cast<int>(run.n), 1);
    return {.has_solution = true,
            .cost = std::bind_front(models::length_of, distances),
            .model = "salesman",
            .tables = {{"distances", distances}}};
}

}  // namespace qs::compare
