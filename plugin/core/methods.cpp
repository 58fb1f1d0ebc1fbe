#include "core/methods.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include <qs/solve.hpp>

#include "core/base/tuning.hpp"
#include "core/classic/classic.hpp"
#include "core/completion/completion.hpp"
#include "core/completion/reduce.hpp"
#include "core/exact/exact.hpp"
#include "core/fallback.hpp"
#include "core/fast/fast.hpp"

namespace qs {
namespace detail {
namespace {

// What the options ask for, or Algorithm::automatic if they leave the choice to us. A start or
// repair of the user's needs QS4's other part to go with it, since `fast` has no such parts.
Algorithm algorithm_asked_for(const SolveOptions& options) {
    const Algorithm named = options.algorithm;
    if (named != Algorithm::automatic && named != Algorithm::fast && named != Algorithm::custom) {
        return named;
    }
    return options.start || options.repair ? Algorithm::qs4 : Algorithm::automatic;
}

Algorithm algorithm_for_empty_board(Index n, const SolveOptions& options) {
    const Algorithm asked_for = algorithm_asked_for(options);
    if (asked_for != Algorithm::automatic) return asked_for;
    // Swaps would move the suggested queens as readily as those that fill the gaps.
    if (has_gaps(options.warm_start, n)) return Algorithm::completion;
    return n >= fast_smallest_board && options.warm_start.empty() ? Algorithm::fast
                                                                  : Algorithm::qs4;
}

bool restricts_a_row(const OpenBoard& board) {
    const auto is_part = [&board](ColumnRange range) {
        return range.last - range.first < board.n - 1;
    };
    return board.has_domains() && (board.ranges.size() != board.size() ||
                                   std::any_of(board.ranges.begin(), board.ranges.end(), is_part));
}

// About how many bytes reduce(), the completion and exact searches and expand() need at their peak.
std::uint64_t completion_memory_needed(const Problem& problem) {
    const std::uint64_t n = problem.n;
    const std::uint64_t free_rows = n - std::min<std::uint64_t>(n, problem.placed.size());
    std::uint64_t ranges = problem.blocked.size();
    for (const RowDomain& domain : problem.domains) ranges += domain.columns.size() + 1;
    // For each row the solution, the bitsets and the holders of five lines; for each free row its
    // row, column, queen and count of ejections; for each range a forbidden and an allowed copy.
    const std::uint64_t restrictions = ranges == 0 ? 0 : 24 * n + 24 * ranges;
    // Only restrictions can make so many rows narrow that the exact search lists more than this.
    const std::uint64_t listed =
        std::min({free_rows * free_rows, tuning::most_listed_squares(free_rows),
                  tuning::most_listed_squares(0) + ranges});
    return 26 * n + 20 * free_rows + restrictions + bytes_per_listed_square * listed;
}

}  // namespace

void validate(const SolveOptions& options, Index rows, bool empty_board) {
    validate(options.constants);
    if (options.threads == 0) throw std::invalid_argument("a search needs at least one thread");
    if (!options.warm_start.empty() && options.warm_start.size() != rows) {
        throw std::invalid_argument("the warm start has " +
                                    std::to_string(options.warm_start.size()) +
                                    " rows, but the board has " + std::to_string(rows));
    }
    if (options.algorithm == Algorithm::custom && !options.start && !options.repair) {
        throw std::invalid_argument("the algorithm `custom` needs a start or a repair of your own");
    }
    if (options.algorithm == Algorithm::construct && !empty_board) {
        throw std::invalid_argument("the closed form (`construct`) solves only an empty board");
    }
}

std::unique_ptr<Method> make_local_search(Index n, const SolveOptions& options, Context& context) {
    validate(options, n, true);
    switch (const Algorithm algorithm = algorithm_for_empty_board(n, options)) {
        case Algorithm::fast:
            return make_fast(n, options, context);
        case Algorithm::construct:
            return make_closed_form(n, context);
        case Algorithm::completion:
            return make_completion_search(std::make_shared<const OpenBoard>(empty_open_board(n)),
                                          options, context);
        default:
            return make_classic(n, algorithm, options, context);
    }
}

// The classic algorithms know nothing of row domains, and swaps get stuck where few squares are
// open. In both cases the completion search takes over, under its own name.
std::unique_ptr<Method> make_local_search(const std::shared_ptr<const OpenBoard>& board,
                                          const SolveOptions& options, Context& context) {
    validate(options, board->size(), false);
    std::unique_ptr<Method> completion = make_completion_searches(board, options, context);
    const Algorithm algorithm = algorithm_asked_for(options);
    if (algorithm == Algorithm::automatic || algorithm == Algorithm::completion ||
        restricts_a_row(*board) || board->size() == 0) {
        return completion;
    }
    // Each permutation clears all the board's diagonals, however few rows are free.
    const std::uint64_t attempts =
        std::min<std::uint64_t>(100, tuning::fruitless_permutations(board->n) / 2);
    return std::make_unique<Fallback>(make_classic(board, algorithm, options, context),
                                      std::move(completion), attempts);
}

}  // namespace detail

std::uint64_t memory_needed(const Problem& problem, const SolveOptions& options) {
    const Index n = problem.n;
    const bool empty_board = detail::is_empty_board(problem);
    detail::validate(problem);
    detail::validate(options, n, empty_board);
    const Algorithm algorithm = detail::algorithm_for_empty_board(n, options);
    if (!empty_board || algorithm == Algorithm::exact || algorithm == Algorithm::completion) {
        return detail::completion_memory_needed(problem);
    }
    if (algorithm == Algorithm::fast) return detail::fast_memory_needed(n, options.threads);
    if (algorithm == Algorithm::construct) return std::uint64_t{n} * sizeof(Index);
    return detail::classic_memory_needed(n, algorithm, options);
}

}  // namespace qs
