#include "formats/pictures/picture.hpp"

#include <fmt/core.h>

#include "formats/pictures/drawing.hpp"

namespace qs::formats {
namespace {

constexpr Index largest_chessboard = 128;

void require_on_board(std::span<const Square> squares, const Board& board) {
    for (const Square square : squares) {
        if (square.row < board.n && square.column < board.n) continue;
        throw std::invalid_argument(
            fmt::format("cannot draw the square ({}, {}): it is off the board, which has {} rows",
                        square.row + board.base, square.column + board.base, board.n));
    }
}

}  // namespace

std::string picture_of(const Board& board, Problem problem, PictureFormat format,
                       const Pulse& pulse) {
    if (board.n > largest_chessboard) {
        const Image image = draw_density(board.n, [&](const QueenVisitor& add) {
            if (board.entries == 0) add(problem.placed);
            for_each_queen(board, pulse, [&](std::span<const Square> queens) {
                require_on_board(queens, board);
                add(queens);
            });
        });
        if (format == PictureFormat::png) return to_png(image);
        return to_svg(image, fmt::format("The density of queens on a {0} by {0} board", board.n));
    }

    require_on_board(board.blocked, board);
    problem.blocked.insert(problem.blocked.end(), board.blocked.begin(), board.blocked.end());
    const std::vector<Square> queens = queens_of(board, pulse);
    require_on_board(queens, board);
    const Drawing drawing = draw_chessboard(problem, queens, board.base);
    return format == PictureFormat::png ? to_png(drawing) : to_svg(drawing);
}

}  // namespace qs::formats
