#include "engine/strategies/finishing.hpp"

#include <optional>
#include <utility>

#include "engine/inner_search.hpp"

namespace qs::engine {

void branch_by_weights(Gecode::Space& space, ValueOrder order, Blackboard& shared) {
    const Decisions decisions = shared.root.handle().in(space);
    Gecode::IntVarArgs integers;
    for (Index slot = 0; slot < decisions.first_boolean(); ++slot) {
        integers << Gecode::IntVar(decisions.integer(slot));
    }
    Gecode::BoolVarArgs booleans;
    for (const Gecode::Int::BoolView& view : decisions.booleans) booleans << Gecode::BoolVar(view);

    // Gecode's own selection by failures would reset the rate of decay that the model has chosen,
    // and its random one leaks. So ties go by a slight bias, which is drawn anew for each search.
    Random& random = shared.ledger.context.random;
    const auto weight = [salt = random.next()](const Gecode::Space& /*home*/, const auto& variable,
                                               int index) {
        const double bias = 1 + 1e-12 * Random(salt + index).below(1U << 20U);
        return bias * variable.afc() / size_of(variable);
    };
    const auto pick_from = [&shared, &random, decisions, order](Index first_slot) {
        return [&shared, &random, decisions, order, first_slot](const Gecode::Space& /*home*/,
                                                                const auto& variable, int index) {
            if (order == ValueOrder::least) return variable.min();
            if (order == ValueOrder::as_in_the_best) {
                const Index slot = first_slot + index;
                const int value = decisions.value(slot, shared.best[slot]);
                if (variable.in(value)) return value;
            }
            if constexpr (requires { variable.none(); }) {
                return static_cast<int>(random.below(2));
            } else {
                return random_value(variable, size_of(variable), random);
            }
        };
    };
    Gecode::BrancherGroup::all.kill(space);
    Gecode::branch(space, integers, Gecode::INT_VAR_MERIT_MAX(weight),
                   Gecode::INT_VAL(pick_from(0)));
    Gecode::branch(space, booleans, Gecode::BOOL_VAR_MERIT_MAX(weight),
                   Gecode::BOOL_VAL(pick_from(decisions.first_boolean())));
}

Task<Finish> finish(Blackboard& shared, SpacePointer space, Branchers branchers,
                    std::uint64_t failure_limit, Source source) {
    using Kind = InnerSearch::Kind;
    // Only the model's branchers are sure to assign what its constrain() reads.
    const bool improves = shared.bound.optimises() && branchers == Branchers::the_models;
    std::optional<Placement> placement;
    bool exhausted = false;
    {
        InnerSearch search(std::move(space), improves ? Kind::best_decision : Kind::decision,
                           shared.root, shared.ledger);
        SpacePointer found;
        while (!found || improves) {
            SpacePointer better = co_await search.next(failure_limit);
            if (!better) break;
            found = std::move(better);
            co_await pause;
        }
        exhausted = !found && search.exhausted();
        if (found) placement = shared.root.handle().placement_in(*found);
    }
    if (!placement) {
        shared.ledger.fail();
        co_return exhausted ? Finish::impossible : Finish::out_of_failures;
    }
    const Judge::Answer answer = co_await shared.judge.offer(*placement, source);
    co_return answer == Judge::Answer::accepted ? Finish::accepted : Finish::refused;
}

}  // namespace qs::engine
