// Branchers decide the solutions as much as propagators do. Assigning a whole placement first
// leaves them the same only if DFS would have enumerated the queens before doing anything
// selective.
#pragma once

#include <optional>

#include "engine/read/facts.hpp"
#include "engine/read/recognition.hpp"

namespace qs::engine::recognition {

// Why the branchers rule the board out, if they do.
std::optional<Unrecognised> check_branchers(const Gecode::Space& space, const Facts& facts,
                                            const RecognisedBoard& board);

// Whether any brancher runs code of the model's own that can change the space.
bool branchers_call_the_model(const Gecode::Space& space);

}  // namespace qs::engine::recognition
