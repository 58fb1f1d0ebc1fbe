// What numbers, lists, records and calls mean under their labels.
#include <cmath>

#include "formats/layouts.hpp"
#include "formats/readers/reading.hpp"
#include "formats/strings.hpp"

namespace qs::formats {
namespace {

bool is_flat(const Node& node) {
    return node.kind == Node::list && !node.items.empty() &&
           count_of(node.items, Node::number) == node.items.size();
}

// One row: numbers, or marks that are one square each.
bool is_row(Items items) {
    const auto is_one = [&](const Node& item) {
        return item.is_cell() &&
               (item.kind != Node::marks || item.text.size() == 1 || items.size() == 1);
    };
    return !items.empty() && std::ranges::all_of(items, is_one);
}

// Whether brackets hold more than a remark such as (10 ms).
bool holds_data(const Node& node) {
    if (node.kind != Node::list)
        return node.is_cell() || node.kind == Node::call || is_chess_square(node) || is_fen(node);
    const Items items = node.items;
    if (node.bracket == '{' || node.bracket == '|' ||
        (items.size() > 1 && items[0].is_whole() && items[0].separator == ','))
        return true;
    return std::ranges::count_if(items, holds_data) >
               std::max<std::ptrdiff_t>(std::ssize(items) - 2, std::ssize(items) / 2) ||
           (node.bracket == '[' && count_of(items, Node::sign) > 0);
}

const Field* find(const std::vector<Field>& fields, std::string_view name) {
    for (const Field& field : fields) {
        if (field.label.name == name && !field.values.empty()) return &field;
    }
    return nullptr;
}

}  // namespace

std::vector<Field> fields_of(Items items, char record_sign) {
    const auto is_key = [&](std::size_t at) {
        return at + 1 < items.size() && items[at + 1].kind == Node::sign;
    };
    const auto run_end = [&](std::size_t at, std::size_t limit) {
        const Node& first = items[at];
        const auto is_like = [&](const Node& item) {
            return first.is_cell()          ? item.is_cell()
                   : is_chess_square(first) ? is_chess_square(item)
                                            : !first.items.empty() && item.kind == first.kind;
        };
        for (++at; at < std::min(limit, items.size()) && !is_key(at) && is_like(items[at]);) ++at;
        return at;
    };
    std::vector<Field> fields;
    for (std::size_t at = 0, key = 0; at < items.size(); key = at) {
        const auto label = [&] {
            return label_of(spelled(items.subspan(key, at - key)), items[key].where);
        };
        const auto starts_value = [&] {
            const Node& item = items[at];
            if (is_key(at) || item.kind == Node::blank || item.kind == Node::marks) return false;
            if (item.kind == Node::call) return item.bracket == '(';
            const std::uint64_t count = count_items(items.subspan(at, run_end(at, at + 3) - at));
            const Label before = at - key < 8 ? label() : Label{};
            if (item.kind == Node::list)
                return holds_data(item) && (at == key || count > 1 || item.weight > pair_weight ||
                                            (item.bracket == '(' && item.weight == pair_weight &&
                                             before.names_squares()));
            if (item.kind != Node::number) return is_fen(item);
            return count > 2 || (before.is_coordinate() && !before.index) ||
                   (before.name == "queens" && item.separator == ',' &&
                    items[key].separator == '\t') ||
                   before.name == "values" || (before.role == Role::size && items.size() == 2) ||
                   (before.forbids() && count == 2);
        };
        while (at < items.size() && items[at].kind != Node::sign && !starts_value()) {
            if (items[at].kind == Node::word && items[at].text[0] == '<') key = at;  // XML's tag
            ++at;
        }
        Label name = label();
        if (at < items.size() && items[at].kind == Node::sign) name.sign = items[at++].text[0];
        if (name.sign != 0 && record_sign != 0) name.sign = record_sign;
        // In "Queen 1: row 0" the value is another label.
        const bool is_label = name.sign == ':' && at + 1 < items.size() &&
                              items[at].kind == Node::word && !is_chess_square(items[at]) &&
                              !is_fen(items[at]);
        const std::size_t end =
            at == items.size() || is_key(at) || is_label || items[at].kind == Node::sign
                ? at
                : run_end(at, items.size());
        fields.push_back({name, trimmed(items.subspan(at, end - at))});
        at = end;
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
            const bool fits =
                field.label.role == role && !field.label.index &&
                (in_table_ || (field.values.size() == 1 && field.values[0].items.empty()));
            if (fits && !in_table_ && best != nullptr && best->label.name == field.label.name)
                fail_expecting("one square on a line", field.values[0]);
            if (fits && (best == nullptr || best->label.name.size() == 1)) best = &field;
        }
        return best;
    };
    const Field* const row = find_line(Role::row);
    const Field* const column = find_line(Role::column);
    // Beside an array, or as "rows" and "cols", they measure the board.
    const auto is_array = [](const Field& field) {
        return !field.values.empty() && field.values[0].weight > pair_weight;
    };
    if (row == nullptr || column == nullptr) return false;
    if (!in_table_ && (row->label.name == "rows" || std::ranges::any_of(fields, is_array)))
        return false;
    const auto value_of = [&](const Field& field) {
        if (field.values.size() == 1 && field.values[0].kind != Node::string)
            return field.values[0];
        return field.values.empty() ? leaf("_", row->label.where)
                                    : leaf(spelled(field.values), field.values[0].where);
    };
    for (const Field& field : fields) {
        if (&field == row || &field == column || field.values.empty()) continue;
        const Node value = value_of(field);
        const Role name = field.label.role;
        const Role said = value.kind == Node::word ? label_of(value.text).role : Role::unknown;
        const std::string word = lower_case(value.text);
        const bool is_yes =
            value.value == 1 || is_one_of(word, {"yes", "y", "q", "ok", "valid", "safe"});
        const bool is_no =
            value.value == 0 || said == Role::note || is_one_of(word, {"no", "n", "."});
        const bool is_cross =
            (name == Role::kind || name == Role::blocked) && is_one_of(word, {"x", "#"});
        if (said == Role::blocked || is_cross || (name == Role::blocked && is_yes)) {
            label = {Role::blocked, "blocked", value.where};
        } else if (is_no && (name == Role::kind || (name == Role::queens && !is_digit(word[0])))) {
            return true;
        } else if ((name == Role::kind || name == Role::blocked) && !is_yes && !is_no &&
                   said != Role::queens && said != Role::given) {
            fail_expecting("'queen', 'blocked' or 'empty'", value);
        }
    }
    collect(label, value_of(*row), value_of(*column));
    return true;
}

