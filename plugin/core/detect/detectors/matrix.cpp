// A 0/1 variable for each square and a sum or some clauses for each line. guess_grid() proposes
// where the cells lie; here it is proved that the sums say what the board says.

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

#include "core/detect/dependents.hpp"
#include "core/detect/grid.hpp"
#include "core/detect/outline.hpp"
#include "core/detect/pairs.hpp"
#include "core/detect/split.hpp"

namespace qs::detail::detect {
namespace {

// How many of some 0/1 variables are 1.
struct CellCount {
    ConstraintId id = 0;
    Variables cells;
    Span ones;
};

// In posting order.
std::vector<CellCount> cell_counts(const Model& model) {
    std::vector<CellCount> counts;
    for (const Linear& sum : model.all<Linear>()) {
        if (sum.relation == Relation::unequal || sum.variables.size() < 2) continue;
        const int sign = sum.factors[0];
        if (sum.factors.step() != 0 || std::abs(sign) != 1) continue;
        if (!model.all_have_domain(sum.variables, {0, 1})) continue;
        Span ones{0, sum.variables.size()};
        if (sum.relation == Relation::equal || sign > 0) ones.high = sign * sum.constant;
        if (sum.relation == Relation::equal || sign < 0) ones.low = sign * sum.constant;
        counts.push_back({sum.id, sum.variables, ones});
    }
    for (const Indicators& row : model.all<Indicators>()) {
        counts.push_back({row.id, row.cells(), {1, 1}});
    }
    std::ranges::stable_sort(counts, {}, &CellCount::id);
    return counts;
}

// The cells, and the sums over them. A Boolean and an integer with the same value are one cell.
class CellMatrix {
public:
    CellMatrix(const Model& model, std::vector<CellCount> all_counts)
        : counts(std::move(all_counts)), cell_of_(model.variable_count(), no_index) {
        std::vector<const Linear*> twin_link(model.variable_count());
        for (const Binary& link : links_of(model)) {
            if (link.sign == 1 && link.constant == 0 &&
                model.is_boolean(link.x) != model.is_boolean(link.y)) {
                twin_link[link.x] = twin_link[link.y] = link.source;
            }
        }
        for (const CellCount& count : counts) {
            if (count.ones.high != 1) continue;
            for (const Variable x : count.cells) add_cell(x, twin_link[x]);
        }
        for (const CellCount& count : counts) {
            Line line{count.id, {}, count.ones.low == 1, count.ones.high == 1};
            if (!line.needs_one && !line.allows_one_only) continue;
            for (const Variable x : count.cells) line.cells.push_back(cell_of_[x]);
            std::ranges::sort(line.cells);
            if (line.cells.size() >= 2 && line.cells.back() != no_index &&
                std::ranges::adjacent_find(line.cells) == line.cells.end()) {
                lines.push_back(std::move(line));
            }
        }
        partners = partners_of(lines, static_cast<Index>(cells.size()));
    }

    [[nodiscard]] bool is_every_cell_once(const Variables& variables) const {
        if (variables.size() != cells.size()) return false;
        std::vector<bool> seen(cells.size());
        for (const Variable x : variables) {
            if (cell_of_[x] == no_index || seen[cell_of_[x]]) return false;
            seen[cell_of_[x]] = true;
        }
        return true;
    }

    std::vector<CellCount> counts;
    std::vector<Variable> cells;
    std::vector<Line> lines;
    Partners partners;
    std::vector<const Linear*> twins;  // The links within cells.

private:
    void add_cell(Variable x, const Linear* twin_link) {
        if (cell_of_[x] != no_index) return;
        cell_of_[x] = static_cast<Index>(cells.size());
        cells.push_back(x);
        if (twin_link == nullptr) return;
        for (const Variable twin : twin_link->variables) {
            if (cell_of_[twin] != no_index) continue;
            cell_of_[twin] = cell_of_[x];
            twins.push_back(twin_link);
        }
    }

