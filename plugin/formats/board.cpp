#include "formats/board.hpp"

#include <algorithm>
#include <optional>

#include <fmt/core.h>

namespace qs::formats {
namespace {

Index from_zero(Index number, Index base) { return number == no_queen ? no_queen : number - base; }

struct ListRows final : detail::Rows {
    explicit ListRows(const Board& list) : board(list) {}

    [[nodiscard]] std::uint64_t size() const override { return board.entries; }
    void read(std::uint64_t first, std::span<Index> columns) const override {
        board.numbers->read(board.first + first, columns);
        const Index base = board.base;
        if (base == 0) return;
        for (Index& column : columns) column = from_zero(column, base);
    }

    const Board& board;
};

// Sorts the queens into their rows, or says why they do not make one to a row.
std::optional<std::string> fill_rows(const Board& board, const Pulse& pulse, Placement& columns) {
    if (board.entries < board.n && board.n > 2 * board.entries + 1024) {
        return fmt::format("the placement has {} queens, but the board has {} rows", board.entries,
                           board.n);
    }
    std::optional<std::string> fault;
    columns.assign(board.n, no_queen);
    for_each_queen(board, pulse, [&](std::span<const Square> queens) {
        for (const Square queen : queens) {
            if (fault) return;
            if (!board.has(queen)) {
                fault = fmt::format("the queen at {} is off the board", board.name_of(queen));
            } else if (const Index other = columns[queen.row]; other == no_queen) {
                columns[queen.row] = queen.column;
            } else {
                fault = fmt::format("two queens attack each other: {} and {} share a row",
                                    board.name_of({queen.row, other}), board.name_of(queen));
            }
        }
    });
    const auto gap = std::find(columns.begin(), columns.end(), no_queen);
    if (fault || gap == columns.end()) return fault;
    return fmt::format("row {} has no queen", gap - columns.begin() + board.base);
}

bool is_checked_in_place(const Board& board) { return !board.pairs && !board.has_gaps; }

}  // namespace

std::string Board::name_of(Square square) const {
    return fmt::format("({}, {})", square.row + base, square.column + base);
}

void for_each_queen(const Board& board, const Pulse& pulse, const QueenVisitor& visit) {
    const std::size_t width = board.pairs ? 2 : 1;
    std::vector<Index> numbers;
    std::vector<Square> queens;
    for_each_block(board.entries, 16384, pulse, "reading", [&](auto done, auto size) {
        numbers.resize(size * width);
        board.numbers->read(board.first + done * width, numbers);
        queens.clear();
        for (std::size_t index = 0; index < numbers.size(); index += width) {
            const Index row = board.pairs ? from_zero(numbers[index], board.base)
                                          : static_cast<Index>(done + index);
            const Index column = from_zero(numbers[index + width - 1], board.base);
            if (column != no_queen || !board.has_gaps) queens.push_back({row, column});
        }
        visit(queens);
    });
}

std::vector<Square> queens_of(const Board& board, const Pulse& pulse) {
    std::vector<Square> all;
    for_each_queen(board, pulse,
                   [&](auto more) { all.insert(all.end(), more.begin(), more.end()); });
    return all;
}

Verdict check(const Board& board, const Problem& problem, const Pulse& pulse) {
    const detail::VerifyOptions options{board.base, [&](double done) { pulse("verifying", done); }};
    if (is_checked_in_place(board)) return detail::verify_rows(problem, ListRows(board), options);
    Placement columns;
    if (auto fault = fill_rows(board, pulse, columns)) return {false, std::move(*fault)};
    return detail::verify_rows(problem, detail::RowsInMemory(columns), options);
}

std::uint64_t check_memory_needed(const Board& board) {
    const auto rows = static_cast<Index>(std::min<std::uint64_t>(board.n, board.entries));
    return detail::verify_memory_needed(rows) +
           (is_checked_in_place(board) ? 0 : std::uint64_t{rows} * sizeof(Index));
}

}  // namespace qs::formats
