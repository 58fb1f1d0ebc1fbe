// Large arrays on huge pages. Random access to them would otherwise miss the TLB at every step,
// and first touching them would take a fault for every 4 KiB.
#pragma once

#include <cstddef>
#include <vector>

namespace qs::detail {

// A hint, which does nothing for small ranges or where the system has no huge pages.
void advise_huge_pages(void* begin, std::size_t bytes);

// Reserves without touching the memory, so that the caller can grow the vector slice by slice.
template <class T>
void reserve_on_huge_pages(std::vector<T>& vector, std::size_t size) {
    vector.reserve(size);
    advise_huge_pages(vector.data(), size * sizeof(T));
}

}  // namespace qs::detail
