// Dividing the constraints between a board and its side constraints.
#pragma once

#include <algorithm>
#include <utility>
#include <vector>

#include "core/detect/board.hpp"

namespace qs::detail::detect {

class ConstraintSplit {
public:
    // `owned` says for each constraint whether it begins as the board's.
    ConstraintSplit(const Model& model, std::vector<bool> owned)
        : owned_(std::move(owned)), reached_(model.variable_count()) {
        model.for_each_constraint([this](const Constraint& constraint) {
            if (!owned_[constraint.id]) reach(constraint);
        });
    }

    // Whether a side constraint has the variable.
    [[nodiscard]] bool reached(Variable x) const { return reached_[x]; }

    // Makes it a side constraint.
    void release(const Constraint& constraint) {
        if (owned_[constraint.id]) reach(constraint);
        owned_[constraint.id] = false;
    }

    void write_to(DetectedBoard& board) const {
        board.owns = owned_;
        if (std::find(owned_.begin(), owned_.end(), false) == owned_.end()) return;
        const auto cell_is_reached = [this](const auto& cell) { return reached(cell.variable); };
        for (Index slot = 0; slot < board.size; ++slot) {
            if (board.matrix.empty() ? reached(board.variables[slot])
                                     : std::ranges::any_of(board.matrix[slot], cell_is_reached)) {
                board.constrained_slots.push_back(slot);
            }
        }
    }

private:
    void reach(const Constraint& constraint) {
        for (const Variable x : constraint.variables) reached_[x] = true;
    }

    std::vector<bool> owned_;
    std::vector<bool> reached_;
};

}  // namespace qs::detail::detect
