#include "engine/strategies/sub_board.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace qs::engine {

using detail::OpenBoard;

Slots all_slots_but(const Slots& excluded, Index size) {
    Slots others;
    others.reserve(size - excluded.size());
    auto next_excluded = excluded.begin();
    for (Index slot = 0; slot < size; ++slot) {
        if (next_excluded != excluded.end() && *next_excluded == slot) {
            ++next_excluded;
        } else {
            others.push_back(slot);
        }
    }
    return others;
}

bool available(const OpenBoard& board, Index slot, Index column) {
    return std::binary_search(board.columns.begin(), board.columns.end(), column) &&
           board.open(slot, column);
}

OpenBoard sub_board(const OpenBoard& board, const Slots& free, const Placement& placement) {
    OpenBoard rest;
    rest.n = board.n;
    rest.closed_sums = board.closed_sums;
    rest.closed_differences = board.closed_differences;
    detail::Bits taken(board.n);
    for (const Index slot : all_slots_but(free, board.size())) {
        taken.set(placement[slot]);
        rest.closed_sums.set(detail::sum_of(board.rows[slot], placement[slot]));
        rest.closed_differences.set(
            detail::difference_of(board.n, board.rows[slot], placement[slot]));
    }
    for (const Index column : board.columns) {
        if (!taken.test(column)) rest.columns.push_back(column);
    }
    for (const Index slot : free) rest.rows.push_back(board.rows[slot]);
    if (board.has_domains()) {
        rest.range_begin.push_back(0);
        for (const Index slot : free) {
            const auto domain = board.domain(slot);
            rest.ranges.insert(rest.ranges.end(), domain.begin(), domain.end());
            rest.range_begin.push_back(rest.ranges.size());
        }
    }
    return rest;
}

Placement part_of(const Placement& placement, const Slots& slots) {
    Placement part;
    part.reserve(slots.size());
    for (const Index slot : slots) part.push_back(placement[slot]);
    return part;
}

void merge(const Placement& part, const Slots& free, Placement& placement) {
    for (std::size_t index = 0; index < free.size(); ++index) placement[free[index]] = part[index];
}

bool solves(const OpenBoard& board, const Placement& placement) {
    if (placement.size() != board.size()) return false;
    detail::TakenLines lines{board.n};
    for (Index slot = 0; slot < board.size(); ++slot) {
        const Square square{board.rows[slot], placement[slot]};
        if (!available(board, slot, square.column) || !lines.open(square)) return false;
        lines.take(square);
    }
    return true;
}

// Propagators forget assigned queens, so where those stood at the edge, the board is known only up
// to a shift. The right shift is taken to be the one that puts most queens on available squares.
Placement warm_start_by_slot(const OpenBoard& board, const Placement& by_row) {
    if (by_row.size() < board.n) {
        throw std::invalid_argument("qs: the warm start has " + std::to_string(by_row.size()) +
                                    " rows, but the board has at least " + std::to_string(board.n));
    }
    const auto n = static_cast<Index>(by_row.size());
    const auto shifted = [&](Index slot, Index down, Index right) {
        const Index column = by_row[board.rows[slot] + down];
        return column < right ? board.n : column - right;
    };
    const auto fit = [&](Index down, Index right) {
        constexpr Index sample = 256;
        Index available_squares = 0;
        for (Index slot = 0; slot < board.size(); slot += board.size() / sample + 1) {
            available_squares += available(board, slot, shifted(slot, down, right)) ? 1 : 0;
        }
        return available_squares;
    };
    // A long block of assigned rows is searched as far as a few passes over a large board allow.
    const Index row_shifts = std::min(n - board.rows.back(), 64 + (1U << 24U) / board.size());
    Square best{0, 0};
    Index best_fit = fit(0, 0);
    for (Index down = 0; down < row_shifts; ++down) {
        // A warm start that agrees with the assigned queens uses the least free column.
        Index least = n;
        for (const Index row : board.rows) least = std::min(least, by_row[row + down]);
        for (const Index right : {0U, 1U, 2U, 3U, least - board.columns.front()}) {
            if (right >= n - board.columns.back()) continue;
            if (const Index candidate = fit(down, right); candidate > best_fit) {
                best_fit = candidate;
                best = {down, right};
            }
        }
    }
    Placement by_slot(board.size());
    for (Index slot = 0; slot < board.size(); ++slot) {
        by_slot[slot] = shifted(slot, best.row, best.column);
    }
    return by_slot;
}

}  // namespace qs::engine
