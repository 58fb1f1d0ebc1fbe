// Each family as an ordinary Gecode space, which knows nothing of our engines.
#pragma once

#include <optional>

#include <gecode/int.hh>

#include "models/family.hpp"

namespace qs::models {

class FamilyModel : public Gecode::Space {
public:
    Gecode::IntVarArray q;  // The values, as Family describes them.

    // It branches first-fail on the median value. With a seed it branches as restarts need it: on
    // the variable that has failed most for the size of its domain, and on a random value.
    FamilyModel(Family family, int n, std::optional<unsigned int> seed = std::nullopt);

    Gecode::Space* copy() override { return new FamilyModel(*this); }

protected:
    FamilyModel(FamilyModel& other) : Space(other) { q.update(*this, other.q); }
};

}  // namespace qs::models
