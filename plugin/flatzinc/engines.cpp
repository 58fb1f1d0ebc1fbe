#include "flatzinc/engines.hpp"

#include <utility>

namespace qs::flatzinc {
namespace {

// Our engine with no queens to search. That leaves Gecode's DFS or BAB, but on several threads it
// makes sure that the search is really over when Gecode says so.
template <class Engine>
struct WithoutQueens : Engine {
    WithoutQueens(ModelSpace* root, const Gecode::Search::Options& options)
        : Engine(root, options, {.queens = [](Gecode::Space&) { return Gecode::IntVarArgs(); }}) {}
};
template <class Space>
using ThreadedDfs = WithoutQueens<QS<Space>>;
template <class Space>
using ThreadedBab = WithoutQueens<QSBAB<Space>>;

template <template <class> class Dfs, template <class> class Bab>
Gecode::Search::Engine* restarting(ModelSpace& root, const Gecode::Search::Options& options) {
    using Gecode::RBS, Gecode::Search::build;
    return root.optimises() ? build<ModelSpace, RBS<ModelSpace, Bab>>(&root, options)
                            : build<ModelSpace, RBS<ModelSpace, Dfs>>(&root, options);
}

}  // namespace

Engines::Engines(const Model& model, ModelSpace& root, unsigned int threads,
                 const Watchdog& watchdog)
    : model_(model),
      watchdog_(watchdog),
      optimises_(root.optimises()),
      our_turn_(watchdog),
      restarts_turn_(watchdog) {
    std::unique_ptr<Gecode::Search::Cutoff> cutoff = model.restart_cutoff();
    EngineOptions engine_options = model.engine_options();
    if (cutoff) {
        engine_options.observer = [this](const Progress& progress) {
            our_turn_.counts = sharing_ && progress.phase == Phase::backtracking;
        };
    }
    Gecode::Search::Options options;
    options.stop = &our_turn_;
    options.threads = threads;
    options.nogoods_limit = 0;
    ours_.reset(
        detail::make_engine(&root, options, &engine_options, Algorithm::automatic, optimises_));
    if (!cutoff || root.status() != Gecode::SS_BRANCH) return;

    sharing_ = ours_->report().recognised || (!optimises_ && model.solutions_wanted() != 1);
    restarting_ = !sharing_;
    restarts_turn_.counts = sharing_;
    options.stop = &restarts_turn_;
    // With several workers, Gecode's RBS can mistake the end of a turn for its cutoff.
    if (sharing_) options.threads = 1;
    options.cutoff = cutoff.release();  // RBS takes it over.
    restarts_.reset(options.threads == 1 ? restarting<Gecode::DFS, Gecode::BAB>(root, options)
                                         : restarting<ThreadedDfs, ThreadedBab>(root, options));
}

std::unique_ptr<ModelSpace> Engines::next() {
    while (!exhausted_) {
        const bool restarted = restarting_;
        std::unique_ptr<ModelSpace> solution(
            static_cast<ModelSpace*>(restarted ? restarts_->next() : ours_->next()));
        if (solution) {
            if (!is_new(*solution)) continue;
            restarts_found_latest_ = restarted;
            return solution;
        }
        // RBS says that it has stopped even if the restart after a cutoff has led to a proof.
        exhausted_ =
            restarted ? !restarts_turn_.over() && !watchdog_.time_is_up() : !ours_->stopped();
        if (watchdog_.time_is_up()) break;
        change_turns();
    }
    return nullptr;
}

// Turns grow, so that changing over costs little in all.
void Engines::change_turns() {
    restarting_ = sharing_ && !restarting_;
    if (restarting_) turn_nodes_ += 100 + turn_nodes_ / 8;
    our_turn_.nodes = turn_nodes_;
    restarts_turn_.nodes = 2 * turn_nodes_;
}

// Tells the other engine of the solution, too.
bool Engines::is_new(const ModelSpace& solution) {
    if (optimises_) {
        if (!sharing_) return true;
        if (best_) {
            // A worker may have left a solution waiting that the other engine has since beaten.
            const std::unique_ptr<ModelSpace> better = solution.cloned();
            better->constrain(*best_);
            if (better->status() == Gecode::SS_FAILED) return false;
        }
        best_ = solution.cloned();
        (restarting_ ? *ours_ : *restarts_).constrain(solution);
        return true;
    }
    if (!sharing_) return seen_.empty() || !seen_.contains(model_.text_of(solution));
    if (seen_.insert(model_.text_of(solution)).second) return true;
    // Once restarts repeat themselves, the enumeration is better off without them.
    if (restarting_) our_turn_.counts = sharing_ = restarting_ = false;
    return false;
}

Work Engines::work() const {
    Work work{ours_->statistics(), ours_->report()};
    if (restarts_) work.search += restarts_->statistics();
    if (restarts_found_latest_) work.report.source = Source::backtracking;
    return work;
}

}  // namespace qs::flatzinc
