// When local search runs, and when backtracking does.
//
// Local search first has a budget to itself. After that the two take turns, so that the engine is
// never much slower than the better of them. All is counted in ticks, estimates of work, since a
// clock would make runs differ.
#pragma once

#include <algorithm>
#include <cstdint>

#include <gecode/search.hh>

#include "engine/ledger.hpp"

namespace qs::engine {

// What Gecode's backtracking has cost on a board of that many open rows. On the way down each queen
// punches holes in all other domains, and each clone copies them; at the bottom few are left.
inline std::uint64_t backtracking_ticks(const Gecode::Search::Statistics& statistics, Index size) {
    const auto rows = static_cast<double>(size);
    const double placed = std::min(static_cast<double>(statistics.depth), rows);
    const double ticks = static_cast<double>(statistics.node) * (80 + 2 * rows) +
                         placed * placed * (rows - placed * 7 / 8) +
                         static_cast<double>(statistics.propagate) * 3;
    return static_cast<std::uint64_t>(std::min(ticks, 1e18));
}

class Schedule {
public:
    explicit Schedule(const Ledger& ledger) : ledger_(ledger) {}

    void set_board(Index size, std::uint64_t clone_ticks) {
        size_ = size;
        budget_ = least_budget + (small() ? 0 : 400 * clone_ticks);
    }

    // On a small board backtracking enumerates faster than local search, so a solution earns local
    // search no new budget there.
    void note_solution() {
        restore_patience();
        if (!small()) renew();
    }
    void restore_patience() { fruitless_since_ = now(); }
    void renew() {
        renewed_ = now();
        backtracked_ = 0;
    }
    void note_backtracking(std::uint64_t ticks) { backtracked_ += ticks; }

    [[nodiscard]] bool local_search_is_due() const {
        // However slow the algorithm, a large board gets a few whole attempts.
        if (!small() && now().failures - renewed_.failures < 3) return true;
        return now().ticks - renewed_.ticks < budget_ + (small() ? backtracked_ / 4 : backtracked_);
    }

    // Turns grow, so that changing over costs little in all.
    [[nodiscard]] std::uint64_t backtracking_turn() const {
        return least_budget + backtracked_ / 2;
    }

    // A restart throws the backtracking's progress away. So that a cutoff which would do for DFS
    // does here too, every other restart goes to it whole, once local search has had its budget.
    bool next_restart_only_backtracks() {
        constexpr Index largest_for_backtracking = 1000;
        only_backtracked_ = !only_backtracked_ && size_ > 0 && size_ <= largest_for_backtracking &&
                            now().ticks - renewed_.ticks >= budget_;
        return only_backtracked_;
    }

    // For an engine that may not backtrack and has no stop object to wait for.
    [[nodiscard]] bool time_to_give_up() const {
        const std::uint64_t failures = now().failures - fruitless_since_.failures;
        const std::uint64_t ticks = now().ticks - fruitless_since_.ticks;
        return failures >= 20'000 || (failures >= 20 && ticks >= budget_ + 100'000'000);
    }

private:
    struct Work {
        std::uint64_t ticks = 0;
        std::uint64_t failures = 0;
    };
    static constexpr std::uint64_t least_budget = 400'000;  // About 2 ms.

    [[nodiscard]] bool small() const { return size_ <= 30; }
    [[nodiscard]] Work now() const { return {ledger_.context.ticks.spent(), ledger_.failures}; }

    const Ledger& ledger_;
    Index size_ = 0;
    std::uint64_t budget_ = least_budget;
    std::uint64_t backtracked_ = 0;
    Work renewed_;
    Work fruitless_since_;
    bool only_backtracked_ = false;
};

}  // namespace qs::engine
