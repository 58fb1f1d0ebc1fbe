#include "formats/binary.hpp"

#include <zlib.h>

#include <array>
#include <bit>
#include <cstring>

#include "formats/numbers.hpp"

namespace qs::formats {
namespace {

static_assert(std::endian::native == std::endian::little, "records are copied as they lie");

// As in PNG, the signature breaks if the file is ever handled as text.
constexpr std::array<char, 8> our_signature{'\x89', 'Q', 'S', 'B', '\r', '\n', '\x1A', '\n'};

struct RecordHeader {
    std::array<char, 8> signature = our_signature;
    std::uint32_t version = 1;
    std::uint32_t column_bytes = 4;
    std::uint64_t n = 0;
};
static_assert(sizeof(RecordHeader) == 24);

struct RecordTrailer {
    std::uint32_t more = 0;      // 1 if a record follows, so that a cut between records shows.
    std::uint32_t checksum = 0;  // The CRC-32 of all of the record before this field.
};

template <class T>
std::string_view bytes_of(const T* values, std::size_t count = 1) {
    return {reinterpret_cast<const char*>(values), count * sizeof(T)};
}

std::uint32_t extend_checksum(std::uint32_t checksum, std::string_view bytes) {
    return crc32_z(checksum, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

constexpr std::string_view damaged = "the binary placement is damaged";
constexpr std::string_view cut_off = "the binary placement is cut off (truncated) or damaged";

template <class Part>
Part take_part(Input& input, std::string_view name) {
    const std::string_view bytes = input.ahead(sizeof(Part));
    if (bytes.size() < sizeof(Part)) fail("{}: it ends in its {}", cut_off, name);
    Part part;
    std::memcpy(&part, bytes.data(), sizeof(Part));
    input.advance(sizeof(Part));
    return part;
}

// Only a pipe's columns are stored, since a file can be read again.
Numbers take_columns(Input& input, std::uint64_t n, std::uint32_t& checksum) {
    Numbers numbers =
        input.file_size() ? Numbers(input.descriptor(), input.offset(), n) : Numbers();
    std::vector<Index> columns;
    for (std::uint64_t done = 0; done < n; done += columns.size()) {
        std::string_view bytes = input.ahead(sizeof(Index));
        columns.resize(std::min<std::uint64_t>(bytes.size() / sizeof(Index), n - done));
        if (columns.empty()) fail("{}: it ends after {} of {} queens", cut_off, done, n);
        bytes = bytes.substr(0, columns.size() * sizeof(Index));
        checksum = extend_checksum(checksum, bytes);
        input.advance(bytes.size());
        if (input.file_size()) continue;
        std::memcpy(columns.data(), bytes.data(), bytes.size());
        numbers.append(columns);
    }
    return numbers;
}

}  // namespace

// Most of the signature is enough, so that a damaged one is still refused as what it is.
bool looks_like_binary(Input& input) {
    const std::string_view head = input.ahead(our_signature.size());
    std::size_t matches = 0;
    for (std::size_t index = 0; index < std::min(head.size(), our_signature.size()); ++index) {
        if (head[index] == our_signature[index]) ++matches;
    }
    return head.starts_with("\x89QSB") || matches >= 6 || (matches > 0 && matches == head.size());
}

// The checksum is tested first, so that damage is never reported as a wrong placement.
void read_binary(Input& input, const ReadOptions& options, const BoardVisitor& visit) {
    if (options.form.value_or(Form::list) != Form::list)
        fail("a binary placement is a list of columns, which --form does not fit");
    RecordTrailer trailer;
    do {
        const auto header = take_part<RecordHeader>(input, "header");
        if (header.signature != our_signature) fail("{}: its signature is wrong", damaged);
        if (header.version != 1)
            fail("{} or too new: it has version {}, and this qs reads 1", damaged, header.version);
        if (header.column_bytes != sizeof(Index) || header.n == 0 || header.n > no_queen)
            fail("{}: its header is impossible", damaged);
        const auto n = static_cast<Index>(header.n);
        std::uint32_t checksum = extend_checksum(0, bytes_of(&header));
        const Numbers columns = take_columns(input, n, checksum);
        trailer = take_part<RecordTrailer>(input, "checksum");
        if (trailer.checksum != extend_checksum(checksum, bytes_of(&trailer.more)))
            fail("{}: its checksum does not match", damaged);
        visit({.numbers = &columns, .entries = n, .n = options.size.value_or(n)});
        if (trailer.more == 0 && !input.ahead(1).empty() && !looks_like_binary(input))
            fail("{}: stray bytes follow its end", damaged);
    } while (trailer.more != 0 || !input.ahead(1).empty());
}

std::uint32_t write_record(Output& output, const Placement& columns, const Pulse& pulse) {
    const RecordHeader header{.n = columns.size()};
    std::uint32_t checksum = extend_checksum(0, bytes_of(&header));
    output.write(bytes_of(&header));
    for_each_block(columns.size(), 65536, pulse, "writing", [&](auto first, auto size) {
        checksum = extend_checksum(checksum, bytes_of(&columns[first], size));
        output.write(bytes_of(&columns[first], size));
    });
    return checksum;
}

void write_trailer(Output& output, std::uint32_t checksum, std::uint32_t more) {
    const RecordTrailer trailer{more, extend_checksum(checksum, bytes_of(&more))};
    output.write(bytes_of(&trailer));
}

}  // namespace qs::formats
