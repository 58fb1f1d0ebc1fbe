// The exact search's middle tier, for boards whose open squares are few enough to list.
#pragma once

#include <cstdint>
#include <memory>

#include "core/base/method.hpp"
#include "core/base/open_board.hpp"
#include "core/base/tuning.hpp"

namespace qs::detail {

constexpr std::uint64_t bytes_per_listed_square = 50;

using tuning::most_listed_squares;

// As make_exact(), for a board of no more open squares than that.
std::unique_ptr<Method> make_listed_search(std::shared_ptr<const OpenBoard> board,
                                           Context& context);

}  // namespace qs::detail
