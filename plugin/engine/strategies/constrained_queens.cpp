// Where other constraints touch only a few queens, Gecode decides those apart from the board, under
// the current bound, and the core completes the board around them.
#include <algorithm>
#include <utility>

#include "core/completion/completion.hpp"
#include "engine/strategies/core_search.hpp"
#include "engine/strategies/heuristic.hpp"

namespace qs::engine {
namespace {

class ConstrainedQueens final : public Heuristic {
public:
    explicit ConstrainedQueens(Blackboard& blackboard) : Heuristic(blackboard) {
        shared.constrained_queens_first = true;
        // Whatever filled the gaps of a partial warm start would be refused by the side
        // constraints, and steering moves queens freely. So such a start is taken up here.
        if (detail::has_gaps(shared.core_options.warm_start, shared.root.board().n())) {
            suggested_ = shared.core_options.warm_start;
            shared.warm_start_first = false;
        }
    }

private:
    [[nodiscard]] Claim wanted() const override {
        return {.ready = !shared.further_variables_first && !shared.warm_start_first &&
                         !shared.rejected};
    }

    Task<Outcome> attempt() override {
        using Decision = SideConstraints::Decision;
        Root& root = shared.root;
        Placement placement(root.size());
        const Decision decision = co_await shared.side.decide_constrained(placement, suggested_);
        if (decision == Decision::impossible) {
            co_return shared.can_prove() ? prove(Source::relaxation) : Outcome::gave_up;
        }
        if (decision == Decision::undecided) co_return Outcome::nothing_yet;

        const Slots free = all_slots_but(root.board().constrained_slots, root.size());
        detail::OpenBoard rest = sub_board(*root.open_board(), free, placement);
        Placement warm_start;
        if (!suggested_.empty()) warm_start = part_of(std::exchange(suggested_, {}), free);
        const bool completed =
            co_await complete(shared, std::move(rest), free, placement, warm_start);
        if (completed) co_await shared.propose(std::move(placement), Source::local_search);
        co_return Outcome::nothing_yet;
    }

    Placement suggested_;
};

}  // namespace

// The rest of the board must stay roomy enough to complete.
std::unique_ptr<Heuristic> make_constrained_queens(Blackboard& shared) {
    const std::size_t constrained = shared.root.board().constrained_slots.size();
    const Index most = std::min(detail::tuning::most_decided_queens, shared.root.size() / 2);
    return constrained > 0 && constrained <= most ? std::make_unique<ConstrainedQueens>(shared)
                                                  : nullptr;
}

}  // namespace qs::engine
