// A plain set of bits, for the lines of a board.
#pragma once

#include <cstdint>
#include <vector>

namespace qs::detail {

class Bits {
public:
    Bits() = default;
    explicit Bits(std::uint64_t size) : words_((size + 63) / 64) {}

    [[nodiscard]] bool test(std::uint64_t bit) const { return (words_[bit / 64] & mask(bit)) != 0; }
    void set(std::uint64_t bit) { words_[bit / 64] |= mask(bit); }
    void reset(std::uint64_t bit) { words_[bit / 64] &= ~mask(bit); }

    [[nodiscard]] const std::vector<std::uint64_t>& words() const { return words_; }

private:
    static std::uint64_t mask(std::uint64_t bit) { return std::uint64_t{1} << (bit % 64); }

    std::vector<std::uint64_t> words_;
};

}  // namespace qs::detail
