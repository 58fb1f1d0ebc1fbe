#include "engine/read/styles.hpp"

#include <algorithm>
#include <memory>
#include <numeric>
#include <set>

#include <boost/test/unit_test.hpp>
#include <gecode/search.hh>

#include <qs/constraints.hpp>

namespace recognition_test {

using namespace Gecode;

namespace {

void post_pair(Space& home, Style style, const IntVar& x, const IntVar& y, int i, int j,
               IntPropLevel level) {
    if (style == Style::pairwise) rel(home, x, IRT_NQ, y, level);
    if (style == Style::absolute) {
        rel(home, abs(x - y) != std::abs(i - j), level);
    } else if (style == Style::helper_pairs) {
        rel(home, expr(home, x + i, level), IRT_NQ, expr(home, y + j, level));
        rel(home, expr(home, i - x, level), IRT_NQ, expr(home, j - y, level));
    } else {
        rel(home, x + i != y + j, level);
        rel(home, x - i != y - j, level);
    }
}

void post_dual(Sandbox& home, bool split, IntPropLevel level) {
    const int n = home.q.size();
    const int base = home.q[0].min();
    IntVarArgs columns;
    for (const IntVar& queen : home.q) columns << (base < 0 ? expr(home, queen - base) : queen);
    const IntVarArgs rows(home, n, 1, n);
    channel(home, columns, std::max(base, 0), rows, 1, level);
    distinct(home, IntArgs::create(n, 0, 1), home.q, level);
    distinct(home, IntArgs::create(n, 0, -1), rows, level);
    if (split) return;
    distinct(home, IntArgs::create(n, 0, -1), home.q, level);
    distinct(home, IntArgs::create(n, 0, 1), rows, level);
}

void post_sum(Sandbox& home, const std::vector<int>& cells, IntRelType relation, int value,
              IntPropLevel level) {
    IntVarArgs numbers;
    BoolVarArgs flags;
    for (const int cell : cells) {
        if (home.flags.size() > 0) {
            flags << home.flags[cell];
        } else {
            numbers << home.numbers[cell];
        }
    }
    if (flags.size() > 0) linear(home, flags, relation, value, level);
    if (numbers.size() > 0) linear(home, numbers, relation, value, level);
}

using Solutions = std::set<qs::Placement>;

void extend(const RecognisedBoard& board, qs::Placement& columns, Solutions& solutions) {
    const auto slot = static_cast<Index>(columns.size());
    if (slot == board.size) {
        solutions.insert(columns);
        return;
    }
    const auto row = [&](Index of) { return board.open ? board.open->rows[of] : of; };
    for (Index i = 0; i < board.size; ++i) {
        const Index column = board.open ? board.open->columns[i] : i;
        bool free = !board.open || board.open->open(slot, column);
        for (Index other = 0; free && other < slot; ++other) {
            const Index gap = row(slot) - row(other);
            free = column != columns[other] && column != columns[other] + gap &&
                   column + gap != columns[other];
        }
        if (!free) continue;
        columns.push_back(column);
        extend(board, columns, solutions);
        columns.pop_back();
    }
}

qs::Placement columns_in(const Sandbox& solution, const RecognisedBoard& board) {
    qs::Placement columns;
    int number = 0;
    int flag = 0;
    for (Index slot = 0; slot < board.queens.size(); ++slot) {
        const int offset = board.offsets[board.offsets.size() == 1 ? 0 : slot];
        columns.push_back(static_cast<Index>(solution.numbers[number++].val() - offset));
    }
    for (const auto& row : board.cells) {
        for (const RecognisedBoard::Cell& cell : row) {
            const int value =
                cell.is_number() ? solution.numbers[number++].val() : solution.flags[flag++].val();
            if (value == 1) columns.push_back(cell.column);
        }
    }
    return columns;
}

Solutions model_solutions(Sandbox& model, const RecognisedBoard& board) {
    IntVarArgs numbers;
    BoolVarArgs flags;
    for (const Int::IntView queen : board.queens) numbers << IntVar(queen);
    for (const auto& row : board.cells) {
        for (const RecognisedBoard::Cell& cell : row) {
            if (cell.is_number()) numbers << IntVar(cell.number);
            if (!cell.is_number()) flags << BoolVar(cell.view);
        }
    }
    model.numbers = IntVarArray(model, numbers);
    model.flags = BoolVarArray(model, flags);
    Solutions solutions;
    DFS<Sandbox> search(&model);
    while (const std::unique_ptr<Sandbox> solution{search.next()}) {
        solutions.insert(columns_in(*solution, board));
    }
    return solutions;
}

}  // namespace

std::ostream& operator<<(std::ostream& out, Style style) { return out << static_cast<int>(style); }

std::vector<int> row_order(int n, qs::Random* random) {
    std::vector<int> order(n);
    std::iota(order.begin(), order.end(), 0);
    for (int i = 1; random != nullptr && i < n; ++i) {
        std::swap(order[i], order[random->below(i + 1)]);
    }
    return order;
}

void post_style(Sandbox& home, Style style, IntPropLevel level, const std::vector<int>& order) {
    if (style == Style::lean) return qs::queens(home, home.q);
    if (style == Style::dual || style == Style::split_dual) {
        return post_dual(home, style == Style::split_dual, level);
    }
    IntVarArgs q;
    for (const int row : order) q << home.q[row];
    if (style == Style::distinct) {
        IntArgs down;
        for (const int row : order) down << 7 - row;
        distinct(home, IntArgs(order), q, level);
        distinct(home, down, q, level);
    } else if (style == Style::helpers || style == Style::mirrored_helpers) {
        IntVarArgs up;
        IntVarArgs down;
        for (const int row : order) {
            const IntVar queen = home.q[row];
            up << expr(home, queen + row, level);
            down << expr(home, style == Style::helpers ? queen - row : row - queen, level);
        }
        distinct(home, up, level);
        distinct(home, down, level);
    } else {
        for (int a = 0; a < q.size(); ++a) {
            for (int b = a + 1; b < q.size(); ++b) {
                post_pair(home, style, q[a], q[b], order[a], order[b], level);
            }
        }
    }
    if (style != Style::pairwise) distinct(home, q, level);
}

void post_matrix(Sandbox& home, int n, Cells cells, Sums sums, IntPropLevel level,
                 qs::Random* random) {
    if (cells != Cells::numbers) home.flags = BoolVarArray(home, n * n, 0, 1);
    if (cells != Cells::flags) home.numbers = IntVarArray(home, n * n, 0, 1);
    for (int i = 0; cells == Cells::twins && i < n * n; ++i) {
        channel(home, home.flags[i], home.numbers[i]);
    }
    const std::vector<int> all = row_order(n * n, random);
    std::vector<std::vector<int>> lines(6 * std::size_t(n));
    for (const int cell : all) {
        const int row = cell / n;
        const int column = cell % n;
        for (const int line : {row, n + column, 2 * n + row + column, 5 * n + row - column}) {
            lines[line].push_back(cell);
        }
    }
    const int exact = sums == Sums::exact_lines ? 2 * n : sums == Sums::exact_rows ? n : 0;
    for (const int line : row_order(6 * n, random)) {
        post_sum(home, lines[line], line < exact ? IRT_EQ : IRT_LQ, 1, level);
    }
    if (sums == Sums::total) post_sum(home, all, IRT_EQ, n, level);
    if (cells == Cells::flags) branch(home, home.flags, BOOL_VAR_NONE(), BOOL_VAL_MAX());
    if (cells != Cells::flags) branch(home, home.numbers, INT_VAR_NONE(), INT_VAL_MAX());
}

RecognisedBoard expect_board(Space& space, const qs::EngineOptions& options) {
    BOOST_REQUIRE(space.status() != SS_FAILED);
    auto outcome = qs::engine::recognise(space, options).board;
    if (const auto* miss = std::get_if<qs::engine::Unrecognised>(&outcome))
        BOOST_FAIL(miss->reason);
    return std::get<RecognisedBoard>(std::move(outcome));
}

std::string expect_reason(Space& space, const qs::EngineOptions& options) {
    BOOST_REQUIRE(space.status() != SS_FAILED);
    const auto outcome = qs::engine::recognise(space, options).board;
    if (const auto* board = std::get_if<RecognisedBoard>(&outcome)) BOOST_FAIL(board->form);
    return std::get<qs::engine::Unrecognised>(outcome).reason;
}

std::size_t check_solutions(Sandbox& model, const RecognisedBoard& board) {
    Solutions of_board;
    qs::Placement columns;
    extend(board, columns, of_board);
    const Solutions of_model = model_solutions(model, board);
    BOOST_TEST(std::includes(of_board.begin(), of_board.end(), of_model.begin(), of_model.end()));
    if (board.constrained_slots.empty()) BOOST_TEST(of_board.size() == of_model.size());
    return of_board.size();
}

}  // namespace recognition_test
