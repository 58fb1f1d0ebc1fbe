// Which of many values a source could take without much harm, eight at a time where the CPU can.
#pragma once

#include <cstdint>
#include <span>

#include "core/base/vector_path.hpp"
#include "core/swaps/state.hpp"

namespace qs::detail::swaps {

constexpr Index sieve_width = 32;

// A bit for each of up to that many values, set if the seats' cells for it cost at most so much to
// enter.
std::uint32_t sieve(VectorPath path, const Cell* cells, std::span<const Seat> seats,
                    std::span<const int> values, std::uint32_t most);

}  // namespace qs::detail::swaps