bool Reading::read_field(Label label, Items values) {
    if (values.empty() || label.role == Role::note) return false;
    label.minizinc = values.back().separator == ';';
    const bool is_gecodes =
        label.name == "queens" && label.sign == 0 && values.back().separator == ',';
    if (values[0].is_cell() && label.role != Role::size &&
        (count_items(values) > 2 || is_gecodes || label.name == "values" ||
         (label.role == Role::row && values[0].kind == Node::marks) ||
         (values.size() == 2 && (label.name.empty() || label.role == Role::queens ||
                                 label.role == Role::given || label.forbids())))) {
        if (std::ranges::none_of(values, &Node::is_whole) && label.role == Role::unknown &&
            !label.index)
            return false;
        if (label.sign == 0 && !label.name.empty()) label.sign = ':';
        add_row(values, label,
                values.size() == 2 && !is_gecodes && !label.is_name() ? '(' : bare_line);
        return true;
    }
    if (values[0].items.empty() && values[0].kind != Node::list && values[0].kind != Node::call &&
        !(values.size() > 1 && is_chess_square(values[0])))
        return read_scalar(values[0], label);
    if (!label.is_name() && !holds_data(values[0])) return false;
    if (label.role == Role::size) fail_expecting("a number", values[0]);
    if (label.sign == 0 && !label.name.empty()) label.sign = ':';
    for (const Node& value : values) {
        if (value.folded && is_flat(value)) {
            add_row({&value, 1}, label, value.bracket, value.repeat);
        } else {
            for_each_item({&value, 1}, [&](const Node& one) { read_value(one, label); });
        }
    }
    return values[0].kind != Node::call ||
           std::ranges::any_of(values[0].items, [](const Node& item) {
               return item.kind != Node::word || range_of(item.text);
           });
}

bool Reading::read_scalar(const Node& value, Label label) {
    if (label.role == Role::size && (label.is_name() || value.is_whole())) {
        const std::uint64_t n =
            value.is_whole() ? value.value : to_unsigned(value.text).value_or(0);
        if (n == 0 || n > no_queen) {
            file_.fail(value.where, "n must be from 1 to {}, and {}", no_queen,
                       value.text.size() > 9 ? "this is too large" : "a whole number");
        }
        if (boards_.size() != n) close();
        boards_.state_size(static_cast<Index>(n), value.where);
    } else if (label.role == Role::diagonal_count) {
        boards_.diagonal_count = value;
    } else if (value.kind == Node::string && label.names_squares() && !label.index) {
        // Such as all that a MiniZinc model prints.
        Text text(file_, value.text, value.where);
        heading_ = label.role == Role::queens ? Label{} : label;
        read_text(text);
    } else if (label.outer_index && label.index && label.is_name() && value.is_whole()) {
        if (value.value > 1) fail_expecting("0 or 1 for this square", value);
        if (value.value == 1)
            collect(label, leaf(*label.outer_index, label.where), leaf(*label.index, label.where));
    } else if (value.kind == Node::number && label.index &&
               (label.is_name() || in_table_ || is_one_of(label.name, {"", "q", "queen", "row"}))) {
        if (label.role == Role::row && !label.is_name()) label.role = Role::queens;
        collect(label, leaf(*label.index, label.where), value, true);
    } else if (label.is_name() && (label.forbids() || label.name == "init" ||
                                   (is_essence_ && boards_.purpose == Purpose::solve))) {
        fail_expecting("a list under a name such as init, q, blocks or diags", value);
    } else {
        return ((label.names_squares() || is_fen(value)) && read_chess(value, label)) ||
               value.separator == ';';
    }
    return true;
}

