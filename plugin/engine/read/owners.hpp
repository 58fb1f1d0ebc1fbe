// Which helper variables merely restate another variable, as plus or minus it plus a constant.
//
// Ownership spreads outwards from given roots and never joins two of them. So q[0] = q[1] + 2 stays
// a constraint between two queens, where a union-find would make them one.
#pragma once

#include <cstdint>
#include <vector>

#include "engine/read/facts.hpp"

namespace qs::engine::recognition {

class Owners {
public:
    // variable = sign * root + offset
    struct Entry {
        IntView variable;
        std::int64_t offset = 0;
        int sign = 1;
        Index root = absent;    // The root's entry.
        Index parent = absent;  // The entry that `link` ties it to; absent for a root.
        Index next = absent;    // Chains the entries of one root, starting from the root.
        PropagatorId link = 0;

        [[nodiscard]] std::int64_t root_value(std::int64_t value) const {
            return sign * (value - offset);
        }
    };

    explicit Owners(std::size_t expected) : index_(expected) { entries_.reserve(expected); }

    // False, and no change, if the variable is owned already.
    bool add_root(IntView variable) {
        if (!index_.insert(variable.varimp(), size())) return false;
        entries_.push_back({.variable = variable, .root = size()});
        return true;
    }

    // Extends the roots added since the last call. The nearest root wins, then the earliest link.
    void spread(const std::vector<Relation>& links) {
        constexpr int longest_chain = 4;
        used_.resize(links.size());
        for (int round = 0; round < longest_chain && spread_from_ < size(); ++round) {
            const Index begin = spread_from_;
            const Index end = spread_from_ = size();
            for (std::size_t i = 0; i < links.size(); ++i) {
                used_[i] = used_[i] || follow(links[i], begin, end);
            }
        }
        spread_from_ = size();
    }

    // Null if nothing owns the variable. Adding entries invalidates the result.
    [[nodiscard]] const Entry* find(IntView variable) const {
        // Arrays mostly list their variables in the same order, which spares the table.
        if (next_ < size() && entries_[next_].variable == variable) return &entries_[next_++];
        const Index at = index_.find(variable.varimp());
        if (at == absent) return nullptr;
        next_ = at + 1;
        return &entries_[at];
    }

    [[nodiscard]] Index size() const { return static_cast<Index>(entries_.size()); }
    [[nodiscard]] const Entry& operator[](Index at) const { return entries_[at]; }

private:
    // Whether the link led from one of those entries to a new variable.
    bool follow(const Relation& link, Index begin, Index end) {
        const Index x = index_.find(link.x.varimp());
        const Index y = index_.find(link.y.varimp());
        if (x == absent && y >= begin && y < end) {
            attach(link.x, y, link.sign, link.constant, link.id);
            return true;
        }
        if (y == absent && x >= begin && x < end) {
            attach(link.y, x, link.sign, -link.sign * link.constant, link.id);
            return true;
        }
        return false;
    }

    void attach(IntView variable, Index parent, int sign, std::int64_t constant,
                PropagatorId link) {
        const Entry from = entries_[parent];
        const Index at = size();
        index_.insert(variable.varimp(), at);
        entries_.push_back({variable, sign * from.offset + constant, sign * from.sign, from.root,
                            parent, entries_[from.root].next, link});
        entries_[from.root].next = at;
    }

    VariableIndex index_;
    std::vector<Entry> entries_;
    std::vector<bool> used_;  // For each link.
    Index spread_from_ = 0;
    mutable Index next_ = 0;  // The entry after the one found last.
};

}  // namespace qs::engine::recognition
