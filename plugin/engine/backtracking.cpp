#include "engine/backtracking.hpp"

#include "engine/read/unofficial.hpp"
#include "engine/schedule.hpp"

namespace qs::engine {

bool Backtracker::TurnStop::stop(const Gecode::Search::Statistics& statistics,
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
    const std::uint64_t limit = tick_limit;
    return limit != endless && backtracking_ticks(statistics, rows) >= limit;
}

void Backtracker::WholeTree::post(Gecode::Space& master) const {
    // Like all no-goods, these take the tree for the master's. But one without a choice may be a
    // mere probe that slave() has set, unless the master's own branchers have nothing left either.
    if (branched ||
        (Gecode::BrancherGroup::all.size(master) > 0 && master.status() == Gecode::SS_SOLVED)) {
        master.fail();
    }
}

Backtracker::Backtracker(const Gecode::Search::Options& options, bool optimises,
                         const Ledger& ledger)
    : options_(options), optimises_(optimises), ledger_(ledger), stop_(options) {}

void Backtracker::load(SpacePointer space, Index rows) {
    stop_.rows = rows;
    if (engine_) {
        engine_->reset(space.release());
        // Workers may have queued solutions of the last root, which knew nothing of the new bound.
        // A turn of no ticks returns those alone.
        while (threaded_ && next(0)) {
        }
    } else {
        Gecode::Search::Options inner = options_.expand();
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

SpacePointer Backtracker::next(std::optional<std::uint64_t> turn) {
    stop_.tick_limit = turn ? ticks() + *turn : TurnStop::endless;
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

Backtracker::Halt Backtracker::halt() const {
    if (!engine_->stopped()) return Halt::exhausted;
    return stop_.user_stopped ? Halt::stopped : Halt::turn_over;
}

void Backtracker::constrain(const Gecode::Space& best) {
    if (loaded_) engine_->constrain(best);
}

Gecode::Search::Statistics Backtracker::statistics() const {
    return loaded_ ? engine_->statistics() : Gecode::Search::Statistics();
}

std::uint64_t Backtracker::ticks() const { return backtracking_ticks(statistics(), stop_.rows); }

Gecode::NoGoods& Backtracker::nogoods() {
    if (!loaded_) return no_nogoods_;
    Gecode::NoGoods& path = engine_->nogoods();
    if (optimises_ || options_.nogoods_limit == 0 || !at_solution_ || !has_no_open_choice(path))
        return path;
    whole_tree_.branched = engine_->statistics().depth > 0;
    return whole_tree_;
}

}  // namespace qs::engine
