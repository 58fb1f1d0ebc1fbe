// What a line is: a rule, a row, a table's header or row, some statements, or else a title.
#include <numeric>
#include <set>

#include "formats/readers/reading.hpp"
#include "formats/strings.hpp"

namespace qs::formats {
namespace {

bool is_number_or_blank(const Node& item) {
    return item.kind == Node::number || item.kind == Node::blank;
}

// The items between delimiters, or else between spaces.
std::vector<Items> cells_of(Items line) {
    const bool delimited = std::ranges::any_of(line.first(line.size() - 1), &Node::separator);
    std::vector<Items> cells;
    for (auto first = line.begin(), item = first; item != line.end(); ++item) {
        if (item == first && item->kind == Node::sign) {  // Of "1:", or of a spreadsheet's ="1".
            ++first;
        } else if (!delimited || item->separator != 0 || item + 1 == line.end()) {
            cells.push_back(trimmed({std::exchange(first, item + 1), item + 1}));
        }
    }
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return cells;
}

// Brings the dialects to one form: "label: row" and "name = value". True for Essence's "letting".
bool normalise(std::vector<Node>& items) {
    // A spreadsheet that failed to split the line saves all of it as one quoted cell.
    if (const Items solid = trimmed(items); solid.size() == 1 && solid[0].bracket == '"')
        items = std::vector(solid[0].items);
    // [Q][ ][ ]
    const auto is_boxed = [](const Node& item) {
        return item.bracket == '[' && item.weight < pair_weight;
    };
    if (items.size() > 2 && std::ranges::all_of(items, is_boxed)) {
        for (Node& item : items)
            item = item.items.empty() ? leaf(".", item.where) : Node(item.items[0]);
    }
    // The number of "3.", "3)", "[3]", "[3,]" or "3<tab>" before other cells.
    if (items.size() > 1 && !items[0].folded &&
        (items[1].is_cell() || items[1].text == ")" || items[0].text.ends_with('.'))) {
        const Node first = items[0];
        const bool is_index = first.bracket == '[' && first.items.size() == 1 &&
                              first.items[0].is_whole() && items[1].text != "?";
        const bool has_point = first.text.ends_with('.') &&
                               (items[1].is_whole() || items[1].kind == Node::list) &&
                               !contains(items[1].text, ".");
        const bool stands_apart = items.size() > 3 && first.separator == '\t' &&
                                  items[1].separator != '\t' && items[1].is_whole();
        if (is_index || (first.is_whole() && (has_point || stands_apart || items[1].text == ")"))) {
            if (is_index) items[0] = first.items[0];
            items[0].bracket = first.bracket;
            if (items[1].text == ")") items.erase(items.begin() + 1);
            items.insert(items.begin() + 1, Node{Node::sign, first.where, ":"});
        }
    }
    // Choco ends its values with a full stop.
    if (items.size() > 3 && items.back().text == "." && items.end()[-3].text == "=")
        items.pop_back();
    // letting n be 8, and letting n : int(1..) = 8
    bool lets = false;
    for (std::size_t at = 0; at + 2 < items.size(); ++at) {
        if (items[at].text != "letting") continue;
        const auto name = items.begin() + static_cast<std::ptrdiff_t>(at) + 1;
        const auto sign = std::find_if(name + 1, items.end(), [](const Node& item) {
            return item.text == "be" || item.text == "=";
        });
        if (sign == items.end()) break;
        *sign = {Node::sign, sign->where, "="};
        items.erase(items.erase(name + 1, sign) - 2);
        lets = true;
    }
    return lets;
}

}  // namespace

void Reading::read_text(Text& text) {
    std::vector<Index> scratch;
    std::uint64_t next_line = 0;
    while (auto line = take_line(text)) {
        if (line->where.line > next_line && line->text.empty())
            grid_.paragraph = std::gcd(grid_.paragraph, grid_.ended);
        if (const auto size = line->text.empty() ? std::nullopt : mentioned_size(line->text)) {
            if (grid_.numeric && grid_.runs.back().width > 2) close(false);
            boards_.hint = {*size, line->where};
        }
        is_essence_ |= normalise(line->items);
        // R prints the names in a list as "$row", and numpy a header as "# col,row".
        const auto words = split_words(line->text, " #$,;\t\n");
        if (words.size() == 1 && line->text[0] == '$' && line->items.size() > 2 &&
            line->items[0].value == 1 && line->items[0].bracket == '[') {
            line->items[0] = leaf(words[0], line->where);
            line->items[1].text = "=";
        } else if (words.size() == 2 && role_of(words[0]) == Role::column &&
                   role_of(words[1]) == Role::row) {
            header_ = {label_of(words[0]), label_of(words[1])};
        }
        if (!line->items.empty()) read_line(line->items, trimmed(line->items));
        while (grid_.ended > 4096 && !grid_.closed_rows && !grid_.drawn &&
               grid_.spellings.size() < grid_.ended) {
            const Position where = text.position();
            if (!take_plain_line(text, *grid_.numbers, scratch)) break;
            grid_.end_rows(where);
        }
        next_line = text.position().line;
    }
    if (heading_.sign == '=') text.fail(text.position(), "expected a value, but the file ends");
    if (stray_ && (is_essence_ || !has_data())) text.fail(*stray_, "expected '=' and a value");
}

void Reading::read_line(Items line, Items items) {
    if (items.size() < 4 && !items.empty() && is_one_of(items[0].text, {"..", "..."}) &&
        (in_table_ || grid_.numeric)) {
        file_.fail(items[0].where, "rows are left out here; print all of them");
    }
    if (add_rule(line) || items.empty() || read_table_row(line)) return;
    const Node& first = items[0];
    const bool is_garbled = first.kind == Node::word && first.separator == ',' &&
                            items.size() > 3 && items[1].is_whole() &&
                            std::ranges::none_of(first.text, is_letter);
    if (is_garbled || (is_error_value(first.text) && !first.is_cell()))
        fail_expecting("a row or a column", first);
    const bool is_numbers = std::ranges::all_of(items, is_number_or_blank);
    // A lone letter or truth value is a word.
    const bool is_word = items.size() == 1 && first.text != "Q" &&
                         (first.kind == Node::marks ? first.text.size() == 1 && line.size() <= 2
                                                    : first.is_whole() && is_letter(first.text[0]));
    if (items.size() == 1 && first.is_whole() && heading_.is_name())
        return void(read_field(std::exchange(heading_, {}), items));
    if (std::ranges::all_of(items, &Node::is_cell) && !is_word) {
        const char other = first.separator == ',' ? ';' : ',';
        const bool mixes =
            (first.separator == ',' || first.separator == ';') &&
            std::ranges::count(items.first(items.size() - 1), other, &Node::separator) > 0;
        if (is_numbers && mixes && !boards_.options.form) {
            file_.fail(
                first.where,
                "this line mixes ',' and ';'; say with --form list or --form pairs what it is");
        }
        return add_row(line, std::exchange(heading_, {}), bare_line);
    }
    // R starts each line of a long vector with the index of its first entry.
    if (first.is_whole() && first.bracket == '[' && grid_.has_one_row() && grid_.ended > 2 &&
        first.value == grid_.ended + 1) {
        for (const Node& item : items.subspan(2))
            item.kind == Node::number ? gather(item, grid_.numbers)
                                      : fail_expecting("a column", item);
        grid_.runs[0].width = grid_.ended = grid_.numbers->size();
        return;
    }
    if (first.items.size() == 2 && first.items[0].kind == Node::blank) {  // R's [,1] [,2] …
        return first.items[1].value == 1 ? close()
                                         : fail_expecting("a matrix that is not wrapped", first);
    }
    if (first.items.size() == 1 && first.items[0].items.size() == 1 && first.weight == 3 &&
        items.size() == 1 && first.items[0].items[0].is_whole() &&
        first.items[0].items[0].value > 0)
        return close();  // R's [[2]]
    if (contains(spelled(items.last(std::min<std::size_t>(items.size(), 3))), "dtype :"))
        grid_.indexed = grid_.ended > 0;  // A pandas Series

    std::vector<Field> fields = fields_of(items);
    if (fields[0].label.is_empty()) {
        if (fields[0].label.sign != 0) stray_.reset();
        if (fields[0].label.sign != 0) heading_.sign = fields[0].label.sign;
        if (heading_.sign != 0 || heading_.role != Role::unknown) fields[0].label = heading_;
    }
    // Squares differ in their letters, and the names of a header such as "q1 q2" do not.
    const Items squares = items.subspan(
        items.size() > 2 && first.kind == Node::word && !is_chess_square(first) ? 1 : 0);
    const auto is_name = [&](const Node& item) {
        return item.text[0] == squares[0].text[0] && is_digit(item.text[1]) &&
               (item.text[0] > 'p' || item.text[0] < 'a' || squares.size() > 1);
    };
    if (std::ranges::all_of(squares, is_chess_square) && !std::ranges::all_of(squares, is_name)) {
        const bool forbids = squares.size() < items.size() && fields[0].label.forbids();
        for (const Node& item : squares) read_chess(item, forbids ? fields[0].label : heading_);
        return;
    }
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Items values = fields[index].values;
        if (!values.empty() && is_fen(values[0]) && items.size() <= 8)
            fields.resize(index + 1);  // Whose move it is, and so on.
        const Node* const next =
            values.empty() || &values.back() == &items.back() ? nullptr : &values.back() + 1;
        if (next == nullptr || index + 1 == fields.size() || fields[index + 1].label.sign != 0 ||
            fields[index].label.role == Role::note)
            continue;
        // "size: 12 bytes" is no board's.
        if (fields[index].label.role == Role::size && fields[index].label.sign == ':' &&
            next->kind == Node::word && next->text != "queens")
            fields[index].values = {};
        // What follows numbers may be a damaged one.
        if (values[0].kind == Node::number && values.size() > 2 && next->kind == Node::word &&
            next->text[0] != '<')
            fail_expecting("a row or a column", *next);
        if (values[0].kind == Node::list && values[0].weight >= pair_weight && next->is_whole())
            fail_expecting("a row and a column, or a list", *next);
    }
    // XCSP names its variables apart from their values.
    const auto list = std::ranges::find(items, "<list>", &Node::text);
    for (auto name = list; items.end() - name > 2 && name[2].kind == Node::call; ++name) {
        if (label_of(spelled({name + 2, 1})).index <= label_of(spelled({name + 1, 1})).index)
            fail_expecting("one array, in order", name[2]);
    }
    const Label outer = std::exchange(heading_, {});
    if (!read_fields(fields, outer)) return read_title(line, fields.back().label);
    if (fields.back().values.empty() && fields.back().label.sign == '=')
        heading_ = fields.back().label;
    if (outer.forbids() && !collections_.empty()) heading_ = outer;
}

