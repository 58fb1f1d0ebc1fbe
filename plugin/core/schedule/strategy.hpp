// The one interface behind which every technique takes its turns.
#pragma once

#include <cstdint>
#include <limits>

namespace qs::detail {

enum class Outcome {
    nothing_yet,
    closer,        // No solution, but it came nearer to one than ever before.
    solution,      // A new one, which the strategy's owner knows where to find.
    proved_empty,  // No further solution exists. Only a complete strategy may say so.
    gave_up,       // It has nothing more to offer, which proves nothing.
};

// What a strategy asks of the schedule at the moment.
struct Claim {
    bool ready = true;  // Whether it has anything to do.
    double share = 1;
    // Whether it gets ever fewer turns while there is no progress. One that works towards a proof
    // has none to show until the end.
    bool fades = true;
    // Whether another thread has left it something to hand over, so that it goes next. The
    // guaranteed strategy is repaid as usual.
    bool urgent = false;
    // The ticks of the whole search that it leaves to the others, if the guaranteed one has work.
    std::uint64_t begins_at = 0;
    // The guaranteed strategy can let the others work alone: for their first so many ticks, which
    // it makes up for later, and for so many after each of their advances, which it does not.
    std::uint64_t head_start = 0;
    std::uint64_t wait_after_progress = 0;
};

inline constexpr std::uint64_t endless_turn = std::numeric_limits<std::uint64_t>::max();

class Strategy {
public:
    virtual ~Strategy() = default;

    [[nodiscard]] virtual Claim claim() const = 0;

    // Works for about that many ticks or fewer, and charges them to the search's context.
    virtual Outcome work(std::uint64_t ticks) = 0;
};

}  // namespace qs::detail
