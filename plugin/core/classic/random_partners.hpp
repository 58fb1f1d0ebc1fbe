// Random partners for a list of rows.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include <qs/parts.hpp>

#include "core/base/tuning.hpp"
#include "core/classic/board_loader.hpp"

namespace qs::detail {

// Testing a swap reads the partner's column and then eight counts, all far apart. So partners are
// drawn a few at a time and ahead of their use, and those reads wait for memory together.
class RandomPartners {
public:
    // The partner of rows[0]. The other rows are those that are likely to ask next.
    Index draw(const Board& board, std::span<const Index> rows, Random& random) {
        if (next_ == count_) draw_ahead(board, rows, random);
        return partners_[next_++];
    }

private:
    void draw_ahead(const Board& board, std::span<const Index> rows, Random& random) {
        const Placement& columns = board.placement();
        next_ = 0;
        count_ = std::min(partners_.size(), rows.size());
        for (std::size_t index = 0; index < count_; ++index) {
            partners_[index] = random.below(board.size());
            __builtin_prefetch(&columns[partners_[index]]);
        }
        for (std::size_t index = 0; index < count_; ++index) {
            for (const Index row : {rows[index], partners_[index]}) {
                BoardLoader::prefetch(board, row, columns[rows[index]]);
                BoardLoader::prefetch(board, row, columns[partners_[index]]);
            }
        }
    }

    std::array<Index, tuning::prefetch_distance> partners_{};
    std::size_t next_ = 0;
    std::size_t count_ = 0;
};

}  // namespace qs::detail
