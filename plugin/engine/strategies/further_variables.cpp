// Searches the model's further variables once, with all queens open and the board's rules gone.
//
// If even that fails, every placement would be rejected for the same reason, and backtracking might
// have to try them all. If it succeeds, there is nothing more to learn from it.
#include <limits>
#include <utility>

#include "engine/inner_search.hpp"
#include "engine/read/unofficial.hpp"
#include "engine/strategies/heuristic.hpp"

namespace qs::engine {
namespace {

class FurtherVariables final : public Heuristic {
public:
    // If DFS begins with them, it may be done before a large placement has even been judged.
    explicit FurtherVariables(Blackboard& blackboard) : Heuristic(blackboard) {
        shared.further_variables_first = shared.root.board().further_branchers_lead &&
                                         shared.root.size() > detail::tuning::most_rows_for_a_dive;
    }

private:
    [[nodiscard]] Claim wanted() const override {
        return {.ready = shared.further_variables_first || shared.ledger.report.rejected > 0};
    }

    Task<Outcome> attempt() override {
        Root& root = shared.root;
        SpacePointer space = root.copy(root.space());
        remove_propagators(*space, root.board().board_propagators);
        branch_on_further_variables(*space, root.board());
        InnerSearch search(std::move(space), InnerSearch::Kind::decision, root, shared.ledger);
        SpacePointer solution = co_await search.next(detail::tuning::extension_failures);
        shared.further_variables_first = false;
        if (!solution && !search.exhausted()) {
            solution = co_await search.next(std::numeric_limits<std::uint64_t>::max());
        }
        co_return solution ? Outcome::gave_up : prove(Source::relaxation);
    }
};

}  // namespace

std::unique_ptr<Heuristic> make_further_variables(Blackboard& shared) {
    const RecognisedBoard& board = shared.root.board();
    const bool applies =
        !board.further_branchers.empty() && !shared.root.revocable() && shared.options.complete;
    return applies ? std::make_unique<FurtherVariables>(shared) : nullptr;
}

}  // namespace qs::engine
