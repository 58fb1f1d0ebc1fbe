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
public:
    // Where a call of an engine began.
    struct Mark {
        std::uint64_t nodes = 0;
        std::uint64_t propagations = 0;
        std::uint64_t clone_ticks = 0;
    };

    // No clone may be under way.
    void calibrate(const detail::tuning::Extent& root) {
        root_ = root;
        note_prices({});
    }

    void note_clone(const detail::tuning::Sample& sample) {
        note_prices(sample);
        clone_ticks_.fetch_add(clone_, std::memory_order_relaxed);
        clones_.store(clones_ + 1, std::memory_order_relaxed);
    }

    [[nodiscard]] Mark mark(const Gecode::Search::Statistics& engine) const {
        return {engine.node, engine.propagate, clone_ticks_};
    }
    // One worker among several has counted less than the whole engine had at the mark.
    [[nodiscard]] std::uint64_t since(const Mark& mark,
                                      const Gecode::Search::Statistics& engine) const {
        const Mark now = this->mark(engine);
        return now.clone_ticks - mark.clone_ticks +
               (now.nodes - std::min(now.nodes, mark.nodes)) * node_ +
               (now.propagations - std::min(now.propagations, mark.propagations)) * propagator_;
    }

    [[nodiscard]] std::uint64_t clones() const { return clones_; }
    // The ticks of these, in the latest clone.
    [[nodiscard]] std::uint64_t clone() const { return clone_; }
    [[nodiscard]] std::uint64_t propagator() const { return propagator_; }

private:
    using Number = std::atomic<std::uint64_t>;

    void note_prices(const detail::tuning::Sample& sample) {
        const detail::tuning::Prices prices = detail::tuning::prices(root_, sample);
        clone_.store(prices.clone, std::memory_order_relaxed);
        node_.store(prices.node, std::memory_order_relaxed);
        propagator_.store(prices.propagator, std::memory_order_relaxed);
    }

    detail::tuning::Extent root_;
    Number clones_ = 0;
    Number clone_ticks_ = 0;  // Of them all.
    Number clone_ = 0;
    Number node_ = 1;
    Number propagator_ = 1;
};

}  // namespace qs::engine
