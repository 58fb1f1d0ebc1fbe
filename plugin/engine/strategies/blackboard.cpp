#include "engine/strategies/blackboard.hpp"

#include <utility>

#include "core/methods.hpp"

namespace qs::engine {

Blackboard::Blackboard(SpacePointer space, Recognition found, const EngineOptions& chosen,
                       Bound& to_beat, Experience& so_far, Ledger& account)
    : options(chosen),
      bound(to_beat),
      experience(so_far),
      ledger(account),
      root(std::move(space), std::move(found), bound, ledger),
      judge(root, bound, ledger),
      side(root, bound, ledger),
      core_options{.algorithm = options.algorithm,
                   .constants = options.constants,
                   .warm_start = options.warm_start,
                   .start = options.start,
                   .repair = options.repair} {
    if (!root.has_board()) {
        experience.incumbent.clear();
        return;
    }
    if (core_options.warm_start.empty()) core_options.warm_start = root.board().warm_start;
    const auto& open = root.board().open;
    if (!open) core_options.threads = ledger.threads;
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

Placement Blackboard::start() {
    if (root.has_board()) return core_options.warm_start;
    const Decisions decisions = root.handle().in(root.space());
    Placement columns;
    for (const std::optional<int> value : root.found().suggested) {
        columns.push_back(value ? decisions.column(columns.size(), *value) : detail::no_index);
    }
    return columns;
}

// Once for an engine, since Gecode keeps the counts for as long as any clone of the model lives.
void Blackboard::keep_failures_apart() {
    if (std::exchange(experience.failures_are_apart, true)) return;
    // The first call among all clones only claims the old counts.
    root.space().afc_unshare();
    root.space().afc_unshare();
}

void Blackboard::note_solution(Gecode::Space& solution) {
    std::optional<Placement> placement =
        bound.optimises() ? root.handle().placement_in(solution) : std::nullopt;
    root.handle().remove_from(solution);
    if (bound.optimises()) bound.tighten(solution);
    if (!placement) return;
    if (placement->size() == root.decision_count()) {
        best = *placement;
        best_version_ = bound.version();
    }
    placement->resize(root.size());
    // Named queens are the user's word, so the model may allow what the board does not.
    if (root.has_board() && solves(*root.open_board(), *placement)) {
        experience.incumbent = std::move(*placement);
    }
}

}  // namespace qs::engine
