#include "models/completion.hpp"

#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

namespace qs::models {

using namespace Gecode;

namespace {

int checked_below(std::uint64_t value, std::uint64_t limit, const char* what) {
    if (value >= limit) {
        throw std::invalid_argument(std::string(what) + " " + std::to_string(value) +
                                    " is not below " + std::to_string(limit));
    }
    return static_cast<int>(value);
}

int checked_size(Index n) {
    if (n == 0) throw std::invalid_argument("a board needs at least one row");
    return checked_below(n, Int::Limits::max / 2, "the board's size");
}

void post_square(Queens& model, Square square, IntRelType relation) {
    const int n = model.q.size();
    rel(model, model.q[checked_below(square.row, n, "row")], relation,
        checked_below(square.column, n, "column"));
}

void post_row_domain(Queens& model, const RowDomain& domain) {
    const int n = model.q.size();
    std::vector<int> columns;
    for (const ColumnRange range : domain.columns) {
        const int first = checked_below(range.first, n, "column");
        const int last = checked_below(range.last, n, "column");
        for (int column = first; column <= last; ++column) columns.push_back(column);
    }
    dom(model, model.q[checked_below(domain.row, n, "row")], IntSet(IntArgs(columns)));
}

void post_empty_diagonal(Queens& model, Diagonal diagonal) {
    const int n = model.q.size();
    const int index = checked_below(diagonal.index, 2 * n - 1, "diagonal");
    const bool sum = diagonal.direction == Diagonal::Direction::sum;
    for (int row = 0; row < n; ++row) {
        rel(model, model.q[row], IRT_NQ, sum ? index - row : row + (n - 1) - index);
    }
}

}  // namespace

CompletionQueens::CompletionQueens(const Problem& problem, const ModelOptions& options)
    : Queens(checked_size(problem.n), options) {
    for (const Square square : problem.placed) post_square(*this, square, IRT_EQ);
    for (const Square square : problem.blocked) post_square(*this, square, IRT_NQ);
    for (const RowDomain& domain : problem.domains) post_row_domain(*this, domain);
    for (const Diagonal diagonal : problem.excluded_diagonals) post_empty_diagonal(*this, diagonal);
}

}  // namespace qs::models
