#include "formats/input.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

namespace qs::formats {

Input::Input(const std::string& path, Pulse pulse)
    : pulse_(std::move(pulse)), buffer_(std::size_t{1} << 17U) {
    // Without O_NONBLOCK, opening a named pipe would wait for its writer and miss every pulse.
    file_ = Descriptor(path == "-" ? ::dup(STDIN_FILENO)
                                   : ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
    struct stat status {};
    if (!file_.is_open() || ::fstat(file_.get(), &status) != 0) fail("{}", std::strerror(errno));
    if (S_ISREG(status.st_mode)) {
        file_size_ = status.st_size;
        end_offset_ = std::max<off_t>(::lseek(file_.get(), 0, SEEK_CUR), 0);
    }
}

std::string_view Input::ahead(std::size_t wanted) {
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

}  // namespace qs::formats
