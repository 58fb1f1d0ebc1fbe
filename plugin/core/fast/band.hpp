// The start of `fast` within one band of columns.
//
// The band's columns join a queue in random order, a group of them for each group of rows. The rows
// try a few groups of the queue, from the oldest and emptiest to the newest. So the last free
// columns of a block meet rows that are all free, and the last free rows meet columns that are all
// free. Neither has to search among the other's leftovers, as at the end of QS4's start. The rare
// row or column that still finds nothing is served singly.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include <qs/random.hpp>

#include "core/base/tuning.hpp"
#include "core/base/vector_path.hpp"
#include "core/fast/block_supply.hpp"
#include "core/fast/board.hpp"
#include "core/fast/plan.hpp"
#include "core/fast/tile.hpp"

namespace qs::detail {

// Aligned so that bands on different threads share no cache line.
class alignas(128) Band {
public:
    // A thread that is alone meets the rows in order. So it `appends` them to board.queens, and
    // saves filling that with zeros first.
    Band(FastBoard& board, Index band, std::uint64_t seed, bool appends)
        : board_(board),
          queens_(board.queens.data()),
          appends_(appends),
          groups_(board.geometry.groups_in(band)),
          random_(seed),
          supply_(board.geometry.first_group(band) * lane_count, groups_, random_) {
        for (Index group = 0; group < lookahead; ++group) admit(group);
    }

    // Places queens in those rows, and gives `no_index` to any that finds no square. It touches
    // only the diagonals that cross both the rows and the band.
    void fill(RowRun run, VectorPath path) {
        if (path == VectorPath::avx2) {
            fill_with_avx2(run);
        } else {
            fill_inline(run);
        }
        adjust_reach(run.groups);
    }

    // Once the band has had all its rows.
    void hand_over(Leftovers& leftovers) {
        retire_before(groups_);
        leftovers.columns.insert(leftovers.columns.end(), stragglers_.begin(), stragglers_.end());
        leftovers.rows.insert(leftovers.rows.end(), unplaced_rows_.begin(), unplaced_rows_.end());
    }

    // How often a row has looked at a block of columns, or a column at a block of rows.
    [[nodiscard]] std::uint64_t tries() const { return tries_ + single_tries_; }

private:
    static constexpr Index longest_reach = 3;
    static constexpr Index lookahead = 8;
    static constexpr Index queue_length = 16;
    static_assert(queue_length > longest_reach + lookahead);

    using RowBits = std::array<std::uint32_t, group_size / block_size>;

    // The work is inlined into fill() and fill_with_avx2(), and so compiled once for each path.
    [[gnu::always_inline]] void fill_inline(RowRun run) {
        for (Index lane = 0; lane < lane_count; ++lane) {
            choice_state_[lane] = static_cast<std::uint32_t>(random_.next()) | 1U;
        }
        RowGroup rows{};
        for (Index group = 0; group < run.groups; ++group) {
            rows.number = run.first_group + group;
            fill_group(rows);
        }
    }

    QS_AVX2 void fill_with_avx2(RowRun run) { fill_inline(run); }

    [[gnu::always_inline]] void fill_group(RowGroup& rows) {
        retire_before(step_ - std::min(step_, reach_));
        admit(step_ + lookahead);
        prefetch(rows.number, queued(oldest_ + 1));
        clear(rows);
        serve_stragglers(rows);
        prefetch_queens(rows.number);
        for (Index group = oldest_; group <= step_ + reach_; ++group) {
            prefetch(rows.number, queued(group + 2));
            tries_ += fill_tiles(board_.geometry, board_.table(), rows, queued(group));
        }
        if (appends_) {
            alignas(Lanes) Index queens[group_size];
            write(rows, queens);
            board_.queens.insert(board_.queens.end(), queens, queens + group_size);
        } else {
            write(rows, queens_ + std::size_t{rows.number} * group_size);
        }
        ++step_;
    }

