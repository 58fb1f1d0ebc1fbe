#include "flatzinc/warm_start.hpp"

#include <cstdint>
#include <optional>

namespace qs::flatzinc {
namespace {

std::optional<std::int64_t> suggested_column(const engine::RecognisedBoard& board, Index slot,
                                             const Annotations& annotations) {
    const auto& values = annotations.suggested;
    if (board.queens.empty()) {
        for (const auto& cell : board.cells[slot]) {
            const auto value = cell.is_number() ? values.find(cell.number.varimp())
                                                : values.find(cell.view.varimp());
            if (value != values.end() && value->second == 1) return cell.column;
        }
        return std::nullopt;
    }
    const auto value = values.find(board.queens[slot].varimp());
    if (value == values.end()) return std::nullopt;
    return std::int64_t{value->second} - board.offsets[board.offsets.size() == 1 ? 0 : slot];
}

}  // namespace

Placement starting_placement(const engine::RecognisedBoard& board, const Annotations& annotations) {
    const Index n = board.open ? board.open->n : board.size;
    Placement placement;
    for (Index slot = 0; slot < board.size; ++slot) {
        const auto column = suggested_column(board, slot, annotations);
        if (!column || *column < 0 || *column >= n) continue;
        placement.resize(n, n);
        placement[board.open ? board.open->rows[slot] : slot] = static_cast<Index>(*column);
    }
    return placement;
}

}  // namespace qs::flatzinc
