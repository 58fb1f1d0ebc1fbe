#include "engine/read/recognition.hpp"

#include <unordered_map>

#include "engine/read/boards.hpp"
#include "engine/read/branchers.hpp"

namespace qs::engine {
namespace recognition {
namespace {

Outcome find_board(Gecode::Space& space, const Facts& facts, const EngineOptions& options) {
    const Gecode::IntVarArgs named = options.queens ? options.queens(space) : Gecode::IntVarArgs();
    if (options.queens && named.size() == 0) return Unrecognised{"no queens were named"};
    if (auto board = find_plain_board(space, facts, named)) return std::move(*board);
    if (options.queens) return fit_named_board(space, facts, named);

    std::string reason;
    for (const auto fit : {fit_board, fit_matrix}) {
        Outcome outcome = fit(space, facts);
        if (std::holds_alternative<RecognisedBoard>(outcome)) return outcome;
        if (reason.empty()) reason = std::get<Unrecognised>(outcome).reason;
    }
    if (reason.empty()) {
        reason = "no queens were found among its constraints (EngineOptions::queens can name them)";
    }
    if (facts.some_disabled) reason += ", and disabled propagators do not count";
    return Unrecognised{reason};
}

// Empty if no value is for a queen. Rows without a value get a column off the board.
Placement suggested_placement(const RecognisedBoard& board,
                              const std::vector<Suggestion>& suggestions) {
    std::unordered_map<const void*, int> values;
    for (const Suggestion& suggestion : suggestions) {
        std::visit([&](const auto& any) { values.emplace(any.varimp(), suggestion.value); },
                   suggestion.variable);
    }
    const Index n = board.open ? board.open->n : board.size;
    Placement placement;
    const auto place = [&](Index slot, std::int64_t column) {
        if (column < 0 || column >= n) return;
        placement.resize(n, n);
        Index& row = placement[board.open ? board.open->rows[slot] : slot];
        if (row == n) row = static_cast<Index>(column);
    };
    for (Index slot = 0; slot < board.queens.size(); ++slot) {
        const auto value = values.find(board.queens[slot].varimp());
        const std::int64_t offset = board.offsets[board.offsets.size() == 1 ? 0 : slot];
        if (value != values.end()) place(slot, value->second - offset);
    }
    for (Index slot = 0; slot < board.cells.size(); ++slot) {
        for (const RecognisedBoard::Cell& cell : board.cells[slot]) {
            const auto value = values.find(Variable{cell.number, cell.view}.identity());
            if (value != values.end() && value->second == 1) place(slot, cell.column);
        }
    }
    return placement;
}

}  // namespace
}  // namespace recognition

std::variant<RecognisedBoard, Unrecognised> recognise(Gecode::Space& space,
                                                      const EngineOptions& options) {
    const recognition::Facts facts = recognition::read_facts(space);
    recognition::Outcome outcome = recognition::find_board(space, facts, options);
    auto* board = std::get_if<RecognisedBoard>(&outcome);
    if (board == nullptr) return outcome;
    const auto objection = recognition::check_branchers(space, facts, *board);
    if (objection && !options.trust_branchers) return *objection;
    // A brancher that is taken on trust enumerates, but may do anything else besides.
    board->revocable =
        facts.calls_the_model || (objection && recognition::branchers_call_the_model(space));
    board->groups = facts.groups;
    if (options.suggestions) {
        board->warm_start = recognition::suggested_placement(*board, options.suggestions(space));
    }
    return outcome;
}

}  // namespace qs::engine
