// Rows and columns are two families of long, disjoint lines. The other lines are taken for
// diagonals. One of them, between two neighbouring rows, fixes the scale, and from there each
// placed diagonal places the rows and columns that it crosses.

#include "core/detect/grid.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

#include "core/base/tuning.hpp"

namespace qs::detail::detect {
namespace {

// Disjoint lines that hold every cell; a cell that none holds is a member on its own.
struct Partition {
    std::vector<Index> member_of;  // For each cell.
    std::vector<Index> lines;      // For each member.

    [[nodiscard]] Index size() const { return static_cast<Index>(lines.size()); }
};

Partition partition_from(const std::vector<Line>& lines, const std::vector<Index>& order,
                         Index start, Index cells) {
    Partition partition{std::vector<Index>(cells, no_index), {}};
    const auto take = [&](Index line) {
        const std::vector<Index>& held = lines[line].cells;
        const auto is_free = [&](Index cell) { return partition.member_of[cell] == no_index; };
        if (!std::all_of(held.begin(), held.end(), is_free)) return;
        for (const Index cell : held) partition.member_of[cell] = partition.size();
        partition.lines.push_back(line);
    };
    take(start);
    for (const Index line : order) take(line);
    for (Index& member : partition.member_of) {
        if (member != no_index) continue;
        member = partition.size();
        partition.lines.push_back(no_index);
    }
    return partition;
}

// Takes the partition with the fewest members out of `order`.
Partition take_partition(const std::vector<Line>& lines, std::vector<Index>& order, Index cells) {
    Partition best = partition_from(lines, order, order[0], cells);
    for (std::size_t i = 1; i < std::min(order.size(), tuning::most_starts_on_a_grid); ++i) {
        Partition other = partition_from(lines, order, order[i], cells);
        if (other.size() < best.size()) best = std::move(other);
    }
    // A line that repeats a member, or a part of one, goes too.
    std::erase_if(order, [&](Index line) {
        const std::vector<Index>& held = lines[line].cells;
        return std::all_of(held.begin(), held.end(), [&](Index cell) {
            return best.member_of[cell] == best.member_of[held[0]];
        });
    });
    return best;
}

using Coordinates = std::vector<std::optional<std::int64_t>>;

class GridSurvey {
public:
    GridSurvey(const std::vector<Line>& lines, const std::vector<Index>& diagonals,
               const Partition& rows, const Partition& columns)
        : lines_(lines), diagonals_(diagonals), rows_(rows), columns_(columns) {}

    // Supposes that two cells of that diagonal are neighbours. True if all else then finds a place.
    bool run(Index diagonal, Index cell, Index neighbour) {
        row_at_.assign(rows_.size(), std::nullopt);
        column_at_.assign(columns_.size(), std::nullopt);
        slopes_.assign(lines_.size(), 0);
        crossing_slope_.assign(rows_.member_of.size(), 0);
        row_of(cell) = column_of(cell) = 0;
        row_of(neighbour) = column_of(neighbour) = 1;
        place(diagonal, -1, 0);
        for (bool progress = true; std::exchange(progress, false);) {
            for (const Index other : diagonals_) progress |= try_to_place(other);
        }
        const auto is_known = [](const auto& at) { return at.has_value(); };
        return std::ranges::all_of(row_at_, is_known) && std::ranges::all_of(column_at_, is_known);
    }

    [[nodiscard]] std::vector<Position> positions() const {
        const std::vector<std::int64_t> row = from_zero(row_at_, rows_);
        const std::vector<std::int64_t> column = from_zero(column_at_, columns_);
        std::vector<Position> positions(rows_.member_of.size());
        for (Index cell = 0; cell < positions.size(); ++cell) {
            positions[cell] = {row[rows_.member_of[cell]], column[columns_.member_of[cell]]};
        }
        return positions;
    }

private:
    std::optional<std::int64_t>& row_of(Index cell) { return row_at_[rows_.member_of[cell]]; }
    std::optional<std::int64_t>& column_of(Index cell) {
        return column_at_[columns_.member_of[cell]];
    }

