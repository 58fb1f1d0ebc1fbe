// Having Gecode decide what a strategy has left open, on any model.
#pragma once

#include <cstdint>

#include "engine/strategies/blackboard.hpp"

namespace qs::engine {

enum class ValueOrder {
    random,
    least,
    as_in_the_best,  // At random where that value is gone.
};

// Replaces the branchers of a clone of the root by ones over the decision variables, which take
// first the variable whose constraints have failed most, for the size of its domain (Boussemart,
// Hemery, Lecoutre and Sais, 2004). Gecode counts those failures across all searches.
void branch_by_weights(Gecode::Space& space, ValueOrder order, Blackboard& shared);

enum class Branchers { the_models, by_weights };

enum class Finish {
    accepted,
    refused,  // Values were found, and the judge did not take them.
    impossible,
    out_of_failures,
};

// Searches a clone of the root for values of all decision variables, and offers them to the judge.
// With the model's branchers it optimises meanwhile, and offers the best.
Task<Finish> finish(Blackboard& shared, SpacePointer space, Branchers branchers,
                    std::uint64_t failure_limit, Source source);

}  // namespace qs::engine
