// Boards with a 0/1 variable for each square and a sum for each line. guess_grid() proposes where
// the cells lie; here it is proved that the sums say what the board says.

#include <algorithm>
#include <array>
#include <numeric>

#include "engine/read/boards.hpp"
#include "engine/read/grid.hpp"
#include "engine/read/open_lines.hpp"

namespace qs::engine::recognition {
namespace {

// The cells, and the sums over them. Twins are one cell.
class Matrix {
public:
    explicit Matrix(const Facts& facts) {
        for (const Twins& twins : facts.twins) {
            const auto at = static_cast<Index>(&twins - facts.twins.data());
            twins_at_.insert(twins.flag.varimp(), at);
            twins_at_.insert(twins.number.varimp(), at);
        }
        for (const Tally& tally : facts.tallies) {
            if (tally.most == 1 && tally.cells.size() >= 2) add_line(tally, facts);
        }
    }

    struct Cell {
        Variable variable;
        const Twins* twins = nullptr;
    };
    std::vector<Cell> cells;
    std::vector<Line> lines;
    std::vector<const Tally*> tallies;  // For each line.

    [[nodiscard]] bool is_every_cell_once(const std::vector<Variable>& variables) const {
        std::vector<bool> seen(cells.size());
        for (const Variable& variable : variables) {
            const Index cell = cell_at_.find(variable.identity());
            if (cell == absent || seen[cell]) return false;
            seen[cell] = true;
        }
        return variables.size() == cells.size();
    }

private:
    Index cell_of(const Variable& variable, const Facts& facts) {
        const auto fresh = static_cast<Index>(cells.size());
        if (!cell_at_.insert(variable.identity(), fresh)) return cell_at_.find(variable.identity());
        cells.push_back({variable});
        if (const Index at = twins_at_.find(variable.identity()); at != absent) {
            const Twins& twins = facts.twins[at];
            if (cell_at_.insert(twins.flag.varimp(), fresh) ||
                cell_at_.insert(twins.number.varimp(), fresh)) {
                cells.back().twins = &twins;
            }
        }
        return fresh;
    }

    void add_line(const Tally& tally, const Facts& facts) {
        Line line{{}, tally.least == 1};
        for (const Variable& variable : tally.cells) line.cells.push_back(cell_of(variable, facts));
        std::sort(line.cells.begin(), line.cells.end());
        if (std::adjacent_find(line.cells.begin(), line.cells.end()) != line.cells.end()) return;
        lines.push_back(std::move(line));
        tallies.push_back(&tally);
    }

    VariableIndex cell_at_;
    VariableIndex twins_at_;
};

enum Direction : std::uint8_t { along_row, along_column, along_sum, along_difference };

// Compares the sums with the board's true lines, one direction at a time.
class LineCheck {
public:
    LineCheck(const Matrix& matrix, const std::vector<Position>& positions, Index n,
              Direction direction)
        : positions_(positions), n_(n), direction_(direction), lines_(detail::diagonal_count(n)) {
        for (Index cell = 0; cell < positions.size(); ++cell) ++lines_[line_of(cell)].cells;
        for (std::size_t i = 0; i < matrix.lines.size(); ++i) {
            read(matrix.lines[i], matrix.tallies[i]->id);
        }
    }

    // How many lines have cells.
    [[nodiscard]] Index count() const {
        return static_cast<Index>(std::count_if(lines_.begin(), lines_.end(),
                                                [](const TrueLine& l) { return l.cells > 0; }));
    }
    [[nodiscard]] bool at_most_one_each() const {
        return std::all_of(lines_.begin(), lines_.end(),
                           [](const TrueLine& l) { return l.cells <= 1 || l.limited; });
    }
    [[nodiscard]] bool one_each() const {
        return std::all_of(lines_.begin(), lines_.end(),
                           [](const TrueLine& l) { return l.cells == 0 || l.needed; });
    }
    [[nodiscard]] const std::vector<PropagatorId>& entailed() const { return entailed_; }

private:
    struct TrueLine {
        Index cells = 0;
        bool limited = false;  // One sum holds all its cells.
        bool needed = false;   // And that sum is exactly 1.
    };

    [[nodiscard]] std::size_t line_of(Index cell) const {
        const auto [row, column] = positions_[cell];
        const std::array<std::int64_t, 4> lines = {row, column, row + column,
                                                   row - column + n_ - 1};
        return static_cast<std::size_t>(lines[direction_]);
    }

    void read(const Line& line, PropagatorId id) {
        const std::size_t at = line_of(line.cells[0]);
        const auto is_on_it = [&](Index cell) { return line_of(cell) == at; };
        if (!std::all_of(line.cells.begin(), line.cells.end(), is_on_it)) return;
        const bool whole = line.cells.size() == lines_[at].cells;
        lines_[at].limited = lines_[at].limited || whole;
        lines_[at].needed = lines_[at].needed || (whole && line.needs_one);
        if (!line.needs_one || (whole && direction_ <= along_column)) entailed_.push_back(id);
    }

