#include "core/detect/board.hpp"

#include <array>

namespace qs::detail::detect {

Detection detect_board(const Model& model, const Variables& named) {
    // The first board counts, or else the first reason. The two at the head take no time.
    constexpr std::array detectors{
        detect_queens_constraint, detect_three_distinct, detect_named_queens,
        detect_row_variables,     detect_matrix,
    };
    std::string reason;
    for (Detector* const detector : detectors) {
        Detection found = detector(model, named);
        if ([[maybe_unused]] const auto* board = std::get_if<DetectedBoard>(&found)) {
            assert(board->size > 0 &&
                   board->variables.size() + board->matrix.size() == board->size);
            return found;
        }
        if (reason.empty()) reason = std::get<NoBoard>(found).reason;
    }
    if (reason.empty()) {
        reason = "no queens were found among its constraints (EngineOptions::queens can name them)";
    }
    if (model.some_disabled && named.empty()) reason += ", and disabled propagators do not count";
    return NoBoard{reason};
}

}  // namespace qs::detail::detect
