// Things that the engine needs and Gecode's interface does not offer.
#pragma once

#include <span>

#include <gecode/search.hh>

namespace qs::engine {

// Removes the propagators with these ascending ids from this space alone. Killing a propagator
// group would not do: membership is shared with all clones, the user's own model among them.
void remove_propagators(Gecode::Space& space, std::span<const unsigned int> ids);

// Whether these are the no-goods of a sequential engine with no choice left open.
bool has_no_open_choice(const Gecode::NoGoods& nogoods);

// What drives an engine. Each meta-engine shows in a stop object of its own around the user's.
struct MetaEngines {
    bool restarts = false;
    bool portfolio = false;
    bool user_stop = false;  // Whether there is a stop object within theirs.
};
MetaEngines meta_engines(Gecode::Search::Stop* stop);

// For an engine that stops though its stop object did not fire. The meta-engines would take that
// for one more restart or slice, if such was the last reason that they had to stop it.
void clear_reason_to_stop(Gecode::Search::Stop* stop);

}  // namespace qs::engine
