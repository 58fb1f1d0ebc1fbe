// What every text is turned into: numbers, words and lists. A list with signs in it is a record.
// The tree stays small however large the file is, since a long list folds its like items into one
// node, whose numbers wait in a store.
#pragma once

#include <memory>

#include "formats/board.hpp"
#include "formats/number_store.hpp"
#include "formats/text.hpp"

namespace qs::formats {

// A store that knows where in the text its first few thousand numbers stood.
class Numbers final : public NumberStore {
public:
    void add(Index number, std::optional<Position> where);
    [[nodiscard]] Index operator[](std::uint64_t index) const;
    [[nodiscard]] std::optional<Position> where(std::uint64_t index) const;

    std::string gap;  // How a gap is spelled, which hints at the base.

private:
    std::vector<Position> places_;
    mutable std::vector<Index> cache_;
    mutable std::uint64_t cache_first_ = 0;
};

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

    [[nodiscard]] bool is_whole() const { return kind == number && value != no_queen; }
    [[nodiscard]] bool is_cell() const { return kind == number || kind == marks || kind == blank; }
};

using Items = std::span<const Node>;

constexpr std::size_t deepest_nesting = 32;
constexpr std::uint64_t pair_weight = 3;  // A list and its two numbers.

// The next line with something on it, which goes on until its brackets have closed.
std::optional<Node> take_line(Text& text);
// Takes the next line if it is plain numbers only. This spares the lines of a huge file a tree.
bool take_plain_line(Text& text, Numbers& numbers, std::vector<Index>& scratch);
// Takes one JSON value. Nothing, with nothing taken, if it is only like JSON, as Python's is.
std::optional<Node> take_json(Text& text);
Node leaf(std::string_view word, Position where);
inline Node leaf(Index number, Position where) { return leaf(std::to_string(number), where); }
inline Node list_of(char bracket, Position where, std::vector<Node> items = {}) {
    return {.kind = Node::list, .where = where, .bracket = bracket, .items = std::move(items)};
}
void append(const Text& text, Node& list, Node item);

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

}  // namespace qs::formats
