/// \file
/// Deciding which strategy works next.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace qs {

/// What one strategy has done so far. Work is counted in ticks, of about 5 ns each.
struct StrategyReport {
    std::string name{};           ///< Such as "board search" or "backtracking".
    bool ready = false;           ///< Whether it had anything to do when the latest turn was given.
    std::uint64_t turns = 0;      ///< Turns that it was given.
    std::uint64_t ticks = 0;      ///< Its work, with the model's work on its proposals.
    std::uint64_t proposals = 0;  ///< Placements that it put to the model.
    std::uint64_t solutions = 0;  ///< New solutions that it found.
};

/// A schedule of your own; see EngineOptions::schedule.
class CustomSchedule {
public:
    /// Leave for one strategy to work. A solution ends it early, and a long step late.
    struct Turn {
        std::size_t strategy = 0;  ///< Its position among the reports.
        std::uint64_t ticks = 0;   ///< For how long.
    };

    virtual ~CustomSchedule() = default;

    /// Picks a strategy that is ready, of which there is at least one. The list has the same order
    /// in every call, with backtracking first. The search stays complete if that keeps getting
    /// turns.
    virtual Turn next(const std::vector<StrategyReport>& strategies) = 0;
};

}  // namespace qs
