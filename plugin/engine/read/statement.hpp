// The facts, restated about one guess at which variables are the queens.
//
// Queen i is the guess's i-th variable x[i]. Helper variables are substituted away, so that every
// way of writing the model ends as families and exclusions.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "engine/read/owners.hpp"

namespace qs::engine::recognition {

using Numbers = std::vector<std::int64_t>;

// All x[i] + offsets[i] differ.
struct Family {
    Numbers offsets;
    PropagatorId id = 0;
    bool says_more = false;  // The constraint also holds variables that are no queens.
};

// x[first] - x[second] lies outside low..high.
struct Exclusion {
    Index first = 0;
    Index second = 0;
    std::int64_t low = 0;
    std::int64_t high = 0;
    PropagatorId id = 0;
};

// What the model says about one set of queens, whose roots are the entries from `begin` on.
struct Side {
    Index begin = 0;
    Index size = 0;
    std::vector<Family> families{};
    std::vector<Exclusion> exclusions{};
};

// A root that is the absolute value of an entry.
struct Magnitude {
    Index root = absent;
    Index argument = absent;
    PropagatorId id = 0;
};

// A helper variable for x[first] - x[second]. Its exclusions carry the equation's id.
struct Difference {
    PropagatorId equation = 0;
    Index root = absent;
    Index first = 0;
    Index second = 0;
    int sign = 1;  // The difference is sign * helper + offset.
    std::int64_t offset = 0;
    std::optional<Magnitude> magnitude{};  // Of a form of the helper.
};

// The other side of a channel: dual j is the position of the queen whose x is values[j].
struct Dual {
    PropagatorId channel = 0;
    Numbers positions{};  // For each queen, the value of a dual that points to it.
    Numbers values{};
    Side side{};
};

struct Statement {
    Owners owners;
    Side queens{};
    std::optional<Dual> dual{};
    std::vector<Difference> differences{};
    // For each queen, unless there are none at all: what is left of |x - y| once y is assigned.
    std::vector<std::vector<Magnitude>> distances{};

    [[nodiscard]] IntView queen(Index i) const { return owners[i].variable; }
};

// The variables must be unassigned. Nothing results if one is repeated.
std::optional<Statement> restate(const Facts& facts, const std::vector<IntView>& queens);

}  // namespace qs::engine::recognition
