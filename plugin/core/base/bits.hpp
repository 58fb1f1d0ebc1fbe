// The set of bits, for the lines of a board and whatever else is numbered densely.
#pragma once

#include <bit>
#include <cassert>
#include <cstdint>
#include <vector>

#include "core/base/huge_pages.hpp"

namespace qs::detail {

class Bits {
public:
    Bits() = default;
    // The value also fills the rest of the last word.
    explicit Bits(std::uint64_t size, bool value = false)
        : words_(words_for(size), value ? ~std::uint64_t{0} : 0) {}

    static constexpr std::uint64_t words_for(std::uint64_t size) { return (size + 63) / 64; }

    [[nodiscard]] bool test(std::uint64_t bit) const {
        assert(bit / 64 < words_.size());
        return (words_[bit / 64] & mask(bit)) != 0;
    }
    void set(std::uint64_t bit) { words_[bit / 64] |= mask(bit); }
    void reset(std::uint64_t bit) { words_[bit / 64] &= ~mask(bit); }

    [[nodiscard]] const std::vector<std::uint64_t>& words() const { return words_; }
    [[nodiscard]] std::vector<std::uint64_t>& words() { return words_; }

    // The 64 bits from that one on, with zeros past the last word.
    [[nodiscard]] std::uint64_t word_from(std::uint64_t first) const {
        const std::uint64_t next = first / 64 + 1 < words_.size() ? words_[first / 64 + 1] : 0;
        return words_[first / 64] >> (first % 64) | next << 1U << (63 - first % 64);
    }

    // The positions of the first `count` bits that are clear. There must be so many.
    [[nodiscard]] std::vector<std::uint32_t> first_clear(std::size_t count) const {
        std::vector<std::uint32_t> found;
        reserve_on_huge_pages(found, count);
        list_clear(found, count);
        return found;
    }

    // Extends such a list to `count` positions.
    void list_clear(std::vector<std::uint32_t>& found, std::size_t count) const {
        const std::size_t next = found.empty() ? 0 : std::size_t{found.back()} + 1;
        std::size_t size = found.size();
        found.resize(count);
        std::uint64_t unlisted = ~(mask(next) - 1);
        for (std::size_t word = next / 64; size < count; ++word, unlisted = ~std::uint64_t{0}) {
            assert(word < words_.size());
            for (auto left = ~words_[word] & unlisted; left != 0 && size < count;
                 left &= left - 1) {
                found[size++] = static_cast<std::uint32_t>(64 * word + std::countr_zero(left));
            }
        }
    }

private:
    static std::uint64_t mask(std::uint64_t bit) { return std::uint64_t{1} << (bit % 64); }

    std::vector<std::uint64_t> words_;
};

[[gnu::always_inline]] inline std::uint64_t reverse_bits(std::uint64_t word) {
    word = (word & 0x5555555555555555U) << 1U | (word >> 1U & 0x5555555555555555U);
    word = (word & 0x3333333333333333U) << 2U | (word >> 2U & 0x3333333333333333U);
    word = (word & 0x0f0f0f0f0f0f0f0fU) << 4U | (word >> 4U & 0x0f0f0f0f0f0f0f0fU);
    return __builtin_bswap64(word);
}

}  // namespace qs::detail
