#include <boost/test/unit_test.hpp>

#include "engine/read/styles.hpp"
#include "models/weighted.hpp"

namespace recognition_test {

using namespace Gecode;
using qs::engine::SquareWeights;

BOOST_AUTO_TEST_SUITE(weights)

BOOST_AUTO_TEST_CASE(elements_give_their_tables) {
    for (const int n : {8, 130}) {
        const qs::models::Weights table = qs::models::random_weights(n, 1);
        qs::models::WeightedQueens model(table);
        const RecognisedBoard board = expect_board(model);
        BOOST_TEST(board.constrained_slots.size() == table.size());
        SquareWeights expected;
        for (const auto& row : table) expected.emplace_back(row.begin(), row.end());
        BOOST_TEST((board.weights() == expected));
    }
}

BOOST_AUTO_TEST_CASE(direct_terms_and_lookups_through_helpers_add_up) {
    Sandbox model(5, 1);
    post_style(model, Style::absolute, IPL_DEF, row_order(5, nullptr));
    branch(model, model.q, INT_VAR_NONE(), INT_VAL_MIN());
    BOOST_TEST(!expect_board(model).weights);

    expr(model, 2 * model.q[0] - element(IntArgs{0, 0, 0, 7, 1, 8, 2, 9}, model.q[3] + 2));
    const SquareWeights expected = {{2, 4, 6, 8, 10}, {}, {}, {-7, -1, -8, -2, -9}, {}};
    BOOST_TEST((expect_board(model).weights() == expected));
}

BOOST_AUTO_TEST_CASE(cells_give_their_factors) {
    const IntArgs factors = IntArgs::create(25, 2);
    Sandbox matrix;
    post_matrix(matrix, 5, Cells::flags, Sums::exact_lines, IPL_DEF, nullptr);
    linear(matrix, factors, matrix.flags, IRT_EQ, IntVar(matrix, 0, 1000));

    Sandbox channelled(5, 1);
    post_style(channelled, Style::distinct, IPL_DEF, row_order(5, nullptr));
    branch(channelled, channelled.q, INT_VAR_NONE(), INT_VAL_MIN());
    BoolVarArgs cells(channelled, 25, 0, 1);
    for (int row = 0; row < 5; ++row) {
        channel(channelled, cells.slice(5 * row, 1, 5), channelled.q[row], 1);
    }
    linear(channelled, factors, cells, IRT_EQ, IntVar(channelled, 0, 1000));

    for (Sandbox* model : {&matrix, &channelled}) {
        const SquareWeights found = expect_board(*model).weights();
        for (int cell = 0; cell < 25; ++cell) {
            BOOST_TEST(found.at(cell / 5).at(cell % 5) == factors[cell]);
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace recognition_test
