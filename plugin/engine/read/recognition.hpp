// Finding the queens in a model: a space goes in, and a description of the board, or the reason why
// there is none, comes out. This folder is the only code that knows Gecode's insides.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include <gecode/int.hh>

#include <qs/engine_options.hpp>

#include "core/base/open_board.hpp"
#include "engine/long_views.hpp"

namespace qs::engine {

// The queens that propagation has left unassigned. Each has a slot, in the order of the rows.
//
// Rows and columns run in the model's own directions wherever it shows them, so that on an empty
// board, and whenever the queens are named, slot i is q[i] and column 0 is its least value.
struct RecognisedBoard {
    std::string form;  // How the model states the board, in words for the report.
    Index size = 0;    // The number of slots, at least 1.

    // Null if the board is the empty one of that size. The holes that assigned queens have left in
    // the domains appear as closed lines, not as row domains.
    std::shared_ptr<const detail::OpenBoard> open;

    // A variable for each slot, or none if the model is a 0/1 matrix.
    std::vector<Gecode::Int::IntView> queens;
    // The same variables, if the space already holds them in an array that can be shared.
    std::optional<detail::LongViews> shared_queens;
    // value = column + offset: one offset for all slots, or one for each.
    std::vector<int> offsets;

    // For a 0/1 matrix instead: the unassigned cells of each slot, by ascending column.
    struct Cell {
        Index column;
        Gecode::Int::BoolView view;   // Without a variable if the cell is an integer.
        Gecode::Int::IntView number;  // The cell, if it is an integer from 0 to 1.

        [[nodiscard]] bool is_number() const { return number.varimp() != nullptr; }
    };
    std::vector<std::vector<Cell>> cells;

    // Ascending ids of the propagators that every solution of the board satisfies, and that no
    // other constraint needs. Links to helper variables that other constraints read are not among
    // them. With these killed, a space holds the side constraints alone.
    std::vector<unsigned int> board_propagators;

    // The ascending slots that other constraints reach, directly or through helper variables.
    // Recorders for action, CHB and tracing do not count.
    std::vector<Index> constrained_slots;

    // Whether the propagators are known to imply the board, so that a board without a solution
    // proves the model unsolvable, unless they are revocable. False if the queens are known only by
    // name.
    bool implied = false;

    // Whether the model's own code can run while queens are open, and so take constraints back.
    bool revocable = false;
    std::vector<Gecode::PropagatorGroup> groups;  // Those in use, but for the default one.

    // What EngineOptions::suggestions come to, in the form of EngineOptions::warm_start.
    Placement warm_start;
};

struct Unrecognised {
    std::string reason;  // Completes the sentence "Left to DFS because ...".
};

// The space must be stable and not failed, and is left as it is. Of the options, `queens`,
// `suggestions` and `trust_branchers` apply.
//
// A board is returned only if the branchers enumerate every queen, and all that run before the last
// queen is assigned are exhaustive. Then the solutions that DFS finds with a given placement are
// exactly those that it finds after that placement has been assigned, unless a constraint was taken
// back on the way to them.
std::variant<RecognisedBoard, Unrecognised> recognise(Gecode::Space& space,
                                                      const EngineOptions& options);

// What each square adds to a sum that the model computes from its queens by `element` or directly,
// such as a weighted objective. It is only a hint: the sum may be minimised, maximised or neither.
// Indexed [slot][column]; a slot that adds nothing has no entries, and without such a sum there are
// no slots.
using SquareWeights = std::vector<std::vector<std::int64_t>>;
SquareWeights recognise_weights(Gecode::Space& space, const RecognisedBoard& board);

}  // namespace qs::engine
