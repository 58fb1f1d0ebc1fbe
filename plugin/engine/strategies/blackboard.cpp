#include "engine/strategies/blackboard.hpp"

#include <utility>

#include "core/methods.hpp"

namespace qs::engine {

Blackboard::Blackboard(SpacePointer space, RecognisedBoard board, const EngineOptions& chosen,
                       Bound& best, Experience& so_far, Ledger& account)
    : options(chosen),
      bound(best),
      experience(so_far),
      ledger(account),
      root(std::move(space), std::move(board), ledger),
      judge(root, bound, ledger),
      side(root, bound, ledger),
      core_options{
          .algorithm = options.algorithm,
          .constants = options.constants,
          .warm_start = options.warm_start.empty() ? root.board().warm_start : options.warm_start,
          .start = options.start,
          .repair = options.repair} {
    const auto& open = root.board().open;
    if (open && !core_options.warm_start.empty()) {
        core_options.warm_start = warm_start_by_slot(*open, core_options.warm_start);
    }
    detail::validate(core_options, root.size(), !open);
    if (has_incumbent() && !solves(*root.open_board(), experience.incumbent)) {
        experience.incumbent.clear();
    }
}

Task<Judge::Answer> Blackboard::propose(Placement placement, Source source) {
    const Judge::Answer answer = co_await judge.offer(placement, source);
    // A fresh placement is too far from beating an incumbent to be worth steering.
    if (answer == Judge::Answer::rejected && has_steering && !rejected && !has_incumbent()) {
        rejected = Rejected{std::move(placement), source};
    }
    co_return answer;
}

void Blackboard::note_solution(Gecode::Space& solution) {
    if (bound.optimises()) {
        std::optional<Placement> placement = root.handle().placement_in(solution);
        // Named queens are the user's word, so the model may allow what the board does not.
        if (placement && solves(*root.open_board(), *placement)) {
            experience.incumbent = std::move(*placement);
        }
    }
    root.handle().remove_from(solution);
    if (bound.optimises()) bound.tighten(solution);
}

}  // namespace qs::engine
