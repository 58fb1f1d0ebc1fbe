// Puts placements to the model, which alone decides what is a solution.
//
// This is also where each solution is kept to one appearance. The first to find a solution with
// some placement takes all the others too (they differ in further variables). If that is a
// proposal, the judge owes them: backtracking skips them, and no other proposal is made until they
// are handed out. If it is backtracking, proposals of that placement are dropped. A solution that
// its own bound rules out needs none of this, and under a tighter bound its placement may yet give
// a better one. Solutions for which the model took constraints back are backtracking's alone.
//
// A placement of all slots is a special case of its head, the placement of the leading ones. To
// settle the head settles it too, and to take it is to begin on the head's solutions.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "core/base/seen_placements.hpp"
#include "core/base/task.hpp"
#include "core/base/tuning.hpp"
#include "engine/root.hpp"

namespace qs::engine {

class Judge {
public:
    enum class Answer { accepted, rejected, repeated };

    Judge(Root& root, const Bound& bound, Ledger& ledger)
        : root_(root), bound_(bound), ledger_(ledger) {}

    // Pauses once for each solution, with the solution ready to be taken.
    Task<Answer> offer(const Placement& placement, Source source);

    // Whether the latest pause was for a solution.
    [[nodiscard]] bool has_solution() const { return solution_ != nullptr; }
    SpacePointer take_solution() { return std::move(solution_); }

    // Whether some but perhaps not all solutions of a placement have been handed out.
    [[nodiscard]] bool owes_solutions() const { return owes_solutions_; }

    // Whether a solution from backtracking is new, and better than the bound.
    bool admits(Gecode::Space& solution);

    // False once backtracking has found too many solutions to remember. No offer may follow.
    [[nodiscard]] bool remembers_all() const {
        return admitted_ <= detail::tuning::most_remembered_solutions;
    }

    // Whether every placement offered so far was either settled or refuted.
    [[nodiscard]] bool conclusive() const { return conclusive_; }

private:
    Task<bool> hand_out_extensions(SpacePointer space, const Placement& placement, Source source);
    [[nodiscard]] std::optional<Placement> head_of(const Placement& placement) const;
    [[nodiscard]] bool is_settled(const Placement& placement) const;
    void settle(const Placement& placement);
    bool is_taken(const Placement& placement);
    void hand_out(SpacePointer solution, Source source);

    Root& root_;
    const Bound& bound_;
    Ledger& ledger_;
    detail::SeenPlacements settled_;  // All their solutions are handed out or owed.
    detail::SeenPlacements begun_;    // Some of theirs are handed out, and nobody owes the rest.
    std::uint64_t admitted_ = 0;
    SpacePointer solution_;
    bool owes_solutions_ = false;
    bool conclusive_ = true;
    // How often the search over further variables may fail before a placement is given up.
    std::uint64_t failure_limit_ = detail::tuning::extension_failures;
};

}  // namespace qs::engine
