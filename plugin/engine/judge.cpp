#include "engine/judge.hpp"

#include <cassert>
#include <limits>

#include "engine/inner_search.hpp"

namespace qs::engine {

Task<Judge::Answer> Judge::offer(const Placement& placement, Source source) {
    assert(remembers_all() && !owes_solutions_ && placement.size() == root_.size());
    SpacePointer space = settled_.contains(placement) ? nullptr : root_.copy(root_.space());
    co_await pause;
    if (!space || settled_.contains(placement)) {
        ledger_.fail();
        co_return Answer::repeated;
    }

    ++ledger_.context.proposals;
    // All queens before one propagation: each queen placed on its own would punch three holes in
    // every other domain.
    root_.handle().in(*space).assign_all(placement);
    bound_.impose_on(*space);
    ledger_.context.ticks.charge(root_.clone_ticks());

    const Gecode::SpaceStatus status = root_.propagate(*space);
    bool accepted = status == Gecode::SS_SOLVED && root_.handle().is_intact(*space);
    if (accepted && backtracked_.contains(placement) && !bound_.would_exclude(*space)) {
        // That was its only solution, unless a bound has led to another.
        conclusive_ = conclusive_ && !bound_.optimises();
        ledger_.fail();
        co_return Answer::repeated;
    }
    if (accepted) {
        // On a solved space this only deletes the spent branchers, as DFS has it do.
        static_cast<void>(space->choice());
        settled_.insert(placement);
        hand_out(std::move(space), source);
        co_await pause;
    } else if (status == Gecode::SS_BRANCH) {
        accepted = co_await hand_out_extensions(std::move(space), placement, source);
    }
    if (accepted) co_return Answer::accepted;
    ledger_.fail();
    if (status == Gecode::SS_BRANCH && is_taken(placement)) co_return Answer::repeated;
    ++ledger_.report.rejected;
    co_return Answer::rejected;
}

Task<bool> Judge::hand_out_extensions(SpacePointer space, const Placement& placement,
                                      Source source) {
    using Kind = InnerSearch::Kind;
    InnerSearch search(std::move(space),
                       bound_.optimises() ? Kind::best_solution : Kind::all_solutions, root_,
                       ledger_);
    const std::uint64_t imposed = bound_.version();
    bool found = false;
    while (true) {
        constexpr auto unlimited = std::numeric_limits<std::uint64_t>::max();
        SpacePointer solution = co_await search.next(owes_solutions_ ? unlimited : failure_limit_);
        if (!solution) break;
        // During a pause, others may have taken the placement or moved the bound.
        if (!owes_solutions_ && is_taken(placement)) co_return found;
        if (!root_.handle().is_intact(*solution)) {
            ledger_.fail();
        } else if (bound_.version() == imposed || bound_.allows(*solution)) {
            found = true;
            if (!owes_solutions_ && !bound_.would_exclude(*solution)) {
                owes_solutions_ = settled_.insert(placement);
            }
            hand_out(std::move(solution), source);
        }
        co_await pause;
    }
    if (!search.exhausted()) {
        conclusive_ = false;
        failure_limit_ += failure_limit_ / 4;
    }
    owes_solutions_ = false;
    co_return found;
}

bool Judge::is_taken(const Placement& placement) {
    if (settled_.contains(placement)) return true;
    const bool backtracked = backtracked_.contains(placement);
    // Backtracking may not have got to the end of its solutions.
    if (backtracked) conclusive_ = false;
    return backtracked;
}

bool Judge::admits(Gecode::Space& solution) {
    const std::optional<Placement> placement = root_.handle().placement_in(solution);
    if (placement && settled_.contains(*placement) && !bound_.would_exclude(solution)) return false;
    // Several workers may have left a solution waiting that has since been beaten.
    if (bound_.best() != nullptr && !bound_.allows(solution)) return false;
    if (placement && remembers_all() && backtracked_.insert(*placement)) ++admitted_;
    return true;
}

void Judge::hand_out(SpacePointer solution, Source source) {
    solution_ = std::move(solution);
    ledger_.report.source = source;
}

}  // namespace qs::engine
