// Fisher and Yates's shuffle misses the cache and the TLB for every column of a large board. There
// each column is dealt to a random pile instead, and each pile is shuffled while it is in the
// cache. That gives a uniform order too (the method of Rao and of Sandelius).

#include "core/classic/shuffle.hpp"

#include <stdexcept>
#include <utility>

#include "core/base/tuning.hpp"
#include "core/classic/board_loader.hpp"
#include "core/classic/slices.hpp"

namespace qs::detail {
namespace {

// The shuffle inside out: column k joins the shuffled columns below it at a random place. The
// places are drawn first, so that their cache misses overlap.
void shuffle_in(Index* columns, Index first, Index end, Random& random) {
    for (Index column = first; column < end; ++column) columns[column] = random.below(column + 1);
    for (Index column = first; column < end; ++column) {
        if (end - column > tuning::prefetch_distance) {
            __builtin_prefetch(columns + columns[column + tuning::prefetch_distance]);
        }
        const Index place = columns[column];
        columns[column] = columns[place];
        columns[place] = column;
    }
}

}  // namespace

bool Shuffle::advance(Board& board, Slice& slice) {
    if (board.rows_filled() != 0) throw std::invalid_argument("a start needs an empty board");
    Placement& columns = BoardLoader::columns(board);
    const Index n = board.size();
    const Index end = row_after_slice(position_, n);
    slice.work += (end - position_) / 2;
    Random random = slice.random;  // A local copy stays in a register.
    const bool last_stage = n < tuning::smallest_dealt_board || stage_ == Stage::shuffle_piles;
    if (n < tuning::smallest_dealt_board) {
        columns.resize(end);
        shuffle_in(columns.data(), position_, end, random);
    } else if (stage_ == Stage::measure_piles) {
        measure_piles(columns, n, end, random);
    } else if (stage_ == Stage::deal) {
        deal(columns, end);
    } else {
        shuffle_piles(columns, end, random);
    }
    slice.random = random;
    position_ = end;
    if (end < n || last_stage) return end == n;
    stage_ = stage_ == Stage::measure_piles ? Stage::deal : Stage::shuffle_piles;
    position_ = 0;
    return false;
}

void Shuffle::measure_piles(Placement& columns, Index n, Index end, Random& random) {
    if (position_ == 0) {
        replay_ = random;
        piles_.assign(tuning::pile_count, 0);
    }
    columns.resize(end);
    for (Index column = position_; column < end; ++column) {
        ++piles_[random.below(tuning::pile_count)];
    }
    if (end < n) return;
    Index begin = 0;
    for (Index& pile : piles_) begin += std::exchange(pile, begin);
}

void Shuffle::deal(Placement& columns, Index end) {
    Random random = *replay_;
    for (Index column = position_; column < end; ++column) {
        Index* const place = &columns[piles_[random.below(tuning::pile_count)]++];
        __builtin_prefetch(place + 1, 1);
        *place = column;
    }
    replay_ = random;
}

void Shuffle::shuffle_piles(Placement& columns, Index end, Random& random) {
    for (Index position = position_; position < end;) {
        while (piles_[pile_] <= position) ++pile_;
        const Index begin = pile_ == 0 ? 0 : piles_[pile_ - 1];
        for (const Index stop = std::min(end, piles_[pile_]); position < stop; ++position) {
            std::swap(columns[position], columns[begin + random.below(position - begin + 1)]);
        }
    }
}

}  // namespace qs::detail
