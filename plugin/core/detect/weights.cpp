// Finds the widest sum of terms that each depend on one queen, and tabulates it by square.

#include <algorithm>

#include "core/base/tuning.hpp"
#include "core/detect/board.hpp"
#include "core/detect/dependents.hpp"

namespace qs::detail::detect {
namespace {

// The variables whose value follows from where one queen stands.
class SquareFunctions {
public:
    SquareFunctions(const Model& model, const DetectedBoard& board)
        : model_(model), board_(board), dependents_(model) {
        for (Index slot = 0; slot < board.size; ++slot) {
            if (board.matrix.empty()) {
                add_root(board.variables[slot], {slot, no_index});
                continue;
            }
            for (const auto& cell : board.matrix[slot])
                add_root(cell.variable, {slot, cell.column});
        }
        dependents_.spread();
        for (const Indicators& row : model.all<Indicators>()) add_cells(row);
        dependents_.spread();
        dependents_.follow_definitions(Definition::Function::element);
    }

    // no_index if the variable depends on no single queen.
    [[nodiscard]] Index slot_of(Variable x) const {
        const Dependents::Entry* entry = dependents_.find(x);
        return entry == nullptr ? no_index : squares_[entry->root].row;
    }

    // Adds factor times the variable's value to the weight of each column.
    void add(Variable x, std::int64_t factor, std::vector<std::int64_t>& weights) const {
        const Dependents::Entry& entry = *dependents_.find(x);
        const auto [slot, cell] = squares_[entry.root];
        if (cell != no_index) {
            weights[cell] += factor * (value_of(entry, 1) - value_of(entry, 0));
            return;
        }
        for (Index column = 0; column < weights.size(); ++column) {
            weights[column] += factor * value_of(entry, column + board_.offset(slot));
        }
    }

private:
    void add_root(Variable x, Square square) {
        squares_.resize(dependents_.size());
        if (dependents_.add_root(x)) squares_.push_back(square);
    }

    void add_cells(const Indicators& row) {
        const Dependents::Entry* found = dependents_.find(row.index());
        if (found == nullptr || squares_[found->root].column != no_index) return;
        const Dependents::Entry index = *found;
        const Index slot = squares_[index.root].row;
        const Variables cells = row.cells();
        Index next = 0;
        for (const Interval values : model_.domain(row.index())) {
            for (int value = values.min; value <= values.max && next < cells.size(); ++value) {
                const std::int64_t column = index.base_value(value) - board_.offset(slot);
                const Variable cell = cells[next++];
                if (column >= 0 && column < board_.n())
                    add_root(cell, {slot, static_cast<Index>(column)});
            }
        }
    }

    // Squares outside the domains can have any value. Clamping keeps an index within its table, and
    // a product in range.
    [[nodiscard]] std::int64_t value_of(const Dependents::Entry& entry, std::int64_t root) const {
        const std::int64_t base =
            entry.is_alias() ? root
                             : entry.definition->table[value_of(dependents_[entry.argument], root)];
        return std::clamp(entry.sign * base + entry.offset, model_.min(entry.variable),
                          model_.max(entry.variable));
    }

    const Model& model_;
    const DetectedBoard& board_;
    Dependents dependents_;
    // For each root's entry its slot, and its column if it is a cell.
    std::vector<Square> squares_;
};

struct WeightedSum {
    const Linear* equation = nullptr;
    Index total = no_index;  // The widest of the terms that depend on no single queen.
    Index parts = 0;         // How many do.
};

WeightedSum sum_in(const Linear& equation, const Model& model, const SquareFunctions& functions) {
    const auto width = [&](Index term) {
        return model.max(equation.variables[term]) - model.min(equation.variables[term]);
    };
    WeightedSum sum{&equation};
    for (Index term = 0; term < equation.variables.size(); ++term) {
        if (functions.slot_of(equation.variables[term]) != no_index) {
            ++sum.parts;
        } else if (sum.total == no_index || width(term) > width(sum.total)) {
            sum.total = term;
        }
    }
    return sum;
}

}  // namespace

SquareWeights detect_weights(const Model& model, const DetectedBoard& board) {
    const SquareFunctions functions(model, board);
    WeightedSum widest;
    for (const Linear& linear : model.all<Linear>()) {
        // The helper of abs(q[i] - q[j]) is such a sum too, but the board's own.
        if (linear.relation != Relation::equal || board.owns[linear.id]) continue;
        const WeightedSum sum = sum_in(linear, model, functions);
        if (sum.total != no_index && sum.parts > widest.parts) widest = sum;
    }
    const std::uint64_t rows = std::min(widest.parts, board.size);
    if (widest.equation == nullptr || rows * board.n() > tuning::most_square_weights) return {};

    const Linear& equation = *widest.equation;
    const std::int64_t sign = equation.factors[widest.total] > 0 ? -1 : 1;
    SquareWeights weights(board.size);
    for (Index term = 0; term < equation.variables.size(); ++term) {
        const Index slot = functions.slot_of(equation.variables[term]);
        if (slot == no_index) continue;
        weights[slot].resize(board.n());
        functions.add(equation.variables[term], sign * equation.factors[term], weights[slot]);
    }
    return weights;
}

}  // namespace qs::detail::detect
