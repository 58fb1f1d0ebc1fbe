// Whole reads and writes on a file descriptor, with errors that name the file.
#pragma once

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "compare/records/record.hpp"
#include "formats/files.hpp"

namespace qs::compare {

// Throws an Error with the text and the reason that errno gives.
[[noreturn]] inline void throw_system_error(const std::string& text) {
    throw Error(text + ": " + std::generic_category().message(errno));
}

class OpenFile {
public:
    // Takes the result of the call that opened it, and throws if that failed. `name` is for errors.
    OpenFile(int number, std::string name) : descriptor_(number), name_(std::move(name)) {
        if (number < 0) throw_system_error("cannot open " + name_);
    }

    OpenFile(const std::filesystem::path& path, int open_flags)
        : OpenFile(::open(path.c_str(), open_flags | O_CLOEXEC, 0666), path.string()) {}

    [[nodiscard]] int number() const { return descriptor_.get(); }
    void close() { descriptor_ = formats::Descriptor(); }

    // Adds what one read gives to `text`. False at the end of the file.
    bool read_some(std::string& text) const {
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

    [[nodiscard]] std::string read_all() const {
        std::string text;
        while (read_some(text)) {
        }
        return text;
    }

    void write_all(std::string_view text) const {
        while (!text.empty()) {
            const ssize_t length = ::write(number(), text.data(), text.size());
            if (length >= 0) {
                text.remove_prefix(static_cast<std::size_t>(length));
            } else if (errno != EINTR) {
                throw_system_error("cannot write " + name_);
            }
        }
    }

private:
    formats::Descriptor descriptor_;
    std::string name_;
};

struct Pipe {
    OpenFile reading;
    OpenFile writing;
};

// Both ends close on exec.
inline Pipe make_pipe() {
    std::array<int, 2> ends{-1, -1};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_system_error("cannot make a pipe");
    return {OpenFile(ends[0], "a pipe"), OpenFile(ends[1], "a pipe")};
}

// A nameless file that holds the text, open at its start.
inline OpenFile file_in_memory(std::string_view text) {
    OpenFile file(::memfd_create("qs-compare", MFD_CLOEXEC), "a file in memory");
    file.write_all(text);
    ::lseek(file.number(), 0, SEEK_SET);
    return file;
}

inline std::string read_file(const std::filesystem::path& path) {
    return OpenFile(path, O_RDONLY).read_all();
}

// A temporary folder, which is removed with its contents.
class ScratchFolder {
public:
    ScratchFolder() {
        if (::mkdtemp(path_.data()) == nullptr) throw_system_error("cannot make " + path_);
    }

    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] std::filesystem::path path() const { return path_; }

private:
    std::string path_ = std::filesystem::temp_directory_path() / "qs-compare-XXXXXX";
};

}  // namespace qs::compare
