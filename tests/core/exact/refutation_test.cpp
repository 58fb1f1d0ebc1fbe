// The quick proofs that a board has no solution: they must find what is hopeless, and nothing else.
#include <boost/test/unit_test.hpp>

#include "core/exact/tiers.hpp"
#include "core/exact/unlisted_matching.hpp"
#include "core/problems.hpp"

namespace qs::test {
namespace {

using detail::Step;

// Kuhn's algorithm, written plainly.
bool find_column_for(Index slot, const detail::OpenBoard& board, std::vector<Index>& slot_of,
                     std::vector<bool>& visited) {
    for (const Index column : board.columns) {
        if (visited[column] || !board.open(slot, column)) continue;
        visited[column] = true;
        if (slot_of[column] == detail::no_index ||
            find_column_for(slot_of[column], board, slot_of, visited)) {
            slot_of[column] = slot;
            return true;
        }
    }
    return false;
}

bool has_perfect_matching(const detail::OpenBoard& board) {
    std::vector<Index> slot_of(board.n, detail::no_index);
    for (Index slot = 0; slot < board.size(); ++slot) {
        std::vector<bool> visited(board.n);
        if (!find_column_for(slot, board, slot_of, visited)) return false;
    }
    return true;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(refutation)

BOOST_AUTO_TEST_CASE(the_unlisted_matching_agrees_with_a_plain_one) {
    Random random(1);
    int perfect = 0;
    for (int round = 0; round < 500; ++round) {
        const Index n = 10 + random.below(80);
        Problem problem = with_few_columns(some_solution(n, round), 3 + random.below(5), random);
        for (RowDomain& domain : problem.domains) domain.columns[0] = domain.columns[1];
        const auto board = board_of(problem);
        detail::Context context(1);
        detail::UnlistedMatching matching(*board, {*board, context.ticks}, board->rows, context);
        while (!matching.perfect() && matching.step()) {
        }
        BOOST_REQUIRE_EQUAL(matching.perfect(), has_perfect_matching(*board));
        perfect += matching.perfect() ? 1 : 0;
    }
    BOOST_TEST(perfect > 100);
    BOOST_TEST(perfect < 400);
}

BOOST_AUTO_TEST_CASE(hopeless_boards_are_refuted_without_search) {
    for (const Index n : {60, 300, 20'000}) {
        BOOST_TEST_INFO_SCOPE("n = " << n);
        Problem empty_column{n};
        Problem crowded_columns{n};
        Problem even_sums{n};
        for (Index row = 0; row < n; ++row) {
            empty_column.blocked.push_back({row, n / 3});
            if (row % 3 == 0) crowded_columns.domains.push_back({row, {{1, (n - 1) / 3}}});
            if (row > 0) even_sums.excluded_diagonals.push_back({.index = 2 * row - 1});
        }
        const Problem empty_row{.n = n, .placed = {{0, 0}}, .domains = {{5, {{0, 0}, {5, 5}}}}};
        const Problem clash{.n = n, .domains = {{n - 9, {{4, 4}}}, {n - 7, {{6, 6}}}}};
        for (const Problem& problem :
             {empty_column, crowded_columns, even_sums, empty_row, clash}) {
            BOOST_CHECK(run_exact(problem, 5'000'000) == Step::exhausted);
        }
    }
}

BOOST_AUTO_TEST_CASE(diagonal_bounds_admit_a_board_with_just_enough_diagonals) {
    for (const Index n : {1, 4, 9, 50}) {
        const Placement solution = some_solution(n, 1);
        detail::OpenBoard board = detail::empty_open_board(n);
        for (std::uint64_t diagonal = 0; diagonal < detail::diagonal_count(n); ++diagonal) {
            board.closed_sums.set(diagonal);
            board.closed_differences.set(diagonal);
        }
        for (Index row = 0; row < n; ++row) {
            board.closed_sums.reset(detail::sum_of(row, solution[row]));
            board.closed_differences.reset(detail::difference_of(n, row, solution[row]));
        }
        BOOST_TEST(diagonals_can_suffice(board));
        board.closed_sums.set(solution[0]);
        BOOST_TEST(!diagonals_can_suffice(board));
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::test
