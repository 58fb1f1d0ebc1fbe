// The state of a packed search, and the few operations on it in a plain and an AVX2 version.
//
// Each row and each column has a 16-bit lane, with one bit for each of its living squares. So every
// square appears twice, and a line that is empty or forced shows in its own lane.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include "core/base/vector_path.hpp"

namespace qs::detail {

using Lane = std::uint16_t;

constexpr std::size_t lanes_per_vector = 16;

template <std::size_t Vectors>
struct alignas(32) LaneState {
    std::array<Lane, Vectors * lanes_per_vector> lane;
};

__extension__ using WideLaneSet = unsigned __int128;

// One bit for each lane.
template <std::size_t Vectors>
using LaneSet = std::conditional_t<(Vectors <= 4), std::uint64_t, WideLaneSet>;

inline unsigned first_lane(std::uint64_t set) { return std::countr_zero(set); }

inline unsigned first_lane(WideLaneSet set) {
    const auto low = static_cast<std::uint64_t>(set);
    const auto high = static_cast<std::uint64_t>(set >> 64U);
    return first_lane(low != 0 ? low : high) + (low != 0 ? 0 : 64);
}

inline unsigned lanes_in(std::uint64_t set) { return std::popcount(set); }

inline unsigned lanes_in(WideLaneSet set) {
    return lanes_in(static_cast<std::uint64_t>(set)) +
           lanes_in(static_cast<std::uint64_t>(set >> 64U));
}

// The freedom of a line by its number of squares less one. It is concave, since a narrow line feels
// the loss of a square most. The sum over all lines stands for the logarithm of the tree's size.
alignas(16) inline constexpr std::array<std::uint8_t, 16> line_freedom{
    0, 16, 25, 30, 34, 37, 39, 41, 43, 44, 45, 46, 47, 48, 49, 50};

template <std::size_t Vectors>
struct PlainLaneOperations {
    using State = LaneState<Vectors>;
    using Set = LaneSet<Vectors>;
    static constexpr VectorPath path = VectorPath::portable;

    static void intersect(State& result, const State& a, const State& b) {
        State both;
        for (std::size_t i = 0; i < a.lane.size(); ++i) both.lane[i] = a.lane[i] & b.lane[i];
        result = both;
    }

    // Takes one square off every lane that has any.
    static void drop_one(State& state) {
        for (Lane& lane : state.lane) lane &= lane - 1;
    }

    static bool any_empty(const State& state) {
        Lane empty = 0;
        for (const Lane lane : state.lane) empty |= static_cast<Lane>(lane == 0);
        return empty != 0;
    }

    static Set at_most_one(const State& state) {
        // Written so that compilers vectorise it: a weight for each lane stands in for a shift.
        constexpr std::array<Lane, lanes_per_vector> bit{
            1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
        Set set = 0;
        for (std::size_t first = 0; first < state.lane.size(); first += lanes_per_vector) {
            Lane part = 0;
#pragma GCC unroll 1
            for (std::size_t i = 0; i < lanes_per_vector; ++i) {
                const Lane lane = state.lane[first + i];
                part |= static_cast<Lane>(bit[i] & -static_cast<int>((lane & Lane(lane - 1)) == 0));
            }
            set |= Set{part} << first;
        }
        return set;
    }

    // No lane may be empty.
    static int freedom(const State& state) {
        int sum = 0;
        for (const Lane lane : state.lane) sum += freedom_of(lane);
        return sum;
    }

private:
    // x86-64 without extensions has no instruction that counts bits.
    static int freedom_of(Lane lane) {
        static constexpr auto bits_in = [] {
            std::array<std::uint8_t, 256> counts{};
            for (unsigned byte = 0; byte < 256; ++byte) counts[byte] = std::popcount(byte);
            return counts;
        }();
        return line_freedom[bits_in[lane & 255U] + bits_in[lane >> 8U] - 1];
    }
};

#ifdef __x86_64__

template <std::size_t Vectors>
struct Avx2LaneOperations {
    using State = LaneState<Vectors>;
    using Set = LaneSet<Vectors>;
    static constexpr VectorPath path = VectorPath::avx2;

