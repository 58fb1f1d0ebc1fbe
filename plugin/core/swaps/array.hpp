// Vectors for millions of entries, where first touching the memory costs more than filling it.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>
#include <type_traits>
#include <vector>

#include "core/base/huge_pages.hpp"

namespace qs::detail::swaps {

// Zeroed memory. A large block begins at a huge page, and keeps its origin just before that.
template <class Item, class Dense = std::true_type>
struct ZeroedPages {
    using value_type = Item;

    ZeroedPages() = default;
    template <class Other>
    explicit ZeroedPages(const ZeroedPages<Other, Dense>& /*other*/) {}
    bool operator==(const ZeroedPages&) const = default;

    static std::size_t max_size() { return PTRDIFF_MAX / 2 / sizeof(Item); }
    static bool is_large(std::size_t count) {
        return Dense::value && count * sizeof(Item) >= huge_page_bytes;
    }

    Item* allocate(std::size_t count) {
        if (!is_large(count)) return static_cast<Item*>(zeroed(count * sizeof(Item)));
        // The last page is a huge one too if little of it is wasted.
        const std::size_t bytes = count * sizeof(Item) / 8 * 9;
        std::size_t room = bytes + huge_page_bytes;
        void* const origin = zeroed(sizeof(void*) + room);
        void* block = static_cast<void**>(origin) + 1;
        std::align(huge_page_bytes, bytes, block, room);
        advise_huge_pages(block, bytes);
        static_cast<void**>(block)[-1] = origin;
        return static_cast<Item*>(block);
    }
    void deallocate(Item* items, std::size_t count) {
        void* const block = items;
        std::free(is_large(count) ? static_cast<void**>(block)[-1] : block);
    }

    template <class Trivial>
    std::enable_if_t<std::is_trivial_v<Trivial>> construct(Trivial* /*zero already*/) {}

private:
    static void* zeroed(std::size_t bytes) {
        if (void* const block = std::calloc(bytes, 1)) return block;
        throw std::bad_alloc();
    }
};

// Zeros that are never overwritten take no time and no memory. The price is that an array which
// has shrunk must be told the value to grow with.
template <class Item>
using Array = std::vector<Item, ZeroedPages<Item>>;

// For entries that nearly all stay zero: a few writes here and there would fill every huge page.
template <class Item>
using SparseArray = std::vector<Item, ZeroedPages<Item, std::false_type>>;

}  // namespace qs::detail::swaps