// It is one if it names a row and a column, or numbers the rows as q1, q2, … do.
bool Reading::read_header(Items line) {
    std::vector<Label> names;
    std::set<Role> roles;
    std::multiset<Index> indices;
    for (const Items cell : cells_of(line)) {
        const Label& name = names.emplace_back(label_of(spelled(cell)));
        name.index ? void(indices.insert(*name.index)) : void(roles.insert(name.role));
    }
    if (!indices.empty() && *indices.begin() > 4 && indices.size() == names.size() &&
        indices.size() > 1 && names[0].name == names[1].name && has_data())
        fail_expecting("a table that is not wrapped", line[0]);
    if (indices.size() < 4 && !(roles.contains(Role::row) && roles.contains(Role::column)))
        return false;
    header_ = names;
    header_is_spaced_ = line[0].separator == 0 && line[1].separator == 0;
    return true;
}

bool Reading::read_table_row(Items line) {
    if (header_.empty() || trimmed(line).empty()) return false;
    const Node& first = trimmed(line)[0];
    if (first.text.starts_with('<')) return true;  // The types of a tibble.
    std::vector<Items> cells = cells_of(line);
    // A data frame has no name for its index.
    if (header_is_spaced_ && cells.size() == header_.size() + 1) cells.erase(cells.begin());
    std::vector<Field> fields;
    std::size_t numbers = 0;
    for (std::size_t index = 0; index < header_.size(); ++index) {
        const Items values = index < cells.size() ? cells[index] : Items{};
        Field& field = fields.emplace_back(Field{header_[index], values});
        field.label.where = first.where;
        if (field.is_number() && (field.label.index || field.label.is_coordinate())) ++numbers;
        if (!field.is_number() && field.label.index && !in_table_) numbers = 0;
    }
    const bool is_damaged = in_table_ && (first.is_whole() || is_error_value(first.text));
    const bool resumes =
        !in_table_ && has_data() && !header_[0].index && cells.size() <= header_.size();
    const bool fits = header_is_spaced_
                          ? numbers > 1 && (in_table_ || cells.size() == header_.size())
                          : numbers > (resumes ? 1 : 0);
    const bool is_delimited =
        header_is_spaced_ || first.is_whole() || std::ranges::any_of(line, &Node::separator);
    in_table_ =
        is_damaged || (fits && is_delimited && !lower_case(first.text).starts_with("total"));
    if (in_table_ && cells.size() > header_.size() && cells.back()[0].is_whole())
        fail_expecting("no more cells than the header has", cells.back()[0]);
    if (in_table_ && !read_square(fields, heading_)) {
        std::vector<Node> row;
        std::erase_if(fields, [](const Field& field) { return !field.label.index; });
        std::ranges::stable_sort(fields, {}, [](const Field& field) { return field.label.index; });
        for (const Field& field : fields) {
            row.push_back(field.values.empty() ? leaf("_", first.where) : field.values[0]);
            if (!row.back().is_cell() || field.values.size() > 1)
                fail_expecting("a column", row.back());
        }
        add_row(row, {}, '[');
    }
    // A table with delimiters may go on after a note.
    if (!in_table_ && (header_is_spaced_ || !has_data() || header_.back().index)) header_.clear();
    if (!in_table_) close();
    return in_table_;
}

