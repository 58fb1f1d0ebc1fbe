// Finding the queens in a model: a board, or the reason why there is none.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/base/open_board.hpp"
#include "core/model/model.hpp"

namespace qs::detail::detect {

// The queens that propagation has left unassigned. Each has a slot, in the order of the rows.
//
// Rows and columns run in the model's own directions wherever it shows them, so that on an empty
// board, and whenever the queens are named, slot i is q[i] and column 0 is its least value.
struct DetectedBoard {
    std::string form{};  // How the model states the board, in words for the report.
    Index size = 0;      // The number of slots, at least 1.

    // Null if the board is the empty one of that size. The holes that assigned queens have left in
    // the domains appear as closed lines, not as row domains.
    std::shared_ptr<const OpenBoard> open{};

    Variables variables{};       // One for each slot, or none if the model is a 0/1 matrix.
    std::vector<int> offsets{};  // value = column + offset: one for all slots, or one for each.

    // For a 0/1 matrix instead: the unassigned cells of each slot, by ascending column.
    struct CellVariable {
        Index column = 0;
        Variable variable = 0;
    };
    std::vector<std::vector<CellVariable>> matrix{};

    // For each constraint, whether every solution of the board satisfies it and no other constraint
    // needs it. The rest are the side constraints, and the ties to the helpers that those read.
    std::vector<bool> owns{};
    // The ascending slots that side constraints reach, directly or through helper variables.
    std::vector<Index> constrained_slots{};

    // Whether the constraints are known to imply the board, so that a board without a solution
    // proves the model unsolvable while they stay in force. False for queens known only by name.
    bool implied = false;

    [[nodiscard]] Index n() const { return open ? open->n : size; }
    [[nodiscard]] std::int64_t offset(Index slot) const {
        return offsets[offsets.size() == 1 ? 0 : slot];
    }
};

struct NoBoard {
    std::string reason{};  // Completes the sentence "Left to DFS because ...".
};

using Detection = std::variant<DetectedBoard, NoBoard>;

// If queens are named, row by row, the board is theirs.
Detection detect_board(const Model& model, const Variables& named = {});

// One for each way of stating a board. The reason is empty if nothing looks like that way.
using Detector = Detection(const Model& model, const Variables& named);
Detector detect_queens_constraint, detect_three_distinct, detect_named_queens, detect_row_variables,
    detect_matrix;

// Branchers decide the solutions as much as constraints do. Assigning a whole placement first
// leaves them the same only if DFS would have enumerated the queens before doing anything
// selective.
std::optional<NoBoard> objection_of_branchers(const Model& model, const DetectedBoard& board);

// What each square adds to a sum that the model computes from its queens by `element` or directly,
// such as a weighted objective. It is only a hint: the sum may be minimised, maximised or neither.
// Indexed [slot][column]; a slot that adds nothing has no entries, and without such a sum there are
// no slots.
using SquareWeights = std::vector<std::vector<std::int64_t>>;
SquareWeights detect_weights(const Model& model, const DetectedBoard& board);

}  // namespace qs::detail::detect
