// A qs::Problem as a Gecode model: placed queens, blocked squares, row domains and diagonals.
#pragma once

#include "models/queens.hpp"

namespace qs::models {

class CompletionQueens : public Queens {
public:
    // Throws std::invalid_argument for an entry off the board.
    explicit CompletionQueens(const Problem& problem, const ModelOptions& options = {});

    Gecode::Space* copy() override { return new CompletionQueens(*this); }

protected:
    CompletionQueens(CompletionQueens& other) = default;
};

}  // namespace qs::models
