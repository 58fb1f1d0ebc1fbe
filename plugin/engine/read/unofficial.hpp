// Things that the engine needs and Gecode's interface does not offer.
#pragma once

#include <span>
#include <typeinfo>

#include <gecode/search.hh>

namespace qs::engine {

// Removes the propagators with these ascending ids from this space alone. Killing a propagator
// group would not do: membership is shared with all clones, the user's own model among them.
void remove_propagators(Gecode::Space& space, std::span<const unsigned int> ids);

// Whether a propagator or brancher of this type is, or calls, code of the model's own.
bool is_models_code(const std::type_info& type);

// Whether these are the no-goods of a sequential engine with no choice left open.
bool has_no_open_choice(const Gecode::NoGoods& nogoods);

// What drives an engine. Each meta-engine shows in a stop object of its own around the user's.
struct MetaEngines {
    bool restarts = false;
    bool portfolio = false;
    bool user_stop = false;  // Whether there is a stop object within theirs.
};
MetaEngines meta_engines(Gecode::Search::Stop* stop);

}  // namespace qs::engine
