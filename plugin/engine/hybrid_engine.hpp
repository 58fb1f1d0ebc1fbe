// The one untyped engine behind qs::QS, qs::QS1 to qs::QS4 and qs::QSBAB.
//
// It polls the stop object, gives local search and backtracking their turns, and sees to it that no
// solution comes from both.
#pragma once

#include <memory>
#include <optional>

#include <qs/engine.hpp>

#include "engine/backtracking.hpp"
#include "engine/proposer.hpp"
#include "engine/read/unofficial.hpp"
#include "engine/schedule.hpp"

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
        helpless,  // It cannot go on, and cannot say that there are no more.
    };

    // What belongs to one root with a board. The task comes last, since it refers to the rest.
    struct LocalSearch {
        LocalSearch(SpacePointer root, RecognisedBoard board, HybridEngine& engine);

        Model model;
        Judge judge;
        std::optional<Proposer> proposer;
        std::optional<Task<Source>> task;
    };

    void adopt(SpacePointer root);
    void leave_to_backtracking(SpacePointer root, std::string reason);
    void start_proposing();
    void load_backtracker();
    void share_with_backtracker(const Gecode::Space& best);
    SpacePointer search();
    SpacePointer step_local_search();
    SpacePointer take_backtracking_turn();
    bool is_new(Gecode::Space& solution);
    bool is_repeat(Gecode::Space& solution);
    void finish(Source proof);
    void give_up();
    void notify();

    const Gecode::Search::Options search_;
    EngineOptions options_;
    const bool optimises_;
    const MetaEngines meta_;
    // A portfolio ends at the first asset that is stopped() of its own accord, and Script::run asks
    // a stop object that it may not have for the reason.
    const bool can_give_up_;
    // Under RBS only backtracking's no-goods bring an enumeration to an end. So once local search
    // repeats a placement, all further restarts are left to backtracking.
    const bool ends_by_nogoods_;
    detail::SeenPlacements found_in_any_restart_;
    bool left_to_nogoods_ = false;
    Ledger ledger_;
    Schedule schedule_;
    Bound bound_;
    Experience experience_;
    std::unique_ptr<LocalSearch> local_;
    Backtracker backtracker_;
    State state_ = State::searching;
    bool stopped_ = false;
    bool solved_since_reset_ = false;
    std::optional<Progress> last_notice_;
    std::uint64_t last_notice_ticks_ = 0;
};

}  // namespace qs::engine
