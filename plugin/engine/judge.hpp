// Puts placements to the model, which alone decides what is a solution.
//
// This is also where completeness is kept. Once a placement has given one solution, the judge hands
// out all its others (they differ in further variables) before anything else happens. So
// backtracking can skip exactly the placements that are settled here. Solutions for which the model
// took constraints back are the exception: the judge hands out none, and backtracking skips none.
#pragma once

#include <cstdint>
#include <utility>

#include "core/base/seen_placements.hpp"
#include "engine/model.hpp"
#include "engine/task.hpp"

namespace qs::engine {

class Judge {
public:
    enum class Answer { accepted, rejected, repeated };

    Judge(Model& model, const Bound& bound, bool optimises, Ledger& ledger)
        : model_(model), bound_(bound), optimises_(optimises), ledger_(ledger) {}

    // Pauses once for each solution, with the solution ready to be taken.
    Task<Answer> offer(const Placement& placement, Source source);

    // Null unless the latest pause was for a solution.
    SpacePointer take_solution() { return std::move(solution_); }

    // Whether some but perhaps not all solutions of a placement have been handed out.
    [[nodiscard]] bool owes_solutions() const { return owes_solutions_; }

    // The placements whose solutions have all been handed out.
    detail::SeenPlacements& settled() { return settled_; }

    // Backtracking has begun to hand out this placement's solutions, so they are left to it.
    void leave_alone(const Placement& placement) { left_alone_.insert(placement); }

    // Whether every placement offered so far was either settled or refuted.
    [[nodiscard]] bool conclusive() const { return conclusive_; }

private:
    Task<bool> hand_out_extensions(SpacePointer space, const Placement& placement, Source source);
    bool is_left_alone(const Placement& placement);
    void hand_out(SpacePointer solution, Source source);

    Model& model_;
    const Bound& bound_;
    bool optimises_;
    Ledger& ledger_;
    detail::SeenPlacements settled_;
    detail::SeenPlacements left_alone_;
    SpacePointer solution_;
    bool owes_solutions_ = false;
    bool conclusive_ = true;
    // How often the search over further variables may fail before a placement is given up.
    std::uint64_t failure_limit_ = 64;
};

}  // namespace qs::engine
