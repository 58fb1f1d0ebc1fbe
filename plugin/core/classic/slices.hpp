// How much the classic algorithms do in one slice, and arrays that are set up slice by slice.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/base/huge_pages.hpp"
#include "core/base/tuning.hpp"

namespace qs::detail {

// Where a slice of rows that begins at `first` ends. It does not wrap round near 2^32.
constexpr Index row_after_slice(Index first, Index end) {
    return static_cast<Index>(std::min<std::uint64_t>(first + tuning::classic_slice_ticks, end));
}

// Appends one slice's worth of zeros, unless the array has its size. Returns whether it has now.
template <class T>
bool grow_zeroed(std::vector<T>& array, std::uint64_t size, std::uint64_t& work) {
    constexpr std::uint64_t per_tick = tuning::bytes_per_tick / sizeof(T);
    if (array.empty()) reserve_on_huge_pages(array, size);
    const std::uint64_t more =
        std::min(size - array.size(), tuning::classic_slice_ticks * per_tick);
    array.resize(array.size() + more);
    work += more / per_tick;
    return array.size() == size;
}

}  // namespace qs::detail
