// Where results go. A regular file is written under a temporary name and renamed by commit(), so
// until then, and after any failure, an earlier file of that name stays whole.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "formats/files.hpp"

namespace qs::formats {

class Output {
public:
    // The path "-" is standard output. Open descriptors (/dev/fd/N), devices and named pipes are
    // written directly, and a symbolic link is followed.
    Output(const std::string& path, Pulse pulse);
    Output(const Output&) = delete;
    Output& operator=(const Output&) = delete;
    ~Output();

    void write(std::string_view bytes);
    void flush();
    void commit();

    [[nodiscard]] bool is_terminal() const { return ::isatty(file_.get()) != 0; }
    // Whether what is written can be seen before commit().
    [[nodiscard]] bool is_direct() const { return temporary_.empty(); }

private:
    void open_temporary(const std::string& path);
    void write_through(std::string_view bytes);
    [[noreturn]] void fail(int error) const;

    std::string name_;
    Pulse pulse_;
    Descriptor file_;
    std::filesystem::path target_;
    std::filesystem::path temporary_;
    std::string buffer_;
};

}  // namespace qs::formats
