// How much the classic algorithms do in one slice, and arrays that are set up slice by slice.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include <qs/problem.hpp>

#include "core/base/huge_pages.hpp"

namespace qs::detail {

// A step may miss the cache a few times, so this many take a few milliseconds at worst.
constexpr std::uint64_t steps_per_slice = std::uint64_t{1} << 14U;

// Clearing or writing memory in order costs about a step for this many bytes.
constexpr std::uint64_t bytes_per_step = 64;

// Where a slice of rows that begins at `first` ends. It does not wrap round near 2^32.
constexpr Index slice_end(Index first, Index end) {
    return static_cast<Index>(std::min<std::uint64_t>(first + steps_per_slice, end));
}

// Appends one slice's worth of zeros, unless the array has its size. Returns whether it has now.
inline bool grow_zeroed(std::vector<std::uint8_t>& bytes, std::uint64_t size, std::uint64_t& work) {
    if (bytes.empty()) reserve_on_huge_pages(bytes, size);
    const std::uint64_t more = std::min(size - bytes.size(), steps_per_slice * bytes_per_step);
    bytes.resize(bytes.size() + more);
    work += more / bytes_per_step;
    return bytes.size() == size;
}

// Sets of bits that live in such arrays.
constexpr std::uint64_t bytes_for_bits(std::uint64_t bits) { return (bits + 7) / 8; }

inline bool test_bit(const std::uint8_t* bytes, std::uint64_t bit) {
    return (bytes[bit / 8] >> (bit % 8) & 1) != 0;
}

inline void set_bit(std::uint8_t* bytes, std::uint64_t bit) { bytes[bit / 8] |= 1U << (bit % 8); }

}  // namespace qs::detail
