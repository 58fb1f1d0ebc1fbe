#include <algorithm>
#include <utility>

#include "engine/long_views.hpp"
#include "engine/read/boards.hpp"
#include "engine/read/domains.hpp"

namespace qs::engine::recognition {
namespace {

// The slope of the line family, if the offsets step evenly by 0, 1 or -1 over the same variables.
std::optional<int> slope_of(const Distinct& distinct, std::span<const IntView> queens) {
    if (distinct.size() != queens.size()) return std::nullopt;
    const std::int64_t slope = distinct.offset(1) - distinct.offset(0);
    if (slope < -1 || slope > 1) return std::nullopt;
    std::int64_t offset = distinct.offset(0);
    for (std::size_t i = 0; i < queens.size(); ++i, offset += slope) {
        if (distinct.variable(i) != queens[i] || distinct.offset(i) != offset) return std::nullopt;
    }
    return static_cast<int>(slope);
}

bool agrees(const Gecode::IntVarArgs& named, std::span<const IntView> queens) {
    return named.size() == 0 ||
           std::equal(named.begin(), named.end(), queens.begin(), queens.end(),
                      [](const Gecode::IntVar& a, IntView b) { return a.varimp() == b.varimp(); });
}

// Fills in the slots in a single pass over the variables, which is what a huge board pays for.
// Returns whether the board is empty.
template <class OwnSubscriptions>
bool add_slots(const Gecode::Space& space, std::span<const IntView> queens, int base,
               OwnSubscriptions own_subscriptions, RecognisedBoard& board) {
    PropagatorSet known;
    for (const PropagatorId id : board.board_propagators) known.insert(id);
    bool empty = true;
    detail::reserve_on_huge_pages(board.queens, queens.size());
    for (std::size_t row = 0; row < queens.size(); ++row) {
        detail::look_ahead(queens, row);
        const IntView queen = queens[row];
        empty = empty && queen.min() == base && queen.range() && queen.width() == queens.size();
        if (queen.assigned()) continue;
        if (queen.degree() > own_subscriptions(row) && is_constrained(space, queen, known)) {
            board.constrained_slots.push_back(static_cast<Index>(board.queens.size()));
        }
        board.queens.push_back(queen);
    }
    board.size = static_cast<Index>(board.queens.size());
    board.offsets = {base};
    board.implied = true;
    return empty;
}

std::optional<RecognisedBoard> three_distinct(const Gecode::Space& space, const Facts& facts,
                                              const Gecode::IntVarArgs& named) {
    if (facts.distincts.size() != 3 || !facts.links.empty() || !facts.inverses.empty()) {
        return std::nullopt;
    }
    std::span<const IntView> queens;
    for (const Distinct& distinct : facts.distincts) {
        if (!distinct.plain.empty()) queens = distinct.plain;
    }
    if (queens.size() < 2 || queens[0].size() != queens.size() || !agrees(named, queens)) {
        return std::nullopt;
    }
    RecognisedBoard board;
    bool seen[3] = {};
    for (const Distinct& distinct : facts.distincts) {
        const std::optional<int> slope =
            distinct.plain.data() == queens.data() ? 0 : slope_of(distinct, queens);
        if (!slope || std::exchange(seen[*slope + 1], true)) return std::nullopt;
        board.board_propagators.push_back(distinct.id);
    }
    const auto three = [](std::size_t) { return 3U; };
    if (!add_slots(space, queens, queens[0].min(), three, board)) return std::nullopt;
    board.form = "three distinct constraints";
    return board;
}

// This propagator punches no holes, so the assigned queens close their lines here.
OpenLines open_lines_of(std::span<const IntView> queens, const RecognisedBoard& board) {
    const std::int64_t shift = -std::int64_t{board.offsets[0]};
    Outline outline{static_cast<Index>(queens.size())};
    outline.rows.reserve(board.size);
    outline.taken.reserve(outline.n - board.size);
    for (Index row = 0; row < outline.n; ++row) {
        if (queens[row].assigned()) {
            outline.taken.push_back({row, static_cast<Index>(queens[row].val() + shift)});
        } else {
            outline.rows.push_back(row);
        }
    }
    return open_lines(std::move(outline), [&](Index slot, Ranges& ranges) {
        read_columns(board.queens[slot], shift, ranges);
    });
}

std::optional<RecognisedBoard> whole_board(const Gecode::Space& space,
                                           const detail::QueensPropagator& propagator,
                                           const Gecode::IntVarArgs& named) {
    const std::span<const IntView> queens = propagator.rows().all();
    if (!agrees(named, queens)) return std::nullopt;
    RecognisedBoard board;
    board.form = "qs::queens";
    board.board_propagators = {propagator.id()};
    const auto one_if_watched = [&](std::size_t row) {
        return propagator.watches(static_cast<int>(row)) ? 1U : 0U;
    };
    const bool empty = add_slots(space, queens, propagator.base(), one_if_watched, board);
    if (board.size == 0) return std::nullopt;
    if (board.size == queens.size()) board.shared_queens = propagator.rows();
    if (empty) return board;
    OpenLines lines = open_lines_of(queens, board);
    if (!lines.fault.empty()) return std::nullopt;
    board.open = std::move(lines.board);
    return board;
}

}  // namespace

std::optional<RecognisedBoard> find_plain_board(const Gecode::Space& space, const Facts& facts,
                                                const Gecode::IntVarArgs& named) {
    for (const detail::QueensPropagator* propagator : facts.boards) {
        if (auto board = whole_board(space, *propagator, named)) return board;
    }
    return three_distinct(space, facts, named);
}

}  // namespace qs::engine::recognition
