// Gecode does not branch on a hidden variable that MiniZinc marks as defined by a constraint. But
// MiniZinc 2.6.4 lets definitions run in a circle, as in y = a[y]. Nothing would then fix those
// variables, and their constraints would pass unchecked.
#pragma once

#include <unordered_map>
#include <vector>

#include <gecode/flatzinc.hh>

namespace qs::flatzinc {

using References = std::vector<Gecode::FlatZinc::AST::Var*>;

// Every mention of a variable in an argument or a list of arguments.
References references_in(Gecode::FlatZinc::AST::Node* node);

class Definitions {
public:
    // Notes what the constraint defines, if anything, and from which variables.
    void add(const Gecode::FlatZinc::FlatZincSpace& space, const Gecode::FlatZinc::ConExpr& call,
             const References& references);

    // Takes the mark from enough variables that the others follow from them.
    void break_circles(Gecode::FlatZinc::FlatZincSpace& space) &&;

private:
    // By the variables' implementations, which aliases share.
    std::unordered_map<const void*, std::vector<const void*>> inputs_;
};

}  // namespace qs::flatzinc
