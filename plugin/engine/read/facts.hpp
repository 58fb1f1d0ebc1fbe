// What the propagators of a stable space say, in a few plain shapes that no longer depend on which
// of Gecode's many propagator types said it. Assigned variables are folded into the constants,
// except in a Distinct and an Inverse, which keep their positions.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/constraints/queens_propagator.hpp"
#include "engine/read/variables.hpp"

namespace qs::engine::recognition {

// Compares x with sign * y + constant.
struct Relation {
    IntView x;
    IntView y;
    std::int64_t constant = 0;
    int sign = 1;
    PropagatorId id = 0;
};

// All variable(i) + offset(i) differ. It points into the propagator's own array.
struct Distinct {
    std::span<const IntView> plain{};
    std::span<const Gecode::Int::OffsetView> shifted{};
    PropagatorId id = 0;

    [[nodiscard]] std::size_t size() const { return plain.size() + shifted.size(); }
    [[nodiscard]] IntView variable(std::size_t i) const {
        return plain.empty() ? shifted[i].base() : plain[i];
    }
    [[nodiscard]] std::int64_t offset(std::size_t i) const {
        return plain.empty() ? shifted[i].offset() : 0;
    }
};

// sides[0][i] + offsets[0] = j exactly if sides[1][j] + offsets[1] = i.
struct Inverse {
    std::vector<IntView> sides[2];
    int offsets[2] = {0, 0};
    PropagatorId id = 0;
};

struct Term {
    std::int64_t factor = 1;
    Variable variable{};
};

// The terms add up to the constant.
struct Equation {
    std::vector<Term> terms;
    std::int64_t constant = 0;
    PropagatorId id = 0;
};

// result = |argument|
struct Absolute {
    IntView argument;
    IntView result;
    PropagatorId id = 0;
};

// result = table[index]
struct Element {
    IntView index;
    IntView result;
    const Gecode::IntSharedArray* table = nullptr;
};

// How many of some 0/1 variables are 1.
struct Tally {
    std::vector<Variable> cells;
    std::int64_t least = 0;
    std::int64_t most = 0;
    PropagatorId id = 0;
    IntView index{};  // If it has a variable, that says which one cell is 1.
};

// A Boolean and an integer variable with the same value.
struct Twins {
    BoolView flag;
    IntView number;
    PropagatorId id = 0;
};

struct Facts {
    std::vector<const detail::QueensPropagator*> boards;  // What qs::queens posts.
    std::vector<Distinct> distincts;
    std::vector<Inverse> inverses;
    std::vector<Relation> links;          // The two sides are equal.
    std::vector<Relation> disequalities;  // The two sides differ.
    std::vector<Equation> equations;      // All that are not links.
    std::vector<Absolute> absolutes;
    std::vector<Element> elements;
    std::vector<Tally> tallies;
    std::vector<Twins> twins;
    bool some_disabled = false;  // Disabled propagators give no facts.
    // Whether propagation runs code of the model's own: by `wait`, `when` or a propagator class.
    bool calls_the_model = false;
    std::vector<Gecode::PropagatorGroup> groups;  // Those in use, but for the default one.
};

// The facts are valid until the space changes or is cloned.
Facts read_facts(const Gecode::Space& space);

}  // namespace qs::engine::recognition
