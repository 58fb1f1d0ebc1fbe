// The hot loop of counting: backtracking without branches.
//
// The classic recursion spends its time on mispredicted branches: whether a row has another square
// is a coin toss. Here each row keeps a stack of partial placements, and a whole batch of them
// takes one step at a time. Every result is stored, and the top of a stack moves on or does not.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <qs/problem.hpp>

#include "core/base/vector_path.hpp"

namespace qs::detail {

// A row, and the partial placements that wait to put a queen in it.
struct RowStack {
    static constexpr std::size_t batch = 256;
    using Masks = std::array<std::uint32_t, 2 * batch>;

    Index row = 0;
    std::uint32_t open = 0;  // The squares that any placement may use.
    std::size_t size = 0;

    // The lines that the queens above attack, as columns of this row.
    Masks columns{};
    Masks rising{};
    Masks falling{};
    Masks untried{};  // Never 0 below `size`.
};

// The top `count` placements of `stack` each try their lowest untried square. Those that have no
// other square leave the stack, and the results that have an open square in the row `below` go on
// its stack, which must have room for `count` more. Every path leaves the stacks the same.
void try_next_squares(RowStack& stack, std::size_t count, RowStack& below, VectorPath path);

}  // namespace qs::detail
