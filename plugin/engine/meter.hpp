// Estimates the work of Gecode's engines, in ticks.
//
// What a node costs changes a hundredfold on the way down a tree: holes in the domains add to it,
// and assigned variables take their propagators with them. So each clone of the root reports a
// sample of its decision variables here, from whichever thread makes it.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>

#include <gecode/search.hh>

#include "core/base/tuning.hpp"

namespace qs::engine {

class Meter {
    using Number = std::atomic<std::uint64_t>;

public:
    // Where a call of an engine began. Its workers may read it while the next is being set.
    struct Mark {
        Number nodes = 0;
        Number failures = 0;
        Number propagations = 0;
        Number clone_ticks = 0;
    };

    // No clone may be under way.
    void calibrate(const detail::tuning::Extent& root) {
        root_ = root;
        set_prices(detail::tuning::prices(root_, {}));
    }

    void note_clone(const detail::tuning::Sample& sample) {
        set_prices(detail::tuning::prices(root_, sample));
        clone_ticks_.fetch_add(clone_, std::memory_order_relaxed);
        clones_.store(clones_ + 1, std::memory_order_relaxed);
    }

    void set(Mark& mark, const Gecode::Search::Statistics& engine) const {
        mark.nodes.store(engine.node, std::memory_order_relaxed);
        mark.failures.store(engine.fail, std::memory_order_relaxed);
        mark.propagations.store(engine.propagate, std::memory_order_relaxed);
        mark.clone_ticks.store(clone_ticks_, std::memory_order_relaxed);
    }
    [[nodiscard]] std::uint64_t since(const Mark& mark,
                                      const Gecode::Search::Statistics& engine) const {
        // One worker among several has counted less than the whole engine had.
        const auto beyond = [](std::uint64_t now, std::uint64_t then) {
            return now - std::min(now, then);
        };
        return beyond(clone_ticks_, mark.clone_ticks) + beyond(engine.node, mark.nodes) * node_ +
               beyond(engine.fail, mark.failures) * failure_ +
               beyond(engine.propagate, mark.propagations) * propagator_;
    }

    [[nodiscard]] std::uint64_t clones() const { return clones_; }

    // Those of the latest clone, unless they have been set since.
    [[nodiscard]] detail::tuning::Prices prices() const {
        return {clone_, node_, propagator_, failure_};
    }
    void set_prices(const detail::tuning::Prices& prices) {
        clone_.store(prices.clone, std::memory_order_relaxed);
        node_.store(prices.node, std::memory_order_relaxed);
        failure_.store(prices.failure, std::memory_order_relaxed);
        propagator_.store(prices.propagator, std::memory_order_relaxed);
    }

private:
    detail::tuning::Extent root_;
    Number clones_ = 0;
    Number clone_ticks_ = 0;  // Of them all.
    Number clone_ = 0;
    Number node_ = 1;
    Number propagator_ = 1;
    Number failure_ = 0;
};

}  // namespace qs::engine
