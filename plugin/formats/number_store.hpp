// Where the numbers of a placement wait between being read and being checked.
//
// They are needed more than once: a list's size and base are known only at its end, and naming both
// queens of an attack takes a second look. A pipe cannot be read twice, so a long sequence goes to
// a nameless temporary file, and stays in memory only if there is no room for that.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/verify_rows.hpp"
#include "formats/files.hpp"

namespace qs::formats {

// Numbers that lie in a file, four bytes each, from `offset` on.
class NumbersInFile final : public detail::Rows {
public:
    NumbersInFile(int descriptor, std::uint64_t offset, std::uint64_t size)
        : descriptor_(descriptor), offset_(offset), size_(size) {}

    [[nodiscard]] std::uint64_t size() const override { return size_; }
    void read(std::uint64_t first, std::span<Index> numbers) const override;

private:
    int descriptor_;
    std::uint64_t offset_;
    std::uint64_t size_;
};

class NumberStore : public detail::Rows {
public:
    // How many numbers are gathered in memory before they move to the file.
    static constexpr std::size_t page_size = std::size_t{1} << 20U;

    void push_back(Index number) {
        if (open_page_.size() == page_size) close_page();
        open_page_.push_back(number);
    }
    void append(std::span<const Index> numbers);

    [[nodiscard]] std::uint64_t size() const final {
        return (pages_in_file_ + pages_in_memory_.size()) * page_size + open_page_.size();
    }
    void read(std::uint64_t first, std::span<Index> numbers) const final;

private:
    void close_page();
    bool write_page();

    // The sequence is the file, then the full pages that did not fit there, then the open page.
    Descriptor file_;
    std::uint64_t pages_in_file_ = 0;
    std::vector<std::vector<Index>> pages_in_memory_;
    std::vector<Index> open_page_;
};

}  // namespace qs::formats
