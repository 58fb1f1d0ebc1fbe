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

#include "flatzinc/model.hpp"
#include "flatzinc/statistics.hpp"
#include "flatzinc/watchdog.hpp"

namespace qs::flatzinc {

class Engines {
public:
    // Searches a copy of `root`, which is the model's space or one with more constraints.
    Engines(const Model& model, ModelSpace& root, unsigned int threads, const Watchdog& watchdog);

    // Null at the end, which proves that there is no more if exhausted().
    std::unique_ptr<ModelSpace> next();
    [[nodiscard]] bool exhausted() const { return exhausted_; }
    [[nodiscard]] Work work() const;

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

    void start_restarts(bool solved);
    void change_turns();
    bool is_new(const ModelSpace& solution);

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
