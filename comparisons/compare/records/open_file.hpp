// Whole reads and writes on a file descriptor, with errors that name the file.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "formats/files.hpp"

namespace qs::compare {

// Throws an Error with the text and the reason that errno gives.
[[noreturn]] void throw_system_error(const std::string& text);

class OpenFile {
public:
    // Takes the result of the call that opened it, and throws if that failed. `name` is for errors.
    OpenFile(int number, std::string name);
    OpenFile(const std::filesystem::path& path, int open_flags);

    [[nodiscard]] int number() const { return descriptor_.get(); }
    void close() { descriptor_ = formats::Descriptor(); }

    // Adds what one read gives to `text`. False at the end of the file.
    bool read_some(std::string& text) const;
    [[nodiscard]] std::string read_all() const;
    void write_all(std::string_view text) const;

private:
    formats::Descriptor descriptor_;
    std::string name_;
};

struct Pipe {
    OpenFile reading;
    OpenFile writing;
};

// Both ends close on exec.
Pipe make_pipe();

// A nameless file that holds the text, open at its start.
OpenFile file_in_memory(std::string_view text);

std::string read_file(const std::filesystem::path& path);

// A temporary folder, which is removed with its contents.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] std::filesystem::path path() const { return path_; }

private:
    std::string path_ = std::filesystem::temp_directory_path() / "qs-compare-XXXXXX";
};

}  // namespace qs::compare
