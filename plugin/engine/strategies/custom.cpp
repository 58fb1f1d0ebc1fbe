// A strategy of the user's, of which nothing is taken on trust.
#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/strategies/heuristic.hpp"

namespace qs::engine {
namespace {

class Custom final : public Heuristic {
public:
    Custom(Blackboard& blackboard, const NamedStrategy& named)
        : Heuristic(blackboard), name_(named.name), strategy_(named.make ? named.make() : nullptr) {
        if (!strategy_) refuse("was not made");
    }

private:
    [[nodiscard]] Claim wanted() const override { return {}; }

    Task<Outcome> attempt() override {
        Root& root = shared.root;
        if (!space_) {
            space_ = root.copy(root.space());
            const Decisions own = root.handle().in(*space_);
            for (Index slot = 0; slot < root.size(); ++slot)
                variables_ << Gecode::IntVar(own.integer(slot));
            // The strategy's clones may outlive the engine.
            root.handle().remove_from(*space_);
        }
        detail::Context& context = shared.ledger.context;
        const Placement& incumbent = root.has_board() ? shared.experience.incumbent : shared.best;
        const Decisions queens = root.handle().in(root.space());
        std::vector<int> best_values;
        for (Index slot = 0; slot < root.size() && !incumbent.empty(); ++slot)
            best_values.push_back(queens.value(slot, incumbent[slot]));
        StrategyCall call{*space_,     variables_,     shared.bound.best(),
                          best_values, context.random, turn_ticks};
        const std::vector<int> values = strategy_->propose(call);
        context.ticks.charge(std::min(call.ticks, detail::tuning::longest_call_ticks));
        if (const std::optional<Placement> placement = placement_of(values, queens)) {
            co_await shared.judge.offer(*placement, Source::custom);
        }
        co_return call.gives_up ? Outcome::gave_up : Outcome::nothing_yet;
    }

    // A call without a usable proposal is a failure, so that limits on those end the search.
    std::optional<Placement> placement_of(const std::vector<int>& values, const Decisions& queens) {
        if (!values.empty() && values.size() != shared.root.size()) {
            refuse("proposed " + std::to_string(values.size()) + " values for " +
                   std::to_string(shared.root.size()) + " variables");
        }
        Placement placement;
        for (Index slot = 0; slot < values.size() && queens.integer(slot).in(values[slot]);
             ++slot) {
            placement.push_back(queens.column(slot, values[slot]));
        }
        if (placement.size() == shared.root.size()) return placement;
        if (!values.empty()) {
            ++shared.ledger.context.proposals;
            ++shared.ledger.report.rejected;
        }
        shared.ledger.fail();
        return std::nullopt;
    }

    [[noreturn]] void refuse(const std::string& fault) const {
        throw std::invalid_argument("qs: the strategy '" + name_ + "' " + fault);
    }

    std::string name_;
    // Before the strategy, which may hold on to them.
    SpacePointer space_;
    Gecode::IntVarArgs variables_;
    std::unique_ptr<CustomStrategy> strategy_;
};

}  // namespace

std::unique_ptr<Heuristic> make_custom(Blackboard& shared, const NamedStrategy& strategy) {
    return shared.root.size() > 0 ? std::make_unique<Custom>(shared, strategy) : nullptr;
}

}  // namespace qs::engine
