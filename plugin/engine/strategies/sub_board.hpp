// Plain operations on boards and placements, both addressed by slot.
#pragma once

#include <vector>

#include "core/base/open_board.hpp"

namespace qs::engine {

// Slots in ascending order.
using Slots = std::vector<Index>;

Slots all_slots_but(const Slots& excluded, Index size);

// Whether the column is free and the square open.
bool available(const detail::OpenBoard& board, Index slot, Index column);

// The board that is left for the free slots when all others stand as in the placement. Those must
// be available, and must not attack each other.
detail::OpenBoard sub_board(const detail::OpenBoard& board, const Slots& free,
                            const Placement& placement);

Placement part_of(const Placement& placement, const Slots& slots);

// Writes a solution of the sub-board into the placement.
void merge(const Placement& part, const Slots& free, Placement& placement);

bool solves(const detail::OpenBoard& board, const Placement& placement);

// Turns a column for each of the user's rows into a column for each slot. Throws
// std::invalid_argument if there are too few rows.
Placement warm_start_by_slot(const detail::OpenBoard& board, const Placement& by_row);

}  // namespace qs::engine
