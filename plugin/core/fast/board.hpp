// The board of `fast`. Only queens that attack nothing are ever put on it, so one bit is enough for
// a diagonal, where the published algorithms keep a count.
#pragma once

#include <cstdlib>
#include <memory>
#include <new>
#include <vector>

#include "core/base/huge_pages.hpp"
#include "core/base/lines.hpp"
#include "core/fast/geometry.hpp"

namespace qs::detail {

class FastBoard {
public:
    // Touches none of the memory. `queens` is empty, and can grow to n rows without moving.
    explicit FastBoard(Index n)
        : geometry(n), table_(static_cast<std::uint32_t*>(std::calloc(table_bytes(), 1))) {
        if (!table_) throw std::bad_alloc();
        advise_huge_pages(table(), table_bytes());
        reserve_on_huge_pages(queens, n);
    }

    // A bit for each diagonal, where the geometry puts it.
    [[nodiscard]] std::uint32_t* table() { return table_.get(); }
    [[nodiscard]] std::size_t table_bytes() const {
        return geometry.table_words() * sizeof(std::uint32_t);
    }

    [[nodiscard]] bool open(Index row, Index column) const {
        return !test(geometry.sum_bit(row, column)) && !test(geometry.difference_bit(row, column));
    }

    // Takes the square's two diagonals, or gives them back.
    void flip_diagonals(Index row, Index column) {
        flip(geometry.sum_bit(row, column));
        flip(geometry.difference_bit(row, column));
    }

    Geometry geometry;
    Placement queens;  // no_index for a row without one.

private:
    struct Free {
        void operator()(std::uint32_t* words) const { std::free(words); }
    };

    [[nodiscard]] bool test(std::uint64_t bit) const {
        return (table_.get()[bit / 32] >> (bit % 32) & 1U) != 0;
    }
    void flip(std::uint64_t bit) { table()[bit / 32] ^= 1U << (bit % 32); }

    // Not Bits, since vector lanes need words of 32 bits, and clearing them here would cost a good
    // part of the search. The system clears each page at its first use, which threads can share.
    std::unique_ptr<std::uint32_t, Free> table_;
};

// Rows and columns without a queen.
struct Leftovers {
    std::vector<Index> rows;
    std::vector<Index> columns;
};

}  // namespace qs::detail
