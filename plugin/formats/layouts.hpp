// The layouts of our own files, which docs/program.md describes. A binary file is a run of records:
// a header, n columns of four bytes, and a trailer.
#pragma once

#include <zlib.h>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace qs::formats {

constexpr std::string_view json_format_name = "qs-placements";
constexpr std::uint64_t json_version = 1;

static_assert(std::endian::native == std::endian::little, "records are copied as they lie");

// As in PNG, the signature breaks if the file is ever handled as text.
constexpr std::array<char, 8> binary_signature{'\x89', 'Q', 'S', 'B', '\r', '\n', '\x1A', '\n'};
constexpr std::uint32_t binary_version = 1;

struct BinaryHeader {
    std::array<char, 8> signature = binary_signature;
    std::uint32_t version = binary_version;
    std::uint32_t column_bytes = 4;
    std::uint64_t n = 0;
};
static_assert(sizeof(BinaryHeader) == 24);

struct BinaryTrailer {
    std::uint32_t more = 0;      // 1 if a record follows, so that a cut between records shows.
    std::uint32_t checksum = 0;  // The CRC-32 of all of the record before this field.
};

template <class T>
std::string_view bytes_of(const T* values, std::size_t count = 1) {
    return {reinterpret_cast<const char*>(values), count * sizeof(T)};
}

inline std::uint32_t extend_checksum(std::uint32_t checksum, std::string_view bytes) {
    return static_cast<std::uint32_t>(
        crc32_z(checksum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

}  // namespace qs::formats