    QS_AVX2 static void intersect(State& result, const State& a, const State& b) {
        for (std::size_t v = 0; v < Vectors; ++v) store(result, v, load(a, v) & load(b, v));
    }

    QS_AVX2 static void drop_one(State& state) {
        for (std::size_t v = 0; v < Vectors; ++v) store(state, v, less_one(load(state, v)));
    }

    QS_AVX2 static bool any_empty(const State& state) {
        __m256i least = load(state, 0);
        for (std::size_t v = 1; v < Vectors; ++v) least = _mm256_min_epu16(least, load(state, v));
        return _mm256_movemask_epi8(is_zero(least)) != 0;
    }

    QS_AVX2 static Set at_most_one(const State& state) {
        Set set = 0;
        for (std::size_t v = 0; v < Vectors; v += 2) {
            const __m256i low = is_zero(less_one(load(state, v)));
            const __m256i high =
                v + 1 < Vectors ? is_zero(less_one(load(state, v + 1))) : _mm256_setzero_si256();
            // Packing interleaves the halves of its operands, which the permutation undoes.
            const __m256i bytes = _mm256_permute4x64_epi64(_mm256_packs_epi16(low, high), 0xd8);
            const auto part = static_cast<std::uint32_t>(_mm256_movemask_epi8(bytes));
            set |= Set{part} << (v * lanes_per_vector);
        }
        return set;
    }

    QS_AVX2 static int freedom(const State& state) {
        const __m256i table = _mm256_broadcastsi128_si256(
            _mm_load_si128(reinterpret_cast<const __m128i*>(line_freedom.data())));
        __m256i sums = _mm256_setzero_si256();
        for (std::size_t v = 0; v < Vectors; ++v) {
            // The high byte of each count is 0, and so is the table's entry for it.
            const __m256i counts = count_bits(less_one(load(state, v)));
            sums = _mm256_add_epi16(sums, _mm256_shuffle_epi8(table, counts));
        }
        __m128i sum =
            _mm_add_epi16(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
        sum = _mm_add_epi16(sum, _mm_unpackhi_epi64(sum, sum));
        const auto four = static_cast<std::uint64_t>(_mm_cvtsi128_si64(sum));
        return static_cast<int>(four * 0x0001000100010001U >> 48U);
    }

private:
    QS_AVX2 static __m256i load(const State& state, std::size_t v) {
        return _mm256_load_si256(reinterpret_cast<const __m256i*>(state.lane.data()) + v);
    }

    QS_AVX2 static void store(State& state, std::size_t v, __m256i lanes) {
        _mm256_store_si256(reinterpret_cast<__m256i*>(state.lane.data()) + v, lanes);
    }

    QS_AVX2 static __m256i is_zero(__m256i lanes) {
        return _mm256_cmpeq_epi16(lanes, _mm256_setzero_si256());
    }

    QS_AVX2 static __m256i less_one(__m256i lanes) {
        return lanes & _mm256_sub_epi16(lanes, _mm256_set1_epi16(1));
    }

    QS_AVX2 static __m256i count_bits(__m256i lanes) {
        const __m256i bits_in = _mm256_broadcastsi128_si256(
            _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
        const __m256i nibble = _mm256_set1_epi8(15);
        const __m256i low = _mm256_shuffle_epi8(bits_in, lanes & nibble);
        const __m256i high = _mm256_shuffle_epi8(bits_in, _mm256_srli_epi16(lanes, 4) & nibble);
        return _mm256_maddubs_epi16(_mm256_add_epi8(low, high), _mm256_set1_epi8(1));
    }
};

#endif

}  // namespace qs::detail
