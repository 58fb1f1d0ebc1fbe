// Where the numbers of a placement wait between being read and being checked.
//
// They are needed more than once: a list's size and base are known only at its end, and naming both
// queens of an attack takes a second look. A pipe cannot be read twice, so a long sequence goes to
// a nameless temporary file, and stays in memory only if there is no room for that.
#pragma once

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
    void append(std::span<const Index> numbers);
    // The first few thousand numbers keep their places in the text.
    void add(Index number, std::optional<Position> where);

    [[nodiscard]] std::uint64_t size() const override { return closed_ + held_.size(); }
    void read(std::uint64_t first, std::span<Index> numbers) const override;
    [[nodiscard]] Index operator[](std::uint64_t index) const;
    [[nodiscard]] std::optional<Position> where(std::uint64_t index) const;
    [[nodiscard]] std::string spelling_of(Index number) const {
        return number == no_queen ? gap : std::to_string(number);
    }

    std::string gap;  // How a gap is spelled, which hints at the base.

private:
    void close_page();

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
