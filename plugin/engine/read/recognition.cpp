#include "engine/read/recognition.hpp"

#include <algorithm>
#include <unordered_map>

#include "engine/read/reading.hpp"

namespace qs::engine {
namespace {

using detail::detect::DetectedBoard;

// Empty if no value is for a queen. Rows without a value get a column off the board.
Placement suggested_placement(const DetectedBoard& board, read::Numbering& numbering,
                              const std::vector<Suggestion>& suggestions) {
    std::unordered_map<detail::Variable, int> values;
    for (const auto& [variable, value] : suggestions) {
        values.emplace(std::visit([&](const auto& any) { return numbering.of(any); }, variable),
                       value);
    }
    const Index n = board.n();
    Placement placement;
    const auto place = [&](Index slot, std::int64_t column) {
        if (column < 0 || column >= n) return;
        placement.resize(n, n);
        Index& row = placement[board.open ? board.open->rows[slot] : slot];
        if (row == n) row = static_cast<Index>(column);
    };
    for (Index slot = 0; slot < board.variables.size(); ++slot) {
        const auto value = values.find(board.variables[slot]);
        if (value != values.end()) place(slot, value->second - board.offset(slot));
    }
    for (Index slot = 0; slot < board.matrix.size(); ++slot) {
        for (const auto [column, cell] : board.matrix[slot]) {
            const auto value = values.find(cell);
            if (value != values.end() && value->second == 1) place(slot, column);
        }
    }
    return placement;
}

std::vector<unsigned int> further_branchers(const Gecode::Space& space, const detail::Model& model,
                                            const DetectedBoard& board) {
    std::vector<unsigned int> ids;
    if (model.branchers.size() < 2) return ids;
    std::vector<bool> on_board(model.variable_count());
    for (const detail::Variable queen : board.variables) on_board[queen] = true;
    for (const auto& row : board.matrix) {
        for (const auto cell : row) on_board[cell.variable] = true;
    }
    Gecode::Branchers each(space, Gecode::BrancherGroup::all);
    for (const detail::Brancher& brancher : model.branchers) {
        // It may take back the constraints on the variables that come after it.
        if (brancher.calls_user_code) break;
        const auto first =
            std::find_if(brancher.variables.begin(), brancher.variables.end(),
                         [&model](detail::Variable x) { return !model.assigned(x); });
        if (brancher.kind == detail::Brancher::Kind::exhaustive &&
            first != brancher.variables.end() && !on_board[*first]) {
            ids.push_back(each.brancher().id());
        }
        ++each;
    }
    return ids;
}

void add_gecodes_objects(RecognisedBoard& board, read::Reading reading) {
    const auto& whole_boards = reading.model->all<detail::QueensConstraint>();
    for (std::size_t i = 0; i < whole_boards.size(); ++i) {
        if (whole_boards[i].variables == board.variables)
            board.shared_queens = reading.queens_rows[i];
    }
    for (const auto& row : board.matrix) {
        auto& cells = board.cells.emplace_back();
        for (const auto [column, cell] : row) {
            cells.push_back(
                {column, reading.numbering.boolean(cell), reading.numbering.integer(cell)});
        }
    }
    board.queens = std::move(reading.numbering).integers(board.variables);
    for (detail::ConstraintId id = 0; id < board.owns.size(); ++id) {
        if (board.owns[id]) board.board_propagators.push_back(reading.propagator_ids[id]);
    }
    board.groups = std::move(reading.groups);
}

}  // namespace

std::variant<RecognisedBoard, Unrecognised> recognise(Gecode::Space& space,
                                                      const EngineOptions& options) {
    const Gecode::IntVarArgs named = options.queens ? options.queens(space) : Gecode::IntVarArgs();
    if (options.queens && named.size() == 0) return Unrecognised{"no queens were named"};
    read::Reading reading = read::read_space(space, named);
    const detail::Model& model = *reading.model;
    detail::detect::Detection found = detail::detect::detect_board(model, reading.named);
    if (auto* none = std::get_if<Unrecognised>(&found)) return std::move(*none);

    RecognisedBoard board{std::get<DetectedBoard>(std::move(found))};
    const std::optional<Unrecognised> objection = objection_of_branchers(model, board);
    if (objection && !options.trust_branchers) return *objection;
    // A brancher that is taken on trust enumerates, but may do anything else besides.
    board.revocable =
        model.calls_user_code ||
        (objection && std::ranges::any_of(model.branchers, &detail::Brancher::calls_user_code));
    board.further_branchers = further_branchers(space, model, board);
    board.further_branchers_lead =
        !board.further_branchers.empty() &&
        board.further_branchers.front() ==
            Gecode::Branchers(space, Gecode::BrancherGroup::all).brancher().id();
    for (const detail::Definition& definition : model.all<detail::Definition>()) {
        const detail::Variable index = definition.argument();
        if (definition.table) board.table_entries += model.max(index) - model.min(index) + 1;
    }
    if (options.suggestions) {
        board.warm_start =
            suggested_placement(board, reading.numbering, options.suggestions(space));
    }
    // The model can be large, so it is kept only if it may hold a weighted sum.
    if (std::ranges::any_of(model.all<detail::Linear>(), [&](const detail::Linear& linear) {
            return linear.relation == detail::Relation::equal && !board.owns[linear.id];
        })) {
        board.weights = [kept = reading.model, squares = DetectedBoard(board)] {
            return detect_weights(*kept, squares);
        };
    }
    add_gecodes_objects(board, std::move(reading));
    return board;
}

void branch_on_further_variables(Gecode::Space& space, const RecognisedBoard& board) {
    // Unlike a propagator, a brancher changes its group in one space alone.
    Gecode::BrancherGroup others;
    for (Gecode::Branchers each(space, Gecode::BrancherGroup::all); each(); ++each) {
        auto& brancher = const_cast<Gecode::Brancher&>(each.brancher());
        if (!std::ranges::binary_search(board.further_branchers, brancher.id()))
            others.move(space, brancher);
    }
    others.kill(space);
    read::Reading reading;
    read::read_branchers(space, reading);
    Gecode::BrancherGroup::all.kill(space);
    for (const detail::Brancher& brancher : reading.model->branchers) {
        Gecode::IntVarArgs integers;
        Gecode::BoolVarArgs booleans;
        for (const detail::Variable x : brancher.variables) {
            if (reading.model->is_boolean(x)) {
                booleans << Gecode::BoolVar(reading.numbering.boolean(x));
            } else {
                integers << Gecode::IntVar(reading.numbering.integer(x));
            }
        }
        Gecode::branch(space, integers, Gecode::INT_VAR_SIZE_MIN(), Gecode::INT_VAL_MIN());
        Gecode::branch(space, booleans, Gecode::BOOL_VAR_NONE(), Gecode::BOOL_VAL_MIN());
    }
}

}  // namespace qs::engine