    std::vector<Index> cell_of_;  // For each variable.
};

enum Direction : std::uint8_t { along_row, along_column, along_sum, along_difference };

// What the sums say about the board's lines of one direction, as far as those have cells.
struct DirectionCheck {
    Index lines = 0;
    bool at_most_one_each = true;
    bool one_each = true;
};

// Also marks the sums along that direction that the board entails.
DirectionCheck check_direction(const CellMatrix& matrix, const std::vector<Position>& positions,
                               Index n, Direction direction, std::vector<bool>& entailed) {
    const auto line_of = [&](Index cell) {
        const auto [row, column] = positions[cell];
        return std::array{row, column, row + column, row - column + n - 1}[direction];
    };
    struct BoardLine {
        Index cells = 0;
        std::uint64_t pairs = 0;  // That are kept apart on their own, in either order.
        bool limited = false;     // One sum over all its cells is at most 1,
        bool needed = false;      // or at least 1.
    };
    std::vector<BoardLine> board_lines(diagonal_count(n));
    for (Index cell = 0; cell < positions.size(); ++cell) {
        BoardLine& line = board_lines[line_of(cell)];
        ++line.cells;
        line.pairs += std::ranges::count(matrix.partners[cell], line_of(cell), line_of);
    }
    for (const Line& sum : matrix.lines) {
        const std::int64_t at = line_of(sum.cells[0]);
        if (!std::ranges::all_of(sum.cells, [&](Index cell) { return line_of(cell) == at; }))
            continue;
        BoardLine& line = board_lines[at];
        const bool whole = sum.cells.size() == line.cells;
        line.limited = line.limited || (whole && sum.allows_one_only);
        line.needed = line.needed || (whole && sum.needs_one);
        if (!sum.needs_one || (whole && direction <= along_column)) entailed[sum.id] = true;
    }
    DirectionCheck check;
    for (const BoardLine& line : board_lines) {
        if (line.cells == 0) continue;
        ++check.lines;
        check.at_most_one_each =
            check.at_most_one_each &&
            (line.limited || line.pairs == std::uint64_t{line.cells} * (line.cells - 1));
        check.one_each = check.one_each && line.needed;
    }
    return check;
}

// Gives the reason why the sums are not the board, or else marks those that the board entails.
std::optional<NoBoard> check_sums(const CellMatrix& matrix, const std::vector<Position>& positions,
                                  Index n, std::vector<bool>& entailed) {
    std::array<DirectionCheck, 4> checks;
    for (const Direction direction : {along_row, along_column, along_sum, along_difference}) {
        checks[direction] = check_direction(matrix, positions, n, direction, entailed);
        if (!checks[direction].at_most_one_each)
            return NoBoard{"its sums let two queens share a line"};
    }
    const Index rows = checks[along_row].lines;
    bool full = checks[along_row].one_each ||
                (checks[along_column].one_each && checks[along_column].lines >= rows);
    for (const CellCount& total : matrix.counts) {
        if (total.ones.low < rows || !matrix.is_every_cell_once(total.cells)) continue;
        full = true;
        if (total.ones.low == rows) entailed[total.id] = true;
    }
    if (full) return std::nullopt;
    return NoBoard{"its sums do not demand a queen in every row"};
}

ConstraintSplit split_sums(const Model& model, const CellMatrix& matrix, std::vector<bool> owned) {
    for (const Linear* link : matrix.twins) owned[link->id] = true;
    ConstraintSplit split(model, std::move(owned));
    // A row's sum may be a channel to a variable for its column. That variable is then a helper.
    for (const Indicators& row : model.all<Indicators>()) {
        if (split.reached(row.index())) split.release(row);
    }
    for (const Linear* link : matrix.twins) {
        if (split.reached(link->variables[0]) || split.reached(link->variables[1])) {
            split.release(*link);
        }
    }
    return split;
}

Detection board_of_cells(const CellMatrix& matrix, const std::vector<Position>& positions,
                         Index n) {
    const auto square = [&](Index cell) {
        return positions[cell].row * n + positions[cell].column;
    };
    std::vector<Index> order(positions.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, square);
    if (std::ranges::adjacent_find(order, {}, square) != order.end()) {
        return NoBoard{"two of its variables stand for one square"};
    }

    DetectedBoard board{.form = "a 0/1 matrix with sums", .implied = true};
    Outline outline{n};
    std::vector<Ranges> columns;
    for (const Index cell : order) {
        const auto row = static_cast<Index>(positions[cell].row);
        const auto column = static_cast<Index>(positions[cell].column);
        if (outline.rows.empty() || outline.rows.back() != row) {
            outline.rows.push_back(row);
            board.matrix.emplace_back();
            columns.emplace_back();
        }
        board.matrix.back().push_back({column, matrix.cells[cell]});
        Ranges& ranges = columns.back();
        if (ranges.empty() || ranges.back().last + 1 != column) ranges.push_back({column, column});
        ranges.back().last = column;
    }
    return with_squares(std::move(board), std::move(outline),
                        [&](Index slot, Ranges& ranges) { ranges = columns[slot]; });
}

}  // namespace

Detection detect_matrix(const Model& model, const Variables& named) {
    if (!named.empty()) return NoBoard{};
    std::vector<CellCount> counts = cell_counts(model);
    if (counts.empty()) return NoBoard{};
    const CellMatrix matrix(model, std::move(counts));
    const std::vector<Position> positions = guess_grid(
        with_pairs_joined(matrix.lines, matrix.partners), static_cast<Index>(matrix.cells.size()));
    std::int64_t last = -1;
    for (const auto [row, column] : positions) last = std::max({last, row, column});
    if (last < 0 || last >= largest_plausible_board(0)) return NoBoard{};

    const auto n = static_cast<Index>(last + 1);
    std::vector<bool> entailed(model.constraint_count());
    if (const auto fault = check_sums(matrix, positions, n, entailed)) return *fault;
    Detection found = board_of_cells(matrix, positions, n);
    if (auto* board = std::get_if<DetectedBoard>(&found)) {
        split_sums(model, matrix, std::move(entailed)).write_to(*board);
    }
    return found;
}

}  // namespace qs::detail::detect
