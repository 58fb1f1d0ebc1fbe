// The fast algorithm against the textbook baseline, and against merely writing the answer.

#include <algorithm>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <vector>

#include <fmt/core.h>

#include <qs/solve.hpp>

#include "benchmarks/subjects.hpp"
#include "core/base/huge_pages.hpp"

namespace qs::bench {
namespace {

// Beyond this the baseline needs many minutes and gigabytes.
constexpr Index largest_board_for_baseline = 100'000'000;

Contender fast_contender(Index n, unsigned int threads) {
    return empty_board_contender(n, [n, threads](std::uint64_t seed) {
        return solve(n, {.algorithm = Algorithm::fast, .seed = seed, .threads = threads}).placement;
    });
}

// What any solver must pay: fresh memory for the placement, and one store for each row.
Contender writing_contender(Index n) {
    return [n](std::uint64_t seed) {
        const Stopwatch watch;
        Placement placement;
        detail::reserve_on_huge_pages(placement, n);
        placement.assign(n, static_cast<Index>(seed));
        const double seconds = watch.seconds();
        // Reading it keeps the compiler from dropping the stores.
        if (placement[seed % n] != seed) throw std::runtime_error("the memory lost a value");
        return seconds;
    };
}

struct FastRuns {
    std::vector<double> baseline;
    std::vector<double> one_thread;
    std::vector<double> two_threads;
    std::vector<double> writing;
    double peak_bytes = 0;
};

FastRuns run_fast_and_rivals(Index n, const Settings& settings) {
    FastRuns runs;
    for (std::uint64_t seed = 1; seed <= settings.seeds; ++seed) {
        if (n <= largest_board_for_baseline) {
            runs.baseline.push_back(settings.baseline->on(n, seed).seconds);
        }
        const Measurement one = measure(fast_contender(n, 1), seed);
        const Measurement two = measure(fast_contender(n, 2), seed);
        runs.one_thread.push_back(one.seconds);
        runs.two_threads.push_back(two.seconds);
        runs.writing.push_back(measure(writing_contender(n), seed).seconds);
        runs.peak_bytes = std::max({runs.peak_bytes, one.peak_bytes, two.peak_bytes});
    }
    return runs;
}

void print_fast_runs(Index n, const FastRuns& runs) {
    const double one = median(runs.one_thread);
    const double two = median(runs.two_threads);
    std::string baseline = "not run";
    std::string against_baseline;
    if (!runs.baseline.empty()) {
        baseline = format_seconds(median(runs.baseline));
        against_baseline = format_ratio(median(runs.baseline) / one);
    }
    print_row({format_count(n), baseline, format_seconds(one), against_baseline,
               fmt::format("{:.2f}", 1e9 * one / n), format_seconds(two), format_ratio(one / two),
               fmt::format("{:.2f}", runs.peak_bytes / n), format_seconds(median(runs.writing))});
}

}  // namespace

void bench_fast(const Settings& settings) {
    print_header({"n", "baseline", "one thread", "against baseline", "ns a queen", "two threads",
                  "against one", "bytes a queen", "writing the answer"});
    for (const Index n : settings.sizes_or({3'000'000, 100'000'000, 1'000'000'000})) {
        print_fast_runs(n, run_fast_and_rivals(n, settings));
    }
}

}  // namespace qs::bench
