// From a statement and the layout that fits it to the board that the engine receives.
#pragma once

#include "engine/read/boards.hpp"
#include "engine/read/coverage.hpp"
#include "engine/read/open_lines.hpp"

namespace qs::engine::recognition {

// The layout's rows and columns must be the outline's own, and its rows must all differ. The
// outline's list of rows is filled in here.
Outcome assemble(const Gecode::Space& space, const Statement& statement, const Layout& layout,
                 Coverage coverage, Outline outline);

}  // namespace qs::engine::recognition
