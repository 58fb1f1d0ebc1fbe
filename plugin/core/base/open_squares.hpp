// The columns and diagonals of an OpenBoard that hold no queen, and a fast walk over the squares
// of a row where three of them meet. Nothing here grows with the number of squares.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <span>

#include <qs/random.hpp>

#include "core/base/bits.hpp"
#include "core/base/open_board.hpp"
#include "core/base/ticks.hpp"

namespace qs::detail {

// Stands for "no column" or "no slot"; no board is large enough to have it.
constexpr Index no_index = std::numeric_limits<Index>::max();

class OpenSquares {
public:
    static constexpr std::uint64_t whole_row = std::numeric_limits<std::uint64_t>::max();

    // The board must outlive this. Walks add their work to `ticks`.
    OpenSquares(const OpenBoard& board, Ticks& ticks);

    [[nodiscard]] bool column_open(Index column) const { return columns_.test(column); }
    [[nodiscard]] bool sum_open(Square square) const { return !closed_sums_.test(sum(square)); }
    [[nodiscard]] bool difference_open(Square square) const {
        return !closed_differences_.test(difference(square));
    }
    [[nodiscard]] bool diagonals_open(Square square) const {
        // One unpredictable branch instead of two.
        return (static_cast<int>(sum_open(square)) & static_cast<int>(difference_open(square))) !=
               0;
    }

    void take(Square square) {
        columns_.reset(square.column);
        closed_sums_.set(sum(square));
        closed_differences_.set(difference(square));
    }

    void release(Square square) {
        columns_.set(square.column);
        closed_sums_.reset(sum(square));
        closed_differences_.reset(difference(square));
    }

    void close_column(Index column) { columns_.reset(column); }
    void reopen_column(Index column) { columns_.set(column); }

    // Calls visit(column) for the slot's open squares, rightwards from `start` and round to it
    // again, until that returns true or about `budget` ticks are spent.
    template <class Visit>
    void walk(Index slot, Index start, std::uint64_t budget, Visit visit) const {
        const std::uint64_t before = ticks_->spent();
        const auto spent = [&] {
            ticks_->charge(1);
            return ticks_->spent() - before > budget;
        };
        if (!walk_between(slot, {start, board_->n - 1}, spent, visit) && start > 0) {
            walk_between(slot, {0, start - 1}, spent, visit);
        }
    }

    // The first open square of such a walk, or no_index.
    [[nodiscard]] Index first_open(Index slot, Index start, std::uint64_t budget) const {
        Index found = no_index;
        walk(slot, start, budget, [&found](Index column) {
            found = column;
            return true;
        });
        return found;
    }

    // The slot's open squares, counted up to `enough`.
    [[nodiscard]] Index count_open(Index slot, Index start, Index enough) const;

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
    static std::uint64_t sum(Square square) { return sum_of(square.row, square.column); }
    [[nodiscard]] std::uint64_t difference(Square square) const {
        return difference_of(board_->n, square.row, square.column);
    }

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
                if (is_open({row, part.first}) && visit(part.first)) return true;
                if (spent()) return true;
            } else if (few_columns_ && part.last - part.first > 256) {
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
            if (is_open({row, *column}) && visit(*column)) return true;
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
            for (auto open = open_word(row, word) & inside; open != 0; open &= open - 1) {
                if (visit(word * 64 + static_cast<Index>(std::countr_zero(open)))) return true;
            }
            if (spent()) return true;
        }
        return false;
    }

    [[nodiscard]] bool is_open(Square square) const {
        return column_open(square.column) && diagonals_open(square);
    }

    // Tests 64 squares of a row at once: their sums are adjacent bits, and so are their
    // differences, in the opposite order.
    [[nodiscard]] std::uint64_t open_word(Index row, Index word) const {
        const std::uint64_t columns = columns_.words()[word];
        if (columns == 0) return 0;
        const Square first{row, word * 64};
        const std::uint64_t top = difference(first);
        const std::uint64_t differences = top >= 63 ? bits_from(closed_differences_, top - 63)
                                                    : closed_differences_.words()[0] << (63 - top);
        return columns & ~bits_from(closed_sums_, sum(first)) & ~reversed(differences);
    }

    static std::uint64_t bits_from(const Bits& bits, std::uint64_t first) {
        const auto& words = bits.words();
        const std::uint64_t next = first / 64 + 1 < words.size() ? words[first / 64 + 1] : 0;
        return words[first / 64] >> (first % 64) | next << 1U << (63 - first % 64);
    }

    static std::uint64_t reversed(std::uint64_t word) {
        word = (word & 0x5555555555555555U) << 1U | (word >> 1U & 0x5555555555555555U);
        word = (word & 0x3333333333333333U) << 2U | (word >> 2U & 0x3333333333333333U);
        word = (word & 0x0f0f0f0f0f0f0f0fU) << 4U | (word >> 4U & 0x0f0f0f0f0f0f0f0fU);
        return __builtin_bswap64(word);
    }

    const OpenBoard* board_;
    Ticks* ticks_;
    Bits columns_;
    Bits closed_sums_;
    Bits closed_differences_;
    ColumnRange all_columns_;
    bool few_columns_;  // So few are free that testing each beats testing words.
};

}  // namespace qs::detail
