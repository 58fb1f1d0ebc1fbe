// The detectors on models built by hand. tests/engine/read holds them against Gecode's search.

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include <boost/test/unit_test.hpp>

#include "core/detect/board.hpp"
#include "mentions.hpp"

namespace qs::detail::detect {
namespace {

using testing::mentions;
using Slots = std::vector<Index>;
using Kind = Brancher::Kind;

// n variables from `base` on, less the values that a queen on the square `pin` attacks.
struct Sketch : Model {
    Sketch() = default;
    explicit Sketch(int n, int base = 0, std::optional<Square> pin = {}) {
        for (int row = 0; row < n; ++row) {
            const int away = pin ? row - static_cast<int>(pin->row) : n;
            const int pinned = pin ? base + static_cast<int>(pin->column) : base - 2 * n;
            q.push_back(away == 0
                            ? variable(pinned, pinned)
                            : variable(base, base + n - 1, {pinned - away, pinned, pinned + away}));
        }
    }

    Variable variable(int min, int max, const std::vector<int>& holes = {}) {
        std::vector<Interval> values;
        for (int value = min; value <= max; ++value) {
            if (std::ranges::count(holes, value) > 0) continue;
            if (values.empty() || values.back().max != value - 1) values.push_back({value, value});
            values.back().max = value;
        }
        return add_variable(values);
    }

    void distinct(const Variables& variables, int slope) {
        add(Distinct{{variables}, Sequence<int>::stepping(variables.size(), slope)});
    }
    void three_distinct() {
        for (const int slope : {0, 1, -1}) distinct(q, slope);
    }
    ConstraintId linear(const Variables& variables, const Sequence<int>& factors, Relation relation,
                        std::int64_t constant) {
        return add(Linear{{variables}, factors, relation, constant}).id;
    }
    // A new variable, x + offset.
    Variable alias(Variable x, int offset) {
        const Variable y =
            variable(static_cast<int>(min(x)) + offset, static_cast<int>(max(x)) + offset);
        linear({y, x}, {1, -1}, Relation::equal, offset);
        return y;
    }

    // A 0/1 matrix by rows, with exactly one in each row if `full`, and at most one on other lines.
    Variables matrix(int n, bool full) {
        Variables cells;
        std::map<std::pair<int, int>, Variables> lines;
        for (int cell = 0; cell < n * n; ++cell) {
            const int row = cell / n;
            const int column = cell % n;
            cells.push_back(variable(0, 1));
            int direction = 0;
            for (const int line : {row, column, row + column, row - column}) {
                lines[{direction++, line}].push_back(cells[cell]);
            }
        }
        for (const auto& [line, members] : lines) {
            if (members.size() == 1) continue;  // Propagation leaves no such sum.
            Sequence<int> ones;
            while (ones.size() < members.size()) ones.push_back(1);
            linear(members, ones, full && line.first == 0 ? Relation::equal : Relation::at_most, 1);
        }
        return cells;
    }

    [[nodiscard]] DetectedBoard board(const Variables& named = {}) const {
        Detection found = detect_board(*this, named);
        if (const auto* none = std::get_if<NoBoard>(&found)) BOOST_FAIL(none->reason);
        return std::get<DetectedBoard>(std::move(found));
    }
    [[nodiscard]] std::string reason(const Variables& named = {}) const {
        const Detection found = detect_board(*this, named);
        BOOST_REQUIRE(std::holds_alternative<NoBoard>(found));
        return std::get<NoBoard>(found).reason;
    }