void Reading::read_value(const Node& value, Label label) {
    if (value.kind == Node::call) return read_call(value, label);
    if (value.kind == Node::marks) return add_row({&value, 1}, label, inner_list);
    if (value.kind != Node::list)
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
    if (is_row(items))
        return add_row(items, label,
                       value.bracket == '{' || value.bracket == '"' ? '[' : value.bracket);
    if (count_of(items, Node::string) > 0) {
        const bool has_numbers = count_of(items, Node::number) > 0;
        Node list = value;
        for (Node& item : list.items) {
            if (item.kind != Node::string) continue;
            if (has_numbers && item.text != "Q") fail_expecting("lists of columns", item);
            Text text(file_, item.text, item.where);
            Node line = take_line(text).value_or(Node{Node::blank, item.where});
            if (take_line(text) || item.folded) fail_expecting("a row or a square", item);
            item = line.items.size() == 1
                       ? std::move(line.items[0])
                       : Node{line.kind, item.where, "", no_queen, '"', 0, line.items};
            item.separator = ',';
        }
        return read_value(list, label);
    }
    close(false);
    if (label.name.empty()) label.where = value.where;
    // Names among atoms, or a list of names, say nothing about the board.
    const bool has_atoms = count_of(items, Node::call) > 0;
    const bool are_names = count_of(items, Node::word) == items.size() && !label.names_squares();
    for (const Node& item : items) {
        if (&item != items.data() && (&item - 1)->separator == 0 && label.is_name() &&
            (label.role == Role::given || label.forbids()) && item.bracket == '[' &&
            is_flat(item) && item.items[0].separator == ',') {
            file_.fail(item.where, "expected ',' or ']'");
        }
        if (item.kind == Node::word && (has_atoms || (are_names && !holds_data(item)))) continue;
        if (item.is_cell() && (item.kind != Node::marks || item.text.size() == 1)) {
            const auto odd = std::ranges::find_if(
                items, [](const Node& one) { return one.kind != Node::number; });
            fail_expecting("a row or a column", odd->kind == Node::list ? item : *odd);
        }
        if (item.kind == Node::list && item.items.empty())
            file_.fail(item.where, "this solution or pair is empty");
        // MiniZinc's rows may have an index each, and a header of indices.
        if (item.bracket == '\n') {
            const bool has_index = item.items.size() > 1 && item.items[1].kind == Node::sign;
            if (has_index && &item == items.data() && item.items[0].value == 0)
                label.usual_base = 0;
            if (item.items.back().kind == Node::sign) continue;
            for_each_item({&item, 1}, [&](const Node& row) {
                const Items cells = Items(row.items).subspan(has_index ? 2 : 0);
                is_row(cells) ? add_row(cells, label, inner_list) : fail_expecting("numbers", row);
            });
        } else if (is_flat(item) && (item.folded || item.items[0].text.size() < 3)) {
            add_row({&item, 1}, label, inner_list, item.repeat);
            grid_.indexed |= item.bracket == ':';
        } else {
            for_each_item({&item, 1}, [&](const Node& one) { read_value(one, label); });
            grid_.tuples = grid_.ended > 0;
            if (grid_.spellings.size() > 2 && grid_.spellings.size() == grid_.ended) close(false);
        }
    }
    close();
}

