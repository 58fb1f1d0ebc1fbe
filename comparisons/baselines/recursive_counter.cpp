#include <stdexcept>

#include "baselines/baselines.hpp"

namespace qs::baselines {
namespace {

std::uint64_t completions(std::uint32_t all, std::uint32_t columns, std::uint32_t left,
                          std::uint32_t right) {
    if (columns == all) return 1;
    std::uint64_t count = 0;
    for (std::uint32_t open = all & ~(columns | left | right); open != 0; open &= open - 1) {
        const std::uint32_t bit = open & -open;
        count += completions(all, columns | bit, (left | bit) << 1U, (right | bit) >> 1U);
    }
    return count;
}

}  // namespace

std::uint64_t count_recursively(Index n) {
    if (n < 1 || n > 32) throw std::invalid_argument("the recursive counter needs n from 1 to 32");
    const std::uint32_t all = ~std::uint32_t{0} >> (32 - n);
    std::uint64_t count = 0;
    for (Index column = 0; 2 * column < n; ++column) {
        const std::uint32_t bit = 1U << column;
        const std::uint64_t images = 2 * column + 1 == n ? 1 : 2;
        count += images * completions(all, bit, bit << 1U, bit >> 1U);
    }
    return count;
}

}  // namespace qs::baselines