    // Along the diagonal, column + slope * row = constant. Whether that told anything new.
    bool place(Index diagonal, int slope, std::int64_t constant) {
        bool progress = slopes_[diagonal] == 0;
        slopes_[diagonal] = slope;
        for (const Index cell : lines_[diagonal].cells) {
            if (crossing_slope_[cell] == 0) crossing_slope_[cell] = -slope;
            std::optional<std::int64_t>& row = row_of(cell);
            std::optional<std::int64_t>& column = column_of(cell);
            if (row && !column) {
                column = constant - slope * *row;
                progress = true;
            } else if (column && !row) {
                row = slope * (constant - *column);
                progress = true;
            }
        }
        return progress;
    }

    // Two placed cells show a diagonal's slope. So does one, if its other diagonal is placed.
    bool try_to_place(Index diagonal) {
        std::optional<Position> first;
        int slope = 0;
        for (const Index cell : lines_[diagonal].cells) {
            const std::optional<std::int64_t>& row = row_of(cell);
            const std::optional<std::int64_t>& column = column_of(cell);
            if (!row || !column) continue;
            if (first) {
                slope = *column - first->column == *row - first->row ? -1 : 1;
                if (*column + slope * *row != first->column + slope * first->row) return false;
                break;
            }
            first = {*row, *column};
            slope = slopes_[diagonal] != 0 ? slopes_[diagonal] : crossing_slope_[cell];
        }
        return first && slope != 0 && place(diagonal, slope, first->column + slope * first->row);
    }

    // Shifted to begin at 0, and mirrored if need be to ascend in posting order.
    static std::vector<std::int64_t> from_zero(const Coordinates& at, const Partition& partition) {
        std::vector<std::int64_t> values;
        for (const std::optional<std::int64_t>& value : at) values.push_back(value.value_or(0));
        const auto [least, most] = std::minmax_element(values.begin(), values.end());
        const bool mirrored =
            partition.lines[least - values.begin()] > partition.lines[most - values.begin()];
        const std::int64_t origin = mirrored ? *most : *least;
        for (std::int64_t& value : values) value = mirrored ? origin - value : value - origin;
        return values;
    }

    const std::vector<Line>& lines_;
    const std::vector<Index>& diagonals_;
    const Partition& rows_;
    const Partition& columns_;
    Coordinates row_at_;
    Coordinates column_at_;
    std::vector<int> slopes_;          // For each line; 0 until it is placed.
    std::vector<int> crossing_slope_;  // For each cell, the slope of its other diagonal, or 0.
};

struct Opening {
    std::size_t shared = 0;  // How many diagonals join the two rows: the more, the nearer they are.
    Index diagonal = 0;
    Index cell = 0;
    Index neighbour = 0;
};

// Likely pairs of neighbours between the given row and others.
std::vector<Opening> openings_from(Index row, const std::vector<Line>& lines,
                                   const std::vector<Index>& diagonals, const Partition& rows) {
    std::vector<Opening> starts(rows.size());
    for (const Index diagonal : diagonals) {
        const std::vector<Index>& held = lines[diagonal].cells;
        const auto own = std::find_if(held.begin(), held.end(),
                                      [&](Index cell) { return rows.member_of[cell] == row; });
        if (own == held.end()) continue;
        for (const Index cell : held) {
            if (rows.member_of[cell] == row) continue;
            Opening& start = starts[rows.member_of[cell]];
            if (start.shared++ == 0) start = {1, diagonal, *own, cell};
        }
    }
    std::erase_if(starts, [](const Opening& start) { return start.shared == 0; });
    std::ranges::stable_sort(starts, std::greater(), &Opening::shared);
    starts.resize(std::min(starts.size(), tuning::most_starts_on_a_grid));
    return starts;
}

}  // namespace

std::vector<Position> guess_grid(const std::vector<Line>& lines, Index cells) {
    std::vector<Index> order(lines.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(), [&](Index a, Index b) {
        if (lines[a].needs_one != lines[b].needs_one) return lines[a].needs_one;
        return lines[a].cells.size() > lines[b].cells.size();
    });
    if (order.empty()) return {};
    const Partition rows = take_partition(lines, order, cells);
    if (order.empty()) return {};
    const Partition columns = take_partition(lines, order, cells);

    GridSurvey survey(lines, order, rows, columns);
    for (Index row = 0; row < std::min<std::size_t>(rows.size(), tuning::most_starts_on_a_grid);
         ++row) {
        for (const Opening& start : openings_from(row, lines, order, rows)) {
            if (survey.run(start.diagonal, start.cell, start.neighbour)) return survey.positions();
        }
    }
    return {};
}

}  // namespace qs::detail::detect
