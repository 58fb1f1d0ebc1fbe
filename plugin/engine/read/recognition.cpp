#include "engine/read/recognition.hpp"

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
    return outcome;
}

}  // namespace qs::engine
