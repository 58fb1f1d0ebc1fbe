/// \file
/// A strategy of your own, which the engine runs beside its others.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <gecode/int.hh>

#include <qs/random.hpp>

namespace qs {

/// What a strategy draws on and reports during one call.
struct StrategyCall {
    /// The strategy's own propagated copy of the model, the same in every call. Clone it to search.
    Gecode::Space& space;
    /// The decision variables in that copy: the queens that propagation left open, row by row.
    /// Without a board, the open integer variables that the branchers enumerate, in their order.
    const Gecode::IntVarArgs& variables;
    /// The solution to beat, or null. Valid during the call only.
    const Gecode::Space* best;
    /// The values that the decision variables have in the best solution known, or none.
    const std::vector<int>& best_values;
    /// The search's one source of chance.
    Random& random;
    /// The budget, in ticks of about 5 ns. Set it to what the call used, if that is different.
    std::uint64_t ticks;
    /// Set it to get no further calls.
    bool gives_up = false;
};

/// Proposes values, and the model decides. So a strategy can cost time, but never correctness.
class CustomStrategy {
public:
    virtual ~CustomStrategy() = default;

    /// Returns a value for each decision variable, or none if there is nothing to propose yet. A
    /// search can be stopped only between calls.
    virtual std::vector<int> propose(StrategyCall& call) = 0;
};

/// An entry of EngineOptions::strategies.
struct NamedStrategy {
    std::string name;  ///< For shares, reports and traces.
    /// Called once for each space that the engine searches: again after every restart.
    std::function<std::unique_ptr<CustomStrategy>()> make;
};

}  // namespace qs
