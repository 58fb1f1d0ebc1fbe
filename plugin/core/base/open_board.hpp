// What is left of a problem once its placed queens are taken out: the form in which the completion
// searches receive it, from a qs::Problem or from a Gecode space alike.
#pragma once

#include <algorithm>
#include <cstddef>
#include <numeric>
#include <span>
#include <utility>
#include <vector>

#include "core/base/lines.hpp"

namespace qs::detail {

// A "slot" is a position in `rows`. Solutions give a board column for each slot.
struct OpenBoard {
    Index n = 0;                   // All rows and columns lie below it.
    std::vector<Index> rows{};     // The free rows, ascending.
    std::vector<Index> columns{};  // The free columns, ascending, and as many as the rows.
    Bits closed_sums{};            // diagonal_count(n) bits each: taken or excluded diagonals.
    Bits closed_differences{};

    // Slot s may take only ranges[range_begin[s]] up to ranges[range_begin[s + 1]], which ascend
    // and are disjoint. Both vectors are empty if no row is restricted.
    std::vector<std::size_t> range_begin{};
    std::vector<ColumnRange> ranges{};

    [[nodiscard]] Index size() const { return static_cast<Index>(rows.size()); }
    [[nodiscard]] bool has_domains() const { return !range_begin.empty(); }

    [[nodiscard]] std::span<const ColumnRange> domain(Index slot) const {
        return {ranges.data() + range_begin[slot], ranges.data() + range_begin[slot + 1]};
    }

    [[nodiscard]] std::uint64_t squares_in_domains() const {
        std::uint64_t squares = 0;
        for (const ColumnRange range : ranges) squares += range.last - range.first + 1;
        return squares;
    }

    [[nodiscard]] bool in_domain(Index slot, Index column) const {
        if (!has_domains()) return true;
        const auto allowed = domain(slot);
        const auto range = std::partition_point(
            allowed.begin(), allowed.end(), [column](ColumnRange r) { return r.last < column; });
        return range != allowed.end() && range->first <= column;
    }

    // Whether the slot's queen may stand in that free column, the other free queens aside.
    [[nodiscard]] bool open(Index slot, Index column) const {
        return !closed_sums.test(sum_of(rows[slot], column)) &&
               !closed_differences.test(difference_of(n, rows[slot], column)) &&
               in_domain(slot, column);
    }
};

inline OpenBoard empty_open_board(Index n) {
    std::vector<Index> all(n);
    std::iota(all.begin(), all.end(), Index{0});
    return {n, all, std::move(all), Bits(diagonal_count(n)), Bits(diagonal_count(n))};
}

}  // namespace qs::detail
