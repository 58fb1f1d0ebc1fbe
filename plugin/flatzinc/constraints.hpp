// What fzn-qs posts otherwise than Gecode's interpreter: the constraints that it lacks, those that
// mean something else in MiniZinc, and those that Gecode 6.2 gets wrong.
#pragma once

#include <gecode/flatzinc.hh>
#include <gecode/flatzinc/registry.hh>

namespace qs::flatzinc {

using Gecode::FlatZinc::ConExpr;
using Gecode::FlatZinc::FlatZincSpace;

// Enters them in the interpreter's table of constraints, of which a process has only one.
void register_constraints();

// These never meet a failed space, a wrong number of arguments, or an open variable other than a
// float in two places.
void post_cumulative(FlatZincSpace& space, const ConExpr& call);
void post_disjunctive(FlatZincSpace& space, const ConExpr& call);
void post_diffn(FlatZincSpace& space, const ConExpr& call);
void post_float_function(FlatZincSpace& space, const ConExpr& call);

}  // namespace qs::flatzinc
