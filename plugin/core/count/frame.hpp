// The queens on the four edges of a board.
//
// Every solution has exactly one frame, and the board's eight symmetries turn frames into frames.
// So it is enough to complete one frame of each family, and to multiply by the family's size.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "core/base/lines.hpp"

namespace qs::detail {

struct Frame {
    Index n;
    Index top;     // The column of the queen in the first row.
    Index bottom;  // The column of the queen in the last row.
    Index left;    // The row of the queen in the first column.
    Index right;   // The row of the queen in the last column.

    static std::uint64_t count(Index n) { return std::uint64_t{n} * n * n * n; }

    // For a number below count(n).
    static Frame numbered(Index n, Index number) {
        return {n, number % n, number / n % n, number / n / n % n, number / n / n / n};
    }

    // A queen in a corner is listed twice.
    [[nodiscard]] std::array<Square, 4> queens() const {
        return {{{0, top}, {n - 1, bottom}, {left, 0}, {right, n - 1}}};
    }

    // A bit for each square of the row that none of them attacks.
    [[nodiscard]] std::uint32_t open_squares(Index row) const {
        std::uint32_t open = 0;
        for (Index column = 0; column < n; ++column) {
            bool attacked = false;
            for (const Square queen : queens()) attacked |= share_a_line(queen, {row, column});
            if (!attacked) open |= 1U << column;
        }
        return open;
    }

    [[nodiscard]] bool peaceful() const {
        for (const Square a : queens()) {
            for (const Square b : queens()) {
                if ((a.row != b.row || a.column != b.column) && share_a_line(a, b)) return false;
            }
        }
        return true;
    }

    // The size of the family for the one frame that stands for it, and 0 for the others. We take
    // the frame whose bottom queen is nearest a corner, which measures fewer nodes than the top
    // one.
    [[nodiscard]] unsigned int weight() const {
        using Key = std::array<Index, 4>;
        const Index last = n - 1;
        const Key own{bottom, top, right, left};
        unsigned int equal = 0;
        for (const auto& [b, t, r, l] : {own, Key{right, left, bottom, top}}) {
            for (const Key& image :
                 {Key{b, t, r, l}, Key{last - b, last - t, l, r}, Key{t, b, last - r, last - l},
                  Key{last - t, last - b, last - l, last - r}}) {
                if (image < own) return 0;
                if (image == own) ++equal;
            }
        }
        return 8 / std::max(equal, 1U);
    }
};

}  // namespace qs::detail
