// Turns text into a tree, a line at a time.
#include <bit>
#include <cstring>

#include "formats/readers/names.hpp"

namespace qs::formats {
namespace {

struct Digits {
    std::uint64_t value = 0;
    int length = 0;
};

// The digits with which eight bytes start, found and added up in one word. A loop over them would
// mispredict its end whenever a number is shorter or longer than the last.
Digits leading_digits(const char* bytes) {
    static_assert(std::endian::native == std::endian::little);
    constexpr std::uint64_t each_byte = 0x0101010101010101;
    std::uint64_t word = 0;
    std::memcpy(&word, bytes, sizeof(word));
    word ^= '0' * each_byte;
    const std::uint64_t above_nine = (word | (word + 0x76 * each_byte)) & 0x80 * each_byte;
    const int length = std::countr_zero(above_nine) / 8;
    if (length == 0) return {};
    // Neighbours merge into numbers of two digits, then four, then eight.
    word <<= 64 - 8 * length;
    word = (word * 10 + (word >> 8U)) & 0x00FF00FF00FF00FF;
    word = (word * 100 + (word >> 16U)) & 0x0000FFFF0000FFFF;
    return {(word * 10'000 + (word >> 32U)) & 0xFFFFFFFF, length};
}

// The loop that large files spend their time in: digits, then a separator. It stops before
// a line break, and returns the bytes that it used.
template <class Store>
std::size_t scan_plain_numbers(std::string_view text, Store& numbers) {
    constexpr std::ptrdiff_t most_digits = 10;
    const char* const end = text.data() + text.size();
    const char* next = text.data();
    while (end - next > most_digits + 3) {
        auto [value, length] = leading_digits(next);
        const char* digit = next + length;
        for (; digit - next < most_digits && is_digit(*digit); ++digit) {
            value = value * 10 + static_cast<Index>(*digit - '0');
        }
        if (digit == next || value >= no_queen) break;
        if (*digit != ' ' && *digit != ',' && *digit != '\t' && *digit != '\n') break;
        numbers.push_back(static_cast<Index>(value));
        next = *digit == '\n' ? digit : digit + (digit[1] == ' ' ? 2 : 1);
    }
    return next - text.data();
}

// Whether a word ends before this byte, which is no letter or digit.
bool ends_word(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    // A rule of = and a time of day are one word.
    if (rest[0] == '=') return text[at - 1] != '=';
    if (rest[0] == ':' && at > 1 && is_digit(text[at - 2]) && rest.size() > 3)
        return rest[3] != ':' && (at <= 3 || text[at - 3] != ':');
    if (rest[0] == '#') return is_digit(text[0]);
    return contains(" \t\n,;|:\"'[](){}%$<", rest.substr(0, 1)) || rest.starts_with("-->") ||
           is_one_of(rest.substr(0, 2), {"->", "//", "/*"});
}

// array([…], dtype=int), c(…) and np.int64(3) stand for what is in them.
Node unwrapped(Node call) {
    const bool is_numpy = call.text.starts_with("np.");
    const bool wraps = is_numpy || call.text == "c" || role_of(call.text) == Role::wrapper;
    if (call.bracket != '(' || !wraps) return call;
    std::vector<Node>& items = call.items;
    const Items notes{find_if(items, [](auto& item) { return role_of(item.text) == Role::note; }),
                      items.end()};
    if (count_of(notes, Node::sign) > 0 && !contains(spelled(notes), "dim "))
        items.resize(items.size() - notes.size());
    if (count_items(items) == 1 && (is_numpy || items[0].is_list())) return std::move(items[0]);
    return {Node::list, call.where, "", no_queen, '[', 0, std::move(items), call.weight};
}

class Tokeniser {
public:
    explicit Tokeniser(Text& text) : text_(text) {}

    std::optional<Node> line() {
        Node line{.kind = Node::list, .bracket = '\n'};
        for (; line.items.empty() && text_.peek() != Text::end; text_.skip()) {
            line.where = text_.position();
            read_items(line, '\n');
        }
        line.text = std::move(comments_);
        if (line.items.empty() && line.text.empty()) return std::nullopt;
        return line;
    }

private:
    // Reads up to the closer.
    void read_items(Node& list, char closer) {
        const bool is_line = closer == '\n' || closer == '"' || closer == '\'';
        std::vector<Node>& items = list.items;
        const auto add_blank = [&] { append(list, {Node::blank, text_.position()}); };
        char delimiter = 0;  // The last, unless an item has followed.
        while (true) {
            const int next = skip_space(items, is_line);
            const auto byte = static_cast<char>(next);
            if (is_digit(next) && !items.empty() && extend_run(items.back())) {
                delimiter = 0;
                continue;
            }
            if (byte == closer || (is_line && (next == '\n' || next == Text::end))) break;
            if (next == Text::end || (!is_line && (next == ']' || next == ')' || next == '}'))) {
                text_.fail_expecting(delimiter == ',' ? "a number"
                                                      : "a number or " + quote({&closer, 1}));
            }
            if (next == ',' || next == ';' || next == '|' || next == '\t') {
                if (byte == delimiter || (items.empty() && byte != '|')) add_blank();
                if (byte != '\t' || delimiter == 0) delimiter = byte;
                if (!items.empty()) items.back().separator = delimiter;
                text_.skip();
            } else if (auto item = take_item(list, byte)) {
                append(list, std::move(*item));
                delimiter = 0;
            }
        }
        if (is_line && delimiter != 0 && delimiter != '|') add_blank();
    }

    bool extend_run(Node& run) {
        if (!run.folded || !run.is_number()) return false;
        text_.advance(scan_plain_numbers(text_.ahead(64), *run.folded));
        return std::exchange(run.repeat, run.folded->size()) != run.folded->size();
    }

    // Moves over space and comments, and returns what follows.
    int skip_space(Items before, bool is_line) {
        while (true) {
            const int next = text_.peek();
            if (next == ' ' || (!is_line && (next == '\n' || next == '\t'))) {
                text_.skip();
            } else if (next == '%' || next == '$' || (next == '#' && is_comment(trimmed(before))) ||
                       (next == '/' && text_.ahead(2).starts_with("//"))) {
                if (comments_.size() < 4096) (comments_ += text_.line_ahead()) += '\n';
                while (!text_.line_ahead().empty()) text_.advance(text_.line_ahead().size());
            } else if (next == '/' && text_.take("/*")) {
                for (; !text_.take("*/"); text_.skip()) {
                    if (text_.peek() == Text::end) text_.fail_expecting("'*/'");
                }
            } else {
                return next;
            }
        }
    }

    // A # may also be a square of a drawing, or part of "#REF!" or "Solution #2".
    bool is_comment(Items before) {
        const std::string_view rest = text_.line_ahead();
        if (is_error_value(rest.substr(0, rest.find_first_of(" \t\",;")))) return false;
        const std::string_view drawn = before.empty() ? rest : trim(rest, " 0123456789");
        if (!before.empty() && before.back().is_word() && !rest.starts_with("# ")) return false;
        return !consists_of(drawn, "#.xXQq_-|,; \t\"'[]") ||
               (drawn == "#" && count_of(before, Node::marks) == 0 &&
                count_if(before, &Node::is_whole) > 1);
    }

    std::optional<Node> take_item(const Node& list, char next) {
        const Position where = text_.position();
        if (next == '"' || next == '\'') return take_quoted(next);
        const bool is_bracket = next == '[' || next == '(' || next == '{';
        if (auto json = depth_ == 0 && is_bracket ? take_json(text_) : std::nullopt) return json;
        if (is_bracket && opens_list(list)) return take_list({Node::list, where});
        for (const std::string_view sign : {":=", "<-", "=>", "=", "-->", "->", ":"}) {
            if (next == sign[0] && !text_.ahead(2).starts_with("==") && text_.take(sign))
                return Node{Node::sign, where, is_one_of(sign, {"=", ":=", "<-"}) ? "=" : ":"};
        }
        Node item = leaf(take_word(), where);
        word_end_ = text_.offset();
        const bool is_called =
            (text_.peek() == '(' || text_.peek() == '[') && !item.is_number() && !is_bracket;
        if (is_called && opens_list(list)) return take_list({Node::call, where, item.text});
        return item;
    }

    // A bracket in a title need not close.
    bool opens_list(const Node& list) {
        const bool after_word = !list.items.empty() && list.items.back().is_word();
        if (list.bracket != '"' && (depth_ > 0 || !after_word)) return true;
        const std::string_view rest = text_.line_ahead();
        return contains_any(rest, "])}") || none_of(rest, is_letter);
    }

    // The view lasts until the next call that reads.
    std::string_view take_word() {
        const std::string_view text = text_.ahead(65536).substr(0, 65536);
        const std::string_view tag =
            text[0] == '<' ? text.substr(0, text.substr(0, 256).find('>') + 1) : "";
        std::size_t size = tag.empty() || is_digit(tag[1]) || contains(tag, "\n") ? 1 : tag.size();
        for (; size < text.size() && text[size - 1] != '>'; ++size) {
            if (!is_digit(text[size]) && !is_letter(text[size]) && ends_word(text, size)) break;
        }
        text_.advance(size);
        return text.substr(0, size);
    }

    // Quotes around one item change nothing. An apostrophe, or a quote left open, is dropped.
    std::optional<Node> take_quoted(char mark) {
        Node list = list_of('"', text_.position());
        const bool in_word = text_.offset() == word_end_;
        text_.skip();
        if (in_word || quoted_ || !contains(text_.line_ahead(), {&mark, 1})) return std::nullopt;
        quoted_ = true;
        read_items(list, mark);
        quoted_ = false;
        text_.take({&mark, 1});
        if (list.items.empty()) return std::nullopt;
        return count_items(list.items) == 1 ? std::move(list.items.front()) : std::move(list);
    }

    Node take_list(Node list) {
        list.bracket = static_cast<char>(text_.peek());
        const int plain = list.is_list() && list.bracket != '{' ? 1 : 0;
        if (++depth_ > deepest_nesting || (plain_depth_ += plain) > 4)
            fail(text_.position(), "the brackets are nested too deeply");
        text_.skip();
        if (list.bracket == '[' && text_.take("|")) {  // MiniZinc's matrix is a list of lines.
            for (list.bracket = '|'; skip_space({}, false) != ']'; text_.skip()) {
                Node row = list_of('\n', text_.position());
                read_items(row, '|');
                if (!row.items.empty()) append(list, std::move(row));
            }
        } else {
            read_items(list, list.bracket == '[' ? ']' : list.bracket == '(' ? ')' : '}');
        }
        text_.skip();
        plain_depth_ -= plain;
        if (--depth_ == 0) text_.take(".");
        std::vector<Node>& items = list.items;
        // Essence ends a list with its indices, as in [3, 1; int(1..2)].
        if (!items.empty() && items.back().is_call() && items.back().text == "int") {
            list.value = first_index(items.back().items, count_items(items) - 1);
            items.pop_back();
        }
        return unwrapped(std::move(list));
    }

    Text& text_;
    std::string comments_;
    std::size_t depth_ = 0;
    int plain_depth_ = 0;  // Of the brackets that are neither a call's nor a record's.
    bool quoted_ = false;
    std::optional<std::uint64_t> word_end_;
};

}  // namespace

std::optional<Node> take_line(Text& text) { return Tokeniser(text).line(); }

bool take_plain_line(Text& text, std::vector<Index>& line) {
    line.clear();
    const std::string_view ahead = text.ahead(65536);
    const std::size_t indent = std::min(ahead.find_first_not_of(' '), ahead.size());
    const std::size_t bytes = indent + scan_plain_numbers(ahead.substr(indent), line);
    if (line.empty() || ahead[bytes] != '\n') return false;
    text.advance(bytes);
    text.skip();
    return true;
}

Node leaf(std::string_view word, Position where) {
    const auto as = [&](Node::Kind kind, Index value = no_queen) {
        return Node{kind, where, std::string(word), value};
    };
    if (word.empty()) return as(Node::word);
    const bool is_drawn = consists_of(word, "Qq.xX#_-*oO+@01");
    const bool is_long_row = is_drawn && word.size() > 10 && !contains(word, "+");
    if ((is_digit(word[0]) || word[0] == '+') && !is_long_row) {
        // R writes 3L.
        const auto value = to_index(word.substr(0, word.size() - (word.ends_with('L') ? 1 : 0)));
        if (value.value_or(no_queen) != no_queen) return as(Node::number, *value);
        const auto pair = split_cells(word, "/-");
        if (pair.size() == 2 && to_index(pair[0]) && to_index(pair[1]))
            return list_of('/', where, {leaf(pair[0], where), leaf(pair[1], where)});
    }
    if (is_one_of(word, {".", "_", "?", "-", "-1", "<>", "None", "null", "nil", "NA", "nan"}))
        return as(Node::number);
    if (is_one_of(word, {"true", "True", "TRUE"})) return as(Node::number, 1);
    if (is_one_of(word, {"false", "False", "FALSE"})) return as(Node::number, 0);
    // Q1, -10 and 0.1 are no marks.
    const bool has_number = contains_any(word, "01") && !consists_of(word, "01") &&
                            (word.size() < 4 || !consists_of(word, "0Q"));
    return as(is_drawn && !has_number ? Node::marks : Node::word);
}

}  // namespace qs::formats
