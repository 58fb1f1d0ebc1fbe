// Boards drawn in marks. A board is square, so it ends after as many rows as it is wide.
#include <map>

#include "formats/readers/grid.hpp"

namespace qs::formats {
namespace {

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
    const bool in_doubt =
        !stars.empty() || solves || (queens.empty() && capital && odd.size() == n);
    const auto said = boards.options.crosses;
    const bool seem_queens =
        in_doubt && (boards.verifies || (solves && (capital || !stars.empty())));
    if (queens.empty() && (said ? said == Crosses::queens : seem_queens)) {
        queens.swap(odd);
    } else if (!said && in_doubt && !boards.verifies && queens.size() < n) {
        fail_on_two(part.where, "these crosses or stars may be queens or blocked squares",
                    "--crosses queens or --crosses blocked");
    }
    std::ranges::copy(stars, std::back_inserter(crosses));
    if (!part.label.is_name() || part.label.forbids()) part.label = {};
    boards.add(part.with(queens, 0));
    part.label = {Role::blocked};
    if (!crosses.empty()) boards.add(part.with(crosses, 0));
}

// Whether a column has plain numbers, as the labels of rows do, from this cell down.
bool are_row_labels(const Grid& grid, std::uint64_t top, std::uint64_t width) {
    if (width <= 3 || top + 2 * width >= grid.size) return false;
    const Index most = std::max({grid.at(top), grid.at(top + width), grid.at(top + 2 * width)});
    return most > 1 && most < star_mark;
}

}  // namespace

void read_drawings(Boards& boards, const Grid& grid) {
    if (grid.is_one_row_of({'.', one_cell}) && grid.rules.empty()) return;  // A dotted rule.
    std::map<Index, std::vector<Square>> marks;
    Part part{grid.label};
    bool has_empty = false;
    Index n = 0;
    Index row = 0;
    const auto end_row = [&](Position where) {
        if (row == 0) part.where = where;
        if ((row = (row + 1) % n) > 0) return;
        add_drawing(boards, part, std::exchange(marks, {}), std::exchange(has_empty, false));
    };
    auto rule = grid.rules.begin();
    std::uint64_t at = 0;
    for (const Run& run : grid.runs) {
        if (row > 0) {
            fail({run.where.line, 1}, "this row has {} squares, but the one on line {} has {}",
                 run.width, part.where.line, (&run - 1)->width);
        }
        const Index front = are_row_labels(grid, at, run.width) ? 1 : 0;
        const Index back = are_row_labels(grid, at + run.width - 1, run.width) ? 1 : 0;
        part.drawn_size = n = static_cast<Index>(run.width) - front - back;
        // Rules are rows only where the board is short of some.
        const bool is_short = (grid.size - at) / run.width % n != 0;
        const auto add_rules = [&] {
            for (; rule != grid.rules.end() && rule->after <= at + grid.first; ++rule) {
                const bool blocks = rule->style.first == '#';
                const auto is_like = [&](Style style) {
                    return blocks ? style.second == rule->style.second : style == rule->style;
                };
                if (!is_short || rule->width != n || none_of(grid.styles, is_like)) continue;
                for (Index column = 0; blocks && column < n; ++column)
                    marks[cross_mark].push_back({row, column});
                end_row(grid.where);
            }
        };
        for (std::uint64_t index = 0; index < run.count; ++index, at += run.width) {
            add_rules();
            const Index step = front == 1 && row > 0 ? grid.at(at) - grid.at(at - run.width) : 1;
            if (step != 1 && step != Index{0} - 1)
                fail(grid.place(at), "this row's number does not follow from the last");
            for (Index column = 0; column < n; ++column) {
                const Index cell = grid.at(at + front + column);
                if (cell > 1 && cell < star_mark)
                    fail(grid.place(at + front + column),
                         "expected a square of the board, but found a number");
                has_empty |= cell == 0 || cell == no_queen;
                if (cell != 0 && cell != no_queen) marks[cell].push_back({row, column});
                if (cell == 1) marks[queen_mark].push_back({row, column});
            }
            end_row(index == 0 ? run.where : grid.place(at));
        }
        if (at == grid.size) add_rules();
    }
    if (row == 0) return;
    fail({part.where.line, 1},
         "this board has {} columns but ends after row {}; if its lines are lists of columns, say "
         "so with --form list",
         n, row);
}

}  // namespace qs::formats
