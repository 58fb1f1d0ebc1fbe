#include "engine/inner_search.hpp"

namespace qs::engine {

InnerSearch::InnerSearch(SpacePointer space, Kind kind, const Root& root, Ledger& ledger)
    : kind_(kind), ledger_(ledger) {
    Gecode::Search::Options options;
    options.clone = false;
    options.stop = &one_node_;
    // Every clone holds the whole model, however little of it is open, so keep few of a large one.
    options.c_d += root.decision_count() / 256;
    options.a_d += root.decision_count() / 2048;
    engine_.reset(kind == Kind::best_solution || kind == Kind::best_decision
                      ? Gecode::Search::babengine(space.release(), options)
                      : Gecode::Search::dfsengine(space.release(), options));
}

Task<SpacePointer> InnerSearch::next(std::uint64_t failure_limit) {
    while (true) {
        const Gecode::Search::Statistics before = engine_->statistics();
        Meter::Mark mark;
        ledger_.meter.set(mark, before);
        one_node_.limit(before.node);
        SpacePointer solution(engine_->next());
        const Gecode::Search::Statistics after = engine_->statistics();
        ledger_.statistics.propagate += after.propagate - before.propagate;
        if (kind_ == Kind::all_solutions || kind_ == Kind::best_solution)
            ledger_.statistics.fail += after.fail - before.fail;
        ledger_.context.ticks.charge(ledger_.meter.since(mark, after));
        if (solution || exhausted() || after.fail >= failure_limit) co_return solution;
        co_await pause;
    }
}

}  // namespace qs::engine
