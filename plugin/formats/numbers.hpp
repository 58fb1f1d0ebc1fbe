// Where the numbers of a placement wait between being read and being checked.
//
// They are needed more than once: a list's size and base are known only at its end, and naming both
// queens of an attack takes a second look. A pipe cannot be read twice, so a long sequence goes to
// a nameless temporary file, and stays in memory only if there is no room for that.
#pragma once

#include <sys/statvfs.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#include "formats/board.hpp"
#include "formats/text.hpp"

namespace qs::formats {

class Numbers final : public detail::Rows {
public:
    // How many numbers are gathered in memory before they move to the file.
    static constexpr std::size_t page_size = std::size_t{1} << 20U;

    // Numbers that lie in an open file already, four bytes each, are read where they are.
    explicit Numbers(int file = -1, std::uint64_t offset = 0, std::uint64_t count = 0)
        : file_(file), offset_(offset), in_file_(count), closed_(count) {}

    void push_back(Index number) {
        if (held_.size() == page_size) close_page();
        held_.push_back(number);
    }
    void append(std::span<const Index> numbers) {
        while (!numbers.empty()) {
            if (held_.size() == page_size) close_page();
            const auto part = numbers.first(std::min(numbers.size(), page_size - held_.size()));
            held_.insert(held_.end(), part.begin(), part.end());
            numbers = numbers.subspan(part.size());
        }
    }

    // The first few thousand numbers keep their places in the text.
    void add(Index number, std::optional<Position> where) {
        constexpr std::size_t most_places = 32768;
        if (where && places_.size() == size() && size() < most_places) places_.push_back(*where);
        push_back(number);
    }

    [[nodiscard]] std::uint64_t size() const override { return closed_ + held_.size(); }
    void read(std::uint64_t first, std::span<Index> numbers) const override {
        for (std::size_t count = 0; !numbers.empty();
             numbers = numbers.subspan(count), first += count) {
            if (first < in_file_) {
                const auto offset = static_cast<off_t>(offset_ + first * sizeof(Index));
                const std::size_t wanted =
                    std::min<std::uint64_t>(numbers.size(), in_file_ - first);
                const ssize_t bytes =
                    ::pread(file_, numbers.data(), wanted * sizeof(Index), offset);
                count = std::max<ssize_t>(bytes, 0) / sizeof(Index);
                if (count == 0 && (bytes >= 0 || errno != EINTR))
                    fail("the placement changed or vanished while it was read");
            } else {
                const auto& page = first < closed_ ? kept_[(first - in_file_) / page_size] : held_;
                const std::size_t offset = (first - in_file_) % page_size;
                count = std::min(numbers.size(), page_size - offset);
                std::copy_n(&page[offset], count, numbers.data());
            }
        }
    }

    [[nodiscard]] Index operator[](std::uint64_t index) const {
        if (index >= closed_) return held_[index - closed_];
        if (index - cache_first_ >= cache_.size()) {
            cache_.resize(std::min<std::uint64_t>(closed_ - index, 1024));
            read(cache_first_ = index, cache_);
        }
        return cache_[index - cache_first_];
    }

    [[nodiscard]] std::optional<Position> where(std::uint64_t index) const {
        return index < places_.size() ? std::optional(places_[index]) : std::nullopt;
    }

    [[nodiscard]] std::string spelling_of(Index number) const {
        return number == no_queen ? gap : std::to_string(number);
    }

    std::string gap;  // How a gap is spelled, which hints at the base.

private:
    [[gnu::noinline]] void close_page() {
        if (file_ < 0) {
            const char* const folder = std::getenv("TMPDIR");
            std::string path = std::string(folder != nullptr ? folder : "/tmp") + "/qs-XXXXXX";
            temporary_ = Descriptor(file_ = ::mkstemp(path.data()));
            if (file_ >= 0) ::unlink(path.c_str());
        }
        constexpr std::uint64_t reserve = std::uint64_t{256} << 20U;  // Others need the disk too.
        struct statvfs disk {};
        const bool has_room =
            ::fstatvfs(file_, &disk) == 0 && disk.f_bavail * disk.f_frsize > reserve;
        constexpr ssize_t bytes = page_size * sizeof(Index);
        if (kept_.empty() && has_room && ::write(file_, held_.data(), bytes) == bytes) {
            in_file_ += page_size;
        } else {
            kept_.push_back(held_);
        }
        closed_ += page_size;
        held_.clear();
    }

    // The sequence is the file, then the full pages that did not fit there, then the open page.
    Descriptor temporary_;
    int file_;
    std::uint64_t offset_;
    std::uint64_t in_file_;
    std::uint64_t closed_;  // All but the open page.
    std::vector<std::vector<Index>> kept_;
    std::vector<Index> held_;
    std::vector<Position> places_;
    mutable std::vector<Index> cache_;  // For single look-ups.
    mutable std::uint64_t cache_first_ = 0;
};

}  // namespace qs::formats
