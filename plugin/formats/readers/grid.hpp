// Rows of numbers or marks: consecutive lines, or innermost brackets. They may be one list, a list
// in each row, pairs or drawings, with or without labels, which shows only once all have been read.
#pragma once

#include <set>

#include "formats/readers/boards.hpp"

namespace qs::formats {

// The marks of a drawing among its numbers. A queen may also be 1, and an empty square 0 or a gap.
enum Mark : Index { star_mark = no_queen - 4, capital_cross_mark, cross_mark, queen_mark };

// Consecutive rows with equally many numbers.
struct Run {
    std::uint64_t width = 0;
    std::uint64_t count = 0;
    Position where{};
};

// How a row is drawn: a mark, and the separator of its cells or else `one_cell`.
constexpr char one_cell = '\1';
using Style = std::pair<char, char>;

// A line such as "- - - -" or ",,,", which is a rule or a row without a queen.
struct Rule {
    std::uint64_t after = 0;  // So many numbers of the grid.
    std::uint64_t width = 0;
    Style style{};
};

// Its size counts the numbers that are in the runs.
struct Grid : Part {
    std::vector<Rule> rules{};
    bool indexed = false;  // The first number of each row is its index.
    std::vector<Run> runs{};
    std::uint64_t paragraph = 0;  // Blank lines come only after multiples of this many numbers.
    bool closed_rows = false;     // No row is the wrapped end of another.
    bool tuples = false;          // The brackets are round or nested, as those of pairs are.
    bool commas = false;          // It may be CSV, with numbers as its header.
    bool drawn = false;           // It has marks.
    bool numeric = false;         // It has numbers that are neither squares nor labels.
    std::optional<Position> empty_cell{};
    std::vector<std::string> spellings{};  // Of its first numbers, while all are equally long.
    std::set<Style> styles{};              // All that its rows have.

    // 0 if the rows differ.
    [[nodiscard]] std::uint64_t width() const { return runs.size() == 1 ? runs[0].width : 0; }
    [[nodiscard]] bool is_one_row() const { return runs.size() == 1 && runs[0].count == 1; }
    [[nodiscard]] bool is_one_row_of(Style only) const {
        return is_one_row() && styles == std::set{only};
    }
    // Makes `count` equal rows of the numbers that are in none.
    void end_rows(Position start, std::uint64_t count = 1);
};

// These add the grid's parts to the boards.
void read_grid(Boards& boards, Grid grid);
void read_drawings(Boards& boards, const Grid& grid);

}  // namespace qs::formats
