// The constraints, restated about one guess at which variables are the queens.
//
// Queen i is the guess's i-th variable x[i]. Helper variables are substituted away, so that every
// way of writing the model ends as families and exclusions.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/detect/dependents.hpp"

namespace qs::detail::detect {

using Numbers = std::vector<std::int64_t>;

// All x[i] + offsets[i] differ.
struct Family {
    Numbers offsets;
    ConstraintId id = 0;
    bool says_more = false;  // The constraint also holds variables that are no queens.
};

// x[first] - x[second] lies outside the span.
struct Exclusion {
    Index first = 0;
    Index second = 0;
    Span span;
    ConstraintId id = 0;
};

// What the model says about one set of queens, whose roots are the entries from `begin` on.
struct Side {
    Index begin = 0;
    Index size = 0;
    std::vector<Family> families{};
    std::vector<Exclusion> exclusions{};
};

// The other side of a channel: dual j is the position of the queen whose x is values[j].
struct Dual {
    ConstraintId channel = 0;
    Numbers positions{};  // For each queen, the value of a dual that points to it.
    Numbers values{};
    Side side{};
};

struct Statement {
    // The roots are the queens, the duals, and the helpers that hold a difference of two queens.
    Dependents dependents;
    Side queens{};
    std::optional<Dual> dual{};

    [[nodiscard]] const Model& model() const { return dependents.model(); }
    [[nodiscard]] Variable queen(Index i) const { return dependents[i].variable; }
};

// The variables must be unassigned. Nothing results if one is repeated.
std::optional<Statement> restate(const Model& model, const Variables& queens);

}  // namespace qs::detail::detect
