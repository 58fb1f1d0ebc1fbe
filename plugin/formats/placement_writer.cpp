#include "formats/placement_writer.hpp"

#include <array>
#include <charconv>
#include <cstring>

#include <fmt/core.h>

#include "formats/binary.hpp"

namespace qs::formats {
namespace {

// The four digits of each number below 10,000.
constexpr auto four_digits = [] {
    std::array<std::array<char, 4>, 10'000> table{};
    for (std::size_t number = 0; number < table.size(); ++number) {
        for (std::size_t place = 4, rest = number; place-- > 0; rest /= 10) {
            table[number][place] = static_cast<char>('0' + rest % 10);
        }
    }
    return table;
}();

constexpr std::size_t longest_number = 10;

// Nearly all columns of a large board have eight digits or more, which two look-ups give.
char* write_number(char* out, Index number) {
    if (number < 10'000'000) return std::to_chars(out, out + longest_number, number).ptr;
    if (number >= 100'000'000) out = std::to_chars(out, out + 2, number / 100'000'000).ptr;
    std::memcpy(out, four_digits[number / 10'000 % 10'000].data(), 4);
    std::memcpy(out + 4, four_digits[number % 10'000].data(), 4);
    return out + 8;
}

}  // namespace

void PlacementWriter::write(const Placement& placement) {
    const bool is_first = !std::exchange(started_, true);
    if (format_ == Format::list) {
        write_numbers(placement, ' ');
        output_.write("\n");
    } else if (format_ == Format::board) {
        if (!is_first) output_.write("\n");
        write_board(placement);
    } else if (format_ == Format::json) {
        constexpr std::string_view head = R"({{"format":"{}","version":{},"n":{},"solutions":[[)";
        output_.write(is_first ? fmt::format(head, json_format_name, json_version, placement.size())
                               : ",[");
        write_numbers(placement, ',');
        output_.write("]");
    } else if (format_ == Format::binary) {
        if (!is_first) write_trailer(output_, checksum_, 1);
        checksum_ = write_record(output_, placement, pulse_);
    }
}

void PlacementWriter::finish() {
    if (format_ == Format::json) output_.write("]}\n");
    if (format_ == Format::binary) write_trailer(output_, checksum_, 0);
}

void PlacementWriter::write_numbers(const Placement& placement, char separator) {
    for_each_block(placement.size(), 32768, pulse_, "writing", [&](auto first, auto size) {
        text_.resize(size * (longest_number + 1));
        char* out = text_.data();
        for (const Index column : std::span(placement).subspan(first, size)) {
            *out = separator;
            out = write_number(out + 1, column);
        }
        output_.write({text_.data() + (first == 0 ? 1 : 0), out});  // Less the first separator.
    });
}

void PlacementWriter::write_board(const Placement& placement) {
    std::string row;
    for (std::size_t column = 0; column < placement.size(); ++column) row += ". ";
    row.back() = '\n';
    for_each_block(placement.size(), 256, pulse_, "writing", [&](auto first, auto size) {
        for (const std::size_t column : std::span(placement).subspan(first, size)) {
            row[2 * column] = 'Q';
            output_.write(row);
            row[2 * column] = '.';
        }
    });
}

}  // namespace qs::formats
