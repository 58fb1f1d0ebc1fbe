// Large arrays on huge pages. Random access to them would otherwise miss the TLB at every step,
// and first touching them would take a fault for every 4 KiB.
#pragma once

#include <cstddef>
#include <vector>

namespace qs::detail {

constexpr std::size_t huge_page_bytes = std::size_t{2} << 20U;

// A hint, which does nothing for small ranges or where the system has no huge pages.
void advise_huge_pages(void* begin, std::size_t bytes);

// Has the system back the `page`-th huge page of an allocation now, if the whole page lies in it.
// It is a hint that changes no byte, so other threads may be using the memory.
void prefault_page(void* allocation, std::size_t bytes, std::size_t page);

// Reserves without touching the memory, so that the caller can grow the vector slice by slice.
template <class T>
void reserve_on_huge_pages(std::vector<T>& vector, std::size_t size) {
    vector.reserve(size);
    advise_huge_pages(vector.data(), size * sizeof(T));
}

template <class T>
std::vector<T> on_huge_pages(std::size_t size, const T& value = {}) {
    std::vector<T> vector;
    reserve_on_huge_pages(vector, size);
    vector.resize(size, value);
    return vector;
}

}  // namespace qs::detail
