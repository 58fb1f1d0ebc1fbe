// Optimising a float.
//
// If the other kinds of variable settle the objective, branch and bound finds the exact optimum. If
// it still depends on floats, branch and bound would improve it by one last digit at a time for
// ever. Then we ask for solutions that reach a target, and bisect on that.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "flatzinc/model.hpp"

namespace qs::flatzinc {

// The value for the statistics; empty if the model has no objective.
std::string objective_text(const ModelSpace& solution);

// Whether the solution's integers, Booleans and sets settle its objective, up to rounding. If so,
// later solutions of `root` must gain more than that rounding.
bool objective_is_settled(ModelSpace& root, const ModelSpace& solution);

struct Probe {
    std::unique_ptr<ModelSpace> solution;
    bool exhausted = false;  // With neither, the search is to end.
};

// Improves on the solution through `probe`, which searches a space for one more. Returns whether
// the last one is optimal to six digits.
bool bisect_objective(ModelSpace& root, const ModelSpace& solution,
                      const std::function<Probe(ModelSpace&)>& probe);

}  // namespace qs::flatzinc
