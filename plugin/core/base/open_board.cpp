#include "core/base/open_board.hpp"

#include <numeric>

namespace qs::detail {

OpenBoard empty_open_board(Index n) {
    OpenBoard board;
    board.n = n;
    board.rows.resize(n);
    std::iota(board.rows.begin(), board.rows.end(), Index{0});
    board.columns = board.rows;
    board.closed_sums = Bits(diagonal_count(n));
    board.closed_differences = Bits(diagonal_count(n));
    return board;
}

}  // namespace qs::detail
