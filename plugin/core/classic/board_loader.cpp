#include "core/classic/board_loader.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "core/base/tuning.hpp"
#include "core/classic/slices.hpp"

namespace qs::detail {
namespace {

// For each byte, its eight bits as eight counts.
constexpr auto counts_of_bits = [] {
    std::array<std::array<std::uint8_t, 8>, 256> table{};
    for (unsigned int byte = 0; byte < table.size(); ++byte) {
        for (unsigned int bit = 0; bit < 8; ++bit) table[byte][bit] = byte >> bit & 1U;
    }
    return table;
}();

// From `begin` on, gives each closed diagonal one queen.
void count_closed_diagonals(const OpenBoard& board, std::span<std::uint8_t> counts,
                            std::uint64_t begin, std::uint64_t& work) {
    const std::uint64_t sums = diagonal_count(board.n);
    const std::uint64_t end =
        std::min<std::uint64_t>(counts.size(), BoardLoader::diagonals(board.n));
    for (std::uint64_t line = begin; line < end; ++line) {
        counts[line] =
            static_cast<std::uint8_t>(line < sums ? board.closed_sums.test(line)
                                                  : board.closed_differences.test(line - sums));
    }
    work += (counts.size() - begin) / 8;
}

}  // namespace

Board BoardLoader::unallocated(Index n) {
    Board board;
    board.n_ = board.whole_n_ = n;
    return board;
}

Board BoardLoader::unallocated(std::shared_ptr<const OpenBoard> open) {
    Board board;
    board.n_ = open->size();
    board.whole_n_ = open->n;
    board.free_rows_ = open->rows.data();
    board.free_columns_ = open->columns.data();
    board.open_ = std::move(open);
    return board;
}

void BoardLoader::reset(Board& board) {
    board.rows_filled_ = 0;
    board.rows_settled_ = 0;
    board.collisions_ = 0;
    board.columns_.clear();
    board.taken_columns_.clear();
    board.counts_.clear();
    board.overflow_.clear();
}

bool BoardLoader::clear(Board& board, std::uint64_t& work) {
    if (board.columns_.capacity() < board.n_) reserve_on_huge_pages(board.columns_, board.n_);
    // Whole groups of eight counts, as fill_settled_rows() writes them.
    const std::uint64_t size = (diagonals(board.whole_n_) + 7) / 8 * 8;
    const std::uint64_t begin = board.counts_.size();
    const bool grown = grow_zeroed(board.counts_, size, work);
    if (board.open_) count_closed_diagonals(*board.open_, board.counts_, begin, work);
    return grown;
}

bool BoardLoader::fill_settled_rows(Board& board, Index rows, const Bits& occupied,
                                    std::uint64_t& position, Slice& slice) {
    const std::uint64_t groups = board.counts_.size() / 8;
    const std::uint64_t end =
        std::min(position + tuning::classic_slice_ticks * tuning::bytes_per_tick / 8, groups);
    const std::uint64_t* const words = occupied.words().data();
    std::uint8_t* const counts = board.counts_.data();
    for (std::uint64_t group = position; group < end; ++group) {
        const std::uint64_t byte = words[group / 8] >> (group % 8 * 8) & 255U;
        std::memcpy(counts + 8 * group, counts_of_bits[byte].data(), 8);
    }
    slice.work += (end - position) * 8 / tuning::bytes_per_tick;
    position = end;
    if (end < groups) return false;
    board.rows_filled_ = rows;
    board.rows_settled_ = rows;
    return true;
}

bool BoardLoader::fill_rest(Board& board, Slice& slice) {
    const Index end = row_after_slice(board.rows_filled_, board.n_);
    slice.work += end - board.rows_filled_;
    for (Index row = board.rows_filled_; row < end; ++row) {
        if (end - row > tuning::prefetch_distance) {
            const Index ahead = row + tuning::prefetch_distance;
            prefetch(board, ahead, board.columns_[ahead]);
        }
        board.fill_next_row();
    }
    return end == board.n_;
}

}  // namespace qs::detail