// A line that might be damaged data is refused rather than skipped.
void Reading::read_title(Items line, const Label& last) {
    const Items items = trimmed(line);
    const std::string text =
        lower_case(spelled(items.first(std::min<std::size_t>(items.size(), 64))));
    const auto size = mentioned_size(text);
    const auto colon = std::ranges::find(items.rbegin(), items.rend(), Node::sign, &Node::kind);
    const Items tail{colon.base(), items.end()};
    const auto odd = std::ranges::find_if_not(tail, is_number_or_blank);
    const std::size_t numbers = count_of(tail, Node::number);
    const auto letters = std::ranges::count_if(text, is_letter);
    const auto is_date_mark = [](char byte) { return contains("-/.:", {&byte, 1}); };
    const bool is_date =
        items.size() <= 2 && std::ranges::count_if(items[0].text, is_date_mark) > 1;
    const bool starts_as_number = colon == items.rend() && !is_date && !size &&
                                  contains_any(items[0].text.substr(0, 2), "0123456789") &&
                                  !is_letter(items[0].text[0]);
    const bool is_wordy = contains(text, "queen") || contains(text, "solution") ||
                          (letters >= 3 && numbers < 3 && grid_.ended == 0);
    const auto are_small = [](const Node& one, const Node& next) {
        return one.is_whole() && next.is_whole() && std::max(one.value, next.value) < 1000;
    };
    const bool may_be_square = colon == items.rend() && (has_data() || boards_.size()) &&
                               last.role != Role::note &&
                               std::ranges::adjacent_find(items, are_small) != items.end();
    if ((starts_as_number && !is_wordy) || may_be_square ||
        (has_data() && numbers > 2 && numbers + 1 == tail.size() && last.role != Role::note) ||
        (items.size() == 1 && text.size() == 1 && grid_.numeric && grid_.runs.back().width == 1)) {
        fail_expecting("a row or a column, or # before a title",
                       odd != tail.end() ? *odd : items[0]);
    }
    close();
    is_essence_ |= items[0].text == "letting";
    if (size) boards_.hint = {*size, items[0].where};
    const bool heads = last.forbids() || last.sign == '=' ||
                       (items.size() == 1 && (last.role == Role::given || last.role == Role::size));
    if (heads && (last.sign == 0 || items.back().kind == Node::sign)) heading_ = last;
    if (boards_.purpose == Purpose::solve && !stray_ && last.sign != '=' &&
        items[0].text != "language" && (is_essence_ || boards_.size())) {
        stray_ = {items.back().where.line, items.back().where.column + items.back().text.size()};
    }
    if (colon == items.rend() && boards_.options.form != Form::list && read_header(line)) return;
    // The header of a data frame leaves room for the index.
    grid_.indexed = items.size() == 1 &&
                    (line[0].kind == Node::blank || items[0].where.column > 2) && last.sign == 0;
}

}  // namespace qs::formats
