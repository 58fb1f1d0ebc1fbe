// qs::count. For several threads the board is cut into parts, each with a few more queens placed,
// which the threads take one after another.
#include <algorithm>
#include <atomic>
#include <chrono>
#include <deque>
#include <future>
#include <numeric>
#include <stdexcept>
#include <vector>

#include <qs/solve.hpp>

#include "core/base/open_squares.hpp"
#include "core/completion/reduce.hpp"
#include "core/count/count_empty.hpp"
#include "core/exact/exact.hpp"

namespace qs::detail {
namespace {

using BoardPart = std::shared_ptr<const OpenBoard>;

// Counts until the board is exhausted or keep_going(search, count) is false; it is asked every
// millisecond or so.
template <class KeepGoing>
Count count_part(BoardPart board, KeepGoing keep_going) {
    constexpr std::uint64_t ticks_between_polls = 200'000;
    Context context(1);
    const auto search = make_exact(std::move(board), context);
    Count count;
    while (!count.complete && keep_going(*search, count)) {
        const std::uint64_t next_poll = context.ticks.spent() + ticks_between_polls;
        while (!count.complete && context.ticks.spent() < next_poll) {
            const Step step = search->advance();
            if (step == Step::solved) ++count.solutions;
            count.complete = step == Step::exhausted;
        }
        count.counters = context.counters;
    }
    return count;
}

// Tells the caller where the count stands, and returns whether to go on.
bool poll_caller(const SolveOptions& options, double done, const Counters& counters) {
    if (options.progress) {
        options.progress({.phase = Phase::exact, .done = done, .counters = counters});
    }
    return !(options.stop && options.stop());
}

// Appends one part for each open square of the row that has the fewest.
void split_at_narrowest_row(const OpenBoard& board, std::deque<BoardPart>& parts) {
    Ticks ticks;
    OpenSquares lines(board, ticks);
    std::vector<Index> widths(board.size());
    for (Index slot = 0; slot < board.size(); ++slot) {
        widths[slot] = lines.count_open(slot, 0, board.size());
    }
    const auto narrowest =
        static_cast<Index>(std::min_element(widths.begin(), widths.end()) - widths.begin());
    std::vector<Index> others(board.size());
    std::iota(others.begin(), others.end(), Index{0});
    others.erase(others.begin() + narrowest);
    for (const Index column : board.columns) {
        if (!board.open(narrowest, column)) continue;
        lines.take({board.rows[narrowest], column});
        parts.push_back(std::make_shared<const OpenBoard>(lines.remainder(others)));
        lines.release({board.rows[narrowest], column});
    }
}

// Boards whose solutions add up to the given one's; enough to keep the threads evenly busy.
std::deque<BoardPart> split_board(BoardPart board, unsigned threads) {
    // Each part copies the diagonals and domains. This bounds their memory, and the time to cut.
    constexpr std::size_t most_bytes_copied = std::size_t{64} << 20U;
    const std::size_t part_bytes = 256 + board->n / 2 + 16 * std::size_t{board->size()} +
                                   board->ranges.size() * sizeof(ColumnRange);
    std::size_t copies = 0;
    std::deque<BoardPart> parts{std::move(board)};
    while (!parts.empty() && parts.size() < 16 * std::size_t{threads}) {
        const BoardPart largest = parts.front();
        copies += largest->size();
        if (largest->size() == 0 || copies > most_bytes_copied / part_bytes) break;
        parts.pop_front();
        split_at_narrowest_row(*largest, parts);
    }
    return parts;
}

class ThreadedCount {
public:
    explicit ThreadedCount(std::deque<BoardPart> parts) : parts_(std::move(parts)) {}

    // Also if a callback or a thread throws: the futures then wait for threads that soon end.
    ~ThreadedCount() { stopped_ = true; }

    Count run(const SolveOptions& options, unsigned threads) {
        while (workers_.size() < std::min<std::size_t>(threads, parts_.size())) {
            workers_.push_back(std::async(std::launch::async, [this] { work(); }));
        }
        for (auto& worker : workers_) {
            do {
                const double done = static_cast<double>(parts_done_) /  //
                                    static_cast<double>(parts_.size());
                if (!stopped_ && !poll_caller(options, done, counters())) stopped_ = true;
            } while (worker.wait_for(std::chrono::milliseconds(2)) != std::future_status::ready);
            worker.get();
        }
        return {solutions_, parts_done_ == parts_.size(), counters()};
    }

private:
    void work() {
        for (std::size_t part = next_part_++; part < parts_.size() && !stopped_;
             part = next_part_++) {
            const Count count =
                count_part(parts_[part], [this](const Method&, const Count&) { return !stopped_; });
            solutions_ += count.solutions;
            nodes_ += count.counters.nodes;
            failures_ += count.counters.failures;
            if (count.complete) ++parts_done_;
        }
    }

    [[nodiscard]] Counters counters() const { return {.nodes = nodes_, .failures = failures_}; }

    std::deque<BoardPart> parts_;
    std::atomic<std::size_t> next_part_ = 0;
    std::atomic<std::size_t> parts_done_ = 0;
    std::atomic<std::uint64_t> solutions_ = 0;
    std::atomic<std::uint64_t> nodes_ = 0;
    std::atomic<std::uint64_t> failures_ = 0;
    std::atomic<bool> stopped_ = false;
    std::vector<std::future<void>> workers_;  // Last, so that the threads end before their data.
};

}  // namespace
}  // namespace qs::detail

namespace qs {

Count count(const Problem& problem, const SolveOptions& options) {
    using namespace detail;
    constexpr unsigned most_threads = 1024;
    validate(problem);
    if (options.threads == 0) throw std::invalid_argument("a count needs at least one thread");
    if (is_empty_board(problem)) return count_empty_board(problem.n, options);
    std::optional<OpenBoard> reduced = reduce(problem);
    if (!reduced) return {.complete = true};
    auto board = std::make_shared<const OpenBoard>(std::move(*reduced));
    if (options.threads > 1) {
        const unsigned threads = std::min(options.threads, most_threads);
        return ThreadedCount(split_board(std::move(board), threads)).run(options, threads);
    }
    return count_part(std::move(board), [&](const Method& search, const Count& so_far) {
        return poll_caller(options, search.progress().done, so_far.counters);
    });
}

}  // namespace qs
