// The columns that a queen may take. Links that propagate only bounds, and channels that propagate
// only values, leave holes in helpers and duals that the queen's own domain lacks, so all are
// intersected.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/read/coverage.hpp"
#include "engine/read/open_lines.hpp"

namespace qs::engine::recognition {

// The values of queen + shift, which must all be columns of the board. On a pinned board this loop
// runs for every hole, so it checks nothing and writes through a pointer.
inline void read_columns(IntView queen, std::int64_t shift, Ranges& ranges) {
    ColumnRange* next = ranges.data();
    const ColumnRange* end = next + ranges.size();
    for (Gecode::Int::ViewRanges<IntView> range(queen); range(); ++range, ++next) {
        if (next == end) {
            next = &ranges.emplace_back();
            end = next + 1;
        }
        next->first = static_cast<Index>(range.min() + shift);
        next->last = static_cast<Index>(range.max() + shift);
    }
    ranges.resize(next - ranges.data());
}

class Domains {
public:
    Domains(const Statement& statement, const Layout& layout, Index n, bool with_dual)
        : owners_(statement.owners), distances_(statement.distances), layout_(layout), n_(n) {
        if (with_dual && statement.dual) read_dual(*statement.dual);
    }

    void read(Index queen, Ranges& ranges) {
        read_columns(owners_[queen].variable, layout_.shifts[queen], ranges);
        keep_helpers(queen, layout_.shifts[queen], n_, ranges);
        if (!distances_.empty()) {
            for (const Magnitude& distance : distances_[queen])
                keep_distance(queen, distance, ranges);
        }
        if (!blocked_.empty()) keep_unblocked(queen, ranges);
    }

private:
    void keep_distance(Index queen, const Magnitude& distance, Ranges& ranges) {
        Ranges allowed;
        read_root(distance.root, 0, std::int64_t{Gecode::Int::Limits::max} + 1, allowed);
        const std::int64_t centre =
            owners_[distance.argument].root_value(0) + layout_.shifts[queen];
        other_.clear();
        for (const ColumnRange range : allowed) {
            append(centre - range.last, centre - std::max<Index>(range.first, 1), n_, other_);
        }
        std::reverse(other_.begin(), other_.end());
        for (const ColumnRange range : allowed)
            append(centre + range.first, centre + range.last, n_, other_);
        keep_common(ranges);
    }

    // The part of first..last that lies from 0 to limit - 1.
    static void append(std::int64_t first, std::int64_t last, std::int64_t limit, Ranges& ranges) {
        first = std::max<std::int64_t>(first, 0);
        last = std::min(last, limit - 1);
        if (first > last) return;
        ColumnRange& added = ranges.emplace_back();
        added.first = static_cast<Index>(first);
        added.last = static_cast<Index>(last);
    }

    void keep_unblocked(Index queen, Ranges& ranges) {
        other_.clear();
        Index next = 0;
        for (const Index column : blocked_[queen]) {
            if (column > next) other_.push_back({next, column - 1});
            next = column + 1;
        }
        if (next < n_) other_.push_back({next, n_ - 1});
        keep_common(ranges);
    }

    // The values of root + shift from 0 to limit - 1 that all the root's entries allow.
    void read_root(Index root, std::int64_t shift, std::int64_t limit, Ranges& ranges) {
        read_entry(owners_[root], shift, limit, ranges);
        keep_helpers(root, shift, limit, ranges);
    }

    void keep_helpers(Index root, std::int64_t shift, std::int64_t limit, Ranges& ranges) {
        for (Index at = owners_[root].next; at != absent; at = owners_[at].next) {
            read_entry(owners_[at], shift, limit, other_);
            keep_common(ranges);
        }
    }

    static void read_entry(const Owners::Entry& entry, std::int64_t shift, std::int64_t limit,
                           Ranges& ranges) {
        ranges.clear();
        for (Gecode::Int::ViewRanges<IntView> range(entry.variable); range(); ++range) {
            const std::int64_t a = entry.root_value(range.min()) + shift;
            const std::int64_t b = entry.root_value(range.max()) + shift;
            append(std::min(a, b), std::max(a, b), limit, ranges);
        }
        if (entry.sign < 0) std::reverse(ranges.begin(), ranges.end());
    }

    void keep_common(Ranges& ranges) {
        common_.clear();
        auto a = ranges.begin();
        auto b = other_.begin();
        while (a != ranges.end() && b != other_.end()) {
            const ColumnRange both{std::max(a->first, b->first), std::min(a->last, b->last)};
            if (both.first <= both.last) common_.push_back(both);
            ++(a->last < b->last ? a : b);
        }
        ranges.swap(common_);
    }

    void read_dual(const Dual& dual) {
        const std::int64_t least = *std::min_element(dual.positions.begin(), dual.positions.end());
        const std::int64_t most = *std::max_element(dual.positions.begin(), dual.positions.end());
        const auto span = static_cast<Index>(most - least + 1);
        std::vector<Index> queen_at(span, absent);
        for (Index i = 0; i < dual.side.size; ++i) queen_at[dual.positions[i] - least] = i;
        blocked_.resize(dual.side.size);
        Ranges allowed;
        for (Index j = 0; j < dual.side.size; ++j) {
            const std::int64_t column = dual.values[j] + layout_.shifts[0];
            if (column < 0 || column >= n_) continue;
            read_root(dual.side.begin + j, -least, span, allowed);
            allowed.push_back({span, span});
            Index position = 0;
            for (const ColumnRange range : allowed) {
                for (; position < range.first; ++position) {
                    if (queen_at[position] == absent) continue;
                    blocked_[queen_at[position]].push_back(static_cast<Index>(column));
                }
                position = range.last + 1;
            }
        }
    }

    const Owners& owners_;
    const std::vector<std::vector<Magnitude>>& distances_;
    const Layout& layout_;
    Index n_;
    std::vector<std::vector<Index>> blocked_;  // By the duals; ascending columns for each queen.
    Ranges other_;
    Ranges common_;
};

}  // namespace qs::engine::recognition
