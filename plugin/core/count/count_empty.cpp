#include "core/count/count_empty.hpp"

#include <algorithm>
#include <atomic>
#include <vector>

#include "core/base/thread_pool.hpp"
#include "core/count/frame.hpp"
#include "core/count/interior_counter.hpp"
#include "core/count/wide_count.hpp"

namespace qs::detail {
namespace {

// Each thread completes one frame after another, from a common supply.
class FrameCount {
public:
    FrameCount(Index n, unsigned int threads, VectorPath path)
        : n_(n),
          pool_(std::min(threads, most_threads)),
          counters_(pool_.size(), InteriorCounter(path)) {}

    void advance() {
        portions_left_ = 100 * static_cast<int>(std::min<std::size_t>(counters_.size(), 4));
        pool_.run(counters_.size(), [this](std::size_t index) { work(counters_[index]); });
    }

    [[nodiscard]] Count count() const {
        Count count{.complete = next_frame_ >= Frame::count(n_)};
        for (const InteriorCounter& counter : counters_) {
            count.solutions += counter.solutions();
            count.counters.nodes += counter.nodes();
            count.counters.failures += counter.failures();
            count.complete = count.complete && counter.idle();
        }
        return count;
    }

    [[nodiscard]] double done() const {
        return std::min(1.0, next_frame_ / static_cast<double>(Frame::count(n_)));
    }

private:
    static constexpr unsigned int most_threads = 256;

    // The threads share a slice's work in small portions, so that none waits long for a slower one.
    void work(InteriorCounter& counter) {
        constexpr std::uint64_t nodes_per_portion = 20'000;
        while (portions_left_-- > 0) {
            const std::uint64_t nodes = counter.nodes() + nodes_per_portion;
            while (counter.nodes() < nodes) {
                if (counter.idle() && !begin_next_frame(counter)) return;
                counter.work_until(nodes);
            }
        }
    }

    bool begin_next_frame(InteriorCounter& counter) {
        while (next_frame_ < Frame::count(n_)) {
            const Index number = next_frame_++;
            if (number >= Frame::count(n_)) break;
            const Frame frame = Frame::numbered(n_, number);
            const unsigned int weight = frame.weight();
            if (weight == 0 || !frame.peaceful()) continue;
            counter.begin(frame, weight);
            return true;
        }
        return false;
    }

    Index n_;
    ThreadPool pool_;
    std::vector<InteriorCounter> counters_;
    std::atomic<Index> next_frame_ = 0;
    std::atomic<int> portions_left_ = 0;
};

template <class Search>
Count count_in_slices(Search search, const SolveOptions& options) {
    while (true) {
        const Count count = search.count();
        if (options.progress) {
            options.progress(
                {.phase = Phase::exact, .done = search.done(), .counters = count.counters});
        }
        if (count.complete || (options.stop && options.stop())) return count;
        search.advance();
    }
}

}  // namespace

Count count_empty_board(Index n, const SolveOptions& options, VectorPath path) {
    if (n > InteriorCounter::largest_board) return count_in_slices(WideCount(n), options);
    return count_in_slices(FrameCount(n, options.threads, path), options);
}

}  // namespace qs::detail
