// The bytes of a file or a pipe, a block at a time.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <fmt/core.h>

#include "formats/files.hpp"

namespace qs::formats {

// Says what is wrong with the file that is being read. The reader adds its name.
template <class... Values>
[[noreturn]] void fail(fmt::format_string<const Values&...> message, const Values&... values) {
    throw FileError(fmt::format(message, values...));
}

class Input {
public:
    // The path "-" is standard input.
    Input(const std::string& path, Pulse pulse);

    // The unread bytes at hand: at least the few `wanted`, unless the input ends before.
    std::string_view ahead(std::size_t wanted);
    void advance(std::size_t bytes) { begin_ += bytes; }

    [[nodiscard]] int descriptor() const { return file_.get(); }
    // The size of a regular file, which can be read again at any offset.
    [[nodiscard]] std::optional<std::uint64_t> file_size() const { return file_size_; }
    // Where the first unread byte lies.
    [[nodiscard]] std::uint64_t offset() const { return end_offset_ - (end_ - begin_); }

private:
    Pulse pulse_;
    Descriptor file_;
    std::optional<std::uint64_t> file_size_;
    std::vector<char> buffer_;
    std::size_t begin_ = 0;
    std::size_t end_ = 0;
    std::uint64_t end_offset_ = 0;
    bool ended_ = false;
};

}  // namespace qs::formats
