#include "formats/output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <optional>

#include <fmt/core.h>

#include "formats/strings.hpp"

namespace qs::formats {
namespace {

// N, if the path is /dev/fd/N under any name for that folder.
std::optional<int> descriptor_named(const std::filesystem::path& path) {
    const std::string name = path.filename();
    std::error_code no_folder;
    const bool is_one = consists_of(name, decimal_digits) &&
                        std::filesystem::equivalent(path.parent_path(), "/dev/fd", no_folder);
    return is_one ? to_index(name) : std::nullopt;
}

// Also where the last link dangles, which the standard's canonical() refuses. A descriptor looks
// like a link to its file, but has a position of its own in it.
std::filesystem::path behind_links(std::filesystem::path path) {
    constexpr int most_links = 40;
    std::error_code not_a_link;
    for (int link = 0; link < most_links && !descriptor_named(path); ++link) {
        const auto target = std::filesystem::read_symlink(path, not_a_link);
        if (not_a_link) break;
        path = path.parent_path() / target;
    }
    return path;
}

// The open descriptor to which the path leads. A standard stream also counts under the name of its
// file, since a rename of that would undo the shell's `>>`.
std::optional<int> descriptor_behind(const std::string& path) {
    if (path == "-") return STDOUT_FILENO;
    if (const auto named = descriptor_named(behind_links(path))) return named;
    for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
        struct stat file {};
        struct stat stream {};
        if (::stat(path.c_str(), &file) != 0 || ::fstat(descriptor, &stream) != 0) continue;
        if (stream.st_dev == file.st_dev && stream.st_ino == file.st_ino) return descriptor;
    }
    return std::nullopt;
}

}  // namespace

Output::Output(const std::string& path, Pulse pulse)
    : name_(path == "-" ? "standard output" : path), pulse_(std::move(pulse)) {
    const std::optional<int> descriptor = descriptor_behind(path);
    struct stat earlier {};
    const bool exists = ::stat(path.c_str(), &earlier) == 0;
    if (descriptor) {
        // Found out now, a descriptor that is only for reading does not cost a whole search.
        if ((::fcntl(*descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY) fail(EBADF);
        file_ = Descriptor(::fcntl(*descriptor, F_DUPFD_CLOEXEC, 0));
    } else if (exists && !S_ISREG(earlier.st_mode)) {
        // A named pipe makes this wait for its reader.
        int number = -1;
        while ((number = ::open(path.c_str(), O_WRONLY | O_CLOEXEC)) < 0 && errno == EINTR)
            pulse_("writing", 0);
        file_ = Descriptor(number);
    } else if (exists ? ::access(path.c_str(), W_OK) == 0 : errno == ENOENT && !path.empty()) {
        open_temporary(path);
        if (exists) ::fchmod(file_.get(), earlier.st_mode & 0777U);
    }
    if (!file_.is_open()) fail(errno);
}

Output::~Output() {
    if (!temporary_.empty()) ::unlink(temporary_.c_str());
}

void Output::open_temporary(const std::string& path) {
    target_ = behind_links(path);
    for (unsigned int attempt = 0; !file_.is_open(); ++attempt) {
        const auto name = target_.parent_path() / fmt::format(".qs-{}-{}.tmp", ::getpid(), attempt);
        file_ = Descriptor(::open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
        if (!file_.is_open() && errno != EEXIST) fail(errno);
        if (file_.is_open()) temporary_ = name;
    }
}

void Output::write(std::string_view bytes) {
    constexpr std::size_t buffer_size = std::size_t{1} << 16U;
    if (buffer_.size() + bytes.size() > buffer_size) flush();
    if (bytes.size() >= buffer_size) return write_through(bytes);
    buffer_ += bytes;
}

void Output::flush() {
    write_through(buffer_);
    buffer_.clear();
}

void Output::write_through(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(file_.get(), bytes.data(), bytes.size());
        if (count >= 0) {
            bytes.remove_prefix(count);
        } else if (errno == EAGAIN) {
            pollfd writable{file_.get(), POLLOUT, 0};
            ::poll(&writable, 1, -1);
        } else if (errno != EINTR) {
            fail(errno);
        }
        // A write that stops short may have been cut by a signal.
        if (!bytes.empty()) pulse_("writing", 0);
    }
}

void Output::commit() {
    flush();
    // A crash must not leave an earlier file gone and this one unwritten. A new name risks nothing.
    const bool replaces = !is_direct() && ::access(target_.c_str(), F_OK) == 0;
    if (replaces && ::fsync(file_.get()) != 0) fail(errno);
    // Some file systems report a full disk only now.
    if (::close(file_.release()) != 0 && errno != EINTR) fail(errno);
    if (temporary_.empty()) return;
    if (std::rename(temporary_.c_str(), target_.c_str()) != 0) fail(errno);
    temporary_.clear();
}

void Output::fail(int error) const {
    throw FileError(fmt::format("cannot write {}: {}", name_, std::strerror(error)));
}

}  // namespace qs::formats
