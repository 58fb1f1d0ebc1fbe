#include "compare/records/open_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include "compare/records/record.hpp"

namespace qs::compare {

void throw_system_error(const std::string& text) {
    throw Error(text + ": " + std::generic_category().message(errno));
}

OpenFile::OpenFile(int number, std::string name) : descriptor_(number), name_(std::move(name)) {
    if (number < 0) throw_system_error("cannot open " + name_);
}

OpenFile::OpenFile(const std::filesystem::path& path, int open_flags)
    : OpenFile(::open(path.c_str(), open_flags | O_CLOEXEC, 0666), path.string()) {}

bool OpenFile::read_some(std::string& text) const {
    std::array<char, 16384> buffer;
    for (;;) {
        const ssize_t length = ::read(number(), buffer.data(), buffer.size());
        if (length >= 0) {
            text.append(buffer.data(), static_cast<std::size_t>(length));
            return length > 0;
        }
        if (errno != EINTR) throw_system_error("cannot read " + name_);
    }
}

std::string OpenFile::read_all() const {
    std::string text;
    while (read_some(text)) {
    }
    return text;
}

void OpenFile::write_all(std::string_view text) const {
    while (!text.empty()) {
        const ssize_t length = ::write(number(), text.data(), text.size());
        if (length >= 0) {
            text.remove_prefix(static_cast<std::size_t>(length));
        } else if (errno != EINTR) {
            throw_system_error("cannot write " + name_);
        }
    }
}

Pipe make_pipe() {
    std::array<int, 2> ends{-1, -1};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error("cannot make a pipe");
    return {OpenFile(ends[0], "a pipe"), OpenFile(ends[1], "a pipe")};
}

OpenFile file_in_memory(std::string_view text) {
    OpenFile file(::memfd_create("qs-compare", MFD_CLOEXEC), "a file in memory");
    file.write_all(text);
    ::lseek(file.number(), 0, SEEK_SET);
    return file;
}

std::string read_file(const std::filesystem::path& path) {
    return OpenFile(path, O_RDONLY).read_all();
}

ScratchFolder::ScratchFolder() {
    if (::mkdtemp(path_.data()) == nullptr) throw_system_error("cannot make " + path_);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

}  // namespace qs::compare