    // Past the end of the band, the queue fills with groups that have no free column.
    [[gnu::always_inline]] void admit(Index group) {
        ColumnGroup& columns = queued(group);
        if (group >= groups_) {
            columns = {queued(group - 1).block, Lanes{}};
            return;
        }
        columns = {supply_.blocks(group, random_), ~Lanes{}};
    }

    [[gnu::always_inline]] void retire_before(Index group) {
        for (; oldest_ < group; ++oldest_) {
            const ColumnGroup& columns = queued(oldest_);
            if (!any(columns.free)) continue;
            for (Index lane = 0; lane < lane_count; ++lane) {
                for (std::uint32_t free = columns.free[lane]; free != 0; free &= free - 1) {
                    stragglers_.push_back(columns.block[lane] * block_size + lowest_bit(free));
                }
            }
        }
    }

    // As the rows go down, a block's strips move along the table. Where they will reach with the
    // next group of rows is known, and those words are the only cache misses of the start.
    [[gnu::always_inline]] void prefetch(Index row_group, const ColumnGroup& columns) {
        const std::uint32_t* const table = board_.table();
        const std::uint32_t* const sums = table + board_.geometry.sum_word(row_group + 2);
        const std::uint32_t* const differences =
            table + board_.geometry.difference_word(row_group + 1);
        for (Index lane = 0; lane < lane_count; ++lane) {
            __builtin_prefetch(sums + columns.block[lane]);
            __builtin_prefetch(differences + columns.block[lane]);
        }
    }

    // By the time they are written, the group's entries of the placement are in cache.
    [[gnu::always_inline]] void prefetch_queens(Index row_group) {
        constexpr Index rows_per_line = 64 / sizeof(Index);
        const Index* const queens = queens_ + std::size_t{row_group} * group_size;
        for (Index row = 0; row < group_size; row += rows_per_line) {
            __builtin_prefetch(queens + row + rows_per_line - 1, 1);
        }
    }

    // The first choices come from Marsaglia's xorshift generator, one in each lane.
    [[gnu::always_inline]] void clear(RowGroup& rows) {
        constexpr Index choices_per_draw = 4;
        for (Index entry = 0; entry < RowGroup::entries; entry += choices_per_draw) {
            choice_state_ ^= choice_state_ << 13;
            choice_state_ ^= choice_state_ >> 17;
            choice_state_ ^= choice_state_ << 5;
            for (Index choice = 0; choice < choices_per_draw; ++choice) {
                rows.first_choice[entry + choice] = (Lanes{} + 1)
                                                    << (choice_state_ >> 8 * choice & 31);
                rows.column_bit[entry + choice] = Lanes{};
            }
        }
        rows.parts_placed = 0;
    }

    // Stragglers have the first pick of the new rows.
    [[gnu::always_inline]] void serve_stragglers(RowGroup& rows) {
        RowBits taken{};
        auto kept = stragglers_.begin();
        for (const Index column : stragglers_) {
            if (!serve_column(rows, taken, column)) *kept++ = column;
        }
        stragglers_.erase(kept, stragglers_.end());
    }

    // A column tests 32 rows at once. `taken` has a bit for each row that an earlier column chose.
    [[gnu::always_inline]] bool serve_column(RowGroup& rows, RowBits& taken, Index column) {
        const Geometry& geometry = board_.geometry;
        for (Index tried = 0; tried < tuning::tries_for_a_straggler; ++tried) {
            const Index word = (next_word_ += 3) % taken.size();
            ++single_tries_;
            const Index top = rows.number * group_size + word * block_size;
            const std::uint32_t upwards =
                diagonals_from(geometry.difference_bit(top + block_size - 1, column));
            const std::uint32_t open =
                ~(taken[word] | diagonals_from(geometry.sum_bit(top, column)) |
                  static_cast<std::uint32_t>(reverse_bits(upwards) >> block_size));
            if (open == 0) continue;
            taken[word] |= open & -open;
            const Index row = top + lowest_bit(open);
            const Index entry = row % group_size / lane_count;
            board_.flip_diagonals(row, column);
            rows.column_bit[entry][row % lane_count] = 1U << column % block_size;
            rows.column_block[entry][row % lane_count] = column / block_size;
            return true;
        }
        return false;
    }

