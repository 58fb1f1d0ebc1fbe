// A square picture, drawn in plain shapes from the back to the front, as either SVG or PNG.
// Cairo draws and encodes a PNG. Its own SVG would have neither classes nor text, so we write that.
// Only numbers and our own words reach it, and nothing needs escaping.
#pragma once

#include <cairo.h>

#include <cmath>
#include <memory>
#include <numbers>

#include <fmt/core.h>

#include "formats/pictures/picture.hpp"

namespace qs::formats {

using Colour = std::uint32_t;  // 0xRRGGBB

inline double channel(Colour colour, unsigned int shift) { return colour >> shift & 0xFFU; }

inline std::string base64(std::string_view bytes) {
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

// The colour that lies this share of the way from one to the other.
inline Colour mix(Colour from, Colour to, double share) {
    Colour mixed = 0;
    for (const unsigned int shift : {0, 8, 16}) {
        const double start = channel(from, shift);
        mixed |= std::lround(start + (channel(to, shift) - start) * share) << shift;
    }
    return mixed;
}

struct Point {
    double x = 0;
    double y = 0;
};

class Canvas {
public:
    Canvas(PictureFormat format, std::size_t side, std::string_view title) {
        if (format == PictureFormat::svg) {
            bytes_ = fmt::format(
                R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{0}")"
                R"( viewBox="0 0 {0} {0}" role="img" font-family="sans-serif" text-anchor="middle")"
                " stroke-linecap=\"round\">\n<title>{1}</title>\n",
                side, title);
            return;
        }
        // Cairo's objects ignore all calls after a failure, which finish() reports.
        const auto pixels = static_cast<int>(side);
        cairo_surface_t* const surface =
            cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels, pixels);
        pen_.reset(cairo_create(surface));
        cairo_surface_destroy(surface);
        cairo_set_line_cap(pen_.get(), CAIRO_LINE_CAP_ROUND);
    }

    // Starts the shapes that show one thing. The role is their class, for those who restyle an SVG.
    void figure(std::string_view role, double opacity = 1) {
        opacity_ = opacity;
        if (pen_) return;
        bytes_ += fmt::format(R"({}<g class="{}")", std::exchange(figure_end_, "</g>\n"), role);
        bytes_ += opacity < 1 ? fmt::format(R"( opacity="{:g}">)", opacity) : ">";
    }

    void box(Point corner, double side, Colour colour) {
        if (cairo_t* const pen = ink(colour)) {
            cairo_rectangle(pen, corner.x, corner.y, side, side);
            return cairo_fill(pen);
        }
        bytes_ +=
            fmt::format(R"(<rect x="{:g}" y="{:g}" width="{:g}" height="{:g}" fill="#{:06x}"/>)",
                        corner.x, corner.y, side, side, colour);
    }

    void disc(Point centre, double radius, Colour colour) {
        if (cairo_t* const pen = ink(colour)) {
            cairo_arc(pen, centre.x, centre.y, radius, 0, 2 * std::numbers::pi);
            return cairo_fill(pen);
        }
        bytes_ += fmt::format(R"(<circle cx="{:g}" cy="{:g}" r="{:g}" fill="#{:06x}"/>)", centre.x,
                              centre.y, radius, colour);
    }

    void polygon(const std::vector<Point>& corners, Colour colour) {
        if (cairo_t* const pen = ink(colour)) {
            for (const Point corner : corners) cairo_line_to(pen, corner.x, corner.y);
            return cairo_fill(pen);
        }
        std::string points;
        for (const Point corner : corners) points += fmt::format(" {:g},{:g}", corner.x, corner.y);
        bytes_ += fmt::format(R"(<polygon points="{}" fill="#{:06x}"/>)", points.substr(1), colour);
    }

    // With round ends.
    void stroke(Point from, Point to, double width, Colour colour) {
        if (cairo_t* const pen = ink(colour)) {
            cairo_move_to(pen, from.x, from.y);
            cairo_line_to(pen, to.x, to.y);
            cairo_set_line_width(pen, width);
            return cairo_stroke(pen);
        }
        bytes_ += fmt::format(R"(<path d="M{:g} {:g}L{:g} {:g}")", from.x, from.y, to.x, to.y);
        bytes_ += fmt::format(R"( stroke="#{:06x}" stroke-width="{:g}"/>)", colour, width);
    }

    void numeral(Point centre, double height, Index value, Colour colour) {
        const double font_size =
            height / 0.72;  // In most fonts a digit takes this share of the size.
        const double baseline = centre.y + height / 2;
        const std::string digits = std::to_string(value);
        if (cairo_t* const pen = ink(colour)) {
            cairo_set_font_size(pen, font_size);
            cairo_text_extents_t extents;
            cairo_text_extents(pen, digits.c_str(), &extents);
            cairo_move_to(pen, centre.x - extents.x_advance / 2, baseline);
            cairo_show_text(pen, digits.c_str());
            return cairo_new_path(pen);
        }
        bytes_ +=
            fmt::format(R"(<text x="{:g}" y="{:g}" font-size="{:.1f}" fill="#{:06x}">{}</text>)",
                        centre.x, baseline, font_size, colour, digits);
    }

    // Fills an SVG with a picture of its size.
    void embed(std::string_view png, std::size_t side) {
        bytes_ +=
            fmt::format(R"(<image width="{0}" height="{0}" image-rendering="pixelated")", side);
        bytes_ += " href=\"data:image/png;base64," + base64(png) + "\"/>\n";
    }

    // The file's bytes.
    std::string finish() {
        if (!pen_) return fmt::format("{}{}</svg>\n", bytes_, figure_end_);
        const auto append = [](void* bytes, const unsigned char* data, unsigned int size) {
            try {
                static_cast<std::string*>(bytes)->append(data, data + size);
            } catch (const std::bad_alloc&) {
                return CAIRO_STATUS_NO_MEMORY;
            }
            return CAIRO_STATUS_SUCCESS;
        };
        cairo_status_t status = cairo_status(pen_.get());
        if (status == CAIRO_STATUS_SUCCESS)
            status =
                cairo_surface_write_to_png_stream(cairo_get_target(pen_.get()), append, &bytes_);
        if (status == CAIRO_STATUS_SUCCESS) return std::move(bytes_);
        throw std::runtime_error(
            fmt::format("cannot draw a PNG: {}", cairo_status_to_string(status)));
    }

private:
    cairo_t* ink(Colour colour) {
        if (!pen_) return nullptr;
        const auto part = [&](unsigned int shift) { return channel(colour, shift) / 255; };
        cairo_set_source_rgba(pen_.get(), part(16), part(8), part(0), opacity_);
        return pen_.get();
    }

    std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen_{nullptr, cairo_destroy};  // For PNG.
    std::string bytes_;
    std::string_view figure_end_;
    double opacity_ = 1;
};

}  // namespace qs::formats