void Reading::read_record(const Node& record, const Label& label) {
    std::vector<Field> fields = fields_of(record.items, '{');
    // MiniZinc's stream has a record for each event, and all sections of the output again as "raw".
    const Field* const type = find(fields, "type");
    if (type != nullptr &&
        is_one_of(type->values[0].text, {"statistics", "status", "comment", "warning"}))
        return;
    const Field* only = label.name != "output"            ? nullptr
                        : find(fields, "json") != nullptr ? find(fields, "json")
                                                          : find(fields, "raw");
    // Our own JSON may gain fields, and tools such as jq reorder them.
    const Field* const format = find(fields, "format");
    if (const Field* const solutions = find(fields, "solutions");
        solutions != nullptr && solutions->values[0].kind == Node::list) {
        const Field* const version = find(fields, "version");
        if (format != nullptr && format->values[0].text != json_format_name)
            fail_expecting("the format " + quote(json_format_name), format->values[0]);
        if (version != nullptr && to_index(version->values[0].text) != json_version) {
            file_.fail(version->values[0].where,
                       "this file has version {}, and this qs reads version {}",
                       trim(quote(version->values[0].text), "'"), json_version);
        }
        only = solutions;
    }
    // pandas may write a table's header and its rows apart.
    if (const Field* const header = find(fields, "columns"), * const data = find(fields, "data");
        header != nullptr && data != nullptr) {
        for (const Node& name : header->values[0].items) header_.push_back(label_of(name.text));
        for_each_item(data->values[0].items, [&](const Node& row) {
            if (row.items.empty() || !read_table_row(row.items))
                fail_expecting("a row under names such as row and col", row);
        });
        in_table_ = false;
        return header_.clear();
    }
    for (Field& field : fields) {
        Label& name = field.label;
        if (field.values.empty() || name.sign == 0)
            fail_expecting("a name and a value", field.values.empty() ? record : field.values[0]);
        const Node& value = field.values[0];
        if (name.index && !value.items.empty() && value.items[0].bracket == ':' &&
            fields.size() > 1)
            fail_expecting("a list of rows, since these keys may be rows or columns", value);
        if (only != nullptr && &field != only && name.role != Role::size) name.role = Role::note;
        if (&field == only && name.name == "solutions")
            (format != nullptr ? name.exact_base : name.usual_base) = 0;
        if (name.role == Role::unknown &&
            (label.name == "output" ? value.kind == Node::string
                                    : name.name == "data" || label.forbids()))
            name = label;
    }
    if (read_square(fields, label)) return;
    if (label.forbids() && find(fields, label.name) == nullptr)
        fail_expecting("a list of pairs", record);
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
    const bool is_record = name.role == Role::queens || is_one_of(name.name, {"square", "point"});
    if (count_of(items, Node::sign) > 0) return is_record ? read_record(call, label) : void();
    if (const Node& list = items.back();
        list.kind == Node::list && name.name == "arrayd" && items.size() > 1) {
        // MiniZinc's array1d(1..8, […]) and array2d(1..2, 1..2, […]).
        const std::uint64_t entries = count_items(list.items);
        const auto side = static_cast<std::uint64_t>(std::llround(std::sqrt(entries)));
        const bool is_flags =
            side > 2 && side * side == entries &&
            std::ranges::all_of(list.items, [](const Node& item) { return item.value <= 1; });
        const auto columns = range_of(items[1].text);
        const std::uint64_t width = items.size() == 2 ? 1
                                    : columns         ? columns->second - columns->first + 1
                                    : is_flags        ? side
                                                      : 2;
        if (entries == 0) return;
        if (width == 0 || entries % width != 0 || !is_flat(list))
            fail_expecting("as many numbers as indices", list);
        if (first_index(file_, items.first(1), entries / width) == 0) label.usual_base = 0;
        label.minizinc = true;
        close();
        add_row(list.items, label, items.size() == 2 ? '[' : inner_list,
                items.size() == 2 ? 1 : entries / width);
    } else if (list.kind == Node::list) {  // solution([…]) and queens(8, […])
        if (items.size() == 2 && name.name.ends_with("queens"))
            read_scalar(items[0], label_of("n"));
        if (holds_data(list)) read_value(list, label.name.empty() ? name : label);
    } else if (const auto range = range_of(list.text); items.size() == 1) {
        const bool counts_lines = is_one_of(
            name.name, {"row", "col", "column", "n", "size", "board", "num", "number", "dim"});
        if (!range || !counts_lines) return;
        const auto [first, last] = boards_.lines.value_or(*range);
        boards_.lines = {std::min(first, range->first),
                         std::min(std::max(last, range->second), no_queen - 1)};
    } else if (is_one_of(name.name, {"q", "queen", "queens"}) || name.role == Role::given ||
               name.role == Role::blocked) {
        if (name.name == "queens" && list.kind != Node::number) return;  // Prolog's query
        if (items.size() != 2 || !list.is_whole()) fail_expecting("a row and a column", list);
        name.usual_base = 1;
        if (name.role == Role::queens) name.name = "queen";
        collect(name, items[0], list);
    } else if (items.size() == 2 && list.is_whole() && boards_.purpose == Purpose::solve &&
               !is_one_of(name.name, {"cell", "square"})) {
        fail_expecting("queen or block", call);
    }
}

}  // namespace qs::formats
