#include "core/base/huge_pages.hpp"

#include <memory>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace qs::detail {

void advise_huge_pages([[maybe_unused]] void* begin, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    if (std::align(huge_page_bytes, huge_page_bytes, begin, bytes) != nullptr) {
        madvise(begin, bytes / huge_page_bytes * huge_page_bytes, MADV_HUGEPAGE);
    }
#endif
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
