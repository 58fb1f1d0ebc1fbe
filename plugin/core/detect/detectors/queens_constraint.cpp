// qs::queens. It comes in millions of rows, so an empty board is found without a look at each.

#include "core/detect/outline.hpp"
#include "core/detect/split.hpp"

namespace qs::detail::detect {
namespace {

Detection board_of(const Model& model, const QueensConstraint& queens) {
    const Index n = queens.variables.size();
    const int base = queens.base;
    DetectedBoard board{.form = "qs::queens", .offsets = {base}};
    if (n > 1 && model.all_have_domain(queens.variables, {base, base + static_cast<int>(n - 1)})) {
        board.size = n;
        board.variables = queens.variables;
        return board;
    }
    Outline outline = outline_of(model, queens.variables, base, n, board.variables);
    const Variables open = board.variables;
    if (open.empty()) return NoBoard{};
    return with_squares(std::move(board), std::move(outline), [&](Index slot, Ranges& ranges) {
        for (const Interval values : model.domain(open[slot])) {
            ranges.push_back(
                {static_cast<Index>(values.min - base), static_cast<Index>(values.max - base)});
        }
    });
}

}  // namespace

Detection detect_queens_constraint(const Model& model, const Variables& named) {
    for (const QueensConstraint& queens : model.all<QueensConstraint>()) {
        if (!named.empty() && named != queens.variables) continue;
        Detection found = board_of(model, queens);
        auto* board = std::get_if<DetectedBoard>(&found);
        if (board == nullptr) continue;
        board->implied = true;  // Even where an assigned queen has left no holes.
        std::vector<bool> owned(model.constraint_count());
        owned[queens.id] = true;
        ConstraintSplit(model, std::move(owned)).write_to(*board);
        return found;
    }
    return NoBoard{};
}

}  // namespace qs::detail::detect
