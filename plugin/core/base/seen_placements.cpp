#include "core/base/seen_placements.hpp"

#include <array>
#include <cstdint>

#include <qs/random.hpp>

namespace qs::detail {

std::string SeenPlacements::key(const Placement& placement) {
    constexpr std::size_t longest_kept_whole = 256;
    if (placement.size() <= longest_kept_whole) {
        return {reinterpret_cast<const char*>(placement.data()), placement.size() * sizeof(Index)};
    }
    // Sums of scrambled squares: no step waits for the one before, so this runs at memory speed.
    std::array<std::uint64_t, 2> sums{};
    for (std::uint64_t row = 0; row < placement.size(); ++row) {
        Random scrambled(row << 32U | placement[row]);
        for (std::uint64_t& sum : sums) sum += scrambled.next();
    }
    return {reinterpret_cast<const char*>(sums.data()), sizeof sums};
}

}  // namespace qs::detail
