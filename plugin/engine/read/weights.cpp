// Finds the widest sum of terms that each depend on one queen, and tabulates it by square.

#include <algorithm>

#include "engine/read/owners.hpp"
#include "engine/read/recognition.hpp"

namespace qs::engine {
namespace recognition {
namespace {

// Half a gigabyte. A hint is not worth more.
constexpr std::uint64_t most_weights = std::uint64_t{1} << 26U;

Index columns_of(const RecognisedBoard& board) { return board.open ? board.open->n : board.size; }

// The variables whose value follows from where one queen stands.
class SquareFunctions {
public:
    SquareFunctions(const Facts& facts, const RecognisedBoard& board)
        : board_(board), owners_(board.queens.size()) {
        for (const IntView queen : board.queens) owners_.add_root(queen);
        owners_.spread(facts.links);
        first_lookup_ = owners_.size();
        for (const Element& element : facts.elements) {
            const Owners::Entry* index = owners_.find(element.index);
            if (index == nullptr || index->root >= board.queens.size()) continue;
            const Lookup lookup{*index, element.table};
            if (owners_.add_root(element.result)) lookups_.push_back(lookup);
        }
        owners_.spread(facts.links);
        number_cells(facts);
    }

    // Absent if the variable depends on no single queen.
    [[nodiscard]] Index slot_of(const Variable& variable) const {
        if (const Index cell = cells_.find(variable.identity()); cell != absent) {
            return squares_[cell].row;
        }
        const Owners::Entry* entry = variable.is_number() ? owners_.find(variable.number) : nullptr;
        if (entry == nullptr) return absent;
        return entry->root < first_lookup_ ? entry->root : lookup_of(*entry).index.root;
    }

    // Adds factor times the variable's value to the weight of each column.
    void add(const Variable& variable, std::int64_t factor, std::vector<std::int64_t>& row) const {
        if (const Index cell = cells_.find(variable.identity()); cell != absent) {
            row[squares_[cell].column] += factor;
            return;
        }
        const Owners::Entry& entry = *owners_.find(variable.number);
        const int offset = offset_of(slot_of(variable));
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::int64_t value = value_of(entry, static_cast<std::int64_t>(column) + offset);
            // Squares outside the domains can have any value; clamping keeps the product in range.
            row[column] += factor * std::clamp<std::int64_t>(value, entry.variable.min(),
                                                             entry.variable.max());
        }
    }

private:
    struct Lookup {
        Owners::Entry index;
        const Gecode::IntSharedArray* table;
    };

    [[nodiscard]] const Lookup& lookup_of(const Owners::Entry& entry) const {
        return lookups_[entry.root - first_lookup_];
    }

    [[nodiscard]] std::int64_t value_of(const Owners::Entry& entry, std::int64_t queen) const {
        if (entry.root < first_lookup_) return entry.sign * queen + entry.offset;
        const Lookup& lookup = lookup_of(entry);
        const std::int64_t index = std::clamp<std::int64_t>(
            lookup.index.sign * queen + lookup.index.offset, 0, lookup.table->size() - 1);
        return entry.sign * std::int64_t{(*lookup.table)[static_cast<int>(index)]} + entry.offset;
    }

    [[nodiscard]] int offset_of(Index slot) const {
        return board_.offsets[board_.offsets.size() == 1 ? 0 : slot];
    }

    void add_cell(const Variable& cell, Index slot, Index column) {
        cells_.insert(cell.identity(), static_cast<Index>(squares_.size()));
        squares_.push_back({slot, column});
    }

    // The open cells of a channel match its variable's values one to one.
    void add_channelled_cells(const Tally& tally) {
        if (tally.index.varimp() == nullptr || tally.cells.size() != tally.index.size()) return;
        const Owners::Entry* entry = owners_.find(tally.index);
        if (entry == nullptr || entry->root >= first_lookup_) return;
        Gecode::Int::ViewValues<IntView> value(tally.index);
        for (const Variable& cell : tally.cells) {
            const std::int64_t column = entry->root_value(value.val()) - offset_of(entry->root);
            if (column >= 0 && column < columns_of(board_)) {
                add_cell(cell, entry->root, static_cast<Index>(column));
            }
            ++value;
        }
    }

    void number_cells(const Facts& facts) {
        for (Index slot = 0; slot < board_.cells.size(); ++slot) {
            for (const RecognisedBoard::Cell& cell : board_.cells[slot]) {
                add_cell({cell.number, cell.view}, slot, cell.column);
            }
        }
        for (const Tally& tally : facts.tallies) add_channelled_cells(tally);
        for (const Twins& twins : facts.twins) {
            const Index cell =
                std::min(cells_.find(twins.flag.varimp()), cells_.find(twins.number.varimp()));
            if (cell == absent) continue;
            cells_.insert(twins.flag.varimp(), cell);
            cells_.insert(twins.number.varimp(), cell);
        }
    }

    const RecognisedBoard& board_;
    Owners owners_;  // The queens, then the results of the lookups.
    Index first_lookup_ = 0;
    std::vector<Lookup> lookups_;
    VariableIndex cells_;
    std::vector<Square> squares_;  // For each cell, its slot and column.
};

struct Sum {
    const Equation* equation = nullptr;
    const Term* total = nullptr;  // The widest of the terms that depend on no single queen.
    std::size_t parts = 0;        // How many do.
};

Sum sum_in(const Equation& equation, const SquareFunctions& functions) {
    Sum sum{&equation};
    for (const Term& term : equation.terms) {
        if (functions.slot_of(term.variable) != absent) {
            ++sum.parts;
        } else if (sum.total == nullptr || term.variable.width() > sum.total->variable.width()) {
            sum.total = &term;
        }
    }
    return sum;
}

// The helper of abs(q[i] - q[j]) is such a sum too, but the board's own.
Sum widest_sum(const Facts& facts, const RecognisedBoard& board, const SquareFunctions& functions) {
    const auto& own = board.board_propagators;
    Sum widest;
    for (const Equation& equation : facts.equations) {
        if (std::binary_search(own.begin(), own.end(), equation.id)) continue;
        const Sum sum = sum_in(equation, functions);
        if (sum.total != nullptr && sum.parts > widest.parts) widest = sum;
    }
    return widest;
}

}  // namespace
}  // namespace recognition

SquareWeights recognise_weights(Gecode::Space& space, const RecognisedBoard& board) {
    using namespace recognition;
    const Facts facts = read_facts(space);
    if (facts.equations.empty()) return {};
    const SquareFunctions functions(facts, board);
    const Sum sum = widest_sum(facts, board, functions);
    const Index columns = columns_of(board);
    const std::uint64_t rows = std::min<std::uint64_t>(sum.parts, board.size);
    if (sum.total == nullptr || rows * columns > most_weights) return {};

    SquareWeights weights(board.size);
    const int sign = sum.total->factor > 0 ? -1 : 1;
    for (const Term& term : sum.equation->terms) {
        const Index slot = functions.slot_of(term.variable);
        if (slot == absent) continue;
        weights[slot].resize(columns);
        functions.add(term.variable, sign * term.factor, weights[slot]);
    }
    return weights;
}

}  // namespace qs::engine
