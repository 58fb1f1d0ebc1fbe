// The one untyped engine behind qs::QS, qs::QS1 to qs::QS4 and qs::QSBAB.
//
// It reads each root, polls the stop object, and lets the strategies work as the schedule says.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include <qs/engine.hpp>

#include "engine/read/unofficial.hpp"
#include "engine/restarts.hpp"
#include "engine/strategies/backtracking.hpp"
#include "engine/strategies/team.hpp"

namespace qs::engine {

class HybridEngine final : public detail::Engine {
public:
    HybridEngine(const Gecode::Search::Options& search, EngineOptions options, bool optimises,
                 bool script);

    // The first root. `owned` is the same space, or null if the caller keeps it.
    void begin(Gecode::Space* model, SpacePointer owned);

    Gecode::Space* next() override;
    [[nodiscard]] Gecode::Search::Statistics statistics() const override;
    [[nodiscard]] bool stopped() const override { return stopped_; }
    void constrain(const Gecode::Space& best) override;
    void reset(Gecode::Space* root) override;
    Gecode::NoGoods& nogoods() override;
    [[nodiscard]] Report report() const override;

private:
    enum class State {
        searching,
        finished,  // There are no more solutions.
        stuck,     // It cannot go on, and cannot say that there are no more.
    };

    void adopt(SpacePointer root);
    void leave_to_backtracking(SpacePointer root, std::string reason);
    SpacePointer search();
    SpacePointer backtrack();
    SpacePointer step_heuristic(bool any_is_ready);
    bool runs_out_of_patience();
    void finish(Source proof);
    void give_up();
    void notify();

    const Gecode::Search::Options search_;
    EngineOptions options_;
    const MetaEngines meta_;
    // A portfolio ends at the first asset that is stopped() of its own accord, and Script::run asks
    // a stop object that it may not have for the reason.
    const bool can_give_up_;
    Ledger ledger_;
    Bound bound_;
    Experience experience_;
    Restarts restarts_;
    std::unique_ptr<Blackboard> shared_;  // Null if backtracking has the root to itself.
    Backtracking backtracking_;
    Team team_;  // Last, since the strategies refer to all of the above.
    State state_ = State::searching;
    bool stopped_ = false;
    std::uint64_t failures_at_solution_ = 0;
    std::uint64_t ticks_at_solution_ = 0;
    std::optional<Progress> last_notice_;
    std::uint64_t last_notice_ticks_ = 0;
};

}  // namespace qs::engine
