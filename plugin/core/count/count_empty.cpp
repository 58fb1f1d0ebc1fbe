// Counts the ways to complete each frame, with a stack for each row that the frame leaves free.
#include <algorithm>
#include <cassert>
#include <vector>

#include "core/count/count.hpp"
#include "core/count/count_parts.hpp"
#include "core/count/counting_step.hpp"
#include "core/count/frame.hpp"

namespace qs::detail {
namespace {

// Aligned so that counters on different threads share no cache line.
class alignas(128) FrameCounter {
public:
    FrameCounter(Index n, VectorPath path) : n_(n), path_(path), levels_(n) {}

    void begin(std::size_t number) {
        const Frame frame = Frame::numbered(n_, static_cast<Index>(number));
        weight_ = frame.weight();
        if (weight_ == 0 || !frame.peaceful()) return;
        depth_ = 0;
        for (Index row = 1; row + 1 < n_; ++row) {
            if (row == frame.left || row == frame.right) continue;
            levels_[depth_].row = row;
            levels_[depth_++].open = frame.open_squares(row);
        }
        if (depth_ == 0) {
            count_.solutions += weight_;
        } else if (RowStack& first = levels_[0]; first.open != 0) {
            first.columns[0] = first.rising[0] = first.falling[0] = 0;
            first.untried[0] = first.open;
            first.size = 1;
            idle_ = false;
        }
    }

    void work() {
        const std::uint64_t end = count_.counters.nodes + tuning::nodes_per_portion;
        while (!idle_ && count_.counters.nodes < end) {
            const std::size_t level = next_level();
            if (level == depth_) {
                idle_ = true;
            } else if (level + 1 == depth_) {
                // One column is left for the last row, so each entry is one solution.
                count_.solutions += std::uint64_t{weight_} * levels_[level].size;
                count_.counters.nodes += levels_[level].size;
                levels_[level].size = 0;
            } else {
                step(levels_[level], levels_[level + 1]);
            }
        }
    }

    [[nodiscard]] bool idle() const { return idle_; }
    [[nodiscard]] static double done() { return 0; }  // A frame is too small a part to matter.
    [[nodiscard]] Count count() const { return count_; }

private:
    // The deepest level with a full batch, or else the highest with anything; depth_ if all are
    // empty. Either way the level below has room for a batch.
    [[nodiscard]] std::size_t next_level() const {
        std::size_t highest = depth_;
        for (std::size_t level = depth_; level-- > 0;) {
            if (levels_[level].size >= RowStack::batch) return level;
            if (levels_[level].size > 0) highest = level;
        }
        return highest;
    }

    void step(RowStack& level, RowStack& below) {
        assert(below.size < RowStack::batch);
        const std::size_t tried = std::min(level.size, RowStack::batch);
        const std::size_t size_before = below.size;
        try_next_squares(level, tried, below, path_);
        count_.counters.nodes += tried;
        count_.counters.failures += tried - (below.size - size_before);
    }

    Index n_;
    VectorPath path_;
    std::vector<RowStack> levels_;
    std::size_t depth_ = 0;
    unsigned int weight_ = 0;  // How often each completion counts.
    bool idle_ = true;
    Count count_;
};

}  // namespace

Count count_empty_board(Index n, const SolveOptions& options, VectorPath path) {
    assert(n <= largest_framed_board);
    return count_parts<FrameCounter>(Frame::count(n), options, n, path);
}

}  // namespace qs::detail
