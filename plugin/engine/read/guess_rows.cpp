#include <algorithm>
#include <cstdlib>
#include <optional>
#include <tuple>

#include "engine/read/guesses.hpp"

namespace qs::engine::recognition {
namespace {

// Each guess costs a pass over the statement.
constexpr std::size_t most_families = 8;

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

    bool operator<(const Neighbour& other) const {
        return std::tie(queen, distance) < std::tie(other.queen, other.distance);
    }
    bool operator==(const Neighbour&) const = default;
};
using Neighbours = std::vector<std::vector<Neighbour>>;

// Two queens d rows apart may not be d columns apart.
Neighbours neighbours_of(const Side& side, const Numbers& shifts) {
    constexpr std::int64_t widest_telling_gap = 3;  // -1, 0 and 1, for adjacent rows.
    Neighbours neighbours(side.size);
    for (const Exclusion& exclusion : side.exclusions) {
        if (exclusion.high - exclusion.low >= widest_telling_gap) continue;
        for (std::int64_t value = exclusion.low; value <= exclusion.high; ++value) {
            const std::int64_t distance =
                std::abs(value + shifts[exclusion.first] - shifts[exclusion.second]);
            if (distance == 0) continue;
            neighbours[exclusion.first].push_back({exclusion.second, distance});
            neighbours[exclusion.second].push_back({exclusion.first, distance});
        }
    }
    for (std::vector<Neighbour>& list : neighbours) {
        std::sort(list.begin(), list.end());
        list.erase(std::unique(list.begin(), list.end()), list.end());
    }
    return neighbours;
}

// Points on a line, from distances of which some are missing and some, from side constraints, are
// wrong. Each queen goes where most of the placed ones want it.
class RowSurvey {
public:
    explicit RowSurvey(Neighbours neighbours)
        : neighbours_(std::move(neighbours)), rows_(neighbours_.size()) {}

    Numbers solve() {
        if (!place_anchors()) return {};
        // A queen whose vote is tied waits for more voters, as long as others make progress.
        while (place_all(false) || place_all(true)) {
        }
        Numbers rows;
        for (const std::optional<std::int64_t>& row : rows_) {
            if (!row) return {};
            rows.push_back(*row);
        }
        return rows;
    }

private:
    static constexpr std::size_t most_votes = 24;

    // Two queens with a single distance between them, which is then the true one.
    bool place_anchors() {
        for (std::size_t queen = 0; queen < neighbours_.size(); ++queen) {
            const std::vector<Neighbour>& list = neighbours_[queen];
            for (std::size_t i = 0; i < list.size(); ++i) {
                if (i > 0 && list[i - 1].queen == list[i].queen) continue;
                if (i + 1 < list.size() && list[i + 1].queen == list[i].queen) continue;
                rows_[queen] = 0;
                rows_[list[i].queen] = list[i].distance;
                return true;
            }
        }
        return false;
    }

    bool place_all(bool break_ties) {
        bool progress = false;
        for (std::size_t queen = 0; queen < rows_.size(); ++queen) {
            if (rows_[queen]) continue;
            rows_[queen] = elect(votes_for(queen), break_ties);
            progress = progress || rows_[queen].has_value();
            break_ties = break_ties && !progress;
        }
        return progress;
    }

    [[nodiscard]] Numbers votes_for(std::size_t queen) const {
        Numbers votes;
        for (const Neighbour& neighbour : neighbours_[queen]) {
            const std::optional<std::int64_t>& row = rows_[neighbour.queen];
            if (!row) continue;
            votes.push_back(*row + neighbour.distance);
            votes.push_back(*row - neighbour.distance);
            if (votes.size() >= most_votes) break;
        }
        return votes;
    }

    static std::optional<std::int64_t> elect(const Numbers& votes, bool break_ties) {
        std::optional<std::int64_t> winner;
        std::ptrdiff_t most = 0;
        bool tied = false;
        for (const std::int64_t row : votes) {
            const std::ptrdiff_t count = std::count(votes.begin(), votes.end(), row);
            if (count > most) {
                winner = row;
                most = count;
                tied = false;
            } else if (count == most && row != winner) {
                tied = true;
            }
        }
        return tied && !break_ties ? std::nullopt : winner;
    }

    Neighbours neighbours_;
    std::vector<std::optional<std::int64_t>> rows_;
};

}  // namespace

std::vector<Numbers> guess_rows(const Statement& statement, const Numbers& shifts) {
    std::vector<Numbers> guesses;
    for (const Family& family : statement.queens.families) {
        Numbers rows = family.offsets;
        for (std::size_t i = 0; i < rows.size(); ++i) rows[i] -= shifts[i];
        if (rows[0] != rows[1]) guesses.push_back(upright(std::move(rows)));
        if (guesses.size() == most_families) break;
    }
    if (statement.dual) guesses.push_back(statement.dual->positions);
    return guesses;
}

Numbers guess_rows_from_pairs(const Statement& statement, const Numbers& shifts) {
    if (statement.queens.exclusions.size() + 1 < statement.queens.size) return {};
    return upright(RowSurvey(neighbours_of(statement.queens, shifts)).solve());
}

}  // namespace qs::engine::recognition
