// The exact search's middle tier, for boards whose open squares are few enough to list.
#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>

#include "core/base/method.hpp"
#include "core/base/open_board.hpp"

namespace qs::detail {

constexpr std::uint64_t bytes_per_listed_square = 50;

// How many squares are worth listing: some 25 MB of them, or a few for each row of a larger board.
constexpr std::uint64_t most_listed_squares(Index rows) {
    return std::clamp<std::uint64_t>(8 * std::uint64_t{rows}, 1U << 19U, 1U << 26U);
}

// As make_exact(), for a board of no more open squares than that.
std::unique_ptr<Method> make_listed_search(std::shared_ptr<const OpenBoard> board,
                                           Context& context);

}  // namespace qs::detail
