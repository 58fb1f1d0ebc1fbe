#include "engine/judge.hpp"

#include <cassert>
#include <limits>

#include "engine/inner_search.hpp"

namespace qs::engine {

Task<Judge::Answer> Judge::offer(const Placement& placement, Source source) {
    assert(remembers_all() && !owes_solutions_ &&
           (placement.size() == root_.size() || placement.size() == root_.decision_count()));
    // All values before one propagation: each on its own would punch holes in the other domains.
    SpacePointer space = is_settled(placement) ? nullptr : root_.assigned_copy(placement);
    co_await pause;
    if (!space || is_settled(placement)) {
        ledger_.fail();
        co_return Answer::repeated;
    }

    ++ledger_.context.proposals;
    bound_.impose_on(*space);
    ledger_.context.ticks.charge(root_.clone_ticks());

    const Gecode::SpaceStatus status = root_.propagate(*space);
    bool accepted = status == Gecode::SS_SOLVED && root_.handle().is_intact(*space);
    if (accepted && begun_.contains(placement) && !bound_.would_exclude(*space)) {
        // That was its only solution, unless a bound has led to another.
        conclusive_ = conclusive_ && !bound_.optimises();
        ledger_.fail();
        co_return Answer::repeated;
    }
    if (accepted) {
        // On a solved space this only deletes the spent branchers, as DFS has it do.
        static_cast<void>(space->choice());
        settle(placement);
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
                owes_solutions_ = true;
                settle(placement);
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

std::optional<Placement> Judge::head_of(const Placement& placement) const {
    if (root_.size() == 0 || placement.size() == root_.size()) return std::nullopt;
    return Placement(placement.begin(), placement.begin() + root_.size());
}

bool Judge::is_settled(const Placement& placement) const {
    if (settled_.empty()) return false;
    const std::optional<Placement> head = head_of(placement);
    return settled_.contains(placement) || (head && settled_.contains(*head));
}

void Judge::settle(const Placement& placement) {
    settled_.insert(placement);
    if (const std::optional<Placement> head = head_of(placement)) begun_.insert(*head);
}

bool Judge::is_taken(const Placement& placement) {
    if (is_settled(placement)) return true;
    const bool begun = begun_.contains(placement);
    // Whoever began may not have got to the end of its solutions.
    if (begun) conclusive_ = false;
    return begun;
}

bool Judge::admits(Gecode::Space& solution) {
    // Several workers may have left a solution waiting that has since been beaten.
    if (!bound_.allows(solution)) return false;
    if (!remembers_all() && settled_.empty()) return true;
    const std::optional<Placement> placement = root_.handle().placement_in(solution);
    if (!placement) return true;
    if (is_settled(*placement) && !bound_.would_exclude(solution)) return false;
    if (!remembers_all()) return true;
    if (begun_.insert(*placement)) ++admitted_;
    if (const std::optional<Placement> head = head_of(*placement)) begun_.insert(*head);
    return true;
}

void Judge::hand_out(SpacePointer solution, Source source) {
    solution_ = std::move(solution);
    ledger_.report.source = source;
}

}  // namespace qs::engine
