// Gathers rows into grids, and single squares into collections.
#include "formats/readers/reading.hpp"
#include "formats/strings.hpp"

namespace qs::formats {
namespace {

Index number_of(char mark) {
    if (mark == 'Q' || mark == 'q') return queen_mark;
    if (mark == 'x' || mark == '#' || mark == 'X')
        return mark == 'X' ? capital_cross_mark : cross_mark;
    if (mark == '*' || mark == 'o' || mark == 'O' || mark == '+' || mark == '@') return star_mark;
    return mark == '1' ? 1 : 0;
}

// The squares that a cell draws. Padding, as in |_Q_|, is none.
std::string_view marks_in(const Node& cell, Items row) {
    const std::string_view marks = cell.kind == Node::blank ? " " : std::string_view(cell.text);
    const bool padded = row.size() > 1 && row[0].separator == '|' && marks.starts_with('_');
    return padded ? marks.substr(marks.size() / 2, 1) : marks;
}

char separator_in(Items row) { return row.size() == 1 ? one_cell : row[0].separator; }

// The numbers above or below a drawing's columns.
bool are_column_labels(const Grid& grid) {
    bool counts =
        !grid.closed_rows && grid.has_one_row() && grid.ended > 2 && (*grid.numbers)[0] <= 1;
    for (Index at = 1; counts && at < grid.ended; ++at)
        counts = (*grid.numbers)[at] % 10 == ((*grid.numbers)[0] + at) % 10;
    return counts || (grid.ended == 1 && grid.spellings.size() == 1 &&
                      contains("01234567890", grid.spellings[0]));
}

}  // namespace

void Reading::fail_expecting(std::string_view expected, const Node& found) const {
    const bool is_ascii =
        std::ranges::none_of(found.text, [](char byte) { return (byte & 0x80) != 0; });
    file_.fail(found.where, "expected {}, but found {}{}", expected, quote(spelled({&found, 1})),
               is_ascii ? "" : "; is the file saved as UTF-8?");
}

void Reading::close(bool all) {
    // The queens go first, since they may end the board before them.
    const auto has_queens = [](const Grid& one) { return !one.label.forbids(); };
    if (collections_.size() > 1)
        std::stable_partition(collections_.begin(), collections_.end(), has_queens);
    for (Grid& one : all ? std::exchange(collections_, {}) : std::vector<Grid>{}) {
        // A few values such as x1 = 3 are statistics.
        const bool is_note = one.indexed && one.ended < 8 && !one.label.name.empty() &&
                             one.label.role != Role::queens;
        if (!is_note || boards_.purpose != Purpose::verify) read_grid(boards_, std::move(one));
    }
    row_label_.reset();
    if (grid_.ended > 0 || !grid_.rules.empty()) read_grid(boards_, std::exchange(grid_, {}));
}

bool Reading::add_rule(Items cells) {
    std::string marks;
    for (const Node& cell : cells) {
        if (cell.is_whole() || cell.kind == Node::list || cell.text.starts_with('.')) return false;
        marks += marks_in(cell, cells);
    }
    const bool is_uniform = !marks.empty() && consists_of(marks, marks.substr(0, 1));
    // Spaced underscores are gaps.
    const bool is_bar = is_uniform && (marks[0] == '*' || marks[0] == '#' ||
                                       (marks[0] == '_' && cells.size() == 1));
    if (!is_bar && !consists_of(marks, "-+=:~`^ ")) return false;
    if (marks == "_" || (marks == "-" && grid_.ended > 0 && !grid_.drawn)) return false;
    if (!consists_of(marks, " ") && grid_.numeric && !are_column_labels(grid_)) close(false);
    if (is_uniform)
        grid_.rules.push_back({grid_.ended, marks.size(), style_of(marks[0], separator_in(cells))});
    if (marks == "----------" && cells.size() == 1 &&
        !contains(grid_.styles, style_of('-', one_cell))) {
        close();
        boards_.finish();
    }
    return true;
}

void Reading::add_row(Items cells, const Label& label, char bracket, std::uint64_t repeat) {
    const Items solid = trimmed(cells);
    if (solid.empty()) return;
    const auto is_large = [](const Node& cell) {
        return (cell.is_whole() && cell.value > 1) || cell.kind == Node::list;
    };
    const auto mark = std::ranges::find(solid, Node::marks, &Node::kind);
    const bool drawn = mark != solid.end();
    const bool has_gaps = std::ranges::any_of(
        solid, [](const Node& cell) { return cell.kind != Node::list && !cell.is_whole(); });
    // A drawing's row may have a label at either end.
    const bool may_have_labels = has_gaps && solid.size() > 2;
    const bool numeric = may_have_labels
                             ? std::ranges::any_of(solid.subspan(1, solid.size() - 2), is_large)
                             : !drawn && std::ranges::any_of(solid, is_large);
    if (drawn && numeric) fail_expecting("a row or a column", *mark);
    const bool is_next =
        label.name == grid_.label.name &&
        (bracket == '(' ? solid.size() == 2
                        : label.index && (label.role == Role::row || label.name.empty()));
    const bool goes_on = label.is_empty() ? grid_.closed_rows == (bracket != bare_line)
                                          : label.where == grid_.label.where || is_next;
    // Labels and a frame's top belong to a drawing, and a lone Q heads a list.
    const bool after_drawing = numeric && grid_.drawn && grid_.ended > 1;
    const bool is_top =
        solid[0].separator == '|' && grid_.has_one_row() && grid_.styles == style_of('_', 0);
    if ((has_gaps && !numeric && are_column_labels(grid_)) || is_top ||
        (!drawn && grid_.drawn && grid_.ended == 1)) {
        grid_ = {.label = grid_.label, .rules = grid_.rules};
        for (Rule& rule : grid_.rules) rule.after = 0;
    } else if (grid_.ended > 0 && (!goes_on || (drawn && grid_.numeric) || after_drawing)) {
        close(false);
    }
    if (!collections_.empty()) close();
    if (grid_.ended == 0 && (!label.is_empty() || grid_.label.name.empty())) grid_.label = label;
    if (label.index && label.role == Role::row) grid_.label.role = Role::queens;
    if (label.index && label.role == Role::row && row_label_ && *label.index - *row_label_ + 1 > 2)
        file_.fail(label.where, "this row's number does not follow from the last");
    row_label_ = label.index;
    grid_.drawn |= drawn;
    grid_.numeric |= numeric;
    grid_.closed_rows |= bracket != bare_line || (label.index && label.name.empty());
    grid_.tuples |= bracket == '(' || bracket == '/' || bracket == inner_list;
    grid_.commas |= solid[0].separator == ',';
    // Beside "." or 0, an empty cell is only a stray delimiter.
    const bool blanks_count =
        !numeric && (drawn || count_of(cells, Node::blank) > 1) && cells[0].separator != 0 &&
        std::ranges::none_of(solid, [](const Node& cell) {
            return cell.kind == Node::number ? cell.value == 0 || !cell.is_whole()
                                             : contains(cell.text, ".");
        });
    char last_mark = 0;
    for (const Node& cell : cells) {
        if (cell.kind == Node::blank && !blanks_count) {
            const bool is_inner = &cell < &solid.back() &&
                                  (&cell > &solid.front() || boards_.purpose == Purpose::solve);
            if (is_inner && cell.separator != '\t' && !grid_.empty_cell)
                grid_.empty_cell = cell.where;
            continue;
        }
        if (!cell.is_whole() && cell.kind != Node::list) {
            for (const char one : marks_in(cell, cells)) {
                if (std::exchange(last_mark, one) != one) {
                    const std::string style = style_of(one, separator_in(cells));
                    if (!contains(grid_.styles, style)) grid_.styles += style;
                }
                if (cell.kind == Node::number) continue;
                const Index number = cell.kind == Node::blank ? no_queen : number_of(one);
                for (std::uint64_t done = 0; done < cell.repeat; ++done)
                    grid_.numbers->add(number, cell.where);
            }
        }
        if (cell.kind == Node::blank) grid_.numbers->gap = "_";
        std::vector<std::string>& spellings = grid_.spellings;
        if (cell.is_whole() && spellings.size() == grid_.numbers->size() && cell.text.size() > 2 &&
            (spellings.empty() || spellings[0].size() == cell.text.size()))
            spellings.push_back(cell.text);
        if (cell.kind == Node::number || cell.kind == Node::list) gather(cell, grid_.numbers);
    }
    grid_.end_rows((solid[0].items.empty() ? solid[0] : solid[0].items[0]).where, repeat);
    if (after_drawing && are_column_labels(grid_)) grid_ = {};
}

// If the squares are `keyed`, as Q_3=5 is, the first key starts the next placement when it recurs.
Grid& Reading::collect(const Label& label, const Node& row, const Node& column, bool keyed) {
    if (!row.is_whole() || column.kind != Node::number)
        fail_expecting("a row or a column", row.is_whole() ? column : row);
    if (grid_.ended > 0) close(false);
    const auto is_its = [&](const Grid& one) { return one.label.name == label.name; };
    const auto find = [&] { return std::ranges::find_if(collections_, is_its); };
    const bool recurs = keyed && find() != collections_.end() && (*find()->numbers)[0] == row.value;
    if (recurs || collections_.size() > 64) close();
    if (find() == collections_.end())
        collections_.push_back(
            {.label = label, .closed_rows = true, .tuples = true, .indexed = keyed});
    Grid& grid = *find();
    gather(row, grid.numbers);
    gather(column, grid.numbers);
    grid.end_rows(row.where);
    return grid;
}

bool is_chess_square(const Node& word) {
    const std::string_view name = std::string_view(word.text).substr(
        word.text.size() > 2 && word.text[0] == 'Q' && is_letter(word.text[1]) ? 1 : 0);
    return word.kind == Node::word && name.size() >= 2 && name.size() <= 3 && is_letter(name[0]) &&
           name[1] != '0' && consists_of(name.substr(1), "0123456789");
}

bool is_fen(const Node& word) {
    return word.kind == Node::word && std::ranges::count(word.text, '/') > 2 &&
           consists_of(word.text, "0123456789/QqKkRrBbNnPp");
}

// A square such as a5 or Qa5, or the ranks of a FEN such as Q7/6Q1/….
bool Reading::read_chess(const Node& word, Label label) {
    if (is_chess_square(word)) {
        const std::size_t digits = word.text.find_first_of("123456789");
        label.exact_base = 1;
        const Node column = leaf((word.text[digits - 1] | 0x20) - 'a' + 1, word.where);
        collect(label, leaf(word.text.substr(digits), word.where), column).ranks = true;
        return true;
    }
    if (!is_fen(word)) return false;
    close();
    for (std::string_view rank : split_words(word.text, "/")) {
        Node row{Node::marks, word.where};
        while (!rank.empty()) {
            const std::string_view digits = rank.substr(0, rank.find_first_not_of("0123456789"));
            if ((digits.empty() && number_of(rank[0]) != queen_mark) || digits.size() > 3)
                fail_expecting("only queens", word);
            row.text += digits.empty() ? "Q" : std::string(to_index(digits).value_or(0), '.');
            rank.remove_prefix(std::max<std::size_t>(digits.size(), 1));
        }
        add_row({&row, 1}, {Role::queens, "fen", word.where, '='}, bare_line);
    }
    close();
    return true;
}

}  // namespace qs::formats
