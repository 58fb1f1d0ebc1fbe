// Only numbers and our own words reach the SVG, so nothing in it needs escaping.
#include <fmt/core.h>

#include "formats/pictures/drawing.hpp"

namespace qs::formats {
namespace {

std::string hex(Colour colour) {
    return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
}

std::string element(const Box& box, Colour colour) {
    return fmt::format(R"(<rect x="{0:g}" y="{1:g}" width="{2:g}" height="{2:g}" fill="{3}"/>)",
                       box.corner.x, box.corner.y, box.side, hex(colour));
}

std::string element(const Disc& disc, Colour colour) {
    return fmt::format(R"(<circle cx="{:g}" cy="{:g}" r="{:g}" fill="{}"/>)", disc.centre.x,
                       disc.centre.y, disc.radius, hex(colour));
}

std::string element(const Polygon& polygon, Colour colour) {
    std::string points;
    for (const Point corner : polygon.corners)
        points += fmt::format(" {:g},{:g}", corner.x, corner.y);
    return fmt::format(R"(<polygon points="{}" fill="{}"/>)", points.substr(1), hex(colour));
}

std::string element(const Stroke& stroke, Colour colour) {
    return fmt::format(R"(<path d="M{:g} {:g}L{:g} {:g}" stroke="{}" stroke-width="{:g}"/>)",
                       stroke.from.x, stroke.from.y, stroke.to.x, stroke.to.y, hex(colour),
                       stroke.width);
}

std::string element(const Numeral& numeral, Colour colour) {
    return fmt::format(R"(<text x="{:g}" y="{:g}" font-size="{:.1f}" fill="{}">{}</text>)",
                       numeral.centre.x, numeral.baseline(), numeral.font_size(), hex(colour),
                       numeral.value);
}

std::string document(std::size_t side, std::string_view title, std::string_view body) {
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}" viewBox="0 0 {0} {0}")"
        R"( role="img" font-family="sans-serif" text-anchor="middle" stroke-linecap="round">)"
        "\n<title>{1}</title>\n{2}</svg>\n",
        side, title, body);
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t first = 0; first < bytes.size(); first += 3) {
        const std::string_view group = bytes.substr(first, 3);
        std::uint32_t bits = 0;
        for (std::size_t index = 0; index < 3; ++index) {
            bits = bits << 8U | (index < group.size() ? group[index] & 0xFFU : 0);
        }
        for (std::size_t index = 0; index < 4; ++index) {
            text += index <= group.size() ? digits[bits >> (18 - 6 * index) & 0x3FU] : '=';
        }
    }
    return text;
}

}  // namespace

std::string to_svg(const Drawing& drawing) {
    std::string body;
    for (const Figure& figure : drawing.figures) {
        if (figure.shapes.empty()) continue;
        body += fmt::format(R"(<g class="{}")", figure.role);
        body += figure.opacity < 1 ? fmt::format(R"( opacity="{:g}">)", figure.opacity) : ">";
        for (const Shape& shape : figure.shapes) {
            body += std::visit([&](const auto& outline) { return element(outline, shape.colour); },
                               shape.outline);
        }
        body += "</g>\n";
    }
    return document(drawing.side, drawing.title, body);
}

std::string to_svg(const Image& image, std::string_view title) {
    return document(image.side, title,
                    fmt::format(R"(<image width="{0}" height="{0}" image-rendering="pixelated")"
                                R"( href="data:image/png;base64,{1}"/>)"
                                "\n",
                                image.side, base64(to_png(image))));
}

}  // namespace qs::formats
