#include "core/count/interior_counter.hpp"

#include <algorithm>

namespace qs::detail {
namespace {

std::uint32_t squares_outside_attack(const Frame& frame, Index row) {
    std::uint32_t open = 0;
    for (Index column = 0; column < frame.n; ++column) {
        bool attacked = false;
        for (const Square queen : frame.queens()) attacked |= Frame::attacks(queen, {row, column});
        if (!attacked) open |= 1U << column;
    }
    return open;
}

}  // namespace

void InteriorCounter::begin(const Frame& frame, unsigned int weight) {
    depth_ = 0;
    for (Index row = 1; row + 1 < frame.n; ++row) {
        if (row == frame.left || row == frame.right) continue;
        levels_[depth_].row = row;
        levels_[depth_++].open = squares_outside_attack(frame, row);
    }
    weight_ = weight;
    if (depth_ == 0) {
        solutions_ += weight;
    } else if (RowStack& first = levels_[0]; first.open != 0) {
        first.columns[0] = first.rising[0] = first.falling[0] = 0;
        first.untried[0] = first.open;
        first.size = 1;
        idle_ = false;
    }
}

// The deepest level with a full batch, or else the highest with anything; depth_ if all are empty.
// Either way the level below has room for a batch.
std::size_t InteriorCounter::next_level() const {
    std::size_t highest = depth_;
    for (std::size_t level = depth_; level-- > 0;) {
        if (levels_[level].size >= RowStack::batch) return level;
        if (levels_[level].size > 0) highest = level;
    }
    return highest;
}

void InteriorCounter::step(RowStack& level, RowStack& below) {
    const std::size_t count = std::min(level.size, RowStack::batch);
    const std::size_t size_before = below.size;
    try_next_squares(level, count, below, path_);
    nodes_ += count;
    failures_ += count - (below.size - size_before);
}

void InteriorCounter::work_until(std::uint64_t nodes) {
    while (!idle_ && nodes_ < nodes) {
        const std::size_t level = next_level();
        if (level == depth_) {
            idle_ = true;
        } else if (level + 1 == depth_) {
            // One column is left for the last row, so each entry is one solution.
            solutions_ += std::uint64_t{weight_} * levels_[level].size;
            nodes_ += levels_[level].size;
            levels_[level].size = 0;
        } else {
            step(levels_[level], levels_[level + 1]);
        }
    }
}

}  // namespace qs::detail