    [[gnu::always_inline]] void write(RowGroup& rows, Index* queens) {
        const Index top = rows.number * group_size;
        Lanes placed{};  // A bit for each entry.
        for (Index entry = RowGroup::entries; entry-- > 0;) {
            const Lanes& bit = rows.column_bit[entry];
            const Lanes columns = rows.column_block[entry] * block_size + bit_position(bit);
            std::memcpy(queens + std::size_t{entry} * lane_count, &columns, sizeof columns);
            placed = placed + placed - where_placed(bit);
        }
        const Lanes waiting = ~placed;
        if (!any(waiting)) return;
        for (Index lane = 0; lane < lane_count; ++lane) {
            for (std::uint32_t entries = waiting[lane]; entries != 0; entries &= entries - 1) {
                const Index row = lowest_bit(entries) * lane_count + lane;
                queens[row] = serve_row(top + row);
            }
        }
    }

    // A row that its own lane could not serve goes through the other lanes, and on along the queue.
    [[gnu::always_inline]] Index serve_row(Index row) {
        const Geometry& geometry = board_.geometry;
        const Index end = std::min(step_ + lookahead + 1, groups_);
        for (Index group = std::min(step_ + reach_, end - 1); group < end; ++group) {
            ColumnGroup& columns = queued(group);
            for (Index offset = 1; offset <= lane_count; ++offset) {
                ++single_tries_;
                const Index lane = (row + offset) % lane_count;
                const Index left = columns.block[lane] * block_size;
                const std::uint32_t open =
                    columns.free[lane] & ~(diagonals_from(geometry.sum_bit(row, left)) |
                                           diagonals_from(geometry.difference_bit(row, left)));
                if (open == 0) continue;
                columns.free[lane] ^= open & -open;
                board_.flip_diagonals(row, left + lowest_bit(open));
                return left + lowest_bit(open);
            }
        }
        unplaced_rows_.push_back(row);
        return no_index;
    }

    // The 32 bits of the table from that one on.
    [[gnu::always_inline]] std::uint32_t diagonals_from(std::uint64_t bit) {
        const std::uint32_t* const words = board_.table() + bit / block_size;
        return static_cast<std::uint32_t>((std::uint64_t{words[1]} << block_size | words[0]) >>
                                          bit % block_size);
    }

    // The diagonals only get fuller, so the reach only grows.
    void adjust_reach(Index groups) {
        groups_since_adjusting_ += groups;
        if (groups_since_adjusting_ < tuning::groups_between_reach_changes) return;
        if (single_tries_ > tuning::single_tries_per_reach * groups_since_adjusting_) {
            reach_ = std::min(reach_ + 1, longest_reach);
        }
        tries_ += single_tries_;
        single_tries_ = groups_since_adjusting_ = 0;
    }

    [[gnu::always_inline]] static Index lowest_bit(std::uint32_t bits) {
        return static_cast<Index>(std::countr_zero(bits));
    }

    ColumnGroup& queued(Index group) { return queue_[group % queue_length]; }

    FastBoard& board_;
    Index* queens_;  // Another thread may be growing the vector.
    bool appends_;
    Index groups_;
    Random random_;
    BlockSupply supply_;
    Lanes choice_state_{};

    // The rows of the `step_`-th group try the columns of groups step_ - reach_ to step_ + reach_.
    Index step_ = 0;
    Index reach_ = 1;
    Index oldest_ = 0;
    std::array<ColumnGroup, queue_length> queue_{};

    std::vector<Index> stragglers_;  // Columns that were free when their group left the queue.
    Index next_word_ = 0;  // Of rows, for a straggler. It skips, since neighbours fail together.
    std::vector<Index> unplaced_rows_;
    std::uint64_t tries_ = 0;
    std::uint64_t single_tries_ = 0;  // Since the reach was last adjusted.
    Index groups_since_adjusting_ = 0;
};

}  // namespace qs::detail
