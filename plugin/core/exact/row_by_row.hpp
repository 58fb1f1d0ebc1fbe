// The exact search's outermost tier, for boards with too many open squares to list.
#pragma once

#include <memory>
#include <vector>

#include "core/base/method.hpp"
#include "core/base/open_board.hpp"

namespace qs::detail {

// As make_exact(), for a board of more than rows_left_to_list rows. `order` holds all slots.
std::unique_ptr<Method> make_row_by_row(std::shared_ptr<const OpenBoard> board,
                                        std::vector<Index> order, Context& context);

}  // namespace qs::detail
