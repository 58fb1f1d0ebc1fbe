// Finding what to search in a space: it is read once into a model, core/detect finds the decision
// variables and any board in that, and both are put back in Gecode's terms. Only this folder knows
// Gecode's insides.
#pragma once

#include <functional>
#include <optional>
#include <variant>
#include <vector>

#include <gecode/int.hh>

#include <qs/engine_options.hpp>

#include "core/detect/board.hpp"
#include "engine/long_views.hpp"
#include "engine/read/census.hpp"
#include "engine/read/reading.hpp"

namespace qs::engine {

using detail::detect::SquareWeights;
using Unrecognised = detail::detect::NoBoard;

struct RecognisedBoard : detail::detect::DetectedBoard {
    std::vector<Gecode::Int::IntView> queens{};  // The views of `variables`.
    // The same, if the space already holds them in an array that can be shared.
    std::optional<detail::LongViews> shared_queens{};

    struct Cell {
        Index column;
        Gecode::Int::BoolView view;   // Without a variable if the cell is an integer.
        Gecode::Int::IntView number;  // The cell, if it is an integer from 0 to 1.

        [[nodiscard]] bool is_number() const { return number.varimp() != nullptr; }
    };
    std::vector<std::vector<Cell>> cells{};  // The views of `matrix`.

    // Ascending ids of the propagators that the board owns. With these killed, a space holds the
    // side constraints alone.
    std::vector<unsigned int> board_propagators{};
    // Ascending ids of the exhaustive branchers that begin with some other variable than a queen.
    std::vector<unsigned int> further_branchers{};
    bool further_branchers_lead = false;  // Whether DFS would begin with one of them.

    // What EngineOptions::suggestions come to, in the form of EngineOptions::warm_start.
    Placement warm_start{};

    // Tabulates them anew from the model as it was read. The table can be large. Null if there can
    // be none, or the board is too large.
    std::function<SquareWeights()> weights{};
};

struct Recognition {
    std::variant<RecognisedBoard, Unrecognised> board;

    // The decision variables beside the board's. Without either, there is nothing to search.
    std::vector<Gecode::Int::IntView> integers{};
    std::vector<Gecode::Int::BoolView> booleans{};
    // Without a board: EngineOptions::suggestions for those.
    std::vector<std::optional<int>> suggested{};
    std::vector<unsigned int> long_distincts{};  // The ascending ids of those propagators.
    // Whether one of those is over other decision variables than the queens. A placement would then
    // leave Gecode a dive through it, which is what the engine is there to avoid.
    bool board_is_only_a_part = false;

    // Whether the model's own code can run while decisions are open, and so take constraints back.
    bool revocable = false;
    std::vector<Gecode::PropagatorGroup> groups{};  // Those in use, but for the default one.
    Census census{};
};

// Whether the options allow strategies that need no board.
inline bool goes_beyond_boards(const EngineOptions& options) {
    return !options.boards_only && options.algorithm == Algorithm::automatic;
}

// The space must be stable and not failed, and is left as it is.
//
// The branchers enumerate the decision variables, queens included, and all that run before the last
// of those is assigned are exhaustive. Then the solutions that DFS finds with given values for them
// are exactly those that it finds after the values have been assigned, unless a constraint was
// taken back on the way.
Recognition recognise(Gecode::Space& space, const EngineOptions& options, bool optimises = false);

// In a clone of that space, replaces all branchers by plain ones over the variables of the further
// branchers. The model's own may call functions that expect the queens to stand.
void branch_on_further_variables(Gecode::Space& space, const RecognisedBoard& board);

}  // namespace qs::engine
