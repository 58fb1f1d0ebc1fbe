#include "engine/read/recognition.hpp"

#include <algorithm>
#include <unordered_map>

#include "core/detect/branching.hpp"

namespace qs::engine {
namespace {

using detail::detect::DetectedBoard;

using SuggestedValues = std::unordered_map<detail::Variable, int>;

SuggestedValues suggested_values(Gecode::Space& space, const EngineOptions& options,
                                 read::Numbering& numbering) {
    SuggestedValues values;
    if (!options.suggestions) return values;
    for (const auto& [variable, value] : options.suggestions(space)) {
        values.emplace(std::visit([&](const auto& any) { return numbering.of(any); }, variable),
                       value);
    }
    return values;
}

// Empty if no value is for a queen. Rows without a value get a column off the board.
Placement suggested_placement(const DetectedBoard& board, const SuggestedValues& values) {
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
}

void add_board(RecognisedBoard& board, const Gecode::Space& space, read::Reading reading,
               const SuggestedValues& suggested) {
    const detail::Model& model = *reading.model;
    board.further_branchers = further_branchers(space, model, board);
    board.further_branchers_lead =
        !board.further_branchers.empty() &&
        board.further_branchers.front() ==
            Gecode::Branchers(space, Gecode::BrancherGroup::all).brancher().id();
    if (!suggested.empty()) board.warm_start = suggested_placement(board, suggested);
    // The model can be large, so it is kept only if it may hold a weighted sum for an auction.
    if (board.size <= detail::tuning::most_rows_for_an_auction &&
        std::ranges::any_of(model.all<detail::Linear>(), [&](const detail::Linear& linear) {
            return linear.relation == detail::Relation::equal && !board.owns[linear.id];
        })) {
        board.weights = [kept = reading.model, squares = DetectedBoard(board)] {
            return detect_weights(*kept, squares);
        };
    }
    add_gecodes_objects(board, std::move(reading));
}

bool share_a_long_distinct(const detail::Model& model, const DetectedBoard& board,
                           const std::vector<detail::Variable>& variables) {
    constexpr Index longest = detail::tuning::longest_screened_distinct;
    if (variables.size() <= longest) return false;
    std::vector<bool> listed(model.variable_count());
    for (const detail::Variable x : variables) listed[x] = true;
    return std::ranges::any_of(model.all<detail::Distinct>(), [&](const detail::Distinct& one) {
        return !board.owns[one.id] &&
               std::count_if(one.variables.begin(), one.variables.end(),
                             [&](detail::Variable x) { return listed[x]; }) > longest;
    });
}

void add_decisions(Recognition& found, const read::Reading& reading,
                   const SuggestedValues& suggested) {
    const detail::Model& model = *reading.model;
    const auto* board = std::get_if<RecognisedBoard>(&found.board);
    std::vector<detail::Variable> decisions = enumerated_variables(model, board);
    std::stable_partition(decisions.begin(), decisions.end(),
                          [&model](detail::Variable x) { return !model.is_boolean(x); });
    found.board_is_only_a_part =
        board != nullptr && share_a_long_distinct(model, *board, decisions);
    for (const detail::Variable x : decisions) {
        if (model.is_boolean(x)) {
            found.booleans.push_back(reading.numbering.boolean(x));
        } else {
            found.integers.push_back(reading.numbering.integer(x));
        }
        if (board != nullptr || suggested.empty()) continue;
        const auto value = suggested.find(x);
        found.suggested.push_back(value == suggested.end() ? std::nullopt
                                                           : std::optional(value->second));
    }
}

}  // namespace

Recognition recognise(Gecode::Space& space, const EngineOptions& options, bool optimises) {
    const Gecode::IntVarArgs named = options.queens ? options.queens(space) : Gecode::IntVarArgs();
    if (options.queens && named.size() == 0) return {Unrecognised{"no queens were named"}};
    read::Reading reading = read::read_space(space, named);
    const detail::Model& model = *reading.model;
    Recognition found{.board = Unrecognised{},
                      // constrain() is the model's code too.
                      .revocable = model.calls_user_code || (optimises && !reading.groups.empty()),
                      .groups = std::move(reading.groups),
                      .census = census_of(reading)};

    detail::detect::Detection detection = detail::detect::detect_board(model, reading.named);
    if (auto* board = std::get_if<DetectedBoard>(&detection)) {
        const std::optional<Unrecognised> objection = objection_of_branchers(model, *board);
        // A brancher that is taken on trust enumerates, but may do anything else besides.
        if (objection && options.trust_branchers &&
            std::ranges::any_of(model.branchers, &detail::Brancher::calls_user_code)) {
            found.revocable = true;
        }
        if (objection && !options.trust_branchers) {
            found.board = *objection;
        } else if (found.revocable && !found.groups.empty() && !board->matrix.empty()) {
            // The engine ties each row of a matrix to a variable, and that would outlast a group.
            found.board = Unrecognised{"its own code may switch off the rules of its matrix"};
        } else {
            found.board = RecognisedBoard{std::move(*board)};
        }
    } else {
        found.board = std::get<Unrecognised>(std::move(detection));
    }

    auto* board = std::get_if<RecognisedBoard>(&found.board);
    if (board == nullptr && !goes_beyond_boards(options)) return found;
    for (const detail::Distinct& distinct : model.all<detail::Distinct>()) {
        if (distinct.variables.size() > detail::tuning::longest_screened_distinct) {
            found.long_distincts.push_back(reading.propagator_ids[distinct.id]);
        }
    }
    const SuggestedValues suggested = suggested_values(space, options, reading.numbering);
    if (goes_beyond_boards(options)) add_decisions(found, reading, suggested);
    if (board != nullptr) add_board(*board, space, std::move(reading), suggested);
    return found;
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
