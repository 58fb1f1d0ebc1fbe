// Drawn one at a time, each column waits for two cache misses and a branch that cannot be
// predicted, because the row that it is tested in depends on the draw before. So we draw in
// batches. A column's diagonals in the next rows are adjacent bits, and two loads tell in which of
// those rows it is safe, whatever the other draws do. The outcome is that of single draws.

#include "core/classic/pool_scan.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <utility>

#include "core/base/tuning.hpp"

namespace qs::detail {
namespace {

// A word that is loaded from a byte boundary has this many bits from any bit of its first byte.
constexpr Index draws_per_batch = 57;

// One load where Bits::word_from() takes two.
std::uint64_t bits_from(const Bits& bits, std::uint64_t first) {
    if constexpr (std::endian::native == std::endian::big) return bits.word_from(first);
    std::uint64_t word = 0;
    std::memcpy(&word, reinterpret_cast<const char*>(bits.words().data()) + first / 8, sizeof word);
    return word >> (first % 8);
}

// The two diagonals of a row's squares.
struct RowDiagonals {
    RowDiagonals(Index n, Index row)
        : first_sum(row), last_difference(diagonal_count(n) + row + (n - 1)) {}

    [[nodiscard]] std::uint64_t sum(Index column) const { return first_sum + column; }
    [[nodiscard]] std::uint64_t difference(Index column) const { return last_difference - column; }

    std::uint64_t first_sum;
    std::uint64_t last_difference;
};

// Which draws of a batch succeed, as far as the queens from before the batch are concerned.
struct Hits {
    std::array<Index, draws_per_batch> draw;
    Index count;
};

// Without a branch: each draw is noted as the hit of the current row, and only a safe one moves on
// to the next row. With `Prefetch`, the pool must hold another batch after this one.
template <bool Prefetch>
void find_hits(const Index* pool, Index draws, const Bits& occupied, RowDiagonals first_row,
               Hits& hits) {
    std::uint64_t count = 0;
    for (Index draw = 0; draw < draws; ++draw) {
        if constexpr (Prefetch) {
            const Index later = pool[std::size_t{draw} + draws_per_batch];
            const char* const bytes = reinterpret_cast<const char*>(occupied.words().data());
            __builtin_prefetch(bytes + first_row.sum(later) / 8 + 4);
            __builtin_prefetch(bytes + first_row.difference(later) / 8 + 4);
        }
        const std::uint64_t unsafe_rows = bits_from(occupied, first_row.sum(pool[draw])) |
                                          bits_from(occupied, first_row.difference(pool[draw]));
        hits.draw[count] = draw;
        count += ~unsafe_rows >> count & 1U;
    }
    hits.count = static_cast<Index>(count);
}

// Places the hits up to the first that an earlier one of them attacks, which is rare on a large
// board. Returns how many it placed.
Index place_hits(const Hits& hits, Index* pool, Index* rows, Bits& occupied,
                 RowDiagonals first_row) {
    const Index count = hits.count;
    for (Index hit = 0; hit < count; ++hit) {
        const Index draw = hits.draw[hit];
        const Index column = pool[draw];
        const std::uint64_t sum = first_row.sum(column) + hit;
        const std::uint64_t difference = first_row.difference(column) + hit;
        if (occupied.test(sum) || occupied.test(difference)) return hit;
        occupied.set(sum);
        occupied.set(difference);
        pool[draw] = rows[hit];
        rows[hit] = column;
    }
    return count;
}

}  // namespace

void PoolScan::run(std::span<Index> columns, Bits& occupied, Index end_row,
                   std::uint64_t end_draws) {
    const auto n = static_cast<Index>(columns.size());
    Hits hits{};
    while (row < end_row && draws < end_draws && !at_dead_end(n)) {
        if (cursor == n) cursor = row;
        const Index room = std::min({draws_per_batch, n - cursor, end_row - row, n - row - misses});
        const auto batch = static_cast<Index>(std::min<std::uint64_t>(room, end_draws - draws));
        const RowDiagonals diagonals(n, row);
        Index* const pool = &columns[cursor];
        if (n >= tuning::smallest_prefetched_board && n - cursor >= 2 * draws_per_batch) {
            find_hits<true>(pool, batch, occupied, diagonals, hits);
        } else {
            find_hits<false>(pool, batch, occupied, diagonals, hits);
        }
        const Index placed = place_hits(hits, pool, &columns[row], occupied, diagonals);
        // A hit that was not placed is a miss after all, and the draws after it are made again.
        const Index drawn = placed < hits.count ? hits.draw[placed] + 1 : batch;
        misses = placed == 0 ? misses + drawn : drawn - 1 - hits.draw[placed - 1];
        row += placed;
        cursor += drawn;
        draws += drawn;
    }
}

void PoolScan::run_singly(Board& board, Index end_row, std::uint64_t end_draws) {
    Placement& columns = BoardLoader::columns(board);
    for (; row < end_row && draws < end_draws && !at_dead_end(board.size()); ++draws, ++cursor) {
        if (cursor == board.size()) cursor = row;
        if (board.safe(row, columns[cursor])) {
            std::swap(columns[row++], columns[cursor]);
            BoardLoader::fill_next_row(board);
            misses = 0;
        } else {
            ++misses;
        }
    }
}

}  // namespace qs::detail
