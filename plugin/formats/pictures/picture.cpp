#include "formats/pictures/picture.hpp"

#include <algorithm>
#include <array>
#include <set>

#include <fmt/core.h>

#include "formats/attacks.hpp"
#include "formats/pictures/canvas.hpp"

namespace qs::formats {
namespace {

constexpr Index largest_chessboard = 128;

namespace palette {
constexpr Colour frame = 0x2b3340;
constexpr Colour label = 0xc9cfd8;
constexpr Colour light = 0xf3ead7;
constexpr Colour dark = 0xc8ab83;
constexpr Colour queen = 0x222730;
constexpr Colour given = 0x1f5fa8;
constexpr Colour on_given = 0xffffff;
constexpr Colour blocked = 0x4a5260;
constexpr Colour attack = 0xcf242e;
}  // namespace palette

constexpr auto reading_order = [](Square one, Square other) {
    return std::pair(one.row, one.column) < std::pair(other.row, other.column);
};
using SquareSet = std::set<Square, std::decay_t<decltype(reading_order)>>;

struct Chessboard {
    static constexpr Index margin = 28;

    // A point of a square, in hundredths of its side.
    [[nodiscard]] Point within(Square square, double x = 50, double y = 50) const {
        return {margin + (square.column + x / 100) * pitch,
                margin + (square.row + y / 100) * pitch};
    }

    void draw_squares() {
        canvas.figure("board");
        canvas.box({0, 0}, side, palette::frame);
        canvas.box({margin, margin}, side - 2 * margin, palette::light);
        // A strong pattern of small squares would hide the queens.
        const Colour dark = mix(palette::light, palette::dark, pitch < 24 ? 0.3 : 1);
        for (Index row = 0; row < n; ++row) {
            for (Index column = 1 - row % 2; column < n; column += 2)
                canvas.box(within({row, column}, 0, 0), pitch, dark);
        }
    }

    void draw_labels(Index base) {
        constexpr double height = 9;
        canvas.figure("labels");
        for (Index line = 0; line < n; ++line) {
            if (pitch < 24 && (line + base) % 5 != 0) continue;
            const double along = within({line, line}).x;
            canvas.numeral({along, margin / 2.0}, height, line + base, palette::label);
            canvas.numeral({margin / 2.0, along}, height, line + base, palette::label);
        }
    }

    void draw_blocked(Square square) {
        canvas.figure("blocked", 0.8);
        canvas.box(within(square, 0, 0), pitch, palette::blocked);
        canvas.stroke(within(square, 34, 34), within(square, 66, 66), 0.06 * pitch, palette::light);
        canvas.stroke(within(square, 66, 34), within(square, 34, 66), 0.06 * pitch, palette::light);
    }

    void draw_attack(const Attack& attack) {
        canvas.figure("attack", 0.7);
        canvas.stroke(within(attack.one), within(attack.other), 0.06 * pitch + 1, palette::attack);
    }

    // A given queen stands on a disc, so that it differs in more than colour.
    void draw_queen(Square square, bool given, bool wrong) {
        canvas.figure(given ? "queen given" : "queen");
        if (given)
            canvas.disc(within(square), 0.47 * pitch, wrong ? palette::attack : palette::given);
        const Colour ink = given ? palette::on_given : wrong ? palette::attack : palette::queen;
        const double scale = given ? 0.76 : 1;
        const double unit = scale * pitch / 100;
        const auto at = [&](double x, double y) {
            return within(square, 50 + (x - 50) * scale, 50 + (y - 51) * scale);
        };
        const std::vector crown{at(28, 69), at(16, 32), at(33, 53), at(32, 23),
                                at(44, 49), at(50, 19), at(56, 49), at(68, 23),
                                at(67, 53), at(84, 32), at(72, 69)};
        canvas.polygon(crown, ink);
        for (std::size_t tip = 1; tip < crown.size(); tip += 2)
            canvas.disc(crown[tip], 5 * unit, ink);
        canvas.stroke(at(30, 74), at(70, 74), 5 * unit, ink);
        canvas.stroke(at(26, 83), at(74, 83), 8 * unit, ink);
    }

    Index n;
    PictureFormat format;
    std::string title;
    Index pitch = std::clamp<Index>(1024 / n, 12, 60);  // A square's side in pixels.
    Index side = n * pitch + 2 * margin;
    Canvas canvas{format, side, title};
};

SquareSet blocked_squares(const Problem& problem) {
    SquareSet blocked(problem.blocked.begin(), problem.blocked.end());
    for (const Diagonal diagonal : problem.excluded_diagonals) {
        for (Index row = 0; row < problem.n; ++row) {
            // A column left of the board wraps around to one far right of it.
            const std::uint64_t column = diagonal.direction == Diagonal::Direction::sum
                                             ? diagonal.index - row
                                             : row + problem.n - 1 - diagonal.index;
            if (column < problem.n) blocked.insert({row, static_cast<Index>(column)});
        }
    }
    return blocked;
}

// Shows the queens together with the problem's own. Its rows and columns are numbered from `base`.
std::string draw_chessboard(const Problem& problem, const std::vector<Square>& queens, Index base,
                            PictureFormat format) {
    const SquareSet given(problem.placed.begin(), problem.placed.end());
    SquareSet all = given;
    all.insert(queens.begin(), queens.end());
    const Index n = problem.n;
    Chessboard board{n, format, fmt::format("{0} queens on a {1} by {1} board", all.size(), n)};
    board.draw_squares();
    board.draw_labels(base);
    SquareSet wrong = blocked_squares(problem);
    for (const Square square : wrong) board.draw_blocked(square);
    for (const Attack& attack : attacks_among(std::vector(all.begin(), all.end()))) {
        board.draw_attack(attack);
        wrong.insert({attack.one, attack.other});
    }
    for (const Square queen : all)
        board.draw_queen(queen, given.contains(queen), wrong.contains(queen));
    return board.canvas.finish();
}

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
