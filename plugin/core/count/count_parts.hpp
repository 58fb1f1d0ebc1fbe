// A count that is cut into numbered parts, which threads take one after another.
#pragma once

#include <algorithm>
#include <atomic>
#include <deque>

#include <qs/solve.hpp>

#include "core/base/thread_pool.hpp"
#include "core/base/tuning.hpp"

namespace qs::detail {

// Each thread has a PartCounter, made from the arguments. While that is idle(), it may begin(part).
// Otherwise work() does a small portion of the part, and done() is the share behind it. count() is
// its total over all parts. The callbacks are asked on this thread, between slices.
template <class PartCounter, class... Arguments>
Count count_parts(std::size_t parts, const SolveOptions& options, const Arguments&... arguments) {
    ThreadPool pool(std::min<std::size_t>({options.threads, tuning::most_counting_threads, parts}));
    std::deque<PartCounter> counters;
    while (counters.size() < pool.size()) counters.emplace_back(arguments...);
    std::atomic<std::size_t> next_part = 0;
    // The threads share a slice's portions, so that none waits long for a slower one.
    std::atomic<int> portions_left = 0;
    const auto work = [&](std::size_t thread) {
        for (PartCounter& counter = counters[thread]; portions_left-- > 0; counter.work()) {
            while (counter.idle()) {
                const std::size_t part = next_part++;
                if (part >= parts) return;
                counter.begin(part);
            }
        }
    };
    for (;;) {
        Count total{.complete = next_part >= parts};
        auto parts_done = static_cast<double>(std::min<std::size_t>(next_part, parts));
        for (const PartCounter& counter : counters) {
            const Count count = counter.count();
            total.solutions += count.solutions;
            total.counters.nodes += count.counters.nodes;
            total.counters.failures += count.counters.failures;
            if (counter.idle()) continue;
            total.complete = false;
            parts_done -= 1 - counter.done();
        }
        if (options.progress) {
            const double done = total.complete ? 1 : parts_done / static_cast<double>(parts);
            options.progress({.phase = Phase::exact, .done = done, .counters = total.counters});
        }
        if (total.complete || (options.stop && options.stop())) return total;
        portions_left = tuning::portions_per_slice(pool.size());
        pool.run(pool.size(), work);
    }
}

}  // namespace qs::detail
