#include "core/swaps/sieve.hpp"

#ifdef __x86_64__
#include <immintrin.h>
#endif

#include <cstring>

namespace qs::detail::swaps {
namespace {

std::uint32_t sieve_singly(const Cell* cells, std::span<const Seat> seats,
                           std::span<const int> values, std::uint32_t most) {
    std::uint32_t passed = 0;
    for (std::size_t k = 0; k < values.size(); ++k) {
        std::uint32_t cost = 0;
        for (const Seat& seat : seats) cost += cells[seat.cell(values[k])].entry_cost();
        passed |= std::uint32_t{cost <= most} << k;
    }
    return passed;
}

#ifdef __x86_64__
QS_AVX2 std::uint32_t sieve_with_avx2(const Cell* cells, std::span<const Seat> seats,
                                      std::span<const int> values, std::uint32_t most) {
    using Lanes [[gnu::vector_size(32)]] = std::uint32_t;
    std::uint32_t passed = 0;
    std::size_t k = 0;
    for (; k + 8 <= values.size(); k += 8) {
        Lanes eight;
        std::memcpy(&eight, &values[k], sizeof eight);
        Lanes cost{};
        for (const Seat& seat : seats) {
            Lanes at = seat.scale * eight + seat.offset;
            at -= reinterpret_cast<Lanes>(at >= seat.limit) & seat.modulus;
            const auto places = reinterpret_cast<__m256i>(at);
            const auto excess = reinterpret_cast<Lanes>(
                _mm256_i32gather_epi32(&cells->excess, places, sizeof(Cell)));
            const auto weight = reinterpret_cast<Lanes>(
                _mm256_i32gather_epi32(&cells->weight, places, sizeof(Cell)));
            cost += weight & ((excess >> 31U) - 1);
        }
        passed |= std::uint32_t(_mm256_movemask_ps(reinterpret_cast<__m256>(cost <= most))) << k;
    }
    if (k < values.size()) passed |= sieve_singly(cells, seats, values.subspan(k), most) << k;
    return passed;
}
#endif

}  // namespace

std::uint32_t sieve([[maybe_unused]] VectorPath path, const Cell* cells,
                    std::span<const Seat> seats, std::span<const int> values, std::uint32_t most) {
#ifdef __x86_64__
    if (path == VectorPath::avx2) return sieve_with_avx2(cells, seats, values, most);
#endif
    return sieve_singly(cells, seats, values, most);
}

}  // namespace qs::detail::swaps
