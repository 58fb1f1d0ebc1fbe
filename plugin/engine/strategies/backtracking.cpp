#include "engine/strategies/backtracking.hpp"

#include <algorithm>

#include "engine/read/unofficial.hpp"

namespace qs::engine {

bool Backtracking::TurnStop::stop(const Gecode::Search::Statistics& statistics,
                                  const Gecode::Search::Options& /*inner*/) {
    if (options_.stop != nullptr) {
        Gecode::Search::Statistics total = statistics;
        total.node += local_nodes;
        total.fail += local_failures;
        if (options_.stop->stop(total, options_)) {
            user_stopped = true;
            return true;
        }
    }
    return meter_.since(mark, statistics) >= tick_limit;
}

void Backtracking::WholeTree::post(Gecode::Space& master) const {
    // Like all no-goods, these take the tree for the master's. But one without a choice may be a
    // mere probe that slave() has set, unless the master's own branchers have nothing left either.
    if (branched ||
        (Gecode::BrancherGroup::all.size(master) > 0 && master.status() == Gecode::SS_SOLVED)) {
        master.fail();
    }
}

Backtracking::Backtracking(const Gecode::Search::Options& options, bool optimises, Ledger& ledger)
    : options_(options), optimises_(optimises), ledger_(ledger), stop_(options, ledger.meter) {}

void Backtracking::load(SpacePointer space) {
    if (engine_) {
        engine_->reset(space.release());
        // Workers may have queued solutions of the last root, which knew nothing of the new bound.
        drop_queued_solutions();
    } else {
        Gecode::Search::Options inner = options_.expand();
        inner.threads = threads();
        // No-goods would rule out the queued solutions before anyone has seen them.
        if (inner.nogoods_limit > 0 && meta_engines(inner.stop).restarts) inner.threads = 1;
        threaded_ = inner.threads > 1;
        inner.clone = false;
        inner.stop = &stop_;
        engine_.reset(optimises_ ? Gecode::Search::babengine(space.release(), inner)
                                 : Gecode::Search::dfsengine(space.release(), inner));
    }
    loaded_ = true;
    at_solution_ = false;
}

// Asking for no-goods waits for the workers, and a turn of no ticks returns only what is queued.
void Backtracking::drop_queued_solutions() {
    if (!threaded_) return;
    engine_->nogoods();
    while (next(0)) {
    }
}

void Backtracking::join(Blackboard& shared) {
    shared_ = &shared;
    // A tracer must learn of all engines while they are constructed, and of each restart.
    if (options_.tracer != nullptr) load_shared_root();
}

void Backtracking::load_shared_root() {
    load(shared_->root.copy(shared_->root.space()));
    if (shared_->bound.best() != nullptr) share(*shared_->bound.best());
}

void Backtracking::unload() {
    loaded_ = exhausted_ = false;
    shared_ = nullptr;
}

detail::Claim Backtracking::claim() const {
    namespace tuning = detail::tuning;
    if (shared_ == nullptr) return {};
    const Root& root = shared_->root;
    const std::uint64_t clone = root.clone_ticks();
    const bool ready = shared_->options.complete && !exhausted_;
    // Its first few steps may refute the model. On a large one, the rest would fill the memory.
    const bool too_deep = statistics().depth >= tuning::shallow_depth &&
                          tuning::dive_fills_memory(root.decision_count(), clone_ticks_);
    if (!root.has_board()) {
        const double share = tuning::general_backtracking_share(
            root.decision_count(), ledger_.context.ticks.spent(), outdone_at_);
        return {.ready = ready,
                .share = threads() * share,
                .wait_after_progress = too_deep ? tuning::clones_after_progress * clone : 0};
    }

    // On a large board it does not begin until something has gone wrong.
    const bool directed = shared_->is_directed();
    const Index rows = root.size();
    const bool large = rows > tuning::most_rows_for_a_dive;
    const bool all_is_well = large && ledger_.failures == 0;
    const bool waits = all_is_well || (large && (directed || too_deep));
    const bool yields = all_is_well || (directed && ledger_.report.solutions == 0);
    // Once the model is known to have a solution, DFS is known to need a whole dive.
    const bool must_dive = !large && !root.board().open && ledger_.report.solutions > 0;
    // It is also the likeliest to settle a trivial board, whether that has a solution or not.
    const bool enumerates = !optimises_ && !shared_->has_exact_search &&
                            (ledger_.report.solutions > 0 || rows <= tuning::trivial_rows);
    return {.ready = ready,
            .share = threads() * (enumerates ? tuning::backtracking_share(rows) : 1),
            .head_start = std::max(must_dive ? tuning::dive_ticks(rows) / 2 : 0,
                                   yields ? tuning::patience(clone) : tuning::head_start(clone)),
            .wait_after_progress = waits ? tuning::patience(clone) : 0};
}

detail::Outcome Backtracking::work(std::uint64_t ticks) {
    if (!loaded_) load_shared_root();
    const std::uint64_t clones = ledger_.meter.clones();
    solution_ = next(ticks);
    ledger_.context.ticks.charge(ledger_.meter.since(stop_.mark, statistics()));
    if (ledger_.meter.clones() != clones) clone_ticks_ = ledger_.meter.prices().clone;
    stopped_by_user_ = !solution_ && engine_->stopped() && stop_.user_stopped;
    exhausted_ = !solution_ && !engine_->stopped();
    if (exhausted_) return detail::Outcome::proved_empty;
    if (solution_ && shared_ != nullptr && !shared_->judge.admits(*solution_)) solution_.reset();
    if (!solution_) return detail::Outcome::nothing_yet;
    ledger_.report.source = Source::backtracking;
    ++ledger_.report.backtracking_solutions;
    return detail::Outcome::solution;
}

SpacePointer Backtracking::next(std::uint64_t tick_limit) {
    ledger_.meter.set(stop_.mark, engine_->statistics());
    stop_.tick_limit = tick_limit;
    stop_.local_nodes = ledger_.statistics.node;
    stop_.local_failures = ledger_.statistics.fail;
    stop_.user_stopped = false;
    SpacePointer solution(engine_->next());
    // A worker that steals work counts as busy only a moment later, and if all others are idle
    // then, Gecode takes the search for over. So wait for the workers, as asking for no-goods does,
    // and believe in the end only if they find nothing more to do.
    while (threaded_ && !solution && !engine_->stopped()) {
        engine_->nogoods();
        const auto nodes = engine_->statistics().node;
        solution.reset(engine_->next());
        if (engine_->statistics().node == nodes) break;
    }
    at_solution_ = solution != nullptr;
    return solution;
}

void Backtracking::constrain(const Gecode::Space& best) {
    if (loaded_) engine_->constrain(best);
}

// A bound that came early could prune through constraints that are yet to be switched off.
void Backtracking::share(const Gecode::Space& solution) {
    outdone_at_ = ledger_.context.ticks.spent();
    if (optimises_ && !shared_->root.revocable()) constrain(solution);
}

Gecode::Search::Statistics Backtracking::statistics() const {
    return loaded_ ? engine_->statistics() : Gecode::Search::Statistics();
}

Gecode::NoGoods& Backtracking::nogoods() {
    if (!loaded_) return no_nogoods_;
    Gecode::NoGoods& path = engine_->nogoods();
    if (optimises_ || options_.nogoods_limit == 0 || !at_solution_ || !has_no_open_choice(path))
        return path;
    whole_tree_.branched = engine_->statistics().depth > 0;
    return whole_tree_;
}

}  // namespace qs::engine
