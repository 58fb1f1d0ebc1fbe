// Estimates the work of Gecode's engines, in ticks.
//
// Most of it goes into clones, whose cost changes a hundredfold on the way down a tree: holes in
// the domains add to it, and assigned variables take their propagators with them. So each clone of
// the root reports a sample of its decision variables here, from whichever thread makes it.
#pragma once

#include <atomic>
#include <cstdint>

#include <gecode/search.hh>

#include "core/base/tuning.hpp"

namespace qs::engine {

class Meter {
public:
    struct Sample {
        std::uint64_t size = 0;
        std::uint64_t open = 0;   // Those not assigned.
        std::uint64_t holes = 0;  // In all their domains.
    };

    void calibrate(const detail::tuning::Extent& root, Index decisions) {
        decisions_ = decisions;
        root_clone_ = detail::tuning::clone_ticks(root);
        propagator_ = detail::tuning::propagator_ticks(root);
    }

    void note_clone(Sample sample) {
        const std::uint64_t ticks = detail::tuning::later_clone_ticks(
            root_clone_, decisions_, sample.size, sample.open, sample.holes);
        latest_clone_.store(ticks, std::memory_order_relaxed);
        all_clones_.fetch_add(ticks, std::memory_order_relaxed);
        clones_.store(clones_ + 1, std::memory_order_relaxed);
    }

    // It counts the clones of all engines, so only its growth during a call means anything.
    [[nodiscard]] std::uint64_t reading(const Gecode::Search::Statistics& engine) const {
        return all_clones_ + engine.node * detail::tuning::node_ticks(decisions_) +
               engine.propagate * propagator_;
    }

    [[nodiscard]] std::uint64_t clones() const { return clones_; }
    [[nodiscard]] std::uint64_t root_clone() const { return root_clone_; }
    [[nodiscard]] std::uint64_t latest_clone() const { return latest_clone_; }
    [[nodiscard]] std::uint64_t propagator() const { return propagator_; }

private:
    using Number = std::atomic<std::uint64_t>;

    Number decisions_ = 0;
    Number root_clone_ = 0;
    Number propagator_ = detail::tuning::propagator_ticks({});
    Number clones_ = 0;
    Number all_clones_ = 0;
    Number latest_clone_ = 0;
};

}  // namespace qs::engine
