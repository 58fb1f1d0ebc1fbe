#include <png.h>

#include <boost/test/unit_test.hpp>

#include "formats/attacks.hpp"
#include "formats/pictures/picture.hpp"
#include "formats/placement_writer.hpp"
#include "mentions.hpp"
#include "samples.hpp"

namespace qs::testing {
namespace {

using formats::Format;
using formats::PictureFormat;

const std::vector<Placement> both_of_four{{1, 3, 0, 2}, {2, 0, 3, 1}};

std::string written(Format format, const std::vector<Placement>& placements) {
    const Scratch scratch;
    formats::Output output(scratch.path("file"), formats::ignore_pulse);
    formats::PlacementWriter writer(format, output, formats::ignore_pulse);
    for (const Placement& placement : placements) writer.write(placement);
    writer.finish();
    output.commit();
    return scratch.read("file");
}

std::string from_hex(const std::string& hex) {
    const std::string digits = replaced(hex, " ", "");
    std::string bytes;
    for (std::size_t index = 0; index < digits.size(); index += 2) {
        bytes += static_cast<char>(std::stoi(digits.substr(index, 2), nullptr, 16));
    }
    return bytes;
}

// People keep files of version 1, so these two must never change.
const std::string stored_json =
    R"({"format":"qs-placements","version":1,"n":4,"solutions":[[1,3,0,2],[2,0,3,1]]})"
    "\n";
const std::string stored_binary = from_hex(
    "895153420d0a1a0a 01000000 04000000 0400000000000000"
    "01000000 03000000 00000000 02000000 01000000 85bf2e08"
    "895153420d0a1a0a 01000000 04000000 0400000000000000"
    "02000000 00000000 03000000 01000000 00000000 cbf4e2cf");

std::string picture(const Placement& columns, const Problem& problem, PictureFormat format) {
    const detail::RowsInMemory rows(columns);
    return picture_of({.numbers = &rows, .entries = columns.size(), .n = problem.n}, problem,
                      format, formats::ignore_pulse);
}

std::size_t occurrences(const std::string& text, const std::string& part) {
    return (text.size() - replaced(text, part, "").size()) / part.size();
}

// How bright a PNG is at a point whose coordinates run from 0 to 1.
int brightness(const std::string& png, double x, double y) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    BOOST_TEST_REQUIRE(png_image_begin_read_from_memory(&image, png.data(), png.size()) != 0);
    image.format = PNG_FORMAT_GRAY;
    std::vector<std::uint8_t> pixels(std::size_t{image.width} * image.height);
    BOOST_TEST_REQUIRE(png_image_finish_read(&image, nullptr, pixels.data(), 0, nullptr) != 0);
    return pixels[static_cast<std::size_t>(y * image.height) * image.width +
                  static_cast<std::size_t>(x * image.width)];
}

BOOST_AUTO_TEST_SUITE(writing)

BOOST_AUTO_TEST_CASE(each_format_has_its_exact_bytes) {
    BOOST_TEST(written(Format::list, both_of_four) == "1 3 0 2\n2 0 3 1\n");
    BOOST_TEST(written(Format::board, {{1, 0}, {0, 1}}) == ". Q\nQ .\n\nQ .\n. Q\n");
    BOOST_TEST(written(Format::json, both_of_four) == stored_json);
    BOOST_TEST((written(Format::binary, both_of_four) == stored_binary));
    BOOST_TEST(written(Format::none, both_of_four).empty());
}

BOOST_AUTO_TEST_CASE(numbers_of_every_length_are_written) {
    BOOST_TEST(written(Format::list, {{9'999'999, 10'000'000, 99'999'999, 100'000'001,
                                       2'147'483'648, 4'294'967'294}}) ==
               "9999999 10000000 99999999 100000001 2147483648 4294967294\n");
}

BOOST_AUTO_TEST_CASE(stored_files_open) {
    BOOST_TEST(placements_in(stored_json) == "valid 1 3 0 2 | valid 2 0 3 1");
    BOOST_TEST(placements_in(stored_binary) == "valid 1 3 0 2 | valid 2 0 3 1");
}

BOOST_AUTO_TEST_CASE(every_cut_and_every_flipped_bit_of_a_binary_is_refused) {
    for (std::size_t at = 0; at < stored_binary.size(); ++at) {
        if (at > 0) BOOST_TEST(mentions(placements_in(stored_binary.substr(0, at)), "cut off"));
        for (int bit = 0; bit < 8; ++bit) {
            std::string damaged = stored_binary;
            damaged[at] = static_cast<char>(damaged[at] ^ 1 << bit);
            BOOST_TEST(mentions(placements_in(damaged), "damaged"));
        }
    }
    BOOST_TEST(mentions(placements_in(stored_binary + "\n"), "stray bytes"));
}

BOOST_AUTO_TEST_CASE(attacks_are_between_neighbours_on_a_line) {
    const std::vector<Square> queens{{4, 4}, {0, 0}, {2, 2}, {2, 2}, {7, 1}, {7, 0}};
    std::string shown;
    for (const formats::Attack& attack : formats::attacks_among(queens)) {
        shown += std::to_string(attack.one.row) + std::to_string(attack.other.row) + *attack.line;
    }
    BOOST_TEST(shown == "02d24d07c47d77r");
}

BOOST_AUTO_TEST_CASE(a_chessboard_marks_what_is_given_blocked_and_attacked) {
    const Problem problem{.n = 4,
                          .placed = {{0, 1}},
                          .blocked = {{3, 3}},
                          .excluded_diagonals = {{Diagonal::Direction::difference, 1}}};
    const std::string svg = picture({1, 3, 0, 1}, problem, PictureFormat::svg);
    BOOST_TEST(occurrences(svg, "class=\"queen\"") == 3U);
    BOOST_TEST(occurrences(svg, "class=\"queen given\"") == 1U);
    BOOST_TEST(occurrences(svg, "class=\"blocked\"") == 3U);
    BOOST_TEST(occurrences(svg, "class=\"attack\"") == 3U);
    BOOST_CHECK_THROW(picture({1, 3, 0, 4}, {.n = 4}, PictureFormat::svg), std::invalid_argument);
}

BOOST_AUTO_TEST_CASE(a_png_has_its_queens_in_the_right_places) {
    const std::string png = picture({1, 3, 0, 2}, {.n = 4}, PictureFormat::png);
    BOOST_TEST(brightness(png, 0.4, 0.22) < 60);
    BOOST_TEST(brightness(png, 0.2, 0.42) > 150);
}

BOOST_AUTO_TEST_CASE(a_density_map_is_bright_where_the_queens_are) {
    constexpr Index n = 100'000;
    Placement columns(n);
    for (Index row = 0; row < n; ++row) columns[row] = n / 2 + row % 100 * 500;
    const std::string png = picture(columns, {.n = n}, PictureFormat::png);
    BOOST_TEST(brightness(png, 0.501, 0.1) > 80);
    BOOST_TEST(brightness(png, 0.1, 0.501) < 30);
    BOOST_TEST(mentions(picture(columns, {.n = n}, PictureFormat::svg), "base64,iVBORw0KGgo"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace
}  // namespace qs::testing
