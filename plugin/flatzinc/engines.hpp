// qs::QS or qs::QSBAB and, if the model has a restart annotation, Gecode's restarting search.
//
// Restarts from outside would cut local search short, repeat solutions and, with a constant cutoff
// or relaxation, never prove anything. So the two run side by side: whenever our engine has
// backtracked for a while, the restarting search gets a multiple of those nodes. It thus follows
// the engine's schedule, which knows what a node costs and when backtracking had better wait. They
// share their bounds, and either may end the search with a proof.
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

class Engines {
public:
    // Searches a copy of `root`, which is the model's space or one with more constraints.
    Engines(const Model& model, ModelSpace& root, unsigned int threads, const Watchdog& watchdog)
        : model_(model),
          root_(root),
          watchdog_(watchdog),
          our_turn_(watchdog),
          restarts_turn_(watchdog) {
        EngineOptions engine_options = model.engine_options();
        engine_options.on_report = [this](const Report& report) { report_ = report; };
        if (root.status() == Gecode::SS_BRANCH) cutoff_ = model.restart_cutoff();
        if (cutoff_) {
            sharing_ = restarts_turn_.counts = true;
            engine_options.shares["backtracking"] = share_of_backtracking;
            engine_options.observer = [this](const Progress& progress) {
                our_turn_.counts = sharing_ && progress.phase == Phase::backtracking;
            };
        }
        begin_round();
        Gecode::Search::Options options = options_for(our_turn_);
        options.threads = threads;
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
                static_cast<ModelSpace*>(restarted ? restarts().next() : ours_->next()));
            if (solution) {
                if (!is_new(*solution)) continue;
                restarts_found_latest_ = restarted;
                return solution;
            }
            // RBS says that it has stopped even if the restart after a cutoff has led to a proof.
            exhausted_ =
                restarted ? !restarts_turn_.over() && !watchdog_.time_is_up() : !ours_->stopped();
            if (watchdog_.time_is_up()) break;
            restarting_ = sharing_ && !restarted;
            if (restarted) begin_round();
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
    // Against 1 for the engine's other strategies. So these have about a third of the time, and
    // the annotation at least half.
    static constexpr double share_of_backtracking = 0.25;
    static constexpr std::int64_t restarting_nodes_for_each_of_ours = 6;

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

    static Gecode::Search::Options options_for(Turn& turn) {
        Gecode::Search::Options options;
        options.stop = &turn;
        options.nogoods_limit = 0;
        return options;
    }

    // It has one thread: with several, Gecode's RBS can mistake the end of a turn for its cutoff.
    Gecode::Search::Engine& restarts() {
        if (restarts_) return *restarts_;
        using Gecode::RBS, Gecode::Search::build;
        Gecode::Search::Options options = options_for(restarts_turn_);
        options.cutoff = cutoff_.release();  // RBS takes it over.
        restarts_.reset(root_.optimises()
                            ? build<ModelSpace, RBS<ModelSpace, Gecode::BAB>>(&root_, options)
                            : build<ModelSpace, RBS<ModelSpace, Gecode::DFS>>(&root_, options));
        if (best_) restarts_->constrain(*best_);
        return *restarts_;
    }

    // Turns begin short, since a node can be dear, and grow, so that changing over costs little.
    void begin_round() {
        turn_nodes_ += 4 + turn_nodes_ / 16;
        our_turn_.nodes = turn_nodes_;
        restarts_turn_.nodes = restarting_nodes_for_each_of_ours * turn_nodes_;
    }

    // Tells the other engine of the solution, too.
    bool is_new(const ModelSpace& solution) {
        if (!sharing_) return seen_.empty() || !seen_.contains(model_.text_of(solution));
        if (root_.optimises()) {
            if (best_) {
                // A worker may have left a solution waiting that the other engine has since beaten.
                const std::unique_ptr<ModelSpace> better = solution.cloned();
                better->constrain(*best_);
                if (better->status() == Gecode::SS_FAILED) return false;
            }
            best_ = solution.cloned();
            if (const auto& other = restarting_ ? ours_ : restarts_) other->constrain(solution);
            return true;
        }
        if (seen_.insert(model_.text_of(solution)).second) return true;
        // Once restarts repeat themselves, the enumeration is better off without them.
        if (restarting_) our_turn_.counts = sharing_ = restarting_ = false;
        return false;
    }

    const Model& model_;
    ModelSpace& root_;
    const Watchdog& watchdog_;
    Turn our_turn_;
    Turn restarts_turn_;
    Report report_;
    std::unique_ptr<Gecode::Search::Engine> ours_;
    std::unique_ptr<Gecode::Search::Cutoff> cutoff_;    // Until the restarts begin,
    std::unique_ptr<Gecode::Search::Engine> restarts_;  // and from then on.
    bool sharing_ = false;
    bool restarting_ = false;  // Whose turn it is.
    std::int64_t turn_nodes_ = 0;
    bool restarts_found_latest_ = false;
    std::unique_ptr<ModelSpace> best_;      // While sharing an optimisation.
    std::unordered_set<std::string> seen_;  // While sharing an enumeration.
    bool exhausted_ = false;
};

}  // namespace qs::flatzinc
