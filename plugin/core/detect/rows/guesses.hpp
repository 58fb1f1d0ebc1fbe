// Guesses at which variables are the queens and at their rows, the likeliest first. None is
// trusted: check_coverage() decides.
#pragma once

#include <vector>

#include "core/detect/rows/statement.hpp"

namespace qs::detail::detect {

// Variables that may be the open queens, and what to add to each to get its column.
struct Candidate {
    Variables queens;
    Numbers shifts;

    // From the least column that a queen can take to the greatest.
    [[nodiscard]] Span columns(const Model& model) const;
};

std::vector<Candidate> guess_queens(const Model& model);

// Each guess gives a row for each queen. They come from the families and the channel.
std::vector<Numbers> guess_rows(const Statement& statement, const Numbers& shifts);

// The rows at the distances that the exclusions show, or none.
Numbers guess_rows_from_pairs(const Statement& statement, const Numbers& shifts);

}  // namespace qs::detail::detect
