// Gathers rows into grids, and single squares into collections.
#include "formats/readers/reading.hpp"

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
    const std::string_view marks = cell.is_blank() ? " " : std::string_view(cell.text);
    const bool padded = row.size() > 1 && row[0].separator == '|' && marks.starts_with('_');
    return padded ? marks.substr(marks.size() / 2, 1) : marks;
}

char separator_in(Items row) { return row.size() == 1 ? one_cell : row[0].separator; }

// The numbers above or below a drawing's columns. They may show their last digit only.
bool are_column_labels(const Grid& grid) {
    bool counts = !grid.closed_rows && grid.is_one_row() && grid.size > 2 && grid.at(0) <= 1;
    for (Index at = 1; counts && at < grid.size; ++at)
        counts = grid.at(at) % 10 == (grid.at(0) + at) % 10;
    return counts || (grid.size == 1 && grid.spellings.size() == 1 &&
                      contains("01234567890", grid.spellings[0]));
}

void add_cell(Grid& grid, const Node& cell, Items row) {
    if (cell.is_list()) return gather(cell, grid.numbers);
    std::vector<std::string>& spellings = grid.spellings;
    if (cell.is_whole() && spellings.size() == grid.numbers->size() && cell.text.size() > 2 &&
        (spellings.empty() || spellings[0].size() == cell.text.size()))
        spellings.push_back(cell.text);
    if (cell.is_number()) gather(cell, grid.numbers);
    if (cell.is_blank()) grid.numbers->gap = "_";
    for (const char mark : cell.is_whole() ? "" : marks_in(cell, row)) {
        grid.styles.insert({mark, separator_in(row)});
        const Index number = cell.is_blank() ? no_queen : number_of(mark);
        for (std::uint64_t done = 0; !cell.is_number() && done < cell.repeat; ++done)
            grid.numbers->add(number, cell.where);
    }
}

}  // namespace

void Reading::close(bool all) {
    // The queens go first, since they may end the board before them.
    const auto has_queens = [](const Grid& one) { return !one.label.forbids(); };
    if (collections_.size() > 1)
        std::stable_partition(collections_.begin(), collections_.end(), has_queens);
    for (Grid& one : all ? std::exchange(collections_, {}) : std::vector<Grid>{}) {
        // A few values such as x1 = 3 are statistics.
        const bool is_note = one.indexed && one.size < 8 && !one.label.name.empty() &&
                             one.label.role != Role::queens;
        if (!is_note || !boards_.verifies) read_grid(boards_, std::move(one));
    }
    row_label_.reset();
    if (grid_.size > 0 || !grid_.rules.empty()) read_grid(boards_, std::exchange(grid_, {}));
}

bool Reading::add_rule(Items cells) {
    std::string marks;
    for (const Node& cell : cells) {
        if (cell.is_whole() || cell.is_list() || cell.text.starts_with('.')) return false;
        marks += marks_in(cell, cells);
    }
    const bool is_uniform = !marks.empty() && consists_of(marks, marks.substr(0, 1));
    // Spaced underscores are gaps.
    const bool is_bar = is_uniform && (marks[0] == '*' || marks[0] == '#' ||
                                       (marks[0] == '_' && cells.size() == 1));
    if (!is_bar && !consists_of(marks, "-+=:~`^ ")) return false;
    if (marks == "_" || (marks == "-" && grid_.size > 0 && !grid_.drawn)) return false;
    if (!consists_of(marks, " ") && grid_.numeric && !are_column_labels(grid_)) close(false);
    if (is_uniform)
        grid_.rules.push_back({grid_.size, marks.size(), {marks[0], separator_in(cells)}});
    // MiniZinc ends each solution so.
    if (marks == "----------" && cells.size() == 1 && !grid_.styles.contains({'-', one_cell})) {
        close();
        boards_.finish();
    }
    return true;
}

