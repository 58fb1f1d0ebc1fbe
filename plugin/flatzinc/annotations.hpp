// The annotations of the solve item that matter to fzn-qs itself. Gecode reads the others.
#pragma once

#include <iosfwd>
#include <vector>

#include <gecode/flatzinc.hh>

#include <qs/engine_options.hpp>

namespace qs::flatzinc {

struct Annotations {
    std::vector<Suggestion> suggestions;  // From warm starts.
    bool skip_solutions = false;          // Whether they ask for a search that is not exhaustive.
};

// Leaves in the space only the annotations that Gecode knows, in the form that it reads, and warns
// of those that nobody knows.
Annotations take_annotations(Gecode::FlatZinc::FlatZincSpace& space, std::ostream& warnings);

}  // namespace qs::flatzinc
