// Boards drawn in marks. A board is square, so it ends after as many rows as it is wide.
#include <map>

#include "formats/readers/grid.hpp"
#include "formats/strings.hpp"

namespace qs::formats {
namespace {

bool are_adjacent(Index one, Index other) { return one == other + 1 || one == other - 1; }

// What a drawing's marks mean does not depend on the command. Some programs draw their queens as
// crosses or stars, and some their empty squares.
void add_drawing(Boards& boards, Part part, std::map<Index, std::vector<Square>> marks,
                 bool has_empty) {
    const Index n = part.drawn_size.value_or(0);
    std::vector<Square>& queens = marks[queen_mark];
    std::vector<Square>& crosses = marks[cross_mark];
    std::vector<Square>& stars = marks[star_mark];
    const bool capital = !marks[capital_cross_mark].empty();
    std::ranges::copy(marks[capital_cross_mark], std::back_inserter(crosses));
    if (!has_empty && queens.size() + std::min(stars.size(), crosses.size()) > 0)
        (stars.size() > crosses.size() ? stars : crosses).clear();
    std::vector<Square>& odd = stars.empty() ? crosses : stars;
    if (part.label.forbids() && marks[1].size() == queens.size())
        return boards.add(part.with(queens.empty() ? odd : queens, 0));
    const bool solves =
        queens.empty() && odd.size() == n && part.with(odd, 0).is_solution(ignore_pulse);
    const bool verifies = boards.purpose == Purpose::verify;
    const bool in_doubt =
        !stars.empty() || solves || (queens.empty() && capital && odd.size() == n);
    const auto said = boards.options.crosses;
    const bool seem_queens = in_doubt && (verifies || (solves && (capital || !stars.empty())));
    if (queens.empty() && (said ? said == Crosses::queens : seem_queens)) {
        queens.swap(odd);
    } else if (!said && in_doubt && !verifies && queens.size() < n) {
        boards.fail_on_two(part.where, "these crosses or stars may be queens or blocked squares",
                           "--crosses queens or --crosses blocked");
    }
    std::ranges::copy(stars, std::back_inserter(crosses));
    if (!part.label.is_name() || part.label.forbids()) part.label = {};
    boards.add(part.with(queens, 0));
    part.label = {Role::blocked};
    if (!crosses.empty()) boards.add(part.with(crosses, 0));
}

}  // namespace

void read_drawings(Boards& boards, const Grid& grid, const Part& cells) {
    const std::uint64_t full = grid.runs[0].width;
    if (grid.ended == full && grid.styles == style_of('.', one_cell) && grid.rules.empty())
        return;  // A dotted rule.
    // A column of plain numbers at either side labels the rows.
    const auto is_labels = [&](std::uint64_t column) {
        bool counts = full > 3 && cells.size >= 3 * full;
        for (std::uint64_t at = column; counts && at < 3 * full; at += full)
            counts = cells[at] < star_mark;
        return counts &&
               std::max({cells[column], cells[column + full], cells[column + 2 * full]}) > 1;
    };
    const std::uint64_t front = is_labels(0) ? 1 : 0;
    const auto n = static_cast<Index>(full - front - (is_labels(full - 1) ? 1 : 0));
    // Rules are rows only where the board is short of some.
    const bool is_short = cells.size / full % n != 0;
    auto rule = grid.rules.begin();
    std::map<Index, std::vector<Square>> marks;
    Part part{.label = cells.label, .drawn_size = n};
    bool has_empty = false;
    Index row = 0;
    std::uint64_t at = 0;
    const auto end_row = [&](Position where) {
        if (row == 0) part.where = where;
        if (++row < n) return;
        add_drawing(boards, part, std::exchange(marks, {}), std::exchange(has_empty, false));
        row = 0;
    };
    const auto add_rules = [&] {
        for (; rule != grid.rules.end() && rule->after <= at + cells.first; ++rule) {
            if (!is_short || rule->width != n ||
                !contains(grid.styles, rule->style.substr(rule->style[0] == '#' ? 1 : 0)))
                continue;
            for (Index column = 0; rule->style[0] == '#' && column < n; ++column)
                marks[cross_mark].push_back({row, column});
            end_row(cells.where);
        }
    };
    for (const Run& run : grid.runs) {
        if (run.width != full) {
            if (row > 0)
                boards.text.fail({run.where.line, 1},
                                 "this row has {} squares, but the one on line {} has {}",
                                 run.width, part.where.line, full);
            Grid rest = grid;  // The next board has another size.
            rest.runs.erase(rest.runs.begin(), rest.runs.begin() + (&run - grid.runs.data()));
            if (rest.runs.size() > 256) boards.text.fail(run.where, "these rows differ too often");
            return read_drawings(boards, rest, cells.slice(at, cells.size - at));
        }
        for (std::uint64_t index = 0; index < run.count; ++index, at += full) {
            add_rules();
            if (front == 1 && row > 0 && !are_adjacent(cells[at], cells[at - full]))
                boards.text.fail(cells.place(at),
                                 "this row's number does not follow from the last");
            for (Index column = 0; column < n; ++column) {
                const Index cell = cells[at + front + column];
                if (cell > 1 && cell < star_mark)
                    boards.text.fail(cells.place(at + front + column),
                                     "expected a square of the board, but found a number");
                has_empty |= cell == 0 || cell == no_queen;
                if (cell != 0 && cell != no_queen) marks[cell].push_back({row, column});
                if (cell == 1) marks[queen_mark].push_back({row, column});
            }
            end_row(index == 0 ? run.where : cells.place(at));
        }
    }
    add_rules();
    if (row == 0) return;
    boards.text.fail({part.where.line, 1},
                     "this board has {} columns but ends after row {}; if its lines "
                     "are lists of columns, say so with --form list",
                     n, row);
}

}  // namespace qs::formats
