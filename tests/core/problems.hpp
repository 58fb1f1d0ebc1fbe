// Seeded problems for the completion tests, and a brute force that shares nothing with the solvers.
#pragma once

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <vector>

#include <qs/core.hpp>

#include "core/completion/completion.hpp"
#include "core/completion/reduce.hpp"
#include "core/exact/exact.hpp"

namespace qs::test {

using Solutions = std::vector<Placement>;

inline bool allows(const Problem& problem, Index row, Index column) {
    for (const Square queen : problem.placed) {
        if (queen.row == row && queen.column != column) return false;
    }
    for (const Square square : problem.blocked) {
        if (square.row == row && square.column == column) return false;
    }
    const auto holds = [column](ColumnRange r) { return r.first <= column && column <= r.last; };
    for (const RowDomain& domain : problem.domains) {
        if (domain.row != row) continue;
        if (std::none_of(domain.columns.begin(), domain.columns.end(), holds)) return false;
    }
    for (const Diagonal diagonal : problem.excluded_diagonals) {
        const bool is_sum = diagonal.direction == Diagonal::Direction::sum;
        if (diagonal.index == (is_sum ? row + column : row + problem.n - 1 - column)) return false;
    }
    return true;
}

inline void extend(const std::vector<Placement>& allowed, Placement& queens, Solutions& found) {
    const std::size_t row = queens.size();
    if (row == allowed.size()) return found.push_back(queens);
    for (const Index column : allowed[row]) {
        bool attacked = false;
        for (std::size_t other = 0; other < row && !attacked; ++other) {
            const Index apart = std::max(column, queens[other]) - std::min(column, queens[other]);
            attacked = apart == 0 || apart == row - other;
        }
        if (attacked) continue;
        queens.push_back(column);
        extend(allowed, queens, found);
        queens.pop_back();
    }
}

// In ascending order.
inline Solutions brute_force(const Problem& problem) {
    std::vector<Placement> allowed(problem.n);
    for (Index row = 0; row < problem.n; ++row) {
        for (Index column = 0; column < problem.n; ++column) {
            if (allows(problem, row, column)) allowed[row].push_back(column);
        }
    }
    Placement queens;
    Solutions found;
    extend(allowed, queens, found);
    return found;
}

// Up to 10 rows, with every kind of entry, repeats and contradictions included.
inline Problem small_problem(Random& random) {
    const Index n = 1 + std::max(random.below(10), random.below(10));
    Problem problem{n};
    const auto square = [&] { return Square{random.below(n), random.below(n)}; };
    for (Index i = random.below(3); i > 0; --i) problem.placed.push_back(square());
    if (!problem.placed.empty() && random.below(4) == 0) {
        problem.placed.push_back(problem.placed.front());
    }
    for (Index i = random.below(2) * random.below(2 * n); i > 0; --i) {
        problem.blocked.push_back(square());
    }
    for (Index i = random.below(2) * random.below(4); i > 0; --i) {
        RowDomain domain{random.below(n)};
        for (Index ranges = 1 + random.below(4); ranges > 0; --ranges) {
            const Index first = random.below(n);
            domain.columns.push_back({first, first + random.below(n - first)});
        }
        problem.domains.push_back(domain);
    }
    for (Index i = random.below(2) * random.below(5); i > 0; --i) {
        problem.excluded_diagonals.push_back(
            {static_cast<Diagonal::Direction>(random.below(2)), random.below(2 * n - 1)});
    }
    return problem;
}

inline Placement some_solution(Index n, std::uint64_t seed) {
    return solve(n, {.algorithm = Algorithm::qs4, .seed = seed}).placement;
}

// Keeps all but `free_rows` queens of the solution, chosen at random.
inline Problem with_free_rows(const Placement& solution, Index free_rows, Random& random) {
    Problem problem{static_cast<Index>(solution.size())};
    for (Index row = 0; row < problem.n; ++row) {
        if (random.below(problem.n - row) < free_rows) {
            --free_rows;
        } else {
            problem.placed.push_back({row, solution[row]});
        }
    }
    return problem;
}

// Each row may take its column in the solution, and `others` random ones.
inline Problem with_few_columns(const Placement& solution, Index others, Random& random) {
    Problem problem{static_cast<Index>(solution.size())};
    for (Index row = 0; row < problem.n; ++row) {
        RowDomain domain{row, {{solution[row], solution[row]}}};
        for (Index i = 0; i < others; ++i) {
            const Index column = random.below(problem.n);
            domain.columns.push_back({column, column});
        }
        problem.domains.push_back(domain);
    }
    return problem;
}

// The problem must not be plainly unsolvable.
inline std::shared_ptr<const detail::OpenBoard> board_of(const Problem& problem) {
    return std::make_shared<const detail::OpenBoard>(
        without_pauses(detail::reduce(problem)).value());
}

// The first step that is neither running nor abandoned, or running once `ticks` are spent in all.
inline detail::Step run_until(detail::Method& method, const detail::Context& context,
                              std::uint64_t ticks) {
    while (context.ticks.spent() < ticks) {
        const detail::Step step = method.advance();
        if (step != detail::Step::running && step != detail::Step::abandoned) return step;
    }
    return detail::Step::running;
}

// The same for the exact search. Throws std::logic_error if it gives a wrong solution.
inline detail::Step run_exact(const Problem& problem, std::uint64_t ticks) {
    detail::Context context(1);
    const auto board = board_of(problem);
    const auto search = detail::make_exact(board, context);
    const detail::Step step = run_until(*search, context, ticks);
    if (step != detail::Step::solved) return step;
    const Verdict verdict = verify(problem, expand(problem, *board, search->take_solution()));
    if (!verdict) throw std::logic_error(verdict.reason);
    return step;
}

// In ascending order, repeats included.
inline Solutions all_solutions(const Problem& problem, Algorithm algorithm) {
    Solver solver(problem, {.algorithm = algorithm});
    Solutions found;
    for (Result result = solver.next(); result.status == Status::solved; result = solver.next()) {
        found.push_back(result.placement);
    }
    std::sort(found.begin(), found.end());
    return found;
}

}  // namespace qs::test
