// Algorithm::fast, our successor to QS4 for large empty boards. docs/fast.md has the design.
#pragma once

#include <cstdint>
#include <memory>

#include <qs/options.hpp>

#include "core/base/method.hpp"
#include "core/base/vector_path.hpp"

namespace qs::detail {

// Smaller boards have too few blocks of columns to spread the queens evenly.
constexpr Index fast_smallest_board = 65'536;

// Of the options only `threads` applies. Neither it nor the path changes the placement.
// Throws std::invalid_argument for a board that is too small.
std::unique_ptr<Method> make_fast(Index n, const SolveOptions& options, Context& context,
                                  VectorPath path = fastest_vector_path());

// Bytes at the peak, the solution included.
std::uint64_t fast_memory_needed(Index n, unsigned int threads);

}  // namespace qs::detail
