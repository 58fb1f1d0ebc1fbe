// An instance as other programs read it. Rows and columns count from 0.
#pragma once

#include <string>

#include "compare/running/solver.hpp"

namespace qs::compare {

std::string instance_as_json(const Trial& trial);

// As facts, which Prolog and answer-set solvers both read.
std::string instance_as_facts(const Trial& trial);

}  // namespace qs::compare
