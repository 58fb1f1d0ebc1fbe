#include "core/base/huge_pages.hpp"

#include <memory>

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

namespace qs::detail {

void advise_huge_pages([[maybe_unused]] void* begin, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t huge_page = std::size_t{2} << 20U;
    if (std::align(huge_page, huge_page, begin, bytes) != nullptr) {
        madvise(begin, bytes / huge_page * huge_page, MADV_HUGEPAGE);
    }
#endif
}

}  // namespace qs::detail
