#include <boost/test/unit_test.hpp>

#include <qs/solve.hpp>

#include "engine/read/styles.hpp"

namespace recognition_test {
namespace {

using namespace Gecode;
using Slots = std::vector<Index>;

constexpr IntPropLevel levels[] = {IPL_DEF, IPL_VAL, IPL_BND, IPL_DOM};

void branch_on_rows(Sandbox& model) { branch(model, model.q, INT_VAR_SIZE_MIN(), INT_VAL_MIN()); }

void post_plainly(Sandbox& model, Style style = Style::distinct, IntPropLevel level = IPL_DEF) {
    post_style(model, style, level, row_order(model.q.size(), nullptr));
    branch_on_rows(model);
}

qs::EngineOptions naming_q() {
    return {.queens = [](Space& space) { return IntVarArgs(static_cast<Sandbox&>(space).q); }};
}

bool mentions(const std::string& text, const char* part) {
    return text.find(part) != std::string::npos;
}

// A clause for each pair of cells that clash but the one forgotten, and a demand for a queen on no
// line, on the rows, or on the rows and the columns.
void post_clauses(Sandbox& model, int n, int directions, qs::Random* random,
                  std::pair<int, int> forgotten = {}) {
    model.flags = BoolVarArray(model, n * n, 0, 1);
    for (const int pair : row_order(n * n * n * n, random)) {
        const int a = pair / (n * n);
        const int b = pair % (n * n);
        const int rows = b / n - a / n;
        const int columns = std::abs(b % n - a % n);
        if (a < b && (rows == 0 || columns == 0 || rows == columns) &&
            std::pair(a, b) != forgotten) {
            rel(model, !model.flags[a] || !model.flags[b]);
        }
    }
    for (int line = 0; line < n; ++line) {
        if (directions > 0) rel(model, BOT_OR, model.flags.slice(line * n, 1, n), 1);
        if (directions > 1) rel(model, BOT_OR, model.flags.slice(line, n, n), 1);
    }
    branch(model, model.flags, BOOL_VAR_NONE(), BOOL_VAL_MAX());
}

// Pins, blocked squares and a side constraint or two, all at random.
void restrict_at_random(Sandbox& model, int base, qs::Random& random) {
    const auto n = static_cast<Index>(model.q.size());
    const auto queen = [&] { return model.q[static_cast<int>(random.below(n))]; };
    const auto value = [&] { return base + static_cast<int>(random.below(n)); };
    for (Index count = random.below(n); count > 0; --count) {
        const IntVar x = queen();
        const IntVar y = queen();
        const int v = value();
        switch (random.below(12)) {
            case 0:
            case 1:
                rel(model, x == v);
                break;
            case 2:
                rel(model, x - y == v - base);
                break;
            case 3:
                rel(model, x + y != 2 * v);
                break;
            case 4:
                rel(model, abs(x - y) != v - base);
                break;
            case 5:
                rel(model, x - y != v - base);
                break;
            default:
                rel(model, x != v);
        }
    }
}

}  // namespace

BOOST_AUTO_TEST_SUITE(forms)

BOOST_AUTO_TEST_CASE(an_empty_board_keeps_the_rows_and_columns_of_the_model) {
    for (const Style style : all_styles) {
        for (const IntPropLevel level : levels) {
            for (const int base : {0, 1, 1000}) {
                BOOST_TEST_INFO_SCOPE("style " << style << ", level " << level << ", base "
                                               << base);
                Sandbox model(6, base);
                post_plainly(model, style, level);
                const auto propagators = (model.status(), PropagatorGroup::all.size(model));
                const RecognisedBoard board = expect_board(model);
                BOOST_TEST((board.implied && !board.open && board.constrained_slots.empty()));
                BOOST_TEST(board.board_propagators.size() == propagators);
                BOOST_TEST(board.offsets == std::vector{base});
                for (int row = 0; row < 6; ++row) {
                    BOOST_TEST(board.queens.at(row).varimp() == model.q[row].varimp());
                }
                BOOST_TEST(check_solutions(model, board) == 4U);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(pins_become_closed_lines_in_any_order_and_after_cloning) {
    qs::Random random(1);
    const qs::Placement solution = qs::solve(12).placement;
    for (const Style style : all_styles) {
        for (const IntPropLevel level : levels) {
            BOOST_TEST_INFO_SCOPE("style " << style << ", level " << level);
            Sandbox original(12, 1);
            post_style(original, style, level, row_order(12, &random));
            branch_on_rows(original);
            for (const int row : {0, 5}) rel(original, original.q[row] == 1 + int(solution[row]));
            BOOST_REQUIRE(original.status() == SS_BRANCH);
            const std::unique_ptr<Sandbox> model(static_cast<Sandbox*>(original.clone()));
            const RecognisedBoard board = expect_board(*model);
            BOOST_REQUIRE(board.open);
            BOOST_TEST(board.size == 10U);
            BOOST_TEST(!board.open->has_domains());
            BOOST_TEST(board.constrained_slots.empty());
            BOOST_TEST(check_solutions(*model, board) > 0U);
        }
    }
}

BOOST_AUTO_TEST_CASE(random_models_have_the_solutions_of_their_boards) {
    qs::Random random(2);
    int open = 0;
    int recognised = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        BOOST_TEST_INFO_SCOPE("trial " << trial);
        const int n = 2 + static_cast<int>(random.below(7));
        const int base = static_cast<int>(random.below(5)) - 2;
        Sandbox model(n, base);
        post_style(model, all_styles[trial % std::size(all_styles)], levels[random.below(4)],
                   row_order(n, &random));
        restrict_at_random(model, base, random);
        branch_on_rows(model);
        if (model.status() != SS_BRANCH) continue;
        // With two or three open queens, helpers and queens look alike, and DFS is as good.
        const auto is_open = [](const IntVar& queen) { return !queen.assigned(); };
        const int counts = std::count_if(model.q.begin(), model.q.end(), is_open) >= 4 ? 1 : 0;
        open += counts;
        const auto outcome =
            qs::engine::recognise(model, trial % 7 ? qs::EngineOptions{} : naming_q()).board;
        const auto* board = std::get_if<RecognisedBoard>(&outcome);
        if (board == nullptr || !board->implied) continue;
        recognised += counts;
        check_solutions(model, *board);
    }
    BOOST_TEST(open > 1000);
    BOOST_TEST(recognised > open * 99 / 100);
}

BOOST_AUTO_TEST_CASE(side_constraints_mark_their_slots_and_stay_out_of_the_board) {
    for (const Style style : all_styles) {
        BOOST_TEST_INFO_SCOPE("style " << style);
        Sandbox model(9, 0);
        post_plainly(model, style);
        PropagatorGroup side;
        rel(model(side), model.q[1] + model.q[2] == 8);
        rel(model(side), abs(model.q[4] - model.q[7]) != 5);
        distinct(model(side), IntVarArgs(model, 12, 0, 20));
        branch(model, model.q, INT_VAR_ACTION_MAX(), INT_VAL_MIN());
        branch(model, model.q, INT_VAR_CHB_MAX(), INT_VAL_MIN());
        const RecognisedBoard board = expect_board(model);
        BOOST_TEST(board.constrained_slots == (Slots{1, 2, 4, 7}));
        const auto& own = board.board_propagators;
        for (Propagators each(model, side); each(); ++each) {
            BOOST_TEST(!std::binary_search(own.begin(), own.end(), each.propagator().id()));
        }
        BOOST_TEST(check_solutions(model, board) == 352U);
    }
}

BOOST_AUTO_TEST_CASE(a_link_that_a_side_constraint_reads_is_not_the_boards) {
    Sandbox model(8, 0);
    post_plainly(model);
    const IntVar shifted = expr(model, model.q[3] + 5);
    rel(model, shifted, IRT_LE, IntVar(model, 0, 20));
    expr(model, model.q[4] + 5);
    const RecognisedBoard board = expect_board(model);
    BOOST_TEST(board.constrained_slots == Slots{3});
    BOOST_TEST(board.board_propagators.size() == 4U);
}

BOOST_AUTO_TEST_CASE(each_queen_may_have_its_own_base) {
    Sandbox model;
    IntVarArgs sums;
    for (int row = 0; row < 8; ++row) sums << IntVar(model, row, row + 7);
    distinct(model, sums);
    distinct(model, IntArgs::create(8, 0, -1), sums);
    distinct(model, IntArgs::create(8, 0, -2), sums);
    branch(model, sums, INT_VAR_NONE(), INT_VAL_MIN());
    const RecognisedBoard board = expect_board(model);
    BOOST_TEST(board.offsets == row_order(8, nullptr));
    BOOST_TEST(check_solutions(model, board) == 92U);
}

BOOST_AUTO_TEST_CASE(a_column_that_no_queen_can_take_leaves_an_unsolvable_board) {
    Sandbox model(8, 0);
    post_plainly(model);
    rel(model, model.q, IRT_NQ, 3);
    const RecognisedBoard board = expect_board(model);
    BOOST_TEST(board.open->columns.size() == 8U);
    BOOST_TEST(check_solutions(model, board) == 0U);
}

BOOST_AUTO_TEST_CASE(matrices_are_found_in_any_order_and_with_pins) {
    qs::Random random(3);
    const qs::Placement solution = qs::solve(10).placement;
    for (const Cells cells : {Cells::flags, Cells::numbers, Cells::twins}) {
        for (const Sums sums : {Sums::exact_lines, Sums::exact_rows, Sums::total}) {
            for (const IntPropLevel level : {IPL_DEF, IPL_BND}) {
                BOOST_TEST_INFO_SCOPE(int(cells) << ", sums " << int(sums) << ", level " << level);
                Sandbox empty;
                post_matrix(empty, 6, cells, sums, level, nullptr);
                const RecognisedBoard plain = expect_board(empty);
                BOOST_TEST((!plain.open && plain.constrained_slots.empty()));
                BOOST_TEST((cells == Cells::numbers
                                ? plain.cells[1][2].number.varimp() == empty.numbers[8].varimp()
                                : plain.cells[1][2].view.varimp() == empty.flags[8].varimp()));
                BOOST_TEST(check_solutions(empty, plain) == 4U);

                Sandbox pinned;
                post_matrix(pinned, 10, cells, sums, level, &random);
                for (const int row : {3, 9}) {
                    const int cell = 10 * row + static_cast<int>(solution[row]);
                    if (cells == Cells::flags) rel(pinned, pinned.flags[cell] == 1);
                    if (cells != Cells::flags) rel(pinned, pinned.numbers[cell] == 1);
                }
                const RecognisedBoard board = expect_board(pinned);
                BOOST_TEST(board.constrained_slots.empty());
                BOOST_TEST(check_solutions(pinned, board) > 0U);
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(a_matrix_may_be_stated_as_clauses_if_none_is_missing) {
    qs::Random random(4);
    for (const int lines : {1, 2}) {
        Sandbox empty;
        post_clauses(empty, 8, lines, nullptr);
        const RecognisedBoard plain = expect_board(empty);
        BOOST_TEST((plain.implied && !plain.open && plain.constrained_slots.empty()));
        BOOST_TEST(plain.cells[1][2].view.varimp() == empty.flags[10].varimp());
        BOOST_TEST(check_solutions(empty, plain) == 92U);

        Sandbox pinned;
        post_clauses(pinned, 11, lines, &random);
        rel(pinned, pinned.flags[25] == 1);
        const RecognisedBoard board = expect_board(pinned);
        BOOST_TEST(board.constrained_slots.empty());
        BOOST_TEST(check_solutions(pinned, board) > 0U);
    }
    Sandbox lax;
    post_clauses(lax, 8, 2, nullptr, {9, 27});
    BOOST_TEST(mentions(expect_reason(lax), "share a line"));
    Sandbox undemanding;
    post_clauses(undemanding, 8, 0, nullptr);
    BOOST_TEST(mentions(expect_reason(undemanding), "demand"));
}

BOOST_AUTO_TEST_CASE(named_queens_fix_the_rows_and_prove_nothing_alone) {
    Sandbox known(8, 1);
    post_plainly(known, Style::pairwise);
    rel(known, known.q[0] == 1);
    const RecognisedBoard confirmed = expect_board(known, naming_q());
    BOOST_TEST((confirmed.implied && confirmed.open->n == 8 && confirmed.open->rows[0] == 1));
    BOOST_TEST(check_solutions(known, confirmed) == 4U);

    Sandbox hidden(8, 1);
    for (int i = 0; i < 8; ++i) {
        for (int j = 0; j < i; ++j)
            rel(hidden, sqr(hidden.q[i] - hidden.q[j]) != (i - j) * (i - j));
    }
    distinct(hidden, hidden.q);
    branch_on_rows(hidden);
    BOOST_TEST(mentions(expect_reason(hidden), "EngineOptions::queens"));
    const RecognisedBoard named = expect_board(hidden, naming_q());
    BOOST_TEST((!named.implied && !named.open));
    BOOST_TEST(check_solutions(hidden, named) == 92U);
}

BOOST_AUTO_TEST_CASE(a_named_queen_that_attacks_nobody_in_the_model_voids_the_proof) {
    Sandbox model(8, 0);
    rel(model, model.q[0] == 0);
    const IntVarArgs rest = model.q.slice(1);
    dom(model, rest, 1, 7);
    for (const int slope : {0, 1, -1}) distinct(model, IntArgs::create(7, 0, slope), rest);
    branch_on_rows(model);
    BOOST_TEST(!expect_board(model, naming_q()).implied);
}

BOOST_AUTO_TEST_CASE(suggestions_for_queens_become_a_warm_start) {
    Sandbox model(6, 1);
    post_plainly(model);
    const auto suggestions = [](Space& space) -> std::vector<qs::Suggestion> {
        const IntVarArray& q = static_cast<Sandbox&>(space).q;
        return {{q[1], 4}, {q[1], 5}, {q[2], 7}, {q[5], 1}, {BoolVar(space, 0, 1), 1}};
    };
    BOOST_TEST(expect_board(model, {.suggestions = suggestions}).warm_start ==
               (qs::Placement{6, 3, 6, 6, 6, 0}));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(look_alikes)

BOOST_AUTO_TEST_CASE(other_families_of_lines) {
    const auto reason_for = [](std::initializer_list<int> slopes, int columns) {
        Sandbox model;
        model.q = IntVarArray(model, 8, 0, columns - 1);
        for (const int slope : slopes) distinct(model, IntArgs::create(8, 0, slope), model.q);
        branch_on_rows(model);
        return expect_reason(model);
    };
    BOOST_TEST(mentions(reason_for({0, 1}, 8), "diagonals"));
    BOOST_TEST(mentions(reason_for({0, 1, 1}, 8), "diagonals"));
    BOOST_TEST(mentions(reason_for({0, 1, -2}, 8), "diagonals"));
    BOOST_TEST(!reason_for({1, -1}, 8).empty());
    BOOST_TEST(mentions(reason_for({0, 2, -2}, 8), "45 degrees"));
    BOOST_TEST(mentions(reason_for({0, 1, -1}, 9), "fewer queens than columns (8 for 9)"));
}

BOOST_AUTO_TEST_CASE(one_missing_pair_matters_only_if_it_can_clash) {
    for (const bool can_clash : {true, false}) {
        Sandbox model(8, 0);
        distinct(model, model.q);
        for (int i = 0; i < 8; ++i) {
            for (int j = i + 1; j < 8; ++j) {
                rel(model, model.q[i] - i != model.q[j] - j);
                if (i != 1 || j != 6) rel(model, model.q[i] + i != model.q[j] + j);
            }
        }
        branch_on_rows(model);
        if (can_clash) {
            BOOST_TEST(mentions(expect_reason(model), "diagonals"));
        } else {
            rel(model, model.q[1] < 5);
            check_solutions(model, expect_board(model));
        }
    }
}

BOOST_AUTO_TEST_CASE(disabled_propagators) {
    Sandbox model(8, 0);
    PropagatorGroup group;
    distinct(model, model.q);
    distinct(model, IntArgs::create(8, 0, 1), model.q);
    distinct(model(group), IntArgs::create(8, 0, -1), model.q);
    branch_on_rows(model);
    group.disable(model);
    BOOST_TEST(mentions(expect_reason(model), "disabled"));
}

BOOST_AUTO_TEST_CASE(matrices_that_ask_for_less) {
    const auto reason_for = [](int total, int skipped_line) {
        Sandbox model;
        model.flags = BoolVarArray(model, 36, 0, 1);
        std::vector<BoolVarArgs> lines(36);
        for (int cell = 0; cell < 36; ++cell) {
            const int row = cell / 6;
            const int column = cell % 6;
            for (const int line : {row, 6 + column, 12 + row + column, 30 + row - column}) {
                lines[line] << model.flags[cell];
            }
        }
        for (int line = 0; line < 36; ++line) {
            if (line != skipped_line) linear(model, lines[line], IRT_LQ, 1);
        }
        linear(model, model.flags, IRT_EQ, total);
        branch(model, model.flags, BOOL_VAR_NONE(), BOOL_VAL_MAX());
        return expect_reason(model);
    };
    BOOST_TEST(mentions(reason_for(5, -1), "every row"));
    BOOST_TEST(mentions(reason_for(6, 15), "share a line"));
}

BOOST_AUTO_TEST_CASE(dominating_queens_and_armies) {
    const auto attack = [](int a, int b) {
        const int rows = a / 5 - b / 5;
        const int columns = a % 5 - b % 5;
        return rows == 0 || columns == 0 || std::abs(rows) == std::abs(columns);
    };
    Sandbox dominating;
    Sandbox armies;
    const BoolVarArgs queens(dominating, 25, 0, 1);
    const BoolVarArgs white(armies, 25, 0, 1);
    const BoolVarArgs black(armies, 25, 0, 1);
    for (int a = 0; a < 25; ++a) {
        BoolVarArgs attackers;
        for (int b = 0; b < 25; ++b) {
            if (!attack(a, b)) continue;
            attackers << queens[b];
            rel(armies, white[a] + black[b] <= 1);
        }
        linear(dominating, attackers, IRT_GQ, 1);
    }
    linear(dominating, queens, IRT_EQ, 3);
    linear(armies, white, IRT_EQ, 4);
    linear(armies, black, IRT_EQ, 4);
    branch(dominating, queens, BOOL_VAR_NONE(), BOOL_VAL_MAX());
    branch(armies, white + black, BOOL_VAR_NONE(), BOOL_VAL_MAX());
    BOOST_TEST(!expect_reason(dominating).empty());
    BOOST_TEST(!expect_reason(armies).empty());
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace recognition_test
