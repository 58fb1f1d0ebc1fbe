// What the names in a file stand for.
#pragma once

#include "formats/readers/tree.hpp"

namespace qs::formats {

enum class Role {
    unknown,
    queens,
    given,  // Queens that add to the others.
    row,
    column,
    blocked,
    diagonals,
    diagonal_count,
    size,
    kind,     // Says whether a square holds a queen or is blocked.
    note,     // Says nothing about the board.
    wrapper,  // A call that stands for its contents.
};

// What stands before a value.
struct Label {
    Role role = Role::unknown;
    std::string name{};  // Its letters, in lower case.
    Position where{};
    char sign = 0;                       // '=', ':', or '{' in a record.
    std::optional<Index> index{};        // The 2 of "Solution 2", "Q_2" or "q[2]".
    std::optional<Index> outer_index{};  // The 1 of "q[1,2]".
    bool minizinc = false;               // The value is written as only MiniZinc would.
    std::optional<Index> usual_base{};   // Applies where the numbers themselves do not tell.
    std::optional<Index> exact_base{};   // Applies whatever they and the flags say.

    [[nodiscard]] bool is_empty() const { return name.empty() && !index; }
    [[nodiscard]] bool is_coordinate() const { return role == Role::row || role == Role::column; }
    [[nodiscard]] bool is_name() const { return sign == '=' || sign == '{'; }
    [[nodiscard]] bool names_queens() const { return role >= Role::queens && role <= Role::column; }
    [[nodiscard]] bool forbids() const { return role == Role::blocked || role == Role::diagonals; }
    [[nodiscard]] bool names_squares() const { return names_queens() || forbids(); }
};

// What a spreadsheet or a numerical library leaves where a number should be: NaN, #REF! and so on.
bool is_error_value(std::string_view word);
Role role_of(std::string_view word);
Label label_of(std::string_view words, Position where = {}, char sign = 0);

// The first and the last of a word such as "1..8".
std::optional<std::pair<Index, Index>> range_of(std::string_view word);
// Checks indices such as 1..8 against the number of entries, and returns the first if it shows.
Index first_index(Items indices, std::uint64_t entries);

// The size that a title or a comment mentions.
std::optional<Index> mentioned_size(std::string_view text);

}  // namespace qs::formats
