// The strategies that the options ask for, each in its seat at the schedule.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "core/schedule/scheduler.hpp"
#include "engine/strategies/heuristic.hpp"

namespace qs::engine {

class Team {
public:
    // Throws std::invalid_argument if names or shares are wrong. The options must outlive the team.
    Team(const EngineOptions& options, bool optimises, detail::Strategy& backtracking,
         detail::Context& context);

    // Makes the heuristics for one root, which must be dismissed before it goes.
    void gather(Blackboard& shared);
    void dismiss();

    [[nodiscard]] detail::Scheduler& scheduler() { return scheduler_; }
    [[nodiscard]] const detail::Scheduler& scheduler() const { return scheduler_; }

private:
    struct Member {
        std::size_t seat;
        std::function<std::unique_ptr<Heuristic>(Blackboard&)> make;
        std::unique_ptr<Heuristic> heuristic{};
    };

    detail::Scheduler scheduler_;
    std::vector<Member> members_;
};

}  // namespace qs::engine
