// Fills the gaps of a partial placement by ejection chains.
//
// A row without a queen takes an unattacked square if it finds one. Otherwise it takes the square
// whose attackers are cheapest, and they wait for their own turn. Ejecting along columns alone is a
// random search for an augmenting path, which is all that a nearly full large board needs; ejecting
// along diagonals moves the empty columns too. A queen costs more each time it is ejected, which
// steers the chain out of cycles and away from rows that have little choice.
#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <limits>
#include <numeric>
#include <optional>
#include <vector>

#include "core/base/method.hpp"
#include "core/base/tuning.hpp"
#include "core/completion/partial_placement.hpp"

namespace qs::detail {

class EjectionRepair {
public:
    // `open` holds the board's lines without the queens that may be ejected.
    EjectionRepair(const OpenBoard& board, const OpenSquares& open, PartialPlacement& queens,
                   std::deque<Index> without_a_queen, Context& context)
        : board_(board),
          open_(&open),
          queens_(queens),
          context_(context),
          waiting_(std::move(without_a_queen)),
          ejections_(std::min(board.size(), tuning::most_ejection_counts)),
          empty_columns_(queens.lines().closed_columns.first_clear(waiting_.size())),
          listed_(board.n),
          fewest_waiting_(waiting_.size()) {
        for (const Index column : empty_columns_) listed_.set(column);
        context.ticks.charge(20 + board.n / 64 + waiting_.size());
    }

    // Lets it eject more queens.
    void widen(const OpenSquares& open) {
        open_ = &open;
        steps_since_fewest_ = 0;
    }

    [[nodiscard]] std::size_t waiting() const { return waiting_.size(); }

    // Whether it is too long since the number of waiting rows reached a new low.
    [[nodiscard]] bool stalled() const {
        return steps_since_fewest_ > tuning::ejections_without_progress(board_.size());
    }

    // Places the queen that has waited longest. Returns false if its row has no open square.
    bool step() {
        const Index slot = waiting_.front();
        Index column = unattacked_column(slot);
        if (column == no_index) {
            column = cheapest_column(slot);
            if (!queens_.knows_diagonals() &&
                (column == no_index || steps_since_fewest_ > tuning::steps_along_columns)) {
                queens_.find_holders_of_diagonals();
                context_.ticks.charge(board_.size());
                column = cheapest_column(slot);
            }
            if (column == no_index) return false;
            queens_.for_each_attacker({board_.rows[slot], column}, [this](Index s) { eject(s); });
        }
        queens_.place(slot, column);
        waiting_.pop_front();
        ++context_.counters.swaps_made;
        context_.record({.grain = Grain::swap,
                         .collisions = waiting_.size(),
                         .square = {board_.rows[slot], column}});
        context_.ticks.charge(24);
        ++steps_since_fewest_;
        if (waiting_.size() < fewest_waiting_) {
            fewest_waiting_ = waiting_.size();
            steps_since_fewest_ = 0;
        }
        return true;
    }

private:
    struct Choice {
        Index column = no_index;
        std::uint32_t cost = no_index;
    };

    [[nodiscard]] bool is_open(Index slot, Index empty_column) const {
        return open_->diagonals_open({board_.rows[slot], empty_column}) &&
               board_.in_domain(slot, empty_column);
    }

    [[nodiscard]] bool can_clear(Square square) const {
        return queens_.knows_diagonals() || queens_.lines().diagonals_open(square);
    }

    std::uint16_t& ejections(Index slot) { return ejections_[slot % tuning::most_ejection_counts]; }

    // Walks the row or tries the empty columns, whichever is shorter.
    Index unattacked_column(Index slot) {
        const OpenSquares& lines = queens_.lines();
        if (lines.walk_length(slot) < waiting_.size()) {
            const Index start = lines.random_start(slot, context_.random);
            return lines.first_open(slot, start, tuning::empty_columns_sampled);
        }
        Index found = no_index;
        sample_empty_columns(tuning::empty_columns_sampled, [&](Index column) {
            ++context_.counters.swaps_tested;
            if (lines.diagonals_open({board_.rows[slot], column}) &&
                board_.in_domain(slot, column)) {
                found = column;
            }
            return found != no_index;
        });
        return found;
    }

