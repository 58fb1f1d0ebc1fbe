#include "core/count/counting_step.hpp"

#include <bit>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace qs::detail {
namespace {

// Where a step reads, and where it writes in each of the two stacks.
struct StepCursor {
    std::size_t next;
    std::size_t kept;
    std::size_t child;
};

StepCursor step_singly(RowStack& stack, RowStack& below, StepCursor at) {
    const Index gap = below.row - stack.row;
    const std::uint32_t open = below.open;
    for (; at.next < stack.size; ++at.next) {
        const std::uint32_t columns = stack.columns[at.next];
        const std::uint32_t rising = stack.rising[at.next];
        const std::uint32_t falling = stack.falling[at.next];
        const std::uint32_t rest = stack.untried[at.next] & (stack.untried[at.next] - 1);
        const std::uint32_t bit = stack.untried[at.next] ^ rest;
        stack.columns[at.kept] = columns;
        stack.rising[at.kept] = rising;
        stack.falling[at.kept] = falling;
        stack.untried[at.kept] = rest;
        at.kept += rest != 0 ? 1 : 0;

        const std::uint32_t new_rising = (rising | bit) >> gap;
        const std::uint32_t new_falling = (falling | bit) << gap;
        const std::uint32_t untried = open & ~(columns | bit | new_rising | new_falling);
        below.columns[at.child] = columns | bit;
        below.rising[at.child] = new_rising;
        below.falling[at.child] = new_falling;
        below.untried[at.child] = untried;
        at.child += untried != 0 ? 1 : 0;
    }
    return at;
}

#ifdef __x86_64__

// For each set of lanes to drop, the numbers of the other lanes, a byte each.
constexpr std::array<std::uint64_t, 256> lanes_to_keep = [] {
    std::array<std::uint64_t, 256> table{};
    for (unsigned int dropped = 0; dropped < table.size(); ++dropped) {
        for (unsigned int lane = 8; lane-- > 0;) {
            if ((dropped >> lane & 1U) == 0) table[dropped] = table[dropped] << 8U | lane;
        }
    }
    return table;
}();

QS_AVX2 __m256i load_eight(const RowStack::Masks& masks, std::size_t at) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&masks[at]));
}

QS_AVX2 void store_eight(RowStack::Masks& masks, std::size_t at, __m256i values, __m256i order) {
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(&masks[at]),
                        _mm256_permutevar8x32_epi32(values, order));
}

// Writes eight entries from `at` on, first those with an untried square, and returns how many have.
QS_AVX2 [[gnu::always_inline]] inline std::size_t push_eight(RowStack& stack, std::size_t at,
                                                             __m256i columns, __m256i rising,
                                                             __m256i falling, __m256i untried) {
    const __m256i exhausted = _mm256_cmpeq_epi32(untried, _mm256_setzero_si256());
    const auto dropped =
        static_cast<unsigned int>(_mm256_movemask_ps(_mm256_castsi256_ps(exhausted)));
    const __m256i order = _mm256_cvtepu8_epi32(_mm_loadu_si64(&lanes_to_keep[dropped]));
    store_eight(stack.columns, at, columns, order);
    store_eight(stack.rising, at, rising, order);
    store_eight(stack.falling, at, falling, order);
    store_eight(stack.untried, at, untried, order);
    return static_cast<std::size_t>(8 - std::popcount(dropped));
}

// As step_singly(), for as long as eight placements are left.
QS_AVX2 StepCursor step_by_eights(RowStack& stack, RowStack& below, StepCursor at) {
    const __m256i gap = _mm256_set1_epi32(static_cast<int>(below.row - stack.row));
    const __m256i open = _mm256_set1_epi32(static_cast<int>(below.open));
    for (const std::size_t end = stack.size; at.next + 8 <= end; at.next += 8) {
        const __m256i columns = load_eight(stack.columns, at.next);
        const __m256i rising = load_eight(stack.rising, at.next);
        const __m256i falling = load_eight(stack.falling, at.next);
        const __m256i untried = load_eight(stack.untried, at.next);
        const __m256i bit = untried & _mm256_sub_epi32(_mm256_setzero_si256(), untried);
        at.kept += push_eight(stack, at.kept, columns, rising, falling, untried ^ bit);

        const __m256i new_rising = _mm256_srlv_epi32(rising | bit, gap);
        const __m256i new_falling = _mm256_sllv_epi32(falling | bit, gap);
        at.child += push_eight(below, at.child, columns | bit, new_rising, new_falling,
                               open & ~(columns | bit | new_rising | new_falling));
    }
    return at;
}

#endif

}  // namespace

void try_next_squares(RowStack& stack, std::size_t count, RowStack& below,
                      [[maybe_unused]] VectorPath path) {
    StepCursor at{.next = stack.size - count, .kept = stack.size - count, .child = below.size};
#ifdef __x86_64__
    if (path == VectorPath::avx2) at = step_by_eights(stack, below, at);
#endif
    at = step_singly(stack, below, at);
    stack.size = at.kept;
    below.size = at.child;
}

}  // namespace qs::detail
