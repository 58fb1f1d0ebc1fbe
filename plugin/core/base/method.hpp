// The interface behind which every algorithm that places queens runs.
//
// A method works in short slices and keeps its state between them. So whoever drives it can poll a
// stop condition, share time between methods or pause for good, and no algorithm needs to know.
// Where a slice ends depends on the work done and never on a clock, which keeps runs repeatable.
#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

#include <qs/options.hpp>
#include <qs/random.hpp>

#include "core/base/ticks.hpp"

namespace qs::detail {

class Gate;

// What a method draws on and adds to. It outlives the method.
struct Context {
    explicit Context(std::uint64_t seed) : random(seed) {}

    Random random;
    Counters counters;
    Ticks ticks;
    std::uint64_t proposals = 0;  // Placements put to a model.
    TraceOptions trace;
    std::string_view strategy;   // Whose turn it is.
    std::shared_ptr<Gate> gate;  // For helpers. Null on one thread.

    [[nodiscard]] bool traces(Grain grain) const { return trace.sink && grain <= trace.grain; }

    // Adds the strategy and the work so far.
    void record(SearchEvent event) const {
        if (!traces(event.grain)) return;
        event.strategy = strategy;
        event.ticks = ticks.spent();
        event.swaps_tested = counters.swaps_tested;
        trace.sink(event);
    }
};

enum class Step {
    running,    // The slice is over; there is more to do.
    abandoned,  // A permutation was given up; the next slice begins another.
    solved,     // take_solution() is ready; the next slice looks for another.
    exhausted,  // It is proved that every solution has been given.
    finished,   // The method has nothing more to offer, which proves nothing.
};

class Method {
public:
    virtual ~Method() = default;

    // Works for a few milliseconds at most, whatever the size of the board, and adds at least one
    // tick. A slice also ends where the phase changes. Constructors leave the heavy work to it.
    virtual Step advance() = 0;

    // The column of each row that the method was given, in their order. Once for each Step::solved.
    virtual Placement take_solution() = 0;

    // Where the search stands; the caller fills in the counters.
    [[nodiscard]] virtual Progress progress() const = 0;

    // The algorithm that ran the latest slice.
    [[nodiscard]] virtual Algorithm algorithm() const = 0;
};

}  // namespace qs::detail
