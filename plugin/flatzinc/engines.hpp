// qs::QS or qs::QSBAB and, if the model has a restart annotation, Gecode's restarting search.
//
// Restarts from outside would cut local search short, repeat solutions and, with a constant cutoff
// or relaxation, never prove anything. So on a board, and for more than one solution, the two run
// side by side: whenever our engine has backtracked for a while, the restarting search gets twice
// as many nodes. They share their bounds, and either may end the search with a proof.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>
#include <unordered_set>

#include <qs/engine.hpp>

#include "flatzinc/model.hpp"
#include "flatzinc/statistics.hpp"
#include "flatzinc/watchdog.hpp"

namespace qs::flatzinc {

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

inline Gecode::Search::Options options_for(Gecode::Search::Stop& stop, unsigned int threads) {
    Gecode::Search::Options options;
    options.stop = &stop;
    options.threads = threads;
    options.nogoods_limit = 0;
    return options;
}

class Engines {
public:
    // Searches a copy of `root`, which is the model's space or one with more constraints.
    Engines(const Model& model, ModelSpace& root, unsigned int threads, const Watchdog& watchdog)
        : model_(model),
          root_(root),
          threads_(threads),
          watchdog_(watchdog),
          our_turn_(watchdog),
          restarts_turn_(watchdog) {
        EngineOptions engine_options = model.engine_options();
        engine_options.on_report = [this](const Report& report) { report_ = report; };
        if (root.status() == Gecode::SS_BRANCH) cutoff_ = model.restart_cutoff();
        if (cutoff_) {
            sharing_ = true;
            engine_options.observer = [this](const Progress& progress) {
                our_turn_.counts = sharing_ && progress.phase == Phase::backtracking;
            };
        }
        const Gecode::Search::Options options = options_for(our_turn_, threads);
        const std::unique_ptr<Gecode::Search::Builder> builder(
            root.optimises() ? qsbab<ModelSpace>(options, engine_options)
                             : qs<ModelSpace>(options, engine_options));
        ours_.reset((*builder)(&root));
    }

    // Null at the end, which proves that there is no more if exhausted().
    std::unique_ptr<ModelSpace> next() {
        while (!exhausted_) {
            const bool restarted = restarting_;
            std::unique_ptr<ModelSpace> solution(
                static_cast<ModelSpace*>(restarted ? restarts_->next() : ours_->next()));
            if (cutoff_) start_restarts(solution != nullptr);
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

    [[nodiscard]] bool exhausted() const { return exhausted_; }
    [[nodiscard]] Work work() const {
        Work work{ours_->statistics(), report_};
        if (restarts_) work.search += restarts_->statistics();
        if (restarts_found_latest_) work.report.source = Source::backtracking;
        return work;
    }

private:
    // Ends an engine's turn when the time is up or it has backtracked through its nodes.
    class Turn : public Gecode::Search::Stop {
    public:
        explicit Turn(const Watchdog& watchdog) : watchdog_(watchdog) {}
        bool stop(const Gecode::Search::Statistics&, const Gecode::Search::Options&) override {
            return watchdog_.time_is_up() || (counts && --nodes < 0);
        }
        [[nodiscard]] bool over() const { return nodes < 0; }

        std::atomic<bool> counts = false;
        std::atomic<std::int64_t> nodes = 0;

    private:
        const Watchdog& watchdog_;
    };

    // Due after our engine's first turn, which ends when it would begin to backtrack.
    void start_restarts(bool solved) {
        sharing_ =
            solved || report_.recognised || (!root_.optimises() && model_.solutions_wanted() != 1);
        restarts_turn_.counts = sharing_;
        // With several workers, Gecode's RBS can mistake the end of a turn for its cutoff.
        Gecode::Search::Options options = options_for(restarts_turn_, sharing_ ? 1 : threads_);
        options.cutoff = cutoff_.release();  // RBS takes it over.
        restarts_.reset(options.threads == 1
                            ? restarting<Gecode::DFS, Gecode::BAB>(root_, options)
                            : restarting<ThreadedDfs, ThreadedBab>(root_, options));
    }

    // Turns grow, so that changing over costs little in all.
    void change_turns() {
        restarting_ = restarts_ && !restarting_;
        if (restarting_) turn_nodes_ += 100 + turn_nodes_ / 8;
        our_turn_.nodes = turn_nodes_;
        restarts_turn_.nodes = 2 * turn_nodes_;
    }

    // Tells the other engine of the solution, too.
    bool is_new(const ModelSpace& solution) {
        if (root_.optimises()) {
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

    const Model& model_;
    ModelSpace& root_;
    const unsigned int threads_;
    const Watchdog& watchdog_;
    Turn our_turn_;
    Turn restarts_turn_;
    Report report_;
    std::unique_ptr<Gecode::Search::Engine> ours_;
    std::unique_ptr<Gecode::Search::Cutoff> cutoff_;    // Until the restarts begin.
    std::unique_ptr<Gecode::Search::Engine> restarts_;  // Null without the annotation.
    bool sharing_ = false;
    bool restarting_ = false;  // Whose turn it is.
    std::int64_t turn_nodes_ = 0;
    bool restarts_found_latest_ = false;
    std::unique_ptr<ModelSpace> best_;      // While sharing an optimisation.
    std::unordered_set<std::string> seen_;  // While sharing an enumeration.
    bool exhausted_ = false;
};

}  // namespace qs::flatzinc
