#include <stdexcept>
#include <string>

#include "core/completion/reduce.hpp"

namespace qs::detail {
namespace {

[[noreturn]] void refuse_entry(const std::string& entry, Index n) {
    const std::string side = std::to_string(n);
    throw std::invalid_argument(entry + " lies off the " + side + " by " + side + " board");
}

void validate_squares(const std::vector<Square>& squares, const char* kind, Index n) {
    for (const Square square : squares) {
        if (square.row < n && square.column < n) continue;
        refuse_entry(std::string("the ") + kind + " at row " + std::to_string(square.row) +
                         ", column " + std::to_string(square.column),
                     n);
    }
}

void validate_domain(const RowDomain& domain, Index n) {
    if (domain.row >= n) refuse_entry("the domain of row " + std::to_string(domain.row), n);
    for (const ColumnRange range : domain.columns) {
        if (range.first <= range.last && range.last < n) continue;
        const std::string entry = "the range " + std::to_string(range.first) + ".." +
                                  std::to_string(range.last) + " of row " +
                                  std::to_string(domain.row);
        if (range.first > range.last) throw std::invalid_argument(entry + " runs backwards");
        refuse_entry(entry, n);
    }
}

}  // namespace

void validate(const Problem& problem) {
    const Index n = problem.n;
    if (n == 0) throw std::invalid_argument("a board needs at least one row, but n is 0");
    validate_squares(problem.placed, "queen", n);
    validate_squares(problem.blocked, "blocked square", n);
    for (const RowDomain& domain : problem.domains) validate_domain(domain, n);
    for (const Diagonal diagonal : problem.excluded_diagonals) {
        if (diagonal.index >= diagonal_count(n)) {
            refuse_entry("the excluded diagonal " + std::to_string(diagonal.index), n);
        }
    }
}

}  // namespace qs::detail
