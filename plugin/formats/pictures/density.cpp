// A large board as a map of how many queens each part holds, in memory that does not depend on n.
#include <algorithm>
#include <array>

#include "formats/pictures/drawing.hpp"

namespace qs::formats {
namespace {

// From night blue over purple and orange to cream, brighter at each step.
Colour heat(double level) {
    constexpr std::array<Colour, 5> stops{{{0x0d, 0x10, 0x26},
                                           {0x4b, 0x22, 0x70},
                                           {0xb5, 0x3d, 0x6b},
                                           {0xf5, 0x8c, 0x46},
                                           {0xfc, 0xf4, 0xc4}}};
    const double place = std::min(level, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return mix(stops[below], stops[below + 1], place - static_cast<double>(below));
}

}  // namespace

Image draw_density(Index n, const std::function<void(const QueenVisitor&)>& feed) {
    // A finer grid pays only once its cells hold enough queens to rise above the noise.
    const std::size_t cells = std::min<Index>(n, n < 10'000'000 ? 256 : 512);  // Along one side.
    std::vector<std::uint64_t> counts(cells * cells);
    std::uint64_t queens = 0;
    feed([&](std::span<const Square> block) {
        for (const auto [row, column] : block)
            ++counts[row * cells / n * cells + column * cells / n];
        queens += block.size();
    });
    const std::uint64_t occupied = counts.size() - std::ranges::count(counts, 0U);
    // The typical occupied cell lies mid-scale, or near the top where queens are lone dots.
    const double brightest = 2 * std::max(share(queens, occupied), 1.0) - 0.9;

    const std::size_t zoom = 1024 / cells;
    Image image{cells * zoom, {}};
    image.pixels.reserve(image.side * image.side);
    for (std::size_t y = 0; y < image.side; ++y) {
        for (std::size_t cell = 0; cell < cells; ++cell) {
            const auto count = static_cast<double>(counts[y / zoom * cells + cell]);
            image.pixels.insert(image.pixels.end(), zoom, heat(count / brightest));
        }
    }
    return image;
}

}  // namespace qs::formats
