// The strategies that propose placements, and the table of them.
//
// To add one, write a file in this folder with a class derived from Heuristic and a function that
// makes it, and enter that function below.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "core/schedule/strategy.hpp"
#include "engine/strategies/blackboard.hpp"

namespace qs::engine {

using detail::Claim;
using detail::Outcome;

// A strategy written as one attempt after another, each a procedure that pauses now and then.
class Heuristic : public detail::Strategy {
public:
    explicit Heuristic(Blackboard& blackboard) : shared(blackboard) {}

    [[nodiscard]] Claim claim() const final {
        Claim claim = wanted();
        claim.ready = shared.judge.owes_solutions() ? owes_ : claim.ready || attempt_.has_value();
        return claim;
    }

    Outcome work(std::uint64_t ticks) final {
        turn_ticks = ticks;
        shared.ledger.context.ticks.charge(detail::tuning::step_ticks);
        if (shared.bound_is_a_proof()) return prove(Source::propagation);
        if (!attempt_) attempt_.emplace(attempt());
        const std::size_t fewest_before = shared.fewest_suspects;
        const std::optional<Outcome> ending = resume_at_own_prices();
        if (ending) attempt_.reset();
        owes_ = shared.judge.owes_solutions();
        // The judge pauses with each solution, so no attempt ends with one waiting.
        if (shared.judge.has_solution()) return Outcome::solution;
        if (ending && ending != Outcome::nothing_yet) return *ending;
        return shared.fewest_suspects < fewest_before ? Outcome::closer : Outcome::nothing_yet;
    }

protected:
    // Ready means ready to begin an attempt. One that has begun can always go on.
    [[nodiscard]] virtual Claim wanted() const = 0;
    virtual Task<Outcome> attempt() = 0;

    // For a strategy that needs no board. On one, it waits for a sign that the board's own are not
    // enough. And it is too dear to set up for a model that DFS is through with at once.
    [[nodiscard]] Claim general_claim() const {
        const Root& root = shared.root;
        const bool needed = !shared.has_board_search || root.decision_count() > root.size() ||
                            shared.ledger.report.rejected > 0 || !shared.best.empty();
        const bool directed = shared.is_directed() && shared.ledger.report.solutions == 0;
        return {.ready = needed && !shared.further_variables_first && !shared.warm_start_first,
                .begins_at = directed ? detail::tuning::patience(root.clone_ticks())
                                      : detail::tuning::late_start(root.clone_ticks())};
    }

    // For an attempt that has shown that no solution is left. An incomplete engine claims nothing.
    Outcome prove(Source proof) {
        if (!shared.options.complete) return Outcome::gave_up;
        shared.ledger.report.proof = proof;
        return Outcome::proved_empty;
    }

    Blackboard& shared;
    std::uint64_t turn_ticks = 0;  // What is left of the current turn.

private:
    // The latest clone may be from deep in another strategy's tree, where all is far cheaper.
    std::optional<Outcome> resume_at_own_prices() {
        Meter& meter = shared.ledger.meter;
        const detail::tuning::Prices others = meter.prices();
        meter.set_prices(prices_);
        const std::optional<Outcome> ending = attempt_->resume();
        prices_ = meter.prices();
        meter.set_prices(others);
        return ending;
    }

    detail::tuning::Prices prices_ = shared.ledger.meter.prices();
    std::optional<Task<Outcome>> attempt_;
    bool owes_ = false;  // Whether it is this one's proposal that the judge owes solutions for.
};

// Each gives null where its strategy does not apply.
std::unique_ptr<Heuristic> make_board_search(Blackboard& shared);
std::unique_ptr<Heuristic> make_exact_search(Blackboard& shared);
std::unique_ptr<Heuristic> make_constrained_queens(Blackboard& shared);
std::unique_ptr<Heuristic> make_steering(Blackboard& shared);
std::unique_ptr<Heuristic> make_further_variables(Blackboard& shared);
std::unique_ptr<Heuristic> make_auction(Blackboard& shared);
std::unique_ptr<Heuristic> make_neighbourhoods(Blackboard& shared);
std::unique_ptr<Heuristic> make_swap_search(Blackboard& shared);
std::unique_ptr<Heuristic> make_random_restarts(Blackboard& shared);
std::unique_ptr<Heuristic> make_relaxations(Blackboard& shared);

enum class Scope { boards, any_model };

struct HeuristicEntry {
    std::string_view name;  // Public, in EngineOptions::shares and Report::strategies.
    std::unique_ptr<Heuristic> (*make)(Blackboard&);
    Scope scope = Scope::boards;
};

inline constexpr std::array built_in_heuristics{
    HeuristicEntry{"board search", make_board_search},
    HeuristicEntry{"exact search", make_exact_search},
    HeuristicEntry{"constrained queens", make_constrained_queens},
    HeuristicEntry{"steering", make_steering},
    HeuristicEntry{"further variables", make_further_variables},
    HeuristicEntry{"auction", make_auction},
    HeuristicEntry{"neighbourhoods", make_neighbourhoods},
    HeuristicEntry{"swap search", make_swap_search, Scope::any_model},
    HeuristicEntry{"restarts", make_random_restarts, Scope::any_model},
    HeuristicEntry{"relaxations", make_relaxations, Scope::any_model},
};

std::unique_ptr<Heuristic> make_custom(Blackboard& shared, const NamedStrategy& strategy);

}  // namespace qs::engine
