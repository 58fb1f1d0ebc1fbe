// The annotations of the solve item that matter to fzn-qs itself. Gecode reads the others.
#pragma once

#include <iosfwd>
#include <unordered_map>

#include <gecode/flatzinc.hh>

namespace qs::flatzinc {

struct Annotations {
    // What warm starts suggest, by the variable's implementation, which is all that a recognised
    // board knows of it. Of two values for a variable, the first counts.
    std::unordered_map<const Gecode::VarImpBase*, int> suggested;
    bool skip_solutions = false;  // Whether they ask for a search that is not exhaustive.
};

// Leaves in the space only the annotations that Gecode knows, in the form that it reads, and warns
// of those that nobody knows.
Annotations take_annotations(Gecode::FlatZinc::FlatZincSpace& space, std::ostream& warnings);

}  // namespace qs::flatzinc