void Reading::add_row(Items cells, const Label& label, char bracket, std::uint64_t repeat) {
    const Items solid = trimmed(cells);
    if (solid.empty()) return;
    const auto is_large = [](auto& cell) {
        return cell.is_whole() ? cell.value > 1 : !cell.is_cell();
    };
    const auto is_hollow = [](auto& cell) { return cell.is_cell() && !cell.is_whole(); };
    const auto mark = find_if(solid, &Node::is_marks);
    const bool drawn = mark != solid.end();
    const bool has_gaps = any_of(solid, is_hollow);
    // A drawing's row may have a label at either end.
    const bool numeric = has_gaps && solid.size() > 2
                             ? any_of(solid.subspan(1, solid.size() - 2), is_large)
                             : !drawn && any_of(solid, is_large);
    if (drawn && numeric) fail_expecting("a row or a column", *mark);

    const bool names_row = label.index && label.role == Role::row;
    const bool is_numbered = label.index && label.name.empty();
    const bool is_next = label.name == grid_.label.name &&
                         (bracket == '(' ? solid.size() == 2 : names_row || is_numbered);
    const bool goes_on = label.is_empty() ? grid_.closed_rows == (bracket != bare_line)
                                          : label.where == grid_.label.where || is_next;
    const bool after_drawing = numeric && grid_.drawn && grid_.size > 1;
    // Labels and a frame's top belong to a drawing, and a lone Q heads a list.
    const bool after_labels = has_gaps && !numeric && are_column_labels(grid_);
    const bool after_top = solid[0].separator == '|' && grid_.is_one_row_of({'_', 0});
    if (after_labels || after_top || (!drawn && grid_.drawn && grid_.size == 1)) {
        grid_ = {{grid_.label}, grid_.rules};
        for (Rule& rule : grid_.rules) rule.after = 0;
    } else if (grid_.size > 0 && (!goes_on || (drawn && grid_.numeric) || after_drawing)) {
        close(false);
    }
    if (!collections_.empty()) close();

    if (grid_.size == 0 && (!label.is_empty() || grid_.label.name.empty())) grid_.label = label;
    if (names_row) grid_.label.role = Role::queens;
    if (names_row && row_label_ && *label.index - *row_label_ + 1 > 2)
        fail(label.where, "this row's number does not follow from the last");
    row_label_ = label.index;
    grid_.drawn |= drawn;
    grid_.numeric |= numeric;
    grid_.closed_rows |= bracket != bare_line || is_numbered;
    grid_.tuples |= bracket == '(' || bracket == '/' || bracket == inner_list;
    grid_.commas |= solid[0].separator == ',';

    // Beside "." or 0, an empty cell is only a stray delimiter.
    const auto is_empty_square = [](const Node& cell) {
        return cell.is_number() ? cell.value == 0 || !cell.is_whole() : contains(cell.text, ".");
    };
    const bool blanks_count = !numeric && (drawn || count_of(cells, Node::blank) > 1) &&
                              cells[0].separator != 0 && none_of(solid, is_empty_square);
    for (const Node& cell : cells) {
        const bool is_inner = &cell < &solid.back() && (&cell > &solid.front() || boards_.solves);
        if (!cell.is_blank() || blanks_count) {
            add_cell(grid_, cell, cells);
        } else if (is_inner && cell.separator != '\t' && !grid_.empty_cell) {
            grid_.empty_cell = cell.where;
        }
    }
    grid_.end_rows((solid[0].items.empty() ? solid[0] : solid[0].items[0]).where, repeat);
    if (after_drawing && are_column_labels(grid_)) grid_ = {};
}

// If the squares are `keyed`, as Q_3=5 is, the first key starts the next placement when it recurs.
Grid& Reading::collect(const Label& label, const Node& row, const Node& column, bool keyed) {
    if (!row.is_whole() || !column.is_number())
        fail_expecting("a row or a column", row.is_whole() ? column : row);
    if (grid_.size > 0) close(false);
    const auto is_its = [&](const Grid& one) { return one.label.name == label.name; };
    const auto recurs = [&](const Grid& one) { return is_its(one) && one.at(0) == row.value; };
    if ((keyed && any_of(collections_, recurs)) || collections_.size() > 64) close();
    if (none_of(collections_, is_its)) collections_.push_back({{label}, {}, keyed});
    Grid& grid = *find_if(collections_, is_its);
    grid.closed_rows = grid.tuples = true;
    gather(row, grid.numbers);
    gather(column, grid.numbers);
    grid.end_rows(row.where);
    return grid;
}

bool is_chess_square(const Node& word) {
    std::string_view name = word.text;
    if (name.size() > 2 && name[0] == 'Q' && is_letter(name[1])) name.remove_prefix(1);
    return word.is_word() && name.size() >= 2 && name.size() <= 3 && is_letter(name[0]) &&
           name[1] != '0' && consists_of(name.substr(1), decimal_digits);
}

bool is_fen(const Node& word) {
    return word.is_word() && std::ranges::count(word.text, '/') > 2 &&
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
            const std::string_view digits = rank.substr(0, rank.find_first_not_of(decimal_digits));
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
