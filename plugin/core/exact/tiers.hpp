// What the exact search chooses from. Each tier behaves as make_exact() does.
#pragma once

#include <memory>
#include <vector>

#include "core/base/method.hpp"
#include "core/base/open_board.hpp"

namespace qs::detail {

// A quick proof that too many diagonals are closed, which backtracking would take ages to find.
// Returns false only if the board has no solution. Takes linear time.
bool diagonals_can_suffice(const OpenBoard& board);

// For a board with more than tuning::rows_left_to_list rows. `order` holds all slots.
std::unique_ptr<Method> make_row_by_row(std::shared_ptr<const OpenBoard> board,
                                        std::vector<Index> order, Context& context);

// For a board with no more open squares than tuning::most_listed_squares().
std::unique_ptr<Method> make_listed_search(std::shared_ptr<const OpenBoard> board,
                                           Context& context);

}  // namespace qs::detail
