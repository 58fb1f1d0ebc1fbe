/// \file
/// A record of what a search does, as fine as each swap.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include <qs/problem.hpp>

namespace qs {

/// The kinds of event, from coarse to fine.
enum class Grain {
    solution,  ///< A strategy has found a new solution.
    turn,      ///< A strategy's turn begins.
    start,     ///< A local search has made its start, and begins to repair it.
    swap,      ///< A repair has moved a queen.
};

/// The grain as a word: "solution" and so on.
std::string_view name(Grain grain);

/// One thing that happened. Rows and columns are those of the whole board.
struct SearchEvent {
    Grain grain = Grain::solution;   ///< What kind of thing.
    std::string_view strategy{};     ///< Whose turn it is. Valid during the call only.
    std::uint64_t ticks = 0;         ///< The work so far; QS1 to QS4 add theirs a slice at a time.
    std::uint64_t swaps_tested = 0;  ///< As in Counters.
    /// After a start or a swap. `fast` and `completion` allow no collision, and give the number of
    /// rows without a queen.
    std::uint64_t collisions = 0;
    Square square{};  ///< Where a swap put a queen.
    /// Where it put the other. `completion` has none: it takes the attackers off the board.
    std::optional<Square> partner{};
};

/// Where events go. Tracing changes nothing in the search.
struct TraceOptions {
    std::function<void(const SearchEvent&)> sink{};  ///< Called on the thread that runs the search.
    Grain grain = Grain::turn;                       ///< The finest kind that is wanted.
};

}  // namespace qs