    const std::vector<Position>& positions_;
    std::int64_t n_;
    Direction direction_;
    std::vector<TrueLine> lines_;
    std::vector<PropagatorId> entailed_;
};

// Gives the reason why the sums are not the board, or else collects those that the board entails.
std::string check_sums(const Facts& facts, const Matrix& matrix,
                       const std::vector<Position>& positions, Index n, PropagatorSet& own) {
    std::vector<LineCheck> checks;
    for (const Direction direction : {along_row, along_column, along_sum, along_difference}) {
        const LineCheck& check = checks.emplace_back(matrix, positions, n, direction);
        if (!check.at_most_one_each()) return "its sums let two queens share a line";
        for (const PropagatorId id : check.entailed()) own.insert(id);
    }
    const Index rows = checks[along_row].count();
    bool full = checks[along_row].one_each() ||
                (checks[along_column].one_each() && checks[along_column].count() >= rows);
    for (const Tally& total : facts.tallies) {
        if (total.least < rows || !matrix.is_every_cell_once(total.cells)) continue;
        full = true;
        if (total.least == rows) own.insert(total.id);
    }
    return full ? "" : "its sums do not demand a queen in every row";
}

// A row's sum may be a channel to a variable for its column. That variable is then a helper.
void release_read_channels(const Gecode::Space& space, const Matrix& matrix, PropagatorSet& own) {
    for (const Tally* tally : matrix.tallies) {
        if (tally->index.varimp() != nullptr && is_constrained(space, tally->index, own)) {
            own.erase(tally->id);
        }
    }
}

// Whether another constraint reaches the cell. If none does, the link to its twin is the board's.
bool settle_cell(const Gecode::Space& space, const Matrix::Cell& cell, PropagatorSet& own) {
    if (cell.twins == nullptr) {
        return cell.variable.is_number() ? is_constrained(space, cell.variable.number, own)
                                         : is_constrained(space, cell.variable.flag, own);
    }
    own.insert(cell.twins->id);
    const bool reached = is_constrained(space, cell.twins->flag, own) ||
                         is_constrained(space, cell.twins->number, own);
    if (reached) own.erase(cell.twins->id);
    return reached;
}

Outcome assemble_matrix(const Gecode::Space& space, const Matrix& matrix,
                        const std::vector<Position>& positions, Index n, PropagatorSet& own) {
    const auto square = [&](Index cell) {
        return positions[cell].row * n + positions[cell].column;
    };
    std::vector<Index> order(positions.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](Index a, Index b) { return square(a) < square(b); });
    const auto coincide = [&](Index a, Index b) { return square(a) == square(b); };
    if (std::adjacent_find(order.begin(), order.end(), coincide) != order.end()) {
        return Unrecognised{"two of its variables stand for one square"};
    }

    release_read_channels(space, matrix, own);
    RecognisedBoard board;
    Outline outline{n};
    for (const Index cell : order) {
        const auto row = static_cast<Index>(positions[cell].row);
        if (outline.rows.empty() || outline.rows.back() != row) {
            outline.rows.push_back(row);
            board.cells.emplace_back();
            ++board.size;
        }
        const Variable& variable = matrix.cells[cell].variable;
        board.cells.back().push_back(
            {static_cast<Index>(positions[cell].column), variable.flag, variable.number});
        std::vector<Index>& constrained = board.constrained_slots;
        if (settle_cell(space, matrix.cells[cell], own) &&
            (constrained.empty() || constrained.back() != board.size - 1)) {
            constrained.push_back(board.size - 1);
        }
    }

    OpenLines lines = open_lines(std::move(outline), [&](Index slot, Ranges& ranges) {
        ranges.clear();
        for (const RecognisedBoard::Cell& cell : board.cells[slot]) {
            if (ranges.empty() || ranges.back().last + 1 != cell.column) {
                ranges.push_back({cell.column, cell.column});
            }
            ranges.back().last = cell.column;
        }
    });
    if (!lines.fault.empty()) return Unrecognised{lines.fault};
    board.open = std::move(lines.board);
    board.form = "a 0/1 matrix with sums";
    board.board_propagators = own.ascending();
    board.implied = true;
    return board;
}

}  // namespace

Outcome fit_matrix(const Gecode::Space& space, const Facts& facts) {
    const Matrix matrix(facts);
    const std::vector<Position> positions =
        guess_grid(matrix.lines, static_cast<Index>(matrix.cells.size()));
    std::int64_t last = -1;
    for (const Position position : positions)
        last = std::max({last, position.row, position.column});
    if (last < 0 || last >= largest_plausible_board(0)) return Unrecognised{};

    const auto n = static_cast<Index>(last + 1);
    PropagatorSet own;
    const std::string fault = check_sums(facts, matrix, positions, n, own);
    if (!fault.empty()) return Unrecognised{fault};
    return assemble_matrix(space, matrix, positions, n, own);
}

}  // namespace qs::engine::recognition
