// A space to post anything in, the many ways to post queens, and the check that a recognised board
// has the model's solutions.
#pragma once

#include <iosfwd>
#include <string>
#include <vector>

#include <gecode/minimodel.hh>

#include <qs/random.hpp>

#include "engine/read/recognition.hpp"

namespace recognition_test {

using qs::Index;
using qs::engine::RecognisedBoard;

class Sandbox : public Gecode::Space {
public:
    Gecode::IntVarArray q;
    Gecode::IntVarArray numbers;  // A matrix, or the recognised variables while they are compared.
    Gecode::BoolVarArray flags;   // The same.

    Sandbox() = default;
    Sandbox(int n, int base) : q(*this, n, base, base + n - 1) {}
    Sandbox(Sandbox& other) : Space(other) {
        q.update(*this, other.q);
        numbers.update(*this, other.numbers);
        flags.update(*this, other.flags);
    }
    Space* copy() override { return new Sandbox(*this); }
};

enum class Style {
    distinct,
    pairwise,
    mixed,
    absolute,
    helpers,
    mirrored_helpers,
    helper_pairs,
    dual,
    split_dual,
    lean,
};
std::ostream& operator<<(std::ostream& out, Style style);

constexpr Style all_styles[] = {
    Style::distinct,         Style::pairwise,     Style::mixed, Style::absolute,   Style::helpers,
    Style::mirrored_helpers, Style::helper_pairs, Style::dual,  Style::split_dual, Style::lean};

// 0 to n - 1, shuffled unless `random` is null.
std::vector<int> row_order(int n, qs::Random* random);

// Posts the constraints on home.q, taking the rows in that order. It posts no brancher.
void post_style(Sandbox& home, Style style, Gecode::IntPropLevel level,
                const std::vector<int>& order);

enum class Cells { flags, numbers, twins };
enum class Sums { exact_lines, exact_rows, total };

// Makes home.flags or home.numbers a matrix by rows, posts its sums, and branches on it.
void post_matrix(Sandbox& home, int n, Cells cells, Sums sums, Gecode::IntPropLevel level,
                 qs::Random* random);

// Propagates first. The test fails if the outcome is the other one.
RecognisedBoard expect_board(Gecode::Space& space, const qs::EngineOptions& options = {});
std::string expect_reason(Gecode::Space& space, const qs::EngineOptions& options = {});

// Every solution of the model must solve the board, and unless a slot is constrained, the reverse.
// Returns the number of the board's solutions.
std::size_t check_solutions(Sandbox& model, const RecognisedBoard& board);

}  // namespace recognition_test