    Variables q;
};

void check_whole_empty_board(const Sketch& model, const std::string& form, int base = 0) {
    const DetectedBoard board = model.board();
    BOOST_TEST(board.form == form);
    BOOST_TEST((board.variables == model.q && board.size == model.q.size()));
    BOOST_TEST(board.offsets == std::vector{base});
    BOOST_TEST((board.implied && !board.open && board.constrained_slots.empty()));
    BOOST_TEST(std::ranges::count(board.owns, true) == model.constraint_count());
}

}  // namespace

BOOST_AUTO_TEST_SUITE(model_data)

BOOST_AUTO_TEST_CASE(a_sequence_keeps_its_values_when_its_steps_become_uneven) {
    const std::vector<int> values{largest_value, 0, -largest_value, 7, 7};
    Sequence<int> sequence;
    for (const int value : values) {
        sequence.push_back(value);
        BOOST_TEST(std::equal(sequence.begin(), sequence.end(), values.begin()));
        BOOST_TEST(sequence.step().has_value() == (sequence.size() <= 3));
    }
    BOOST_TEST((sequence.slice(3, 5) == Sequence<int>{7, 7}));
    BOOST_TEST((sequence.slice(1, 2) == Sequence<int>::stepping(1, 5)));
}

BOOST_AUTO_TEST_CASE(neighbours_share_a_domain_only_if_it_is_the_same) {
    Sketch model(3);
    const Variable holed = model.variable(0, 2, {1});
    const Variable whole = model.variable(0, 2);
    BOOST_TEST(model.domain(0).data() == model.domain(2).data());
    BOOST_TEST(model.all_have_domain({0, 2, whole}, {0, 2}));
    BOOST_TEST(!model.all_have_domain({2, holed, whole}, {0, 2}));
    const Variable number = model.variable(0, 1);
    BOOST_TEST(model.is_boolean(model.add_variable(std::vector<Interval>{{0, 1}}, true)));
    BOOST_TEST(!model.is_boolean(number));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(detectors)

BOOST_AUTO_TEST_CASE(whole_arrays) {
    Sketch three(8, 1);
    three.three_distinct();
    check_whole_empty_board(three, "three distinct constraints", 1);
    Sketch one(8, -3);
    one.add(QueensConstraint{{one.q}, -3});
    check_whole_empty_board(one, "qs::queens", -3);
}

BOOST_AUTO_TEST_CASE(pairs_and_absolute_differences) {
    Sketch pairwise(6);
    Sketch absolute(6);
    absolute.distinct(absolute.q, 0);
    for (int i = 0; i < 6; ++i) {
        for (int j = i + 1; j < 6; ++j) {
            const Variable x = pairwise.q[i];
            const Variable y = pairwise.q[j];
            for (const int gap : {0, j - i, i - j})
                pairwise.linear({x, y}, {1, -1}, Relation::unequal, gap);
            const Variable difference = absolute.variable(-5, 5);
            absolute.linear({x, y, difference}, {1, -1, -1}, Relation::equal, 0);
            absolute.add(Definition{{{absolute.variable(0, 5, {j - i}), difference}}});
        }
    }
    check_whole_empty_board(pairwise, "pairwise disequalities");
    check_whole_empty_board(absolute, "absolute differences");
}

BOOST_AUTO_TEST_CASE(a_dual_model_may_hold_one_direction_and_rule_out_squares) {
    for (const std::vector<int>& holes : {std::vector<int>{}, {4}}) {
        Sketch model(6);
        Variables both = model.q;
        for (int column = 0; column < 6; ++column) {
            both.push_back(model.variable(0, 5, column == 2 ? holes : std::vector<int>{}));
        }
        model.distinct(model.q, 1);
        model.distinct(model.add(Inverse{{both}}).side(1), -1);
        if (holes.empty()) {
            check_whole_empty_board(model, "two dual models joined by a channel");
        } else {
            const DetectedBoard board = model.board();
            BOOST_TEST((!board.open->open(4, 2) && board.open->open(2, 4)));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_pinned_queen_becomes_closed_lines) {
    Sketch model(8, 1, Square{2, 3});
    model.three_distinct();
    const DetectedBoard board = model.board();
    BOOST_REQUIRE(board.open);
    BOOST_TEST(board.open->rows == (Slots{0, 1, 3, 4, 5, 6, 7}));
    BOOST_TEST(board.open->columns == (Slots{0, 1, 2, 4, 5, 6, 7}));
    BOOST_TEST((board.open->closed_sums.test(5) && !board.open->has_domains() && board.implied));
}

BOOST_AUTO_TEST_CASE(side_constraints_take_the_ties_that_they_read) {
    Sketch model(8);
    model.three_distinct();
    const Variable read = model.alias(model.alias(model.q[3], 1), 2);
    model.alias(model.q[4], 1);
    model.add(Opaque{{{read, model.q[6]}}});
    const DetectedBoard board = model.board();
    BOOST_TEST(board.constrained_slots == (Slots{3, 6}));
    BOOST_TEST(board.owns == (std::vector<bool>{true, true, true, false, false, true, false}));
}

BOOST_AUTO_TEST_CASE(a_hole_in_a_helper_is_a_hole_in_the_board) {
    Sketch model(8);
    model.three_distinct();
    model.linear({model.variable(3, 10, {9}), model.q[5]}, {1, 1}, Relation::equal, 10);
    const Variable centred = model.alias(model.q[2], -4);
    model.add(Definition{{{model.variable(0, 4, {2}), centred}}});
    const DetectedBoard board = model.board();
    BOOST_TEST(board.constrained_slots.empty());
    for (Index column = 0; column < 8; ++column) {
        BOOST_TEST(board.open->open(5, column) == (column != 1));
        BOOST_TEST(board.open->open(2, column) == (column != 2 && column != 6));
    }
}

BOOST_AUTO_TEST_CASE(a_matrix_must_demand_its_queens) {
    Sketch full;
    const Variables cells = full.matrix(5, true);
    full.add(Opaque{{{cells[16]}}});
    const DetectedBoard board = full.board();
    BOOST_TEST((board.size == 5 && !board.open && board.implied && board.variables.empty()));
    BOOST_TEST(board.matrix.at(1).at(2).variable == cells[7]);
    BOOST_TEST(board.constrained_slots == Slots{3});
    Sketch lax;
    lax.matrix(5, false);
    BOOST_TEST(mentions(lax.reason(), "every row"));
}

BOOST_AUTO_TEST_CASE(near_misses_are_explained_and_named_queens_prove_nothing) {
    Sketch model(8);
    BOOST_TEST(mentions(model.reason(), "no queens were found"));
    model.distinct(model.q, 0);
    model.distinct(model.q, 1);
    model.distinct(model.q, -2);
    BOOST_TEST(mentions(model.reason(), "diagonals"));
    const DetectedBoard named = model.board(model.q);
    BOOST_TEST((named.form == "named queens" && !named.implied));
    BOOST_TEST(named.constrained_slots.size() == 8U);
    BOOST_TEST(mentions(model.reason({0, 1, 0}), "two queens"));
}

BOOST_AUTO_TEST_CASE(branchers_must_enumerate_the_queens_first) {
    Sketch model(4);
    model.three_distinct();
    const Variables aliases{model.alias(model.q[2], 1), model.alias(model.q[3], 1)};
    const auto objection = [&](std::vector<Brancher> branchers) {
        model.branchers = std::move(branchers);
        return objection_of_branchers(model, model.board()).value_or(NoBoard{}).reason;
    };
    const Brancher some{Kind::exhaustive, model.q.slice(0, 2)};
    const Brancher rest{Kind::exhaustive, aliases};
    BOOST_TEST(objection({some, rest, {Kind::unknown}}).empty());
    BOOST_TEST(objection({{.kind = Kind::unknown, .finished = true}, some, rest}).empty());
    BOOST_TEST(mentions(objection({some}), "do not cover"));
    BOOST_TEST(mentions(objection({some, {Kind::assign, aliases}, rest}), "an assign brancher"));
    BOOST_TEST(mentions(objection({some, rest, {Kind::symmetry_breaking}}), "LDSB"));
}

BOOST_AUTO_TEST_CASE(weights_come_from_terms_tables_and_indicators) {
    Sketch model(4, 1);
    model.three_distinct();
    BOOST_TEST(detect_weights(model, model.board()).empty());

    const Variable looked_up = model.variable(1, 9);
    model.add(Definition{{{looked_up, model.alias(model.q[1], -1)}},
                         Definition::Function::element,
                         std::shared_ptr<const int[]>(new int[4]{7, 1, 9, 2})});
    Variables row{model.q[3]};
    while (row.size() < 5) row.push_back(model.variable(0, 1));
    model.add(Indicators{{row}});
    model.linear({model.variable(-99, 99), model.q[0], looked_up, row[3]}, {-1, 2, -1, 5},
                 Relation::equal, 0);
    const SquareWeights expected{{2, 4, 6, 8}, {-7, -1, -9, -2}, {}, {0, 0, 5, 0}};
    BOOST_TEST((detect_weights(model, model.board()) == expected));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace qs::detail::detect
