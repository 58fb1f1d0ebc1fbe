// Things that the engine needs and Gecode's interface does not offer.
#pragma once

#include <span>
#include <typeinfo>
#include <utility>
#include <vector>

#include <gecode/int.hh>
#include <gecode/search.hh>

namespace qs::engine {

// Removes the propagators with these ascending ids from this space alone. Killing a propagator
// group would not do: membership is shared with all clones, the user's own model among them.
void remove_propagators(Gecode::Space& space, std::span<const unsigned int> ids);

// While this lives, a clone gets all values between the bounds of these variables, which is far
// cheaper than a copy of many ranges. Their space must not be used for anything else meanwhile.
class HiddenHoles {
public:
    HiddenHoles() = default;
    HiddenHoles(const HiddenHoles&) = delete;
    HiddenHoles& operator=(const HiddenHoles&) = delete;
    ~HiddenHoles();

    void hide(Gecode::Int::IntView view);

private:
    std::vector<std::pair<Gecode::Int::IntView, unsigned int>> hidden_;
};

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
