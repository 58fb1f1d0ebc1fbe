// Counts the ways to complete a frame, with a stack for each row that it leaves free.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "core/count/counting_step.hpp"
#include "core/count/frame.hpp"

namespace qs::detail {

// Aligned so that counters on different threads share no cache line.
class alignas(128) InteriorCounter {
public:
    static constexpr Index largest_board = 32;

    explicit InteriorCounter(VectorPath path) : path_(path) {}

    // Only while idle. The frame must be peaceful, and each completion counts `weight` times.
    void begin(const Frame& frame, unsigned int weight);

    // Goes on until nodes() reaches that number, or the frame is done.
    void work_until(std::uint64_t nodes);

    [[nodiscard]] bool idle() const { return idle_; }
    [[nodiscard]] std::uint64_t solutions() const { return solutions_; }
    [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
    [[nodiscard]] std::uint64_t failures() const { return failures_; }

private:
    [[nodiscard]] std::size_t next_level() const;
    void step(RowStack& level, RowStack& below);

    VectorPath path_;
    std::vector<RowStack> levels_ = std::vector<RowStack>(largest_board);
    std::size_t depth_ = 0;
    unsigned int weight_ = 0;
    bool idle_ = true;
    std::uint64_t solutions_ = 0;
    std::uint64_t nodes_ = 0;
    std::uint64_t failures_ = 0;
};

}  // namespace qs::detail
