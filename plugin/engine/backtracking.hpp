// Gecode's own DFS or BAB under the user's options, able to run for a turn at a time.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>

#include "engine/model.hpp"

namespace qs::engine {

class Backtracker {
public:
    enum class Halt { turn_over, stopped, exhausted };

    // The user's stop object sees the ledger's statistics added to the backtracking's.
    Backtracker(const Gecode::Search::Options& options, bool optimises, const Ledger& ledger);

    // Begins to search the space, which may be null or failed. `rows` scales the cost of a node.
    void load(SpacePointer space, Index rows);
    // Forgets the search. Gecode's engine is kept, because a tracer expects just one.
    void unload() { loaded_ = false; }
    [[nodiscard]] bool loaded() const { return loaded_; }

    // The next solution, or null for the reason that halt() gives. Without a number of ticks, the
    // turn does not end.
    SpacePointer next(std::optional<std::uint64_t> turn);
    [[nodiscard]] Halt halt() const;

    void constrain(const Gecode::Space& best);
    [[nodiscard]] Gecode::Search::Statistics statistics() const;
    [[nodiscard]] std::uint64_t ticks() const;
    Gecode::NoGoods& nogoods();

private:
    // Gecode's workers may call this from several threads at once, and once more just after
    // next() has returned.
    class TurnStop : public Gecode::Search::Stop {
    public:
        explicit TurnStop(const Gecode::Search::Options& options) : options_(options) {}
        bool stop(const Gecode::Search::Statistics& statistics,
                  const Gecode::Search::Options& inner) override;

        static constexpr std::uint64_t endless = ~std::uint64_t{0};
        std::atomic<std::uint64_t> tick_limit = endless;
        std::atomic<Index> rows = 0;
        std::atomic<std::uint64_t> local_nodes = 0;
        std::atomic<std::uint64_t> local_failures = 0;
        std::atomic<bool> user_stopped = false;

    private:
        const Gecode::Search::Options& options_;
    };

    // If the tree's last leaf is a solution, Gecode has no path left to make no-goods from, and RBS
    // would find that solution again for ever. These are the no-goods of the whole tree.
    struct WholeTree : Gecode::NoGoods {
        void post(Gecode::Space& master) const override;

        bool branched = false;
    };

    const Gecode::Search::Options& options_;
    bool optimises_;
    const Ledger& ledger_;
    TurnStop stop_;
    std::unique_ptr<Gecode::Search::Engine> engine_;
    bool threaded_ = false;
    bool loaded_ = false;
    bool at_solution_ = false;
    // RBS writes to the no-goods that it is given, so Gecode's shared empty ones would race.
    Gecode::NoGoods no_nogoods_;
    WholeTree whole_tree_;
};

}  // namespace qs::engine
