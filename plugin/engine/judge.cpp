#include "engine/judge.hpp"

#include <limits>

#include "engine/inner_search.hpp"

namespace qs::engine {

Task<Judge::Answer> Judge::offer(const Placement& placement, Source source) {
    const bool settled = settled_.contains(placement);
    SpacePointer space = settled ? nullptr : model_.copy(model_.root());
    co_await pause;
    if (settled || is_left_alone(placement)) {
        ledger_.fail();
        co_return Answer::repeated;
    }

    ++ledger_.report.proposals;
    // All queens before one propagation: each queen placed on its own would punch three holes in
    // every other domain.
    model_.handle().in(*space).assign_all(placement);
    if (!space->failed()) bound_.impose_on(*space);
    ledger_.context.ticks.charge(model_.clone_ticks());

    const Gecode::SpaceStatus status = model_.propagate(*space);
    bool accepted = status == Gecode::SS_SOLVED && model_.handle().is_intact(*space);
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
    ++ledger_.report.rejected;
    ledger_.fail();
    co_return Answer::rejected;
}

Task<bool> Judge::hand_out_extensions(SpacePointer space, const Placement& placement,
                                      Source source) {
    using Kind = InnerSearch::Kind;
    InnerSearch search(std::move(space), optimises_ ? Kind::best_solution : Kind::all_solutions,
                       model_, ledger_);
    const std::uint64_t imposed = bound_.version();
    while (true) {
        constexpr auto unlimited = std::numeric_limits<std::uint64_t>::max();
        const std::uint64_t limit = owes_solutions_ ? unlimited : failure_limit_;
        SpacePointer solution = co_await search.next(limit);
        if (!solution) break;
        // During a pause, backtracking or a portfolio may have taken the placement or moved the
        // bound.
        if (is_left_alone(placement)) co_return false;
        if (!model_.handle().is_intact(*solution)) {
            ledger_.fail();
        } else if (bound_.version() == imposed || bound_.beaten_by(*solution)) {
            owes_solutions_ = true;
            hand_out(std::move(solution), source);
        }
        co_await pause;
    }
    if (!search.exhausted()) {
        conclusive_ = false;
        failure_limit_ += failure_limit_ / 4;
    }
    if (owes_solutions_) settled_.insert(placement);
    co_return std::exchange(owes_solutions_, false);
}

bool Judge::is_left_alone(const Placement& placement) {
    const bool left_alone = left_alone_.contains(placement);
    if (left_alone) conclusive_ = false;
    return left_alone;
}

void Judge::hand_out(SpacePointer solution, Source source) {
    solution_ = std::move(solution);
    ledger_.report.source = source;
}

}  // namespace qs::engine
