// The board that every classic start and repair works on. One byte counts the queens of a diagonal,
// which keeps it at about 8 bytes a queen; the rare diagonal with more spills into a map.

#include <algorithm>
#include <cassert>
#include <limits>
#include <stdexcept>
#include <string>
#include <utility>

#include <qs/parts.hpp>

#include "core/base/method.hpp"
#include "core/classic/board_loader.hpp"

namespace qs {
namespace {

constexpr std::uint8_t saturated_count = std::numeric_limits<std::uint8_t>::max();

[[noreturn]] void refuse_queen(Index row, Index column, const char* reason) {
    throw std::invalid_argument("the queen of row " + std::to_string(row) +
                                " cannot be placed in column " + std::to_string(column) + ": " +
                                reason);
}

}  // namespace

Board::Board(Index n) : n_(n), whole_n_(n) {
    if (n == 0) throw std::invalid_argument("a board needs at least one row");
    for (std::uint64_t work = 0; !detail::BoardLoader::clear(*this, work);) {
    }
}

Index Board::queens_on(Diagonal diagonal) const {
    const bool is_sum = diagonal.direction == Diagonal::Direction::sum;
    const std::uint64_t position = diagonal.index + (is_sum ? 0 : detail::diagonal_count(whole_n_));
    const auto more = overflow_.find(position);
    return counts_[position] + (more == overflow_.end() ? 0 : more->second);
}

std::array<Diagonal, 2> Board::diagonals(Index row, Index column) const {
    const Lines square = lines(row, column);
    return {
        {{Diagonal::Direction::sum, square.sum},
         {Diagonal::Direction::difference, square.difference - detail::diagonal_count(whole_n_)}}};
}

void Board::place(Index column) {
    if (rows_filled_ == n_) refuse_queen(rows_filled_, column, "the board is full");
    if (columns_.size() != rows_filled_) {
        refuse_queen(rows_filled_, column, "another start has not finished");
    }
    if (column >= n_) refuse_queen(rows_filled_, column, "that is off the board");
    taken_columns_.resize(n_);
    if (taken_columns_[column]) refuse_queen(rows_filled_, column, "it is taken");
    columns_.push_back(column);
    taken_columns_[column] = true;
    fill_next_row();
}

void Board::swap(Index a, Index b) {
    if (std::max(a, b) >= rows_filled_) {
        throw std::invalid_argument("row " + std::to_string(std::max(a, b)) +
                                    " has no queen to swap");
    }
    if (a == b) return;
    for (const Index row : {a, b}) {
        const Lines queen = lines(row, columns_[row]);
        leave(queen.sum);
        leave(queen.difference);
    }
    std::swap(columns_[a], columns_[b]);
    for (const Index row : {a, b}) {
        const Lines queen = lines(row, columns_[row]);
        enter(queen.sum);
        enter(queen.difference);
    }
    rows_settled_ = std::min({rows_settled_, a, b});
    if (recorder_.context != nullptr) record_swap(a, b);
}

void Board::record_swap(Index a, Index b) const {
    const auto square = [this](Index row) {
        return open_ ? Square{free_rows_[row], free_columns_[columns_[row]]}
                     : Square{row, columns_[row]};
    };
    recorder_.context->record({.grain = Grain::swap,
                               .collisions = collisions_,
                               .square = square(a),
                               .partner = square(b)});
}

void Board::fill_next_row() {
    const Lines queen = lines(rows_filled_, columns_[rows_filled_]);
    ++rows_filled_;
    enter(queen.sum);
    enter(queen.difference);
    if (collisions_ == 0) rows_settled_ = rows_filled_;
}

void Board::enter(std::uint64_t diagonal) {
    const std::uint8_t count = counts_[diagonal];
    collisions_ += count > 0 ? 1 : 0;
    if (count == saturated_count) [[unlikely]] {
        ++overflow_[diagonal];
        return;
    }
    counts_[diagonal] = count + 1;
}

void Board::leave(std::uint64_t diagonal) {
    const std::uint8_t count = counts_[diagonal];
    assert(count > 0);
    collisions_ -= count > 1 ? 1 : 0;
    if (count == saturated_count) [[unlikely]] {
        if (const auto more = overflow_.find(diagonal); more != overflow_.end()) {
            if (--more->second == 0) overflow_.erase(more);
            return;
        }
    }
    counts_[diagonal] = count - 1;
}

}  // namespace qs
