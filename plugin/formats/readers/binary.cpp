// A record's checksum is tested before its board is visited, so that damage is never reported as a
// wrong placement.
#include "formats/readers/binary.hpp"

#include <algorithm>
#include <cstring>
#include <vector>

#include "formats/layouts.hpp"
#include "formats/number_store.hpp"

namespace qs::formats {
namespace {

template <class Part>
Part take_part(Input& input, std::string_view name) {
    const std::string_view bytes = input.ahead(sizeof(Part));
    if (bytes.size() < sizeof(Part)) {
        input.fail("the binary placement is cut off (truncated) or damaged: it ends in its {}",
                   name);
    }
    Part part;
    std::memcpy(&part, bytes.data(), sizeof(Part));
    input.advance(sizeof(Part));
    return part;
}

BinaryHeader take_header(Input& input) {
    const auto header = take_part<BinaryHeader>(input, "header");
    if (header.signature != binary_signature) {
        input.fail("the binary placement is damaged: its signature is wrong");
    }
    if (header.version != binary_version) {
        input.fail(
            "the binary placement is damaged or too new: it has version {}, and this qs reads {}",
            header.version, binary_version);
    }
    if (header.column_bytes != sizeof(Index) || header.n == 0 || header.n > no_queen) {
        input.fail("the binary placement is damaged: its header is impossible");
    }
    return header;
}

[[noreturn]] void fail_cut_off(const Input& input, std::uint64_t found, std::uint64_t n) {
    input.fail(
        "the binary placement is cut off (truncated) or damaged: it ends after {} of {} queens",
        found, n);
}

// Returns the checksum so far. Only a pipe's columns are stored, since a file can be read again.
std::uint32_t take_columns(Input& input, const BinaryHeader& header, NumberStore& store) {
    const auto size = input.file_size();
    if (size && *size < input.offset() + header.n * sizeof(Index)) {
        fail_cut_off(input, (*size - std::min(*size, input.offset())) / sizeof(Index), header.n);
    }
    std::uint32_t checksum = extend_checksum(0, bytes_of(&header));
    std::vector<Index> columns;
    for (std::uint64_t done = 0; done < header.n; done += columns.size()) {
        std::string_view bytes = input.ahead(sizeof(Index));
        columns.resize(std::min<std::uint64_t>(bytes.size() / sizeof(Index), header.n - done));
        if (columns.empty()) fail_cut_off(input, done, header.n);
        bytes = bytes.substr(0, columns.size() * sizeof(Index));
        checksum = extend_checksum(checksum, bytes);
        if (!size) {
            std::memcpy(columns.data(), bytes.data(), bytes.size());
            store.append(columns);
        }
        input.advance(bytes.size());
    }
    return checksum;
}

}  // namespace

// Most of the signature is enough, so that a damaged one is still refused as what it is.
bool looks_like_binary(Input& input) {
    const std::string_view head = input.ahead(binary_signature.size());
    std::size_t matches = 0;
    for (std::size_t index = 0; index < std::min(head.size(), binary_signature.size()); ++index) {
        if (head[index] == binary_signature[index]) ++matches;
    }
    return head.starts_with("\x89QSB") || matches >= 6 || (matches > 0 && matches == head.size());
}

void read_binary(Input& input, const ReadOptions& options, const BoardVisitor& visit) {
    BinaryTrailer trailer;
    do {
        const BinaryHeader header = take_header(input);
        const NumbersInFile in_file(input.descriptor(), input.offset(), header.n);
        NumberStore store;
        const std::uint32_t checksum = take_columns(input, header, store);
        trailer = take_part<BinaryTrailer>(input, "checksum");
        if (trailer.checksum != extend_checksum(checksum, bytes_of(&trailer.more))) {
            input.fail("the binary placement is damaged: its checksum does not match");
        }
        Board board{.numbers = &store,
                    .entries = header.n,
                    .n = options.size.value_or(static_cast<Index>(header.n))};
        if (input.file_size()) board.numbers = &in_file;
        visit(board);
        if (trailer.more == 0 && !input.ahead(1).empty() && !looks_like_binary(input)) {
            input.fail("the binary placement is damaged: stray bytes follow its end");
        }
    } while (trailer.more != 0 || !input.ahead(1).empty());
}

}  // namespace qs::formats
