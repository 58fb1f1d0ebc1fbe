// How `fast` cuts up a board, and where it keeps each diagonal.
//
// A block is 32 adjacent columns, a word of bits. Rows are taken in groups of 256 adjacent ones,
// and columns in groups of eight blocks, one for each vector lane. The columns form 16 bands of
// whole groups. The few rows and columns past the last whole group are left to the end game.
#pragma once

#include <cstddef>
#include <cstdint>

#include <qs/problem.hpp>

namespace qs::detail {

constexpr Index block_size = 32;
constexpr Index lane_count = 8;
constexpr Index group_size = block_size * lane_count;
constexpr Index band_count = 16;

class Geometry {
public:
    explicit constexpr Geometry(Index n) : n_(n), blocks_(n / block_size + 1) {}

    [[nodiscard]] constexpr Index n() const { return n_; }
    [[nodiscard]] constexpr Index groups() const { return n_ / group_size; }

    // Band `band_count` begins where the last one ends.
    [[nodiscard]] constexpr Index first_group(Index band) const {
        return groups() * band / band_count;
    }
    [[nodiscard]] constexpr Index groups_in(Index band) const {
        return first_group(band + 1) - first_group(band);
    }

    // The diagonals of both directions are bits of one table: first sums, then differences.
    [[nodiscard]] constexpr std::uint64_t sum_bit(Index row, Index column) const {
        return std::uint64_t{row} + column;
    }
    [[nodiscard]] constexpr std::uint64_t difference_bit(Index row, Index column) const {
        return std::uint64_t{main_difference_word()} * block_size + column - row;
    }

    // The diagonals that cross both a group of rows and a block lie in nine 32-bit words of the
    // table. The first of them is this one plus the number of the block.
    [[nodiscard]] constexpr std::size_t sum_word(Index row_group) const {
        return std::size_t{row_group} * lane_count;
    }
    [[nodiscard]] constexpr std::size_t difference_word(Index row_group) const {
        return main_difference_word() - (std::size_t{row_group} + 1) * lane_count;
    }

    [[nodiscard]] constexpr std::size_t table_words() const {
        return std::size_t{main_difference_word()} + blocks_ + 1;
    }

private:
    // The gap keeps prefetches, which run ahead of the rows, inside the table.
    [[nodiscard]] constexpr Index main_difference_word() const { return 3 * blocks_ + 64; }

    Index n_;
    Index blocks_;
};

}  // namespace qs::detail
