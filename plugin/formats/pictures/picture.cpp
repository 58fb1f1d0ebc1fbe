#include "formats/pictures/picture.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "formats/pictures/canvas.hpp"

namespace qs::formats {
namespace {

constexpr Index largest_chessboard = 128;

void require_on_board(std::span<const Square> squares, const Board& board) {
    for (const Square square : squares) {
        if (board.has(square)) continue;
        throw std::invalid_argument(
            fmt::format("cannot draw the square {}: it is off the board, which has {} rows",
                        board.name_of(square), board.n));
    }
}

// From night blue over purple and orange to cream, brighter at each step.
Colour heat(double level) {
    constexpr std::array<Colour, 5> stops{0x0d1026, 0x4b2270, 0xb53d6b, 0xf58c46, 0xfcf4c4};
    const double place = std::min(level, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(place), stops.size() - 2);
    return mix(stops[below], stops[below + 1], place - static_cast<double>(below));
}

// A map of how many queens each part of the board holds, in memory that does not depend on n.
std::string draw_density(const Board& board, const Problem& problem, PictureFormat format,
                         const Pulse& pulse) {
    const Index n = board.n;
    // A finer grid pays only once its cells hold enough queens to rise above the noise.
    const std::size_t cells = std::min<Index>(n, n < 10'000'000 ? 256 : 512);  // Along one side.
    std::vector<std::uint64_t> counts(cells * cells);
    std::uint64_t queens = 0;
    const auto add = [&](std::span<const Square> some) {
        require_on_board(some, board);
        for (const auto [row, column] : some)
            ++counts[row * cells / n * cells + column * cells / n];
        queens += some.size();
    };
    board.entries == 0 ? add(problem.placed) : for_each_queen(board, pulse, add);
    const std::uint64_t occupied = counts.size() - std::ranges::count(counts, 0U);
    // The typical occupied cell lies mid-scale, or near the top where queens are lone dots.
    const double brightest = 2 * std::max(share(queens, occupied), 1.0) - 0.9;

    const Index zoom = 1024 / cells;
    Canvas png(PictureFormat::png, cells * zoom, "");
    for (Index row = 0; row < cells; ++row) {
        for (Index column = 0; column < cells; ++column) {
            const auto count = static_cast<double>(counts[row * cells + column]);
            png.box({1.0 * column * zoom, 1.0 * row * zoom}, zoom, heat(count / brightest));
        }
    }
    if (format == PictureFormat::png) return png.finish();
    Canvas svg(format, cells * zoom, fmt::format("The density of queens on a {0} by {0} board", n));
    svg.embed(png.finish(), cells * zoom);
    return svg.finish();
}

}  // namespace

std::string picture_of(const Board& board, Problem problem, PictureFormat format,
                       const Pulse& pulse) {
    if (board.n > largest_chessboard) return draw_density(board, problem, format, pulse);
    require_on_board(board.blocked, board);
    problem.blocked.insert(problem.blocked.end(), board.blocked.begin(), board.blocked.end());
    const std::vector<Square> queens = queens_of(board, pulse);
    require_on_board(queens, board);
    return draw_chessboard(problem, queens, board.base, format);
}

}  // namespace qs::formats
