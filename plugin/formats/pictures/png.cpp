// Cairo draws the shapes and encodes the pixels.
#include <cairo.h>

#include <cstring>
#include <memory>
#include <new>
#include <numbers>

#include "formats/files.hpp"
#include "formats/pictures/drawing.hpp"

namespace qs::formats {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;

void check(cairo_status_t status) {
    if (status == CAIRO_STATUS_SUCCESS) return;
    throw FileError(std::string("cannot make the picture: ") + cairo_status_to_string(status));
}

Surface square_surface(std::size_t side) {
    const auto pixels = static_cast<int>(side);
    Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels, pixels),
                    cairo_surface_destroy);
    check(cairo_surface_status(surface.get()));
    return surface;
}

std::string encoded(const Surface& surface) {
    std::string bytes;
    const auto append = [](void* target, const unsigned char* data, unsigned int size) {
        try {
            static_cast<std::string*>(target)->append(data, data + size);
        } catch (const std::bad_alloc&) {
            return CAIRO_STATUS_NO_MEMORY;
        }
        return CAIRO_STATUS_SUCCESS;
    };
    check(cairo_surface_write_to_png_stream(surface.get(), append, &bytes));
    return bytes;
}

void paint(cairo_t* pen, const Box& box) {
    cairo_rectangle(pen, box.corner.x, box.corner.y, box.side, box.side);
    cairo_fill(pen);
}

void paint(cairo_t* pen, const Disc& disc) {
    cairo_arc(pen, disc.centre.x, disc.centre.y, disc.radius, 0, 2 * std::numbers::pi);
    cairo_fill(pen);
}

void paint(cairo_t* pen, const Polygon& polygon) {
    for (const Point corner : polygon.corners) cairo_line_to(pen, corner.x, corner.y);
    cairo_fill(pen);
}

void paint(cairo_t* pen, const Stroke& stroke) {
    cairo_move_to(pen, stroke.from.x, stroke.from.y);
    cairo_line_to(pen, stroke.to.x, stroke.to.y);
    cairo_set_line_width(pen, stroke.width);
    cairo_stroke(pen);
}

void paint(cairo_t* pen, const Numeral& numeral) {
    const std::string digits = std::to_string(numeral.value);
    cairo_set_font_size(pen, numeral.font_size());
    cairo_text_extents_t extents;
    cairo_text_extents(pen, digits.c_str(), &extents);
    cairo_move_to(pen, numeral.centre.x - extents.x_advance / 2, numeral.baseline());
    cairo_show_text(pen, digits.c_str());
    cairo_new_path(pen);
}

}  // namespace

std::string to_png(const Drawing& drawing) {
    const Surface surface = square_surface(drawing.side);
    const std::unique_ptr<cairo_t, decltype(&cairo_destroy)> pen(cairo_create(surface.get()),
                                                                 cairo_destroy);
    cairo_set_line_cap(pen.get(), CAIRO_LINE_CAP_ROUND);
    for (const Figure& figure : drawing.figures) {
        for (const Shape& shape : figure.shapes) {
            const auto [red, green, blue] = shape.colour;
            cairo_set_source_rgba(pen.get(), red / 255.0, green / 255.0, blue / 255.0,
                                  figure.opacity);
            std::visit([&](const auto& outline) { paint(pen.get(), outline); }, shape.outline);
        }
    }
    check(cairo_status(pen.get()));
    return encoded(surface);
}

std::string to_png(const Image& image) {
    const Surface surface = square_surface(image.side);
    // A pixel is one 32-bit word, so the rows have no padding.
    unsigned char* next = cairo_image_surface_get_data(surface.get());
    for (const auto [red, green, blue] : image.pixels) {
        const std::uint32_t pixel = red << 16U | green << 8U | blue;
        std::memcpy(next, &pixel, sizeof pixel);
        next += sizeof pixel;
    }
    cairo_surface_mark_dirty(surface.get());
    return encoded(surface);
}

}  // namespace qs::formats
