// The repair of `fast`, for the few rows and columns that the bands left over.
//
// A free row takes any free column whose square is open. Where there is none, it swaps as in QS4:
// a placed queen moves along its row to a free column, and the free row takes the column it left.
// Partners are tried in order from a random row, so that their diagonals are mostly in cache.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <utility>

#include "core/base/method.hpp"
#include "core/base/tuning.hpp"
#include "core/fast/board.hpp"

namespace qs::detail {

class EndGame {
public:
    EndGame(FastBoard& board, Leftovers leftovers, Context& context)
        : board_(board),
          free_(std::move(leftovers)),
          context_(context),
          rows_at_first_(free_.rows.size()) {
        for (Index count = 1; count < free_.columns.size(); ++count) {
            std::swap(free_.columns[count], free_.columns[context.random.below(count + 1)]);
        }
        context.record({.grain = Grain::start, .collisions = rows_left()});
    }

    // Step::solved once every row has a queen, or Step::abandoned if some row has no partner.
    Step advance() {
        const std::uint64_t slice_end = context_.ticks.slice_end(tuning::end_game_slice_ticks);
        while (!free_.rows.empty()) {
            if (context_.ticks.spent() >= slice_end) return Step::running;
            if (partners_tried_ >= board_.geometry.n()) return Step::abandoned;
            const Index row = free_.rows.back();
            if ((partners_tried_ == 0 && take_free_column(row)) || swap_with_next_partners(row)) {
                free_.rows.pop_back();
                free_.columns.pop_back();
                partners_tried_ = 0;
            }
        }
        return Step::solved;
    }

    [[nodiscard]] std::size_t rows_left() const { return free_.rows.size(); }
    [[nodiscard]] double done() const {
        return 1 - static_cast<double>(rows_left()) / static_cast<double>(rows_at_first_ + 1);
    }

private:
    // On success the column that was used is the last of the free ones.
    bool take_free_column(Index row) {
        std::vector<Index>& columns = free_.columns;
        const auto size = static_cast<Index>(columns.size());
        Index index = context_.random.below(size);
        for (std::size_t tries = std::min(columns.size(), tuning::free_columns_tried); tries > 0;
             --tries) {
            context_.ticks.charge(1);
            ++context_.counters.draws;
            if (board_.open(row, columns[index])) {
                put(row, columns[index]);
                std::swap(columns[index], columns.back());
                return true;
            }
            if (++index == size) index = 0;
        }
        return false;
    }

    bool swap_with_next_partners(Index row) {
        const Index n = board_.geometry.n();
        if (partners_tried_ == 0) partner_ = context_.random.below(n);
        for (Index tries = std::min(tuning::partners_per_batch, n - partners_tried_); tries > 0;
             --tries) {
            ++partners_tried_;
            if (++partner_ == n) partner_ = 0;
            if (try_swap(row, partner_, free_.columns.back())) return true;
        }
        return false;
    }

    bool try_swap(Index row, Index partner, Index free_column) {
        context_.ticks.charge(1);
        ++context_.counters.swaps_tested;
        if (!board_.open(partner, free_column)) return false;
        const Index column = board_.queens[partner];
        if (column == no_index || !board_.open(row, column)) return false;
        const Geometry& geometry = board_.geometry;
        if (geometry.sum_bit(row, column) == geometry.sum_bit(partner, free_column) ||
            geometry.difference_bit(row, column) == geometry.difference_bit(partner, free_column)) {
            return false;
        }
        board_.flip_diagonals(partner, column);
        put(partner, free_column);
        put(row, column);
        ++context_.counters.swaps_made;
        context_.record({.grain = Grain::swap,
                         .collisions = rows_left() - 1,
                         .square = {row, column},
                         .partner = Square{partner, free_column}});
        return true;
    }

    void put(Index row, Index column) {
        assert(board_.open(row, column));
        board_.queens[row] = column;
        board_.flip_diagonals(row, column);
    }

    FastBoard& board_;
    Leftovers free_;
    Context& context_;
    std::size_t rows_at_first_;
    Index partner_ = 0;
    Index partners_tried_ = 0;  // By the last of the free rows.
};

}  // namespace qs::detail
