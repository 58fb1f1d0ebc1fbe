#include "formats/number_store.hpp"

#include <sys/statvfs.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <string>

namespace qs::formats {
namespace {

Descriptor open_nameless_file() {
    const char* const folder = std::getenv("TMPDIR");
    std::string path = std::string(folder != nullptr ? folder : "/tmp") + "/qs-XXXXXX";
    Descriptor file(::mkstemp(path.data()));
    if (file.is_open()) ::unlink(path.c_str());
    return file;
}

// Other programs need the disk too.
bool has_room_to_spare(const Descriptor& file) {
    constexpr std::uint64_t reserve = std::uint64_t{256} << 20U;
    struct statvfs disk {};
    return ::fstatvfs(file.get(), &disk) == 0 && disk.f_bavail * disk.f_frsize > reserve;
}

}  // namespace

void NumbersInFile::read(std::uint64_t first, std::span<Index> numbers) const {
    std::span<std::byte> bytes = std::as_writable_bytes(numbers);
    auto offset = static_cast<off_t>(offset_ + first * sizeof(Index));
    while (!bytes.empty()) {
        const ssize_t count = ::pread(descriptor_, bytes.data(), bytes.size(), offset);
        if (count < 0 && errno == EINTR) continue;
        if (count <= 0) throw FileError("the placement changed or vanished while it was read");
        bytes = bytes.subspan(count);
        offset += count;
    }
}

void NumberStore::append(std::span<const Index> numbers) {
    while (!numbers.empty()) {
        if (open_page_.size() == page_size) close_page();
        const auto part = numbers.first(std::min(numbers.size(), page_size - open_page_.size()));
        open_page_.insert(open_page_.end(), part.begin(), part.end());
        numbers = numbers.subspan(part.size());
    }
}

void NumberStore::read(std::uint64_t first, std::span<Index> numbers) const {
    while (!numbers.empty()) {
        const std::uint64_t page = first / page_size;
        const std::size_t offset = first % page_size;
        const auto part = numbers.first(std::min(numbers.size(), page_size - offset));
        if (page < pages_in_file_) {
            NumbersInFile(file_.get(), 0, pages_in_file_ * page_size).read(first, part);
        } else {
            const std::size_t held = page - pages_in_file_;
            const auto& from = held < pages_in_memory_.size() ? pages_in_memory_[held] : open_page_;
            std::copy_n(from.data() + offset, part.size(), part.data());
        }
        first += part.size();
        numbers = numbers.subspan(part.size());
    }
}

void NumberStore::close_page() {
    if (pages_in_memory_.empty() && write_page()) {
        ++pages_in_file_;
    } else {
        pages_in_memory_.push_back(open_page_);
    }
    open_page_.clear();
}

bool NumberStore::write_page() {
    constexpr ssize_t bytes = page_size * sizeof(Index);
    if (!file_.is_open()) file_ = open_nameless_file();
    return file_.is_open() && has_room_to_spare(file_) &&
           ::write(file_.get(), open_page_.data(), bytes) == bytes;
}

}  // namespace qs::formats
