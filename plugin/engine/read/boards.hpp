// The ways to find a board in the facts. recognise() tries them in this order.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "engine/read/facts.hpp"
#include "engine/read/recognition.hpp"

namespace qs::engine::recognition {

using Outcome = std::variant<RecognisedBoard, Unrecognised>;

// qs::queens, or three distinct on an empty board whose arrays agree position by position. These
// are the models that come in millions of rows, so this path builds no table. If queens are named,
// they must be the same ones.
std::optional<RecognisedBoard> find_plain_board(const Gecode::Space& space, const Facts& facts,
                                                const Gecode::IntVarArgs& named);

// The board of the named queens, whether or not the facts confirm it.
Outcome fit_named_board(const Gecode::Space& space, const Facts& facts,
                        const Gecode::IntVarArgs& named);

// A board with a variable for each row. The reason is empty if nothing looks like one.
Outcome fit_board(const Gecode::Space& space, const Facts& facts);

// A board with a 0/1 variable for each square. The reason is empty if nothing looks like one.
Outcome fit_matrix(const Gecode::Space& space, const Facts& facts);

}  // namespace qs::engine::recognition
