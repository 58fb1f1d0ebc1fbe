// Large-neighbourhood search: steers the incumbent, to which the bound now objects. It needs no
// cost variable, and so works for any constrain().
#include "engine/strategies/heuristic.hpp"
#include "engine/strategies/steer.hpp"

namespace qs::engine {
namespace {

class Neighbourhoods final : public Heuristic {
public:
    using Heuristic::Heuristic;

private:
    [[nodiscard]] Claim wanted() const override { return {.ready = shared.has_incumbent()}; }

    Task<Outcome> attempt() override {
        co_await steer(shared, shared.experience.incumbent, Source::neighbourhood_search);
        co_return Outcome::nothing_yet;
    }
};

}  // namespace

std::unique_ptr<Heuristic> make_neighbourhoods(Blackboard& shared) {
    return std::make_unique<Neighbourhoods>(shared);
}

}  // namespace qs::engine
