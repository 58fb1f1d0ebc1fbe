// The start of QS3 and QS4, and its 1994 form. Each row draws unused columns until one is safe,
// which takes about three draws a queen. The last rows, which would search long or in vain, take
// the columns that are left, so the repair has a few dozen collisions to remove at any size.

#include <algorithm>
#include <functional>
#include <limits>
#include <utility>

#include <qs/parts.hpp>

#include "core/classic/board_loader.hpp"
#include "core/classic/pool_scan.hpp"
#include "core/classic/shuffle.hpp"
#include "core/classic/slices.hpp"

namespace qs {
namespace {

using detail::BoardLoader;

// The published values, each from its power of ten up to the next.
Index published_c(Index n) {
    if (n < 100) return 8;
    if (n < 1'000) return 30;
    if (n < 100'000) return 50;
    return n < 1'000'000 ? 80 : 100;
}

struct DrawLimits {
    Index rows;
    std::uint64_t draws = std::numeric_limits<std::uint64_t>::max();
};

class ConflictFreeStart final : public Start {
public:
    explicit ConflictFreeStart(std::function<DrawLimits(Index n)> limits)
        : limits_(std::move(limits)) {}

    bool advance(Board& board, Slice& slice) override {
        // The stages of a small board share a slice; a stage that is not over ends it.
        if (stage_ == Stage::shuffle && shuffle(board, slice)) stage_ = Stage::draw;
        if (stage_ == Stage::draw && draw(board, slice)) {
            stage_ = in_batches(board) ? Stage::count : Stage::last_rows;
        }
        if (stage_ == Stage::count &&
            BoardLoader::fill_settled_rows(board, scan_.row, occupied_, counted_, slice)) {
            stage_ = Stage::last_rows;
        }
        // Drawing takes about three times as long as shuffling.
        slice.done = (static_cast<double>(board.placement().size()) + 3.0 * scan_.row) /
                     (4.0 * board.size());
        return stage_ == Stage::last_rows && BoardLoader::fill_rest(board, slice);
    }

private:
    enum class Stage { shuffle, draw, count, last_rows };

    static bool in_batches(const Board& board) { return BoardLoader::open_board(board) == nullptr; }

    bool shuffle(Board& board, Slice& slice) {
        const auto words = detail::Bits::words_for(detail::PoolScan::occupied_bits(board.size()));
        return (!in_batches(board) || detail::grow_zeroed(occupied_.words(), words, slice.work)) &&
               shuffle_.advance(board, slice);
    }

    bool draw(Board& board, Slice& slice) {
        const std::uint64_t draws_per_tick = in_batches(board) ? 2 : 1;
        const Index n = board.size();
        const DrawLimits most = limits_(n);
        const std::uint64_t before = scan_.draws;
        const std::uint64_t end =
            std::min(before + draws_per_tick * detail::tuning::classic_slice_ticks, most.draws);
        if (in_batches(board)) {
            scan_.run(BoardLoader::columns(board), occupied_, most.rows, end);
        } else {
            scan_.run_singly(board, most.rows, end);
        }
        slice.work += (scan_.draws - before) / draws_per_tick;
        slice.counters.draws += scan_.draws - before;
        slice.counters.rows_placed = scan_.row;
        return scan_.row == most.rows || scan_.draws == most.draws || scan_.at_dead_end(n);
    }

    std::function<DrawLimits(Index n)> limits_;
    Stage stage_ = Stage::shuffle;
    // While no two queens collide, a bit is enough for a diagonal, and bits stay in the cache.
    detail::Bits occupied_;
    detail::Shuffle shuffle_;
    detail::PoolScan scan_;
    std::uint64_t counted_ = 0;
};

}  // namespace

// All but c rows, however many draws that takes.
std::unique_ptr<Start> qs3_start(const Constants& constants) {
    return std::make_unique<ConflictFreeStart>([c = constants.c](Index n) {
        return DrawLimits{.rows = n - std::min(n, c.value_or(published_c(n)))};
    });
}

// 3.08 n draws, however many rows that places.
std::unique_ptr<Start> start_1994() {
    return std::make_unique<ConflictFreeStart>([](Index n) {
        return DrawLimits{n, std::uint64_t{n} * 308 / 100};
    });
}

}  // namespace qs
