// A square picture, drawn in plain shapes from the back to the front, as either SVG or PNG.
#pragma once

#include <cairo.h>

#include <memory>

#include "formats/pictures/picture.hpp"

namespace qs::formats {

using Colour = std::uint32_t;  // 0xRRGGBB

// The colour that lies this share of the way from one to the other.
Colour mix(Colour from, Colour to, double share);

struct Point {
    double x = 0;
    double y = 0;
};

class Canvas {
public:
    Canvas(PictureFormat format, std::size_t side, std::string_view title);

    // Starts the shapes that show one thing. The role is their class, for those who restyle an SVG.
    void figure(std::string_view role, double opacity = 1);
    void box(Point corner, double side, Colour colour);
    void disc(Point centre, double radius, Colour colour);
    void polygon(const std::vector<Point>& corners, Colour colour);
    // With round ends.
    void stroke(Point from, Point to, double width, Colour colour);
    void numeral(Point centre, double height, Index value, Colour colour);
    // Fills an SVG with a picture of its size.
    void embed(std::string_view png, std::size_t side);
    // The file's bytes.
    std::string finish();

private:
    cairo_t* ink(Colour colour);

    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen_{nullptr, cairo_destroy};  // For PNG.
    std::string bytes_;
    std::string_view figure_end_;
    double opacity_ = 1;
};

// Shows the queens together with the problem's own. Its rows and columns are numbered from `base`.
std::string draw_chessboard(const Problem& problem, const std::vector<Square>& queens, Index base,
                            PictureFormat format);

}  // namespace qs::formats
