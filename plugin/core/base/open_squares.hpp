// The columns and diagonals of an OpenBoard that hold no queen, and a fast walk over the squares
// of a row where three of them meet. Nothing here grows with the number of squares.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <span>

#include <qs/random.hpp>

#include "core/base/open_board.hpp"
#include "core/base/ticks.hpp"
#include "core/base/tuning.hpp"

namespace qs::detail {

class OpenSquares : public TakenLines {
    static constexpr std::uint64_t whole_row = std::numeric_limits<std::uint64_t>::max();

public:
    // The board must outlive this. Walks add their work to `ticks`.
    OpenSquares(const OpenBoard& board, Ticks& ticks);

    // Calls visit(column) for the slot's open squares, rightwards from `start` and round to it
    // again, until that returns true or about `budget` ticks are spent.
    template <class Visit>
    void walk(Index slot, Index start, Visit visit, std::uint64_t budget = whole_row) const {
        const std::uint64_t before = ticks_->spent();
        const auto spent = [&] {
            ticks_->charge(1);
            return ticks_->spent() - before > budget;
        };
        if (!walk_between(slot, {start, n - 1}, spent, visit) && start > 0) {
            walk_between(slot, {0, start - 1}, spent, visit);
        }
    }

    // The first open square of such a walk, or no_index.
    [[nodiscard]] Index first_open(Index slot, Index start,
                                   std::uint64_t budget = whole_row) const {
        Index found = no_index;
        const auto keep = [&found](Index column) {
            found = column;
            return true;
        };
        walk(slot, start, keep, budget);
        return found;
    }

    // Much the same for a small budget, and quicker away from the edge of a board without domains.
    // The words begin at `start`, so the first one seldom fails, and its branch is predictable.
    [[nodiscard]] Index first_open_nearby(Index slot, Index start, Index budget) const {
        if (board_->has_domains() || few_columns_ || n - start <= 64 * budget) {
            return first_open(slot, start, budget);
        }
        const Index row = board_->rows[slot];
        for (Index first = start; first < start + 64 * budget; first += 64, ticks_->charge(1)) {
            const std::uint64_t open =
                ~(closed_columns.word_from(first) | closed_sums.word_from(sum_of(row, first)) |
                  reverse_bits(closed_differences.word_from(difference_of(n, row, first + 63))));
            if (open != 0) return first + static_cast<Index>(std::countr_zero(open));
        }
        return no_index;
    }

    // The slot's open squares, counted up to `enough`.
    [[nodiscard]] Index count_open(Index slot, Index enough) const;

    // About how many ticks a walk along the whole row takes.
    [[nodiscard]] std::uint64_t walk_length(Index slot) const;

    // An open column about as near to this one as any. There must be one.
    [[nodiscard]] Index open_column_near(Index column) const;

    // The columns in the slot's domain, open or not.
    [[nodiscard]] Index domain_size(Index slot) const;

    // A start for a walk, spread evenly over the slot's domain.
    [[nodiscard]] Index random_start(Index slot, Random& random) const;

    // The board that is left for these slots, which must be those without a queen, ascending.
    [[nodiscard]] OpenBoard remainder(std::span<const Index> slots) const;

private:
    [[nodiscard]] std::span<const ColumnRange> domain(Index slot) const {
        return board_->has_domains() ? board_->domain(slot) : std::span(&all_columns_, 1);
    }

    // The walks return true if they were cut short.
    template <class Spent, class Visit>
    bool walk_between(Index slot, ColumnRange bounds, Spent& spent, Visit& visit) const {
        const Index row = board_->rows[slot];
        const auto ranges = domain(slot);
        auto range = std::partition_point(ranges.begin(), ranges.end(),
                                          [&](ColumnRange r) { return r.last < bounds.first; });
        for (; range != ranges.end() && range->first <= bounds.last; ++range) {
            const ColumnRange part{std::max(range->first, bounds.first),
                                   std::min(range->last, bounds.last)};
            if (part.first == part.last) {
                if (open({row, part.first}) && visit(part.first)) return true;
                if (spent()) return true;
            } else if (few_columns_ && part.last - part.first > tuning::longest_range_by_words) {
                if (walk_listed_columns(row, part, spent, visit)) return true;
            } else if (walk_words(row, part, spent, visit)) {
                return true;
            }
        }
        return false;
    }

    template <class Spent, class Visit>
    bool walk_listed_columns(Index row, ColumnRange part, Spent& spent, Visit& visit) const {
        const auto& listed = board_->columns;
        auto column = std::lower_bound(listed.begin(), listed.end(), part.first);
        for (unsigned tested = 0; column != listed.end() && *column <= part.last; ++column) {
            if (open({row, *column}) && visit(*column)) return true;
            if (tested++ % 2 == 0 && spent()) return true;
        }
        return false;
    }

    template <class Spent, class Visit>
    bool walk_words(Index row, ColumnRange part, Spent& spent, Visit& visit) const {
        constexpr std::uint64_t all = ~std::uint64_t{0};
        std::uint64_t inside = all << (part.first % 64);
        for (Index word = part.first / 64; word <= part.last / 64; ++word, inside = all) {
            if (word == part.last / 64) inside &= all >> (63 - part.last % 64);
            for (auto left = open_word(row, word) & inside; left != 0; left &= left - 1) {
                if (visit(word * 64 + static_cast<Index>(std::countr_zero(left)))) return true;
            }
            if (spent()) return true;
        }
        return false;
    }

    // Tests 64 squares of a row at once: their sums are adjacent bits, and so are their
    // differences, in the opposite order.
    [[nodiscard]] std::uint64_t open_word(Index row, Index word) const {
        const std::uint64_t columns = ~closed_columns.words()[word];
        if (columns == 0) return 0;
        const std::uint64_t top = difference_of(n, row, word * 64);
        const std::uint64_t differences = top >= 63 ? closed_differences.word_from(top - 63)
                                                    : closed_differences.words()[0] << (63 - top);
        return columns & ~closed_sums.word_from(sum_of(row, word * 64)) &
               ~reverse_bits(differences);
    }

    const OpenBoard* board_;
    Ticks* ticks_;
    ColumnRange all_columns_;
    bool few_columns_;  // So few are free that testing each beats testing words.
};

}  // namespace qs::detail
