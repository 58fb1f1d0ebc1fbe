// The measure of work. Budgets and turns are counted in it and never read from a clock, so that a
// seed gives the same run on every machine.
#pragma once

#include <cstdint>

namespace qs::detail {

// A tick is about the cost of testing one swap in cache, some 5 ns.
class Ticks {
public:
    void charge(std::uint64_t ticks) { spent_ += ticks; }
    [[nodiscard]] std::uint64_t spent() const { return spent_; }

    // Begins a slice, which always costs a tick, and returns what will be spent when it is over.
    std::uint64_t slice_end(std::uint64_t length) { return ++spent_ + length; }

private:
    std::uint64_t spent_ = 0;
};

}  // namespace qs::detail
