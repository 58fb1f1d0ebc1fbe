#include <algorithm>
#include <cstdlib>
#include <optional>

#include "core/base/tuning.hpp"
#include "core/detect/rows/guesses.hpp"

namespace qs::detail::detect {
namespace {

// A board upside down is the same problem. Rows should ascend in the order of the model's array.
Numbers upright(Numbers rows) {
    std::int64_t ascents = 0;
    for (std::size_t i = 1; i < rows.size(); ++i) ascents += rows[i] > rows[i - 1] ? 1 : -1;
    if (ascents < 0) {
        for (std::int64_t& row : rows) row = -row;
    }
    return rows;
}

// Another queen may stand that many rows away.
struct Neighbour {
    Index queen = 0;
    std::int64_t distance = 0;

    bool operator==(const Neighbour&) const = default;
};
using Neighbours = std::vector<std::vector<Neighbour>>;

// Two queens d rows apart may not be d columns apart.
Neighbours neighbours_of(const Side& side, const Numbers& shifts) {
    constexpr std::int64_t widest_telling_gap = 3;  // -1, 0 and 1, for adjacent rows.
    Neighbours neighbours(side.size);
    for (const Exclusion& exclusion : side.exclusions) {
        if (exclusion.span.high - exclusion.span.low >= widest_telling_gap) continue;
        for (std::int64_t value = exclusion.span.low; value <= exclusion.span.high; ++value) {
            const std::int64_t distance =
                std::abs(value + shifts[exclusion.first] - shifts[exclusion.second]);
            if (distance == 0) continue;
            neighbours[exclusion.first].push_back({exclusion.second, distance});
            neighbours[exclusion.second].push_back({exclusion.first, distance});
        }
    }
    for (std::vector<Neighbour>& list : neighbours) {
        std::ranges::sort(list, {},
                          [](Neighbour each) { return std::pair(each.queen, each.distance); });
        list.erase(std::unique(list.begin(), list.end()), list.end());
    }
    return neighbours;
}

using KnownRows = std::vector<std::optional<std::int64_t>>;

// Places two queens that have a single distance between them, which is then the true one.
bool place_anchors(const Neighbours& neighbours, KnownRows& rows) {
    for (std::size_t queen = 0; queen < neighbours.size(); ++queen) {
        const std::vector<Neighbour>& list = neighbours[queen];
        for (std::size_t i = 0; i < list.size(); ++i) {
            if (i > 0 && list[i - 1].queen == list[i].queen) continue;
            if (i + 1 < list.size() && list[i + 1].queen == list[i].queen) continue;
            rows[queen] = 0;
            rows[list[i].queen] = list[i].distance;
            return true;
        }
    }
    return false;
}

// The row where most of a queen's placed neighbours want it.
std::optional<std::int64_t> elect_row(const std::vector<Neighbour>& voters, const KnownRows& rows,
                                      bool break_ties) {
    Numbers votes;
    for (const Neighbour& voter : voters) {
        if (votes.size() >= tuning::most_votes_for_a_row) break;
        if (const auto& row = rows[voter.queen]) {
            votes.insert(votes.end(), {*row + voter.distance, *row - voter.distance});
        }
    }
    if (votes.empty()) return std::nullopt;
    const auto support = [&](std::int64_t row) { return std::ranges::count(votes, row); };
    const std::int64_t winner = std::ranges::max(votes, {}, support);
    const bool tied = std::ranges::count(votes, support(winner), support) > support(winner);
    return tied && !break_ties ? std::nullopt : std::optional(winner);
}

// Whether any queen found its row. It breaks one tie at most.
bool elect_rows(const Neighbours& neighbours, KnownRows& rows, bool break_a_tie) {
    bool progress = false;
    for (std::size_t queen = 0; queen < rows.size(); ++queen) {
        if (rows[queen]) continue;
        rows[queen] = elect_row(neighbours[queen], rows, break_a_tie && !progress);
        progress = progress || rows[queen].has_value();
    }
    return progress;
}

}  // namespace

std::vector<Numbers> guess_rows(const Statement& statement, const Numbers& shifts) {
    std::vector<Numbers> guesses;
    for (const Family& family : statement.queens.families) {
        Numbers rows = family.offsets;
        for (std::size_t i = 0; i < rows.size(); ++i) rows[i] -= shifts[i];
        if (rows[0] != rows[1]) guesses.push_back(upright(std::move(rows)));
        if (guesses.size() == tuning::most_guesses_at_rows) break;
    }
    if (statement.dual) guesses.push_back(statement.dual->positions);
    return guesses;
}

// Points on a line, from distances of which some are missing and some, from side constraints, are
// wrong.
Numbers guess_rows_from_pairs(const Statement& statement, const Numbers& shifts) {
    if (statement.queens.exclusions.size() + 1 < statement.queens.size) return {};
    const Neighbours neighbours = neighbours_of(statement.queens, shifts);
    KnownRows known(neighbours.size());
    if (!place_anchors(neighbours, known)) return {};
    // A queen whose vote is tied waits for more voters, as long as others make progress.
    while (elect_rows(neighbours, known, false) || elect_rows(neighbours, known, true)) {
    }
    Numbers rows;
    for (const std::optional<std::int64_t>& row : known) {
        if (!row) return {};
        rows.push_back(*row);
    }
    return upright(std::move(rows));
}

}  // namespace qs::detail::detect
