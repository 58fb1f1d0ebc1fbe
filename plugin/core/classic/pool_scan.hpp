// The kernel of the conflict-free starts: row after row draws unused columns until one is safe.
#pragma once

#include <cstdint>
#include <span>

#include "core/classic/board_loader.hpp"

namespace qs::detail {

// The columns from `row` on are the pool of unused ones, in random order. A draw takes the column
// under the cursor, which goes round the pool; a safe one is swapped to `row`.
struct PoolScan {
    // The size of the set of occupied diagonals, with room to read a word at its last bit.
    static std::uint64_t occupied_bits(Index n) { return BoardLoader::diagonals(n) + 64; }

    // Whether the row has tried the whole pool in vain, or no row is left.
    [[nodiscard]] bool at_dead_end(Index n) const { return misses >= n - row; }

    // Draws until `end_row` is reached, `draws` reaches `end_draws`, or at a dead end. `occupied`
    // has a bit for each diagonal, in BoardLoader's numbering.
    void run(std::span<Index> columns, Bits& occupied, Index end_row, std::uint64_t end_draws);

    // The same for a board with given queens, whose rows are not adjacent. It fills each row at
    // once.
    void run_singly(Board& board, Index end_row, std::uint64_t end_draws);

    Index row = 0;
    Index cursor = 0;
    Index misses = 0;  // Draws that `row` has made.
    std::uint64_t draws = 0;
};

}  // namespace qs::detail
