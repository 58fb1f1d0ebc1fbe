// Gecode's own DFS or BAB under the user's options, a turn at a time. It makes the engine complete.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <utility>

#include "core/schedule/strategy.hpp"
#include "engine/strategies/blackboard.hpp"

namespace qs::engine {

class Backtracking final : public detail::Strategy {
public:
    // The user's stop object sees the ledger's statistics added to the backtracking's.
    Backtracking(const Gecode::Search::Options& options, bool optimises, Ledger& ledger);

    // Begins to search the space alone. It may be null or failed.
    void load(SpacePointer space);
    // Or searches a root beside others. That costs nothing before its first turn.
    void join(Blackboard& shared);
    // Forgets the search. Gecode's engine is kept, because a tracer expects just one.
    void unload();
    // Gecode never frees the solutions that its workers have found and nobody has asked for.
    void drop_queued_solutions();

    [[nodiscard]] detail::Claim claim() const override;
    detail::Outcome work(std::uint64_t ticks) override;
    SpacePointer take_solution() { return std::move(solution_); }
    [[nodiscard]] bool stopped_by_user() const { return stopped_by_user_; }
    // The search is over then, but for the solutions that the judge owes.
    [[nodiscard]] bool exhausted() const { return exhausted_; }

    // A solution to beat, from another engine or from another strategy.
    void constrain(const Gecode::Space& best);
    void share(const Gecode::Space& solution);

    [[nodiscard]] Gecode::Search::Statistics statistics() const;
    Gecode::NoGoods& nogoods();

private:
    // Gecode's workers may call this from several threads at once, and once more just after
    // next() has returned.
    class TurnStop : public Gecode::Search::Stop {
    public:
        TurnStop(const Gecode::Search::Options& options, const Meter& meter)
            : options_(options), meter_(meter) {}
        bool stop(const Gecode::Search::Statistics& statistics,
                  const Gecode::Search::Options& inner) override;

        Meter::Mark mark;
        std::atomic<std::uint64_t> tick_limit = detail::endless_turn;
        std::atomic<std::uint64_t> local_nodes = 0;
        std::atomic<std::uint64_t> local_failures = 0;
        std::atomic<bool> user_stopped = false;

    private:
        const Gecode::Search::Options& options_;
        const Meter& meter_;
    };

    // If the tree's last leaf is a solution, Gecode has no path left to make no-goods from, and RBS
    // would find that solution again for ever. These are the no-goods of the whole tree.
    struct WholeTree : Gecode::NoGoods {
        void post(Gecode::Space& master) const override;

        bool branched = false;
    };

    [[nodiscard]] unsigned int threads() const {
        return ledger_.threads - (shared_ != nullptr ? shared_->swap_helpers : 0);
    }
    void load_shared_root();
    // Null if the tree is exhausted or the engine was stopped.
    SpacePointer next(std::uint64_t tick_limit);

    const Gecode::Search::Options& options_;
    bool optimises_;
    Ledger& ledger_;
    Blackboard* shared_ = nullptr;
    SpacePointer solution_;
    bool stopped_by_user_ = false;
    bool exhausted_ = false;
    TurnStop stop_;
    std::unique_ptr<Gecode::Search::Engine> engine_;
    std::uint64_t clone_ticks_ = 0;  // Of its latest clone.
    std::uint64_t outdone_at_ = 0;   // The ticks at another strategy's latest solution.
    bool threaded_ = false;
    bool loaded_ = false;
    bool at_solution_ = false;
    // RBS writes to the no-goods that it is given, so Gecode's shared empty ones would race.
    Gecode::NoGoods no_nogoods_;
    WholeTree whole_tree_;
};

}  // namespace qs::engine
