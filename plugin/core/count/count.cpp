// qs::count. For several threads the board is cut into parts, each with a few more queens placed.
#include <algorithm>
#include <deque>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "core/base/open_squares.hpp"
#include "core/completion/reduce.hpp"
#include "core/count/count.hpp"
#include "core/count/count_parts.hpp"
#include "core/exact/exact.hpp"

namespace qs::detail {
namespace {

using BoardPart = std::shared_ptr<const OpenBoard>;

class alignas(128) ExactCounter {
public:
    explicit ExactCounter(const std::deque<BoardPart>& parts) : parts_(parts) {}

    void begin(std::size_t part) { search_ = make_exact(parts_[part], context_); }

    void work() {
        const std::uint64_t end = context_.ticks.slice_end(tuning::slice_ticks);
        while (search_ && context_.ticks.spent() < end) {
            const Step step = search_->advance();
            if (step == Step::solved) ++solutions_;
            if (step == Step::exhausted) search_.reset();
        }
    }

    [[nodiscard]] bool idle() const { return !search_; }
    [[nodiscard]] double done() const { return search_->progress().done; }
    [[nodiscard]] Count count() const {
        return {.solutions = solutions_, .counters = context_.counters};
    }

private:
    const std::deque<BoardPart>& parts_;
    Context context_{1};
    std::unique_ptr<Method> search_;
    std::uint64_t solutions_ = 0;
};

// Appends one part for each open square of the row that has the fewest.
void split_at_narrowest_row(const OpenBoard& board, std::deque<BoardPart>& parts) {
    Ticks ticks;
    OpenSquares lines(board, ticks);
    std::vector<Index> widths(board.size());
    for (Index slot = 0; slot < board.size(); ++slot) {
        widths[slot] = lines.count_open(slot, board.size());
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
std::deque<BoardPart> split_board(BoardPart board, std::size_t threads) {
    const std::size_t wanted =
        tuning::parts_per_thread * std::min(threads, tuning::most_counting_threads);
    const std::size_t part_bytes = 256 + board->n / 2 + 16 * std::size_t{board->size()} +
                                   board->ranges.size() * sizeof(ColumnRange);
    std::size_t copies = 0;
    std::deque<BoardPart> parts{std::move(board)};
    while (threads > 1 && !parts.empty() && parts.size() < wanted) {
        const BoardPart largest = parts.front();
        copies += largest->size();
        if (largest->size() == 0 || copies > tuning::most_bytes_of_parts / part_bytes) break;
        parts.pop_front();
        split_at_narrowest_row(*largest, parts);
    }
    return parts;
}

}  // namespace
}  // namespace qs::detail

namespace qs {

Count count(const Problem& problem, const SolveOptions& options) {
    using namespace detail;
    validate(problem);
    if (options.threads == 0) throw std::invalid_argument("a count needs at least one thread");
    if (is_empty_board(problem) && problem.n <= largest_framed_board) {
        return count_empty_board(problem.n, options);
    }
    std::optional<OpenBoard> reduced = without_pauses(reduce(problem));
    if (!reduced) return {.complete = true};
    auto board = std::make_shared<const OpenBoard>(std::move(*reduced));
    const auto parts = split_board(std::move(board), options.threads);
    return count_parts<ExactCounter>(parts.size(), options, parts);
}

}  // namespace qs
