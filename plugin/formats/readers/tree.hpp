// What every text is turned into: numbers, words and lists. A list with signs in it is a record.
// The tree stays small however large the file is, since a long list folds its like items into one
// node, whose numbers wait in a store.
#pragma once

#include <memory>

#include "formats/numbers.hpp"
#include "formats/strings.hpp"

namespace qs::formats {

using std::ranges::all_of, std::ranges::any_of, std::ranges::count_if, std::ranges::find_if,
    std::ranges::none_of;

struct Node {
    enum Kind : std::uint8_t {
        word,
        number,  // A row or a column, or no_queen for a gap.
        marks,   // Squares of a drawing, such as ..Q.
        blank,   // A cell with nothing in it.
        sign,    // "=" or ":", for any of their spellings.
        string,  // Of JSON.
        list,    // A line, brackets or quotes.
        call,    // A list with a name, as queen(1,2) and q[3] are.
    };

    Kind kind = word;
    Position where{};
    std::string text{};      // The spelling; a call's name; the comments up to a line's end.
    Index value = no_queen;  // A number's value; the first index of a list that states it.
    char bracket = 0;    // What opens a list: also '\n' a line, '|' a matrix, ':' and '/' a pair.
    char separator = 0;  // What follows it, unless that is only space.
    std::vector<Node> items{};
    std::uint64_t weight = 1;  // How many nodes it is made of, itself included.
    std::uint64_t repeat = 1;
    std::shared_ptr<Numbers> folded{};  // The numbers of all the like nodes that it stands for.

    [[nodiscard]] bool is_word() const { return kind == word; }
    [[nodiscard]] bool is_number() const { return kind == number; }
    [[nodiscard]] bool is_marks() const { return kind == marks; }
    [[nodiscard]] bool is_blank() const { return kind == blank; }
    [[nodiscard]] bool is_sign() const { return kind == sign; }
    [[nodiscard]] bool is_string() const { return kind == string; }
    [[nodiscard]] bool is_list() const { return kind == list; }
    [[nodiscard]] bool is_call() const { return kind == call; }
    [[nodiscard]] bool is_whole() const { return is_number() && value != no_queen; }
    [[nodiscard]] bool is_cell() const { return is_number() || is_marks() || is_blank(); }
};

using Items = std::span<const Node>;

constexpr std::size_t deepest_nesting = 32;
constexpr std::uint64_t pair_weight = 3;  // A list and its two numbers.

// The next line with something on it, which goes on until its brackets have closed.
std::optional<Node> take_line(Text& text);
// Takes the next line if it is plain numbers only. This spares the lines of a huge file a tree.
bool take_plain_line(Text& text, std::vector<Index>& line);
// Takes one JSON value. Nothing, with nothing taken, if it is only like JSON, as Python's is.
std::optional<Node> take_json(Text& text);
Node leaf(std::string_view word, Position where);
inline Node leaf(Index number, Position where) { return leaf(std::to_string(number), where); }
inline Node list_of(char bracket, Position where, std::vector<Node> items = {}) {
    return {.kind = Node::list, .where = where, .bracket = bracket, .items = std::move(items)};
}
void append(Node& list, Node item);

// Visits each item, and each of those that a folded one stands for.
void for_each_item(Items items, const std::function<void(const Node&)>& visit);
std::uint64_t count_items(Items items);
std::size_t count_of(Items items, Node::Kind kind);
// Adds the numbers in the node. A huge list's are not copied if they come first.
void gather(const Node& node, std::shared_ptr<Numbers>& numbers);
// Without the blanks at either end.
Items trimmed(Items items);
// The words and numbers, with spaces between.
std::string spelled(Items items);
[[noreturn]] void fail_expecting(std::string_view expected, const Node& found);

}  // namespace qs::formats
