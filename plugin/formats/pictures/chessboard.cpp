// A small board as a chessboard.
#include <algorithm>
#include <set>

#include <fmt/core.h>

#include "formats/attacks.hpp"
#include "formats/pictures/canvas.hpp"

namespace qs::formats {
namespace {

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

}  // namespace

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

}  // namespace qs::formats
