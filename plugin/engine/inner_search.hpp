// One of Gecode's engines on a small part of the problem, run a node at a time so that it can
// pause.
#pragma once

#include <cstdint>
#include <memory>

#include "core/base/task.hpp"
#include "engine/root.hpp"

namespace qs::engine {

class InnerSearch {
public:
    enum class Kind {
        decision,       // These two are part of making one proposal, so their failures are not the
        best_decision,  // engine's.
        all_solutions,  // These two do what DFS or BAB would, so their failures count.
        best_solution,
    };

    InnerSearch(SpacePointer space, Kind kind, const Root& root, Ledger& ledger);

    // Null once there is no further solution, or the search has failed that often in all.
    Task<SpacePointer> next(std::uint64_t failure_limit);

    // After a null: whether that was for lack of solutions.
    [[nodiscard]] bool exhausted() const { return !engine_->stopped(); }

private:
    Gecode::Search::NodeStop one_node_{0};
    std::unique_ptr<Gecode::Search::Engine> engine_;
    Kind kind_;
    Ledger& ledger_;
};

}  // namespace qs::engine
