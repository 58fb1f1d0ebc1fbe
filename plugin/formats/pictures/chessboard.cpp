// A small board as a chessboard.
#include <algorithm>

#include <fmt/core.h>

#include "formats/attacks.hpp"
#include "formats/pictures/drawing.hpp"

namespace qs::formats {
namespace {

namespace palette {
constexpr Colour frame{0x2b, 0x33, 0x40};
constexpr Colour label{0xc9, 0xcf, 0xd8};
constexpr Colour light{0xf3, 0xea, 0xd7};
constexpr Colour dark{0xc8, 0xab, 0x83};
constexpr Colour queen{0x22, 0x27, 0x30};
constexpr Colour given{0x1f, 0x5f, 0xa8};
constexpr Colour on_given{0xff, 0xff, 0xff};
constexpr Colour blocked{0x4a, 0x52, 0x60};
constexpr Colour attack{0xcf, 0x24, 0x2e};
}  // namespace palette

class Chessboard {
public:
    Chessboard(const Problem& problem, const std::vector<Square>& queens)
        : n_(problem.n),
          pitch_(std::clamp<Index>(1024 / n_, 12, 60)),
          squares_(std::size_t{n_} * n_) {
        for (const Square square : queens) at(square).queen = true;
        for (const Square square : problem.placed) at(square).queen = at(square).given = true;
        for (const Square square : problem.blocked) at(square).blocked = true;
        exclude(problem.excluded_diagonals);
        queens_ = squares_with(&Contents::queen);
        attacks_ = attacks_among(queens_);
        for (const Attack& attack : attacks_) at(attack.one).attacked = true;
        for (const Attack& attack : attacks_) at(attack.other).attacked = true;
    }

    Drawing draw(Index base) {
        Drawing drawing{std::size_t{n_} * pitch_ + 2 * std::size_t{margin},
                        fmt::format("{0} queens on a {1} by {1} board", queens_.size(), n_)};
        drawing.figures = {squares(static_cast<double>(drawing.side)), labels(base)};
        for (const Square square : squares_with(&Contents::blocked))
            drawing.figures.push_back(blocked(square));
        for (const Attack& attack : attacks_) {
            const Stroke line{centre(attack.one), centre(attack.other), 0.06 * pitch_ + 1};
            drawing.figures.push_back({"attack", {{line, palette::attack}}, 0.7});
        }
        for (const Square square : queens_) drawing.figures.push_back(queen(square));
        return drawing;
    }

private:
    static constexpr Index margin = 28;

    struct Contents {
        bool queen = false;
        bool given = false;
        bool blocked = false;
        bool attacked = false;
    };

    Contents& at(Square square) { return squares_[std::size_t{square.row} * n_ + square.column]; }

    [[nodiscard]] std::vector<Square> squares_with(bool Contents::*what) const {
        std::vector<Square> found;
        for (Index index = 0; index < squares_.size(); ++index) {
            if (squares_[index].*what) found.push_back({index / n_, index % n_});
        }
        return found;
    }

    void exclude(const std::vector<Diagonal>& diagonals) {
        for (const Diagonal diagonal : diagonals) {
            for (Index row = 0; row < n_; ++row) {
                // A column left of the board wraps around to one far right of it.
                const std::uint64_t column = diagonal.direction == Diagonal::Direction::sum
                                                 ? diagonal.index - row
                                                 : row + n_ - 1 - diagonal.index;
                if (column < n_) at({row, static_cast<Index>(column)}).blocked = true;
            }
        }
    }

    // A point of a square, in hundredths of its side.
    [[nodiscard]] Point within(Square square, double x, double y) const {
        return {margin + (square.column + x / 100) * pitch_,
                margin + (square.row + y / 100) * pitch_};
    }

    [[nodiscard]] Point centre(Square square) const { return within(square, 50, 50); }

    [[nodiscard]] Box box(Square square) const {
        return {within(square, 0, 0), static_cast<double>(pitch_)};
    }

    [[nodiscard]] Figure squares(double side) const {
        // A strong pattern of small squares would hide the queens.
        const Colour dark = mix(palette::light, palette::dark, pitch_ < 24 ? 0.3 : 1);
        Figure figure{"board",
                      {{Box{{0, 0}, side}, palette::frame},
                       {Box{{margin, margin}, side - 2 * margin}, palette::light}}};
        for (Index row = 0; row < n_; ++row) {
            for (Index column = 1 - row % 2; column < n_; column += 2)
                figure.shapes.push_back({box({row, column}), dark});
        }
        return figure;
    }

    [[nodiscard]] Figure labels(Index base) const {
        constexpr double height = 9;
        const Index step = pitch_ >= 24 ? 1 : 5;
        Figure figure{"labels", {}};
        for (Index line = 0; line < n_; ++line) {
            if ((line + base) % step != 0) continue;
            const double along = centre({line, line}).x;
            for (const Point place : {Point{along, margin / 2.0}, Point{margin / 2.0, along}}) {
                figure.shapes.push_back({Numeral{place, height, line + base}, palette::label});
            }
        }
        return figure;
    }

    [[nodiscard]] Figure blocked(Square square) const {
        const auto bar = [&](double from, double to) {
            return Shape{Stroke{within(square, from, 34), within(square, to, 66), 0.06 * pitch_},
                         palette::light};
        };
        return {"blocked", {{box(square), palette::blocked}, bar(34, 66), bar(66, 34)}, 0.8};
    }

    // A given queen stands on a disc, so that it differs in more than colour.
    Figure queen(Square square) {
        const Contents contents = at(square);
        const bool wrong = contents.attacked || contents.blocked;
        Figure figure{contents.given ? "queen given" : "queen", {}};
        Colour ink = wrong ? palette::attack : palette::queen;
        if (contents.given) {
            figure.shapes.push_back(
                {Disc{centre(square), 0.47 * pitch_}, wrong ? palette::attack : palette::given});
            ink = palette::on_given;
        }
        const double scale = contents.given ? 0.76 : 1;
        const auto point = [&](double x, double y) {
            return within(square, 50 + (x - 50) * scale, 50 + (y - 51) * scale);
        };
        const double unit = scale * pitch_ / 100;
        const std::vector<Point> tips{point(16, 32), point(32, 23), point(50, 19), point(68, 23),
                                      point(84, 32)};
        const Polygon crown{{point(28, 69), tips[0], point(33, 53), tips[1], point(44, 49), tips[2],
                             point(56, 49), tips[3], point(67, 53), tips[4], point(72, 69)}};
        figure.shapes.push_back({crown, ink});
        for (const Point tip : tips) figure.shapes.push_back({Disc{tip, 5 * unit}, ink});
        figure.shapes.push_back({Stroke{point(30, 74), point(70, 74), 5 * unit}, ink});
        figure.shapes.push_back({Stroke{point(26, 83), point(74, 83), 8 * unit}, ink});
        return figure;
    }

    Index n_;
    Index pitch_;  // A square's side in pixels.
    std::vector<Contents> squares_;
    std::vector<Square> queens_;
    std::vector<Attack> attacks_;
};

}  // namespace

Drawing draw_chessboard(const Problem& problem, const std::vector<Square>& queens, Index base) {
    return Chessboard(problem, queens).draw(base);
}

}  // namespace qs::formats
