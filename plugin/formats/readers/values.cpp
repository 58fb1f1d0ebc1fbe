// What numbers, lists, records and calls mean under their labels.
#include <cmath>

#include "formats/placement_writer.hpp"
#include "formats/readers/reading.hpp"

namespace qs::formats {
namespace {

bool is_flat(const Node& node) {
    return node.is_list() && !node.items.empty() &&
           count_of(node.items, Node::number) == node.items.size();
}

// One row: numbers, or marks that are one square each.
bool is_row(Items items) {
    const auto is_one = [&](const Node& item) {
        return item.is_cell() && (!item.is_marks() || item.text.size() == 1 || items.size() == 1);
    };
    return !items.empty() && all_of(items, is_one);
}

// Whether brackets hold more than a remark such as (10 ms).
bool holds_data(const Node& node) {
    if (!node.is_list())
        return node.is_cell() || node.is_call() || is_chess_square(node) || is_fen(node);
    const Items items = node.items;
    if (node.bracket == '{' || node.bracket == '|' ||
        (items.size() > 1 && items[0].is_whole() && items[0].separator == ','))
        return true;
    return count_if(items, holds_data) >
               std::max<std::ptrdiff_t>(std::ssize(items) - 2, std::ssize(items) / 2) ||
           (node.bracket == '[' && count_of(items, Node::sign) > 0);
}

const Node* find(const std::vector<Field>& fields, std::string_view name) {
    const auto is_it = [&](auto& field) {
        return field.label.name == name && !field.values.empty();
    };
    const auto found = find_if(fields, is_it);
    return found == fields.end() ? nullptr : found->values.data();
}

bool starts_with_key(Items items) { return items.size() > 1 && items[1].is_sign(); }

// The first item and those of its sort that follow, unless they are keys.
Items first_run(Items items, std::size_t most) {
    const Node& first = items[0];
    const auto is_like = [&](const Node& item) {
        if (is_chess_square(first)) return is_chess_square(item);
        return first.is_cell() ? item.is_cell() : !first.items.empty() && item.kind == first.kind;
    };
    std::size_t size = 1;
    while (size < std::min(most, items.size()) && !starts_with_key(items.subspan(size)) &&
           is_like(items[size]))
        ++size;
    return items.first(size);
}

// Whether the rest of a line is plainly data, though no sign sets it apart from its label's words.
bool starts_value(Items words, Items rest, bool is_pair) {
    const Node& item = rest[0];
    if (starts_with_key(rest)) return false;
    if (item.is_call()) return item.bracket == '(';
    if (!item.is_list() && !item.is_number()) return is_fen(item);
    const std::uint64_t count = count_items(first_run(rest, 3));
    const Label label = words.size() < 8 ? label_of(spelled(words)) : Label{};
    if (item.is_list()) {
        const bool is_square =
            item.bracket == '(' && item.weight == pair_weight && label.names_squares();
        return holds_data(item) &&
               (words.empty() || count > 1 || item.weight > pair_weight || is_square);
    }
    const bool is_gecodes =
        label.name == "queens" && item.separator == ',' && words[0].separator == '\t';
    return count > 2 || is_gecodes || label.name == "values" ||
           (label.is_coordinate() && !label.index) || (label.role == Role::size && is_pair) ||
           (label.forbids() && count == 2);
}

// A list's string as the item that it spells.
Node item_in(const Node& string) {
    Text text(string.text, string.where);
    const Node line = take_line(text).value_or(Node{Node::blank});
    if (take_line(text) || string.folded) fail_expecting("a row or a square", string);
    Node item = line.items.size() == 1
                    ? line.items[0]
                    : Node{line.kind, string.where, "", no_queen, '"', 0, line.items};
    item.separator = ',';
    return item;
}

// MiniZinc's array1d(1..8, […]) and array2d(1..2, 1..2, […]) have rows of this many entries.
std::uint64_t width_of_array(Items arguments, std::uint64_t entries) {
    if (arguments.size() == 2) return 1;
    if (const auto range = range_of(arguments[1].text)) return range->second - range->first + 1;
    const auto side = static_cast<std::uint64_t>(std::llround(std::sqrt(entries)));
    const bool is_flags = all_of(arguments.back().items, [](auto& one) { return one.value <= 1; });
    return is_flags && side > 2 && side * side == entries ? side : 2;
}

}  // namespace

std::vector<Field> fields_of(Items items, char record_sign) {
    std::vector<Field> fields;
    for (auto at = items.begin(), key = at; at != items.end(); key = at) {
        const auto rest = [&] { return Items{at, items.end()}; };
        for (; at != items.end() && !at->is_sign(); ++at) {
            if (starts_value({key, at}, rest(), items.size() == 2)) break;
            if (at->is_word() && at->text[0] == '<') key = at;  // XML's tag
        }
        auto& [label, values] =
            fields.emplace_back(Field{label_of(spelled({key, at}), key->where), {}});
        if (at != items.end() && at->is_sign()) label.sign = at++->text[0];
        if (label.sign != 0 && record_sign != 0) label.sign = record_sign;
        if (at == items.end() || starts_with_key(rest()) || at->is_sign()) continue;
        // In "Queen 1: row 0" the value is another label.
        const bool is_word = at->is_word() && !is_chess_square(*at) && !is_fen(*at);
        if (label.sign == ':' && is_word && rest().size() > 1) continue;
        const Items run = first_run(rest(), items.size());
        values = trimmed(run);
        at = run.end();
    }
    return fields;
}

bool Reading::read_fields(const std::vector<Field>& fields, const Label& outer) {
    bool has_data = false;
    for (const Field& field : fields) {
        if (field.label.role == Role::size) has_data |= read_field(field.label, field.values);
    }
    if (read_square(fields, outer)) return true;
    for (const Field& field : fields) {
        if (field.label.role != Role::size) has_data |= read_field(field.label, field.values);
    }
    return has_data;
}

// A row and a column, and perhaps a field that says whether the square is blocked or empty.
bool Reading::read_square(const std::vector<Field>& fields, Label label) {
    const auto find_line = [&](Role role) {
        const Field* best = nullptr;  // "row" is likelier than "i".
        for (const Field& field : fields) {
            const bool is_scalar = field.values.size() == 1 && field.values[0].items.empty();
            if (field.label.role != role || field.label.index || !(in_table_ || is_scalar))
                continue;
            if (!in_table_ && best != nullptr && best->label.name == field.label.name)
                fail_expecting("one square on a line", field.values[0]);
            if (best == nullptr || best->label.name.size() == 1) best = &field;
        }
        return best;
    };
    const Field* const row = find_line(Role::row);
    const Field* const column = find_line(Role::column);
    if (row == nullptr || column == nullptr) return false;
    // Beside an array, or as "rows" and "cols", they measure the board.
    const auto is_array = [](auto& one) {
        return !one.values.empty() && one.values[0].weight > pair_weight;
    };
    if (!in_table_ && (row->label.name == "rows" || any_of(fields, is_array))) return false;
    const auto value_of = [&](Items values) {
        if (values.empty()) return leaf("_", row->label.where);
        return values.size() == 1 && !values[0].is_string()
                   ? values[0]
                   : leaf(spelled(values), values[0].where);
    };
    for (const Field& field : fields) {
        if (&field == row || &field == column || field.values.empty()) continue;
        const Node value = value_of(field.values);
        const Role name = field.label.role;
        const Role said = value.is_word() ? label_of(value.text).role : Role::unknown;
        const std::string word = lower_case(value.text);
        const bool is_yes =
            value.value == 1 || is_one_of(word, {"yes", "y", "q", "ok", "valid", "safe"});
        const bool is_no =
            value.value == 0 || said == Role::note || is_one_of(word, {"no", "n", "."});
        const bool is_state = name == Role::kind || name == Role::blocked;
        if (said == Role::blocked || (is_state && is_one_of(word, {"x", "#"})) ||
            (name == Role::blocked && is_yes)) {
            label = {Role::blocked, "blocked", value.where};
        } else if (is_no && (name == Role::kind || (name == Role::queens && !is_digit(word[0])))) {
            return true;
        } else if (is_state && !is_yes && !is_no && said != Role::queens && said != Role::given) {
            fail_expecting("'queen', 'blocked' or 'empty'", value);
        }
    }
    collect(label, value_of(row->values), value_of(column->values));
    return true;
}

bool Reading::read_field(Label label, Items values) {
    if (values.empty() || label.role == Role::note) return false;
    const Node& first = values[0];
    const bool is_gecodes =
        label.name == "queens" && label.sign == 0 && values.back().separator == ',';
    label.minizinc = values.back().separator == ';';
    if (label.sign == 0 && !label.name.empty()) label.sign = ':';
    const bool is_list = count_items(values) > 2 || is_gecodes || label.name == "values" ||
                         (label.role == Role::row && first.is_marks());
    const bool may_be_pair =
        label.name.empty() || (label.names_squares() && !label.is_coordinate());
    if (first.is_cell() && label.role != Role::size &&
        (is_list || (values.size() == 2 && may_be_pair))) {
        if (none_of(values, &Node::is_whole) && label.role == Role::unknown && !label.index)
            return false;
        add_row(values, label,
                values.size() == 2 && !is_gecodes && !label.is_name() ? '(' : bare_line);
        return true;
    }
    const bool are_squares = values.size() > 1 && is_chess_square(first);
    if (!first.is_list() && !first.is_call() && !are_squares) return read_scalar(first, label);
    if (!label.is_name() && !holds_data(first)) return false;
    if (label.role == Role::size) fail_expecting("a number", first);
    for (const Node& value : values) {
        if (value.folded && is_flat(value)) {
            add_row({&value, 1}, label, value.bracket, value.repeat);
        } else {
            for_each_item({&value, 1}, [&](const Node& one) { read_value(one, label); });
        }
    }
    const auto is_data = [](auto& item) { return !item.is_word() || range_of(item.text); };
    return !first.is_call() || any_of(first.items, is_data);
}

bool Reading::read_scalar(const Node& value, Label label) {
    if (label.role == Role::size && (label.is_name() || value.is_whole())) {
        const auto n = value.is_whole() ? value.value : to_index(value.text).value_or(0);
        const char* const fault = value.text.size() > 9 ? "this is too large" : "a whole number";
        if (n == 0) fail(value.where, "n must be from 1 to {}, and {}", no_queen, fault);
        if (boards_.size() != n) close();
        boards_.state_size(n, value.where);
    } else if (label.role == Role::diagonal_count) {
        boards_.diagonal_count = value;
    } else if (value.is_string() && label.names_squares() && !label.index) {
        // Such as all that a MiniZinc model prints.
        Text text(value.text, value.where);
        heading_ = label.role == Role::queens ? Label{} : label;
        read_text(text);
    } else if (label.outer_index && label.index && label.is_name() && value.is_whole()) {
        if (value.value > 1) fail_expecting("0 or 1 for this square", value);
        if (value.value == 1)
            collect(label, leaf(*label.outer_index, label.where), leaf(*label.index, label.where));
    } else if (value.is_number() && label.index &&
               (label.is_name() || in_table_ || is_one_of(label.name, {"", "q", "queen", "row"}))) {
        if (label.role == Role::row && !label.is_name()) label.role = Role::queens;
        collect(label, leaf(*label.index, label.where), value, true);
    } else if (label.is_name() &&
               (label.forbids() || label.name == "init" || (is_essence_ && boards_.solves))) {
        fail_expecting("a list under a name such as init, q, blocks or diags", value);
    } else {
        const bool may_be_chess = label.names_squares() || is_fen(value);
        return (may_be_chess && read_chess(value, label)) || value.separator == ';';
    }
    return true;
}

void Reading::read_value(const Node& value, Label label) {
    if (value.is_call()) return read_call(value, label);
    if (value.is_marks()) return add_row({&value, 1}, label, inner_list);
    if (!value.is_list())
        return read_chess(value, label) ? void() : fail_expecting("a row or a column", value);
    const Items items = value.items;
    if (value.value == 0) label.usual_base = 0;
    label.minizinc |= value.bracket == '|';
    if (count_of(items, Node::sign) > 0) return read_record(value, label);
    if (value.bracket == ':' && label.is_name() && label.names_queens() &&
        items[1].value - items[0].value < 100'000) {  // R's 1:8
        std::vector<Node> range;
        for (Index at = items[0].value; at != items[1].value + 1; ++at)
            range.push_back(leaf(at, value.where));
        return add_row(range, label, '[');
    }
    const char bracket = value.bracket == '{' || value.bracket == '"' ? '[' : value.bracket;
    if (is_row(items)) return add_row(items, label, bracket);
    if (count_of(items, Node::string) > 0) {
        const bool has_numbers = count_of(items, Node::number) > 0;
        Node list = value;
        for (Node& item : list.items) {
            if (!item.is_string()) continue;
            if (has_numbers && item.text != "Q") fail_expecting("lists of columns", item);
            item = item_in(item);
        }
        return read_value(list, label);
    }
    close(false);
    if (label.name.empty()) label.where = value.where;
    read_items(items, label);
    close();
}

// The items of a list that is more than one row.
void Reading::read_items(Items items, Label label) {
    // Names among atoms, or a list of names, say nothing about the board.
    const bool has_atoms = count_of(items, Node::call) > 0;
    const bool are_names = count_of(items, Node::word) == items.size() && !label.names_squares();
    const bool needs_commas = label.is_name() && (label.role == Role::given || label.forbids());
    for (const Node& item : items) {
        const bool is_first = &item == items.data();
        const bool has_commas =
            item.bracket == '[' && is_flat(item) && item.items[0].separator == ',';
        if (needs_commas && has_commas && !is_first && (&item - 1)->separator == 0)
            fail(item.where, "expected ',' or ']'");
        if (item.is_word() && (has_atoms || (are_names && !holds_data(item)))) continue;
        if (item.is_cell() && (!item.is_marks() || item.text.size() == 1)) {
            const auto odd = find_if(items, [](auto& one) { return !one.is_number(); });
            fail_expecting("a row or a column", odd->is_list() ? item : *odd);
        }
        if (item.is_list() && item.items.empty())
            fail(item.where, "this solution or pair is empty");
        // MiniZinc's rows may have an index each, and a header of indices.
        if (item.bracket == '\n') {
            const bool has_index = starts_with_key(item.items);
            if (has_index && is_first && item.items[0].value == 0) label.usual_base = 0;
            if (item.items.back().is_sign()) continue;
            for_each_item({&item, 1}, [&](const Node& row) {
                const Items cells = Items(row.items).subspan(has_index ? 2 : 0);
                is_row(cells) ? add_row(cells, label, inner_list) : fail_expecting("numbers", row);
            });
        } else if (is_flat(item) && (item.folded || item.items[0].text.size() < 3)) {
            add_row({&item, 1}, label, inner_list, item.repeat);
            grid_.indexed |= item.bracket == ':';
        } else {
            for_each_item({&item, 1}, [&](const Node& one) { read_value(one, label); });
            grid_.tuples = grid_.size > 0;
            if (grid_.spellings.size() > 2 && grid_.spellings.size() == grid_.size) close(false);
        }
    }
}

void Reading::read_record(const Node& record, const Label& label) {
    std::vector<Field> fields = fields_of(record.items, '{');
    // MiniZinc's stream has a record for each event, and all sections of the output again as "raw".
    const Node* const type = find(fields, "type");
    if (type && is_one_of(type->text, {"statistics", "status", "comment", "warning"})) return;
    const Node* only = nullptr;
    if (label.name == "output") only = find(fields, find(fields, "json") ? "json" : "raw");
    // Our own JSON may gain fields, and tools such as jq reorder them.
    const Node* const format = find(fields, "format");
    const Node* const version = find(fields, "version");
    const Node* const solutions = find(fields, "solutions");
    if (solutions && solutions->is_list()) {
        if (format && format->text != json_format_name)
            fail_expecting("the format " + quote(json_format_name), *format);
        if (version && to_index(version->text) != json_version) {
            fail(version->where, "this file has version {}, and this qs reads version {}",
                 trim(quote(version->text), "'"), json_version);
        }
        only = solutions;
    }
    // pandas may write a table's header and its rows apart.
    if (const Node* names = find(fields, "columns"), *data = find(fields, "data"); names && data) {
        for (const Node& name : names->items) header_.push_back(label_of(name.text));
        for_each_item(data->items, [&](const Node& row) {
            if (!read_table_row(row.items))
                fail_expecting("a row under names such as row and col", row);
        });
        in_table_ = false;
        return header_.clear();
    }
    for (auto& [name, values] : fields) {
        const Node& value = values.empty() ? record : values[0];
        if (values.empty() || name.sign == 0) fail_expecting("a name and a value", value);
        if (name.index && !value.items.empty() && value.items[0].bracket == ':' &&
            fields.size() > 1)
            fail_expecting("a list of rows, since these keys may be rows or columns", value);
        if (only && &value != only && name.role != Role::size) name.role = Role::note;
        if (&value == only && only == solutions) (format ? name.exact_base : name.usual_base) = 0;
        const bool inherits =
            label.name == "output" ? value.is_string() : name.name == "data" || label.forbids();
        if (name.role == Role::unknown && inherits) name = label;
    }
    if (read_square(fields, label)) return;
    if (label.forbids() && !find(fields, label.name)) fail_expecting("a list of pairs", record);
    close();
    read_fields(fields, label);
    close();
    if (!label.is_name() || label.name == "solutions") boards_.finish();
}

void Reading::read_call(const Node& call, Label label) {
    const Items items = call.items;
    Label name = label_of(call.text, call.where, ':');
    if (items.empty() || call.text[0] == '-' || name.role == Role::note || call.bracket != '(')
        return;
    const Node& last = items.back();
    if (count_of(items, Node::sign) > 0) {
        if (name.role == Role::queens || is_one_of(name.name, {"square", "point"}))
            read_record(call, label);
    } else if (last.is_list() && name.name == "arrayd" && items.size() > 1) {
        const std::uint64_t entries = count_items(last.items);
        const std::uint64_t width = width_of_array(items, entries);
        if (entries == 0) return;
        if (width == 0 || entries % width != 0 || !is_flat(last))
            fail_expecting("as many numbers as indices", last);
        if (first_index(items.first(1), entries / width) == 0) label.usual_base = 0;
        label.minizinc = true;
        close();
        items.size() == 2 ? add_row(last.items, label, '[')
                          : add_row(last.items, label, inner_list, entries / width);
    } else if (last.is_list()) {  // solution([…]) and queens(8, […])
        if (items.size() == 2 && name.name.ends_with("queens"))
            read_scalar(items[0], label_of("n"));
        if (holds_data(last)) read_value(last, label.name.empty() ? name : label);
    } else if (const auto range = range_of(last.text); items.size() == 1) {  // row(1..8)
        if (!range || !is_one_of(name.name, {"row", "col", "column", "n", "size", "board", "num",
                                             "number", "dim"}))
            return;
        const auto [low, high] = boards_.lines.value_or(*range);
        boards_.lines = {std::min(low, range->first),
                         std::min(std::max(high, range->second), no_queen - 1)};
    } else if (is_one_of(name.name, {"q", "queen", "queens"}) || name.role == Role::given ||
               name.role == Role::blocked) {
        if (name.name == "queens" && !last.is_number()) return;  // Prolog's query
        if (items.size() != 2 || !last.is_whole()) fail_expecting("a row and a column", last);
        name.usual_base = 1;
        if (name.role == Role::queens) name.name = "queen";
        collect(name, items[0], last);
    } else if (items.size() == 2 && last.is_whole() && boards_.solves &&
               !is_one_of(name.name, {"cell", "square"})) {
        fail_expecting("queen or block", call);
    }
}

}  // namespace qs::formats
