#include "core/base/fresh_memory.hpp"

#include <new>

#include "core/base/huge_pages.hpp"

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace qs::detail {

ZeroedWords::ZeroedWords(std::size_t size)
    : words_(static_cast<std::uint32_t*>(std::calloc(size, sizeof(std::uint32_t)))) {
    if (!words_) throw std::bad_alloc();
    advise_huge_pages(words_.get(), size * sizeof(std::uint32_t));
}

void prefault_page([[maybe_unused]] void* allocation, [[maybe_unused]] std::size_t bytes,
                   [[maybe_unused]] std::size_t page) {
#ifdef MADV_POPULATE_WRITE
    if (std::align(huge_page_bytes, huge_page_bytes, allocation, bytes) != nullptr &&
        page < bytes / huge_page_bytes) {
        madvise(static_cast<char*>(allocation) + page * huge_page_bytes, huge_page_bytes,
                MADV_POPULATE_WRITE);
    }
#endif
}

}  // namespace qs::detail
