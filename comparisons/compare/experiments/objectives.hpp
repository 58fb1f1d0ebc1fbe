// The problems with an objective and no board, and their solvers through Gecode.
#pragma once

#include <string>
#include <vector>

#include "compare/experiments/instances.hpp"

namespace qs::compare {

struct ObjectiveProblem {
    std::string model;
    Index n;
    MakeInstance make_instance;
    Solver qsbab;
    Solver bab;
    Solver lns;
};

std::vector<ObjectiveProblem> objective_problems();

}  // namespace qs::compare
