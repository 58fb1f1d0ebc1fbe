#include "core/classic/board_loader.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "core/classic/slices.hpp"

namespace qs::detail {
namespace {

// How many steps before their use cache lines are requested.
constexpr Index loader_lookahead = 32;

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
    constexpr std::uint64_t diagonals_per_step = 8;
    const std::uint64_t sums = BoardLoader::first_difference(board.n);
    const std::uint64_t end =
        std::min<std::uint64_t>(counts.size(), BoardLoader::diagonals(board.n));
    for (std::uint64_t line = begin; line < end; ++line) {
        counts[line] =
            static_cast<std::uint8_t>(line < sums ? board.closed_sums.test(line)
                                                  : board.closed_differences.test(line - sums));
    }
    work += (counts.size() - begin) / diagonals_per_step;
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
    const std::uint64_t size = 8 * bytes_for_bits(diagonals(board.whole_n_));
    const std::uint64_t begin = board.counts_.size();
    const bool grown = grow_zeroed(board.counts_, size, work);
    if (board.open_) count_closed_diagonals(*board.open_, board.counts_, begin, work);
    return grown && grow_zeroed(board.taken_columns_, bytes_for_bits(board.n_), work);
}

bool BoardLoader::fill_settled_rows(Board& board, Index rows,
                                    std::span<const std::uint8_t> occupied, std::uint64_t& position,
                                    Slice& slice) {
    const std::uint64_t groups = board.counts_.size() / 8;
    const std::uint64_t end = std::min(position + steps_per_slice * bytes_per_step / 8, groups);
    std::uint8_t* const counts = board.counts_.data();
    for (std::uint64_t group = position; group < end; ++group) {
        std::memcpy(counts + 8 * group, counts_of_bits[occupied[group]].data(), 8);
    }
    slice.work += (end - position) * 8 / bytes_per_step;
    position = end;
    if (end < groups) return false;
    board.rows_filled_ = rows;
    board.rows_settled_ = rows;
    return true;
}

bool BoardLoader::fill_rest(Board& board, Slice& slice) {
    const Index end = slice_end(board.rows_filled_, board.n_);
    slice.work += end - board.rows_filled_;
    for (Index row = board.rows_filled_; row < end; ++row) {
        if (end - row > loader_lookahead) {
            const Index ahead = row + loader_lookahead;
            prefetch(board, ahead, board.columns_[ahead]);
        }
        board.fill_next_row();
    }
    return end == board.n_;
}

}  // namespace qs::detail
