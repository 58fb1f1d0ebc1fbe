// The bytes of a file or a pipe, a block at a time.
#pragma once

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstring>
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
    Input(const std::string& path, Pulse pulse)
        : pulse_(std::move(pulse)), buffer_(std::size_t{1} << 17U) {
        // Without O_NONBLOCK, opening a named pipe would wait for its writer and miss every pulse.
        file_ = Descriptor(path == "-" ? ::dup(STDIN_FILENO)
                                       : ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
        struct stat status {};
        if (!file_.is_open() || ::fstat(file_.get(), &status) != 0)
            fail("{}", std::strerror(errno));
        if (S_ISREG(status.st_mode)) {
            file_size_ = status.st_size;
            end_offset_ = std::max<off_t>(::lseek(file_.get(), 0, SEEK_CUR), 0);
        }
    }

    // The unread bytes at hand: at least the few `wanted`, unless the input ends before.
    std::string_view ahead(std::size_t wanted) {
        while (end_ - begin_ < wanted && !ended_) {
            std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
            end_ -= std::exchange(begin_, 0);
            pulse_("reading", share(end_offset_, file_size_.value_or(0)));

            constexpr int wait_milliseconds = 20;
            pollfd readable{file_.get(), POLLIN, 0};
            if (!file_size_ && ::poll(&readable, 1, wait_milliseconds) <= 0) continue;
            const ssize_t count = ::read(file_.get(), buffer_.data() + end_, buffer_.size() - end_);
            if (count < 0 && (errno == EINTR || errno == EAGAIN)) continue;
            if (count < 0) fail("{}", std::strerror(errno));
            ended_ = count == 0;
            end_ += count;
            end_offset_ += count;
        }
        return {buffer_.data() + begin_, end_ - begin_};
    }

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
