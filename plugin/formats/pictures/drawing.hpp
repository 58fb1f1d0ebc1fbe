// A picture as a list of plain shapes, which becomes either SVG or PNG.
#pragma once

#include <cmath>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "formats/board.hpp"

namespace qs::formats {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
};

struct Point {
    double x = 0;
    double y = 0;
};

struct Box {
    Point corner;
    double side = 0;
};

struct Disc {
    Point centre;
    double radius = 0;
};

struct Polygon {
    std::vector<Point> corners;
};

// With round ends.
struct Stroke {
    Point from;
    Point to;
    double width = 0;
};

struct Numeral {
    Point centre;
    double height = 0;
    unsigned int value = 0;

    // In most fonts a digit takes this share of the size.
    [[nodiscard]] double font_size() const { return height / 0.72; }
    [[nodiscard]] double baseline() const { return centre.y + height / 2; }
};

struct Shape {
    std::variant<Box, Disc, Polygon, Stroke, Numeral> outline;
    Colour colour;
};

// Shapes that show one thing. The role becomes the class in SVG, for those who restyle it.
struct Figure {
    std::string_view role;
    std::vector<Shape> shapes;
    double opacity = 1;
};

struct Drawing {
    std::size_t side = 0;  // In pixels.
    std::string title;
    std::vector<Figure> figures{};  // From the back to the front.
};

// A square of pixels, row by row.
struct Image {
    std::size_t side = 0;
    std::vector<Colour> pixels;
};

// The colour that lies this share of the way from one to the other.
inline Colour mix(Colour from, Colour to, double share) {
    const auto channel = [share](double one, double other) {
        return static_cast<std::uint8_t>(std::lround(one + (other - one) * share));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue)};
}

// Shows the queens together with the problem's own. Its rows and columns are numbered from `base`.
Drawing draw_chessboard(const Problem& problem, const std::vector<Square>& queens, Index base);
// `feed` hands its visitor all the queens, which must be on the board.
Image draw_density(Index n, const std::function<void(const QueenVisitor&)>& feed);

std::string to_png(const Drawing& drawing);
std::string to_png(const Image& image);

std::string to_svg(const Drawing& drawing);
std::string to_svg(const Image& image, std::string_view title);

}  // namespace qs::formats
