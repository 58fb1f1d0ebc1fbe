// Memory whose first touch is paid for in pieces. A slice cannot afford to clear gigabytes, and the
// page faults cost as much as a good part of the search, so threads should share them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>

namespace qs::detail {

constexpr std::size_t huge_page_bytes = std::size_t{2} << 20U;

// Words that start at zero. Many cost no more to construct than a few: the system clears each page
// when it is first used.
class ZeroedWords {
public:
    explicit ZeroedWords(std::size_t size);

    [[nodiscard]] std::uint32_t* data() { return words_.get(); }

    [[nodiscard]] bool test(std::uint64_t bit) const {
        return (words_.get()[bit / 32] >> (bit % 32) & 1U) != 0;
    }
    void flip(std::uint64_t bit) { words_.get()[bit / 32] ^= 1U << (bit % 32); }

private:
    struct Free {
        void operator()(std::uint32_t* words) const { std::free(words); }
    };
    std::unique_ptr<std::uint32_t, Free> words_;
};

// Has the system back the `page`-th huge page of an allocation now, if the whole page lies in it.
// It is a hint that changes no byte, so other threads may be using the memory.
void prefault_page(void* allocation, std::size_t bytes, std::size_t page);

}  // namespace qs::detail
