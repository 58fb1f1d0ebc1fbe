// What a line is: a rule, a row, a table's header or row, some statements, or else a title.
#include <numeric>

#include "formats/readers/reading.hpp"

namespace qs::formats {
namespace {

bool is_number_or_blank(const Node& item) { return item.is_cell() && !item.is_marks(); }

// The items between delimiters, or else between spaces.
std::vector<Items> cells_of(Items line) {
    const bool delimited = any_of(line.first(line.size() - 1), &Node::separator);
    std::vector<Items> cells;
    for (auto first = line.begin(), item = first; item != line.end(); ++item) {
        if (item == first && item->is_sign()) {  // Of "1:", or of a spreadsheet's ="1".
            ++first;
        } else if (!delimited || item->separator != 0 || item + 1 == line.end()) {
            cells.push_back(trimmed({std::exchange(first, item + 1), item + 1}));
        }
    }
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    return cells;
}

// Makes "3:" of a "3.", "3)", "[3]", "[3,]" or "3<tab>" before other cells.
void mark_row_number(std::vector<Node>& items) {
    if (items.size() < 2 || items[0].folded) return;
    const Node& next = items[1];
    Node& first = items[0];
    const bool has_point = first.text.ends_with('.') && (next.is_whole() || next.is_list()) &&
                           !contains(next.text, ".");
    const bool has_tab =
        items.size() > 3 && first.separator == '\t' && next.separator != '\t' && next.is_whole();
    const bool is_index = first.bracket == '[' && first.items.size() == 1 &&
                          first.items[0].is_whole() && (next.is_cell() || next.text == ")") &&
                          next.text != "?";
    if (!is_index && !(first.is_whole() && (has_point || has_tab || next.text == ")"))) return;
    const Node sign{Node::sign, first.where, ":"};
    if (is_index) (first = Node(first.items[0])).bracket = '[';
    if (next.text == ")") items.erase(items.begin() + 1);
    items.insert(items.begin() + 1, sign);
}

// Brings the dialects to one form: "label: row" and "name = value". True for Essence's "letting".
bool normalise(std::vector<Node>& items) {
    // A spreadsheet that failed to split the line saves all of it as one quoted cell.
    if (const Items solid = trimmed(items); solid.size() == 1 && solid[0].bracket == '"')
        items = std::vector(solid[0].items);
    // [Q][ ][ ]
    const auto is_box = [](auto& item) { return item.bracket == '[' && item.weight < pair_weight; };
    if (items.size() > 2 && all_of(items, is_box)) {
        for (Node& box : items) box = box.items.empty() ? leaf(".", box.where) : Node(box.items[0]);
    }
    mark_row_number(items);
    // Choco ends its values with a full stop.
    if (items.size() > 3 && items.back().text == "." && items.end()[-3].text == "=")
        items.pop_back();
    // letting n be 8, and letting n : int(1..) = 8
    const auto assigns = [](const Node& item) { return item.text == "be" || item.text == "="; };
    const std::size_t before = items.size();
    for (auto word = items.begin(); items.end() - word > 2; ++word) {
        if (word->text != "letting") continue;
        const auto sign = find_if(word + 2, items.end(), assigns);
        if (sign == items.end()) break;
        *sign = {Node::sign, sign->where, "="};
        word = items.erase(items.erase(word + 2, sign) - 2);
    }
    return items.size() < before;
}

// Looks at what follows each value, and drops what only seems to be data.
void check_sequels(std::vector<Field>& fields, Items items) {
    for (std::size_t index = 0; index + 1 < fields.size(); ++index) {
        auto& [label, values] = fields[index];
        if (values.empty() || &values.back() == &items.back()) continue;
        // After a FEN comes whose move it is, and so on.
        if (is_fen(values[0]) && items.size() <= 8) return fields.resize(index + 1);
        if (fields[index + 1].label.sign != 0 || label.role == Role::note) continue;
        const Node& next = *(&values.back() + 1);
        // What follows numbers may be a damaged one.
        if (values[0].is_number() && values.size() > 2 && next.is_word() && next.text[0] != '<')
            fail_expecting("a row or a column", next);
        if (values[0].is_list() && values[0].weight >= pair_weight && next.is_whole())
            fail_expecting("a row and a column, or a list", next);
        // "size: 12 bytes" is no board's.
        if (label.role == Role::size && label.sign == ':' && next.is_word() &&
            next.text != "queens")
            values = {};
    }
    // XCSP names its variables apart from their values.
    auto name = std::ranges::find(items, "<list>", &Node::text);
    for (; items.end() - name > 2 && name[2].is_call(); ++name) {
        if (label_of(spelled({name + 2, 1})).index <= label_of(spelled({name + 1, 1})).index)
            fail_expecting("one array, in order", name[2]);
    }
}

// Squares differ in their letters, and the names of a header such as "q1 q2" do not.
bool are_chess_squares(Items words) {
    const auto is_name = [&](const Node& word) {
        const char letter = word.text[0];
        return letter == words[0].text[0] && is_digit(word.text[1]) &&
               (letter > 'p' || letter < 'a' || words.size() > 1);
    };
    return all_of(words, is_chess_square) && !all_of(words, is_name);
}

}  // namespace

void Reading::read_text(Text& text) {
    std::vector<Index> plain;
    std::uint64_t next_line = 0;
    while (auto line = take_line(text)) {
        is_essence_ |= normalise(line->items);
        if (!line->text.empty()) read_comment(*line);
        if (line->text.empty() && line->where.line > next_line)
            grid_.paragraph = std::gcd(grid_.paragraph, grid_.size);
        if (!line->items.empty()) read_line(line->items);
        const bool is_long_list = grid_.size > 4096 && !grid_.closed_rows && !grid_.drawn &&
                                  grid_.spellings.size() < grid_.size;
        for (auto at = text.position(); is_long_list && take_plain_line(text, plain);
             at = text.position()) {
            for (const Index number : plain) grid_.numbers->push_back(number);
            grid_.end_rows(at);
        }
        next_line = text.position().line;
    }
    if (heading_.sign == '=') fail(text.position(), "expected a value, but the file ends");
    if (stray_ && (is_essence_ || !has_data())) fail(*stray_, "expected '=' and a value");
}

void Reading::read_comment(Node& line) {
    if (const auto size = mentioned_size(line.text)) {
        if (grid_.numeric && grid_.runs.back().width > 2) close(false);
        boards_.hint = {*size, line.where};
    }
    // R prints the names in a list as "$row", and numpy a header as "# col,row".
    const auto words = split_words(line.text, " #$,;\t\n");
    const bool starts_vector =
        line.items.size() > 2 && line.items[0].value == 1 && line.items[0].bracket == '[';
    if (words.size() == 1 && line.text[0] == '$' && starts_vector) {
        line.items[0] = leaf(words[0], line.where);
        line.items[1].text = "=";
    } else if (words.size() == 2 && role_of(words[0]) == Role::column &&
               role_of(words[1]) == Role::row) {
        header_ = {label_of(words[0]), label_of(words[1])};
    }
}

void Reading::read_line(Items line) {
    const Items items = trimmed(line);
    const bool is_ellipsis =
        !items.empty() && items.size() < 4 && is_one_of(items[0].text, {"..", "..."});
    if (is_ellipsis && (in_table_ || grid_.numeric))
        fail(items[0].where, "rows are left out here; print all of them");
    if (add_rule(line) || items.empty() || read_table_row(line) || read_bare_row(line) ||
        read_r_index(items))
        return;
    if (contains(spelled(items.last(std::min<std::size_t>(items.size(), 3))), "dtype :"))
        grid_.indexed = grid_.size > 0;  // A pandas Series

    std::vector<Field> fields = fields_of(items);
    Label& first = fields[0].label;
    if (first.is_empty() && first.sign != 0) {
        stray_.reset();
        heading_.sign = first.sign;
    }
    if (first.is_empty() && (heading_.sign != 0 || heading_.role != Role::unknown))
        first = heading_;
    const bool is_named = items.size() > 2 && items[0].is_word() && !is_chess_square(items[0]);
    if (const Items squares = items.subspan(is_named ? 1 : 0); are_chess_squares(squares)) {
        for (const Node& square : squares)
            read_chess(square, is_named && first.forbids() ? first : heading_);
        return;
    }
    check_sequels(fields, items);
    const Label outer = std::exchange(heading_, {});
    const auto& [last, values] = fields.back();
    if (!read_fields(fields, outer)) return read_title(line, last);
    if (values.empty() && last.sign == '=') heading_ = last;
    if (outer.forbids() && !collections_.empty()) heading_ = outer;
}

bool Reading::read_bare_row(Items line) {
    const Items items = trimmed(line);
    const Node& first = items[0];
    const bool is_garbled = first.is_word() && first.separator == ',' && items.size() > 3 &&
                            items[1].is_whole() && none_of(first.text, is_letter);
    if (is_garbled || (!first.is_cell() && is_error_value(first.text)))
        fail_expecting("a row or a column", first);
    if (items.size() == 1 && first.is_whole() && heading_.is_name()) {
        read_field(std::exchange(heading_, {}), items);
        return true;
    }
    // A lone letter or truth value is a word.
    const bool is_word = first.is_marks() ? first.text.size() == 1 && line.size() <= 2
                                          : first.is_whole() && is_letter(first.text[0]);
    if (!all_of(items, &Node::is_cell) || (items.size() == 1 && is_word && first.text != "Q"))
        return false;
    const auto differs = [&](const Node& item) {
        return item.separator == (first.separator == ',' ? ';' : ',');
    };
    const bool mixes = (first.separator == ',' || first.separator == ';') &&
                       any_of(items.first(items.size() - 1), differs);
    if (mixes && count_of(items, Node::marks) == 0 && !boards_.options.form)
        fail(first.where,
             "this line mixes ',' and ';'; say with --form list or --form pairs what it is");
    add_row(line, std::exchange(heading_, {}), bare_line);
    return true;
}

// R starts a line with [9] in a long vector, with [,1] above a matrix and with [[2]] in a list.
bool Reading::read_r_index(Items items) {
    const Node& first = items[0];
    const Items inner = first.items;
    if (first.bracket == '[' && first.is_whole() && first.value == grid_.size + 1 &&
        grid_.is_one_row() && grid_.size > 2) {
        for (const Node& item : items.subspan(2))
            item.is_number() ? gather(item, grid_.numbers) : fail_expecting("a column", item);
        grid_.runs[0].width = grid_.size = grid_.numbers->size();
        return true;
    }
    const bool heads_matrix = inner.size() == 2 && inner[0].is_blank();
    if (heads_matrix && inner[1].value != 1) fail_expecting("a matrix that is not wrapped", first);
    const bool heads_element = items.size() == 1 && first.weight == 3 && inner.size() == 1 &&
                               inner[0].items.size() == 1 && inner[0].items[0].is_whole() &&
                               inner[0].items[0].value > 0;
    if (heads_matrix || heads_element) close();
    return heads_matrix || heads_element;
}

// It is one if it names a row and a column, or numbers the rows as q1, q2, … do.
bool Reading::read_header(Items line) {
    std::vector<Label> names;
    for (const Items cell : cells_of(line)) names.push_back(label_of(spelled(cell)));
    const auto has = [&](Role role) {
        return any_of(names, [&](const Label& name) { return !name.index && name.role == role; });
    };
    const bool starts_late = all_of(names, [](const Label& name) { return name.index > 4U; });
    if (starts_late && names.size() > 1 && names[0].name == names[1].name && has_data())
        fail_expecting("a table that is not wrapped", line[0]);
    const auto numbered = count_if(names, [](const Label& name) { return name.index.has_value(); });
    if (numbered < 4 && !(has(Role::row) && has(Role::column))) return false;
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
        auto& [label, values] = fields.emplace_back(
            Field{header_[index], index < cells.size() ? cells[index] : Items{}});
        label.where = first.where;
        const bool is_number = values.size() == 1 && values[0].is_number();
        if (is_number && (label.index || label.is_coordinate())) ++numbers;
        if (!is_number && label.index && !in_table_) numbers = 0;
    }
    const bool is_damaged = in_table_ && (first.is_whole() || is_error_value(first.text));
    const bool resumes =
        !in_table_ && has_data() && !header_[0].index && cells.size() <= header_.size();
    const bool is_delimited = first.is_whole() || any_of(line, &Node::separator);
    const bool fits = header_is_spaced_
                          ? numbers > 1 && (in_table_ || cells.size() == header_.size())
                          : numbers > (resumes ? 1 : 0) && is_delimited;
    in_table_ = is_damaged || (fits && !lower_case(first.text).starts_with("total"));
    if (!in_table_) {
        // A table with delimiters may go on after a note.
        if (header_is_spaced_ || !has_data() || header_.back().index) header_.clear();
        close();
        return false;
    }
    if (cells.size() > header_.size() && cells.back()[0].is_whole())
        fail_expecting("no more cells than the header has", cells.back()[0]);
    if (read_square(fields, heading_)) return true;
    std::vector<Node> row;
    std::ranges::stable_sort(fields, {}, [](const Field& field) { return field.label.index; });
    for (const auto& [label, values] : fields) {
        if (!label.index) continue;
        row.push_back(values.empty() ? leaf("_", first.where) : values[0]);
        if (!row.back().is_cell() || values.size() > 1) fail_expecting("a column", row.back());
    }
    add_row(row, {}, '[');
    return true;
}

