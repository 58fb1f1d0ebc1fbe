// Every number that was chosen by measurement. None of them can make a result wrong.
#pragma once

#include <cstdint>

#include <qs/problem.hpp>

namespace qs::detail::tuning {

// ---- The core's algorithms

// Ticks: the length of a slice, which bounds how late a stop is seen.
inline constexpr std::uint64_t slice_ticks = 10'000;

// ---- The schedule

// ---- The engine's strategies

}  // namespace qs::detail::tuning
