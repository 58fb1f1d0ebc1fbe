// Takes a placement that the model has rejected, and meets its objections.
#include <utility>

#include "engine/strategies/heuristic.hpp"
#include "engine/strategies/steer.hpp"

namespace qs::engine {
namespace {

class Steering final : public Heuristic {
public:
    explicit Steering(Blackboard& blackboard) : Heuristic(blackboard) {
        shared.has_steering = true;
    }

private:
    [[nodiscard]] Claim wanted() const override {
        return {.ready = shared.rejected.has_value(),
                .share = shared.swaps_see_everything ? detail::tuning::share_beside_swaps : 1};
    }

    Task<Outcome> attempt() override {
        // NOLINTNEXTLINE(bugprone-unchecked-optional-access): wanted() has checked it.
        Blackboard::Rejected& rejected = *shared.rejected;
        co_await steer(shared, std::move(rejected.placement), rejected.source);
        shared.rejected.reset();
        co_return Outcome::nothing_yet;
    }
};

}  // namespace

std::unique_ptr<Heuristic> make_steering(Blackboard& shared) {
    return std::make_unique<Steering>(shared);
}

}  // namespace qs::engine
