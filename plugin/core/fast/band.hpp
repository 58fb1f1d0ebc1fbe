// The start of `fast` within one band of columns.
//
// The band's columns join a queue in random order, a group of them for each group of rows. The rows
// try a few groups of the queue, from the oldest and emptiest to the newest. So the last free
// columns of a block meet rows that are all free, and the last free rows meet columns that are all
// free. Neither has to search among the other's leftovers, as at the end of QS4's start. The rare
// row or column that still finds nothing is served singly.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <qs/random.hpp>

#include "core/base/vector_path.hpp"
#include "core/fast/block_supply.hpp"
#include "core/fast/board.hpp"
#include "core/fast/plan.hpp"
#include "core/fast/tile.hpp"

namespace qs::detail {

// Aligned so that bands on different threads share no cache line.
class alignas(128) Band {
public:
    Band(FastBoard& board, Index band, std::uint64_t seed);

    // Places queens in those rows, which must exist in board.queens, and gives `no_column` to any
    // that finds no square. It touches only the diagonals that cross both the rows and the band.
    void fill(RowRun run, VectorPath path);

    // Once the band has had all its rows.
    void hand_over(Leftovers& leftovers);

    // How often a row has looked at a block of columns, or a column at a block of rows.
    [[nodiscard]] std::uint64_t tries() const { return tries_ + single_tries_; }

private:
    static constexpr Index longest_reach = 3;
    static constexpr Index lookahead = 8;
    static constexpr Index queue_length = 16;
    static_assert(queue_length > longest_reach + lookahead);

    using RowBits = std::array<std::uint32_t, group_size / block_size>;

    // The work is inlined into fill() and fill_with_avx2(), and so compiled once for each path.
    [[gnu::always_inline]] inline void fill_inline(RowRun run);
    void fill_with_avx2(RowRun run);
    [[gnu::always_inline]] inline void fill_group(RowGroup& rows);
    [[gnu::always_inline]] inline void admit(Index group);
    [[gnu::always_inline]] inline void retire_before(Index group);
    [[gnu::always_inline]] inline void prefetch(Index row_group, const ColumnGroup& columns);
    [[gnu::always_inline]] inline void prefetch_queens(Index row_group);
    [[gnu::always_inline]] inline void clear(RowGroup& rows);
    [[gnu::always_inline]] inline void serve_stragglers(RowGroup& rows);
    [[gnu::always_inline]] inline bool serve_column(RowGroup& rows, RowBits& taken, Index column);
    [[gnu::always_inline]] inline void write(RowGroup& rows);
    [[gnu::always_inline]] inline Index serve_row(Index row);
    [[gnu::always_inline]] inline std::uint32_t diagonals_from(std::uint64_t bit);
    void adjust_reach(Index groups);

    ColumnGroup& queued(Index group) { return queue_[group % queue_length]; }

    FastBoard& board_;
    Index* queens_;  // Another thread may be growing the vector.
    Index groups_;
    Random random_;
    BlockSupply supply_;
    Lanes choice_state_{};

    // The rows of the `step_`-th group try the columns of groups step_ - reach_ to step_ + reach_.
    Index step_ = 0;
    Index reach_ = 1;
    Index oldest_ = 0;
    std::array<ColumnGroup, queue_length> queue_{};

    std::vector<Index>
        stragglers_;  // Columns that were still free when their group left the queue.
    std::vector<Index> unplaced_rows_;
    std::uint64_t tries_ = 0;
    std::uint64_t single_tries_ = 0;  // Since the reach was last adjusted.
    Index groups_since_adjusting_ = 0;
};

}  // namespace qs::detail