// A line that might be damaged data is refused rather than skipped.
void Reading::read_title(Items line, const Label& last) {
    const Items items = trimmed(line);
    const std::string& start = items[0].text;
    const std::string text =
        lower_case(spelled(items.first(std::min<std::size_t>(items.size(), 64))));
    const auto size = mentioned_size(text);
    const auto sign = find_if(items.rbegin(), items.rend(), &Node::is_sign);
    const Items tail{sign.base(), items.end()};
    const bool has_sign = sign != items.rend();
    const std::size_t numbers = count_of(tail, Node::number);
    const bool is_date = items.size() <= 2 && split_cells(start, "-/.:").size() > 2;
    const bool is_wordy = contains(text, "queen") || contains(text, "solution") ||
                          (count_if(text, is_letter) >= 3 && numbers < 3 && grid_.size == 0);
    const auto are_small = [](auto& one, auto& next) {
        return one.is_whole() && next.is_whole() && std::max(one.value, next.value) < 1000;
    };

    const bool may_be_number = !has_sign && !is_date && !size && !is_wordy &&
                               contains_any(start.substr(0, 2), decimal_digits) &&
                               !is_letter(start[0]);
    const bool may_be_square = !has_sign && (has_data() || boards_.size()) &&
                               std::ranges::adjacent_find(items, are_small) != items.end();
    const bool may_be_row = has_data() && numbers > 2 && numbers + 1 == tail.size();
    const bool may_be_entry =
        items.size() == 1 && text.size() == 1 && grid_.numeric && grid_.runs.back().width == 1;
    if (may_be_number || may_be_entry ||
        ((may_be_square || may_be_row) && last.role != Role::note)) {
        const auto odd = std::ranges::find_if_not(tail, is_number_or_blank);
        fail_expecting("a row or a column, or # before a title",
                       odd != tail.end() ? *odd : items[0]);
    }
    close();
    is_essence_ |= start == "letting";
    if (size) boards_.hint = {*size, items[0].where};
    const bool heads = last.forbids() || last.sign == '=' ||
                       (items.size() == 1 && (last.role == Role::given || last.role == Role::size));
    if (heads && (last.sign == 0 || tail.empty())) heading_ = last;
    const bool among_statements = boards_.solves && (is_essence_ || boards_.size());
    if (among_statements && !stray_ && last.sign != '=' && start != "language")
        stray_ = {items.back().where.line, items.back().where.column + items.back().text.size()};
    if (!has_sign && read_header(line)) return;
    // The header of a data frame leaves room for the index.
    const bool is_indented = line[0].is_blank() || items[0].where.column > 2;
    grid_.indexed = items.size() == 1 && is_indented && last.sign == 0;
}

}  // namespace qs::formats
