// The account of what local search has done, which every part of the engine adds to.
#pragma once

#include <cstdint>

#include <gecode/search.hh>

#include <qs/engine_options.hpp>

#include "core/base/method.hpp"
#include "core/base/task.hpp"
#include "engine/meter.hpp"

namespace qs::engine {

using detail::pause;
using detail::Task;

struct Ledger {
    explicit Ledger(std::uint64_t seed) : context(seed) {}

    // A failure is an abandoned permutation or a rejected proposal, and nothing smaller: restart
    // cutoffs count these, and must let a large board finish.
    void fail() {
        ++statistics.fail;
        ++failures;
    }

    // The random stream, counters and ticks outlive a restart, so that nothing is replayed.
    detail::Context context;
    unsigned int threads = 1;
    Meter meter;
    std::uint64_t failures = 0;
    // Since the latest restart, as Gecode's meta-engines expect. A node is one step of the search.
    Gecode::Search::Statistics statistics;
    Progress progress;
    Report report;
};

}  // namespace qs::engine