    Index cheapest_column(Index slot) {
        const Index row = board_.rows[slot];
        Choice best;
        const auto unbeatable = [&best] { return best.cost <= tuning::first_ejection_cost; };
        // Empty columns come first and win ties, or one that no row can reach would stay for ever.
        sample_empty_columns(tuning::empty_columns_compared, [&](Index column) {
            if (is_open(slot, column) && can_clear({row, column})) consider({row, column}, 0, best);
            return unbeatable();
        });
        const std::optional<ColumnRange> half = half_towards_empty_column(slot, best);
        if (unbeatable()) return best.column;
        unsigned compared = 0;
        const Index start = half ? half->first + context_.random.below(half->last - half->first + 1)
                                 : open_->random_start(slot, context_.random);
        open_->walk(slot, start, [&](Index column) {
            if (!can_clear({row, column})) return false;
            const bool detour = half && (column < half->first || column > half->last);
            consider({row, column}, detour ? tuning::detour_cost : 0, best);
            return unbeatable() || ++compared == tuning::squares_compared;
        });
        return best.column;
    }

    // Where each row is confined to a window of columns, a chain moves by less than a window at
    // each step, and would take quadratic time to meet an empty column by chance. So it heads for
    // the nearest. Returns nothing for a wide row, or once that column is in the window.
    std::optional<ColumnRange> half_towards_empty_column(Index slot, Choice& best) {
        if (!board_.has_domains() || board_.domain(slot).empty()) return std::nullopt;
        const ColumnRange window{board_.domain(slot).front().first,
                                 board_.domain(slot).back().last};
        if (window.last - window.first > board_.n / 4) return std::nullopt;
        const Index middle = std::midpoint(window.first, window.last);
        const Index goal = queens_.lines().open_column_near(middle);
        if (goal < window.first) return ColumnRange{window.first, middle};
        if (goal > window.last) return ColumnRange{middle, window.last};
        if (is_open(slot, goal)) consider({board_.rows[slot], goal}, 0, best);
        return std::nullopt;
    }

    void consider(Square square, std::uint32_t surcharge, Choice& best) {
        ++context_.counters.swaps_tested;
        context_.ticks.charge(3);
        std::uint32_t cost = surcharge + tuning::first_ejection_cost * queens_.attackers(square);
        // The bitsets alone rule out most squares, which saves the cache misses on their attackers.
        if (cost >= best.cost) return;
        queens_.for_each_attacker(square, [&](Index slot) { cost += ejections(slot); });
        if (cost < best.cost) best = {square.column, cost};
    }

    void eject(Index slot) {
        const Index column = queens_.column_of(slot);
        queens_.remove(slot);
        waiting_.push_back(slot);
        if (ejections(slot) < std::numeric_limits<std::uint16_t>::max()) ++ejections(slot);
        if (!listed_.test(column)) {
            listed_.set(column);
            empty_columns_.push_back(column);
        }
    }

    // Calls visit(column) for up to `most` columns without a queen, until that returns true.
    template <class Visit>
    void sample_empty_columns(std::size_t most, Visit visit) {
        std::size_t position = context_.random.below(static_cast<Index>(empty_columns_.size()));
        for (std::size_t left = std::min(most, waiting_.size()); left > 0;
             context_.ticks.charge(1)) {
            if (position >= empty_columns_.size()) position = 0;
            const Index column = empty_columns_[position];
            if (queens_.lines().column_open(column)) {
                if (visit(column)) return;
                ++position;
                --left;
            } else {
                listed_.reset(column);
                empty_columns_[position] = empty_columns_.back();
                empty_columns_.pop_back();
            }
        }
    }

    const OpenBoard& board_;
    const OpenSquares* open_;
    PartialPlacement& queens_;
    Context& context_;
    std::deque<Index> waiting_;
    std::vector<std::uint16_t> ejections_;
    // Every column without a queen, once. Others linger until a sample meets them.
    std::vector<Index> empty_columns_;
    Bits listed_;
    std::size_t fewest_waiting_ = 0;
    std::uint64_t steps_since_fewest_ = 0;
};

}  // namespace qs::detail
