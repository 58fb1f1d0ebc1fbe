#include "formats/placement_writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <span>

#include <fmt/core.h>

#include "formats/layouts.hpp"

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

template <class Visit>
void for_each_block(std::span<const Index> columns, std::size_t size, const Pulse& pulse,
                    Visit visit) {
    for (std::size_t done = 0; done < columns.size(); done += size) {
        if (done > 0) pulse("writing", share(done, columns.size()));
        visit(columns.subspan(done, std::min(size, columns.size() - done)));
    }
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
        // A record's trailer waits until it is known whether another record follows.
        if (!is_first) write_trailer(1);
        write_record(placement);
    }
}

void PlacementWriter::finish() {
    if (format_ == Format::json) output_.write("]}\n");
    if (format_ == Format::binary) write_trailer(0);
}

void PlacementWriter::write_numbers(const Placement& placement, char separator) {
    std::size_t skipped = 1;  // No separator goes before the first number.
    for_each_block(placement, 32768, pulse_, [&](std::span<const Index> block) {
        text_.resize(block.size() * (longest_number + 1));
        char* out = text_.data();
        for (const Index column : block) {
            *out = separator;
            out = write_number(out + 1, column);
        }
        output_.write({text_.data() + std::exchange(skipped, 0), out});
    });
}

void PlacementWriter::write_board(const Placement& placement) {
    std::string row;
    for (std::size_t column = 0; column < placement.size(); ++column) row += ". ";
    row.back() = '\n';
    for_each_block(placement, 256, pulse_, [&](std::span<const Index> block) {
        for (const std::size_t column : block) {
            row[2 * column] = 'Q';
            output_.write(row);
            row[2 * column] = '.';
        }
    });
}

void PlacementWriter::write_record(const Placement& placement) {
    const BinaryHeader header{.n = placement.size()};
    checksum_ = extend_checksum(0, bytes_of(&header));
    output_.write(bytes_of(&header));
    for_each_block(placement, 65536, pulse_, [&](std::span<const Index> block) {
        checksum_ = extend_checksum(checksum_, bytes_of(block.data(), block.size()));
        output_.write(bytes_of(block.data(), block.size()));
    });
}

void PlacementWriter::write_trailer(std::uint32_t more) {
    const BinaryTrailer trailer{more, extend_checksum(checksum_, bytes_of(&more))};
    output_.write(bytes_of(&trailer));
}

std::unique_ptr<PlacementWriter> make_writer(Format format, Output& output, const Pulse& pulse) {
    return std::make_unique<PlacementWriter>(format, output, pulse);
}

}  // namespace qs::formats
