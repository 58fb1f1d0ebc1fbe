// The core's swap search, on all that is understood of the model.
#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <utility>

#include "core/swaps/search.hpp"
#include "engine/strategies/finishing.hpp"
#include "engine/strategies/heuristic.hpp"

namespace qs::engine {
namespace {

namespace swaps = detail::swaps;

class SwapSearch final : public Heuristic {
public:
    // A board with nothing beside it will not need this search, and backtracking keeps its threads.
    explicit SwapSearch(Blackboard& blackboard) : Heuristic(blackboard) {
        const Root& root = shared.root;
        if (root.has_board() && root.decision_count() == root.size() &&
            root.board().constrained_slots.empty()) {
            return;
        }
        shared.swap_helpers = detail::tuning::swap_helpers(shared.ledger.threads);
    }

private:
    using Step = swaps::Search::Step;

    [[nodiscard]] Claim wanted() const override {
        Claim claim = general_claim();
        claim.fades = !search_ || !detail::tuning::persists(search_->conflicts(),
                                                            shared.ledger.context.ticks.spent());
        // Where offers could come without end, they must wait for their turn.
        claim.urgent = search_ && search_->has_news() && shared.swaps_see_everything &&
                       !was_refused_ && (has_objective_ || shared.ledger.report.solutions == 0);
        return claim;
    }

    Task<Outcome> attempt() override {
        Ledger& ledger = shared.ledger;
        const bool moved = std::exchange(version_, shared.bound.version()) != version_;
        if (!search_ || (moved && !has_objective_)) {
            const bool begun = co_await begin();
            co_return begun ? Outcome::nothing_yet : Outcome::gave_up;
        }
        if (moved && shared.best_is_the_bound()) search_->beat(values_of(shared.best));

        const std::uint64_t before = ledger.context.ticks.spent();
        const Step step = search_->advance();
        ledger.progress = {.phase = Phase::repair, .collisions = search_->conflicts()};
        if (step == Step::finished) co_return Outcome::gave_up;
        if (step == Step::solved) co_await propose(placement_of(search_->values()));

        // A long stall is a failure too, so that limits on those end the search.
        stalled_ = step == Step::running ? stalled_ + ledger.context.ticks.spent() - before : 0;
        if (step == Step::abandoned ||
            stalled_ > detail::tuning::patience(shared.root.clone_ticks())) {
            ledger.fail();
            stalled_ = 0;
        }
        co_return step == Step::closer ? Outcome::closer : Outcome::nothing_yet;
    }

    // Few searches get this far, and a model can be as large as a clone, so it was not kept. A
    // bound shows the objective; if it does not, it is one more constraint, which the next
    // replaces.
    Task<bool> begin() {
        Root& root = shared.root;
        search_.reset();
        shared.keep_failures_apart();
        co_await pause;
        const SpacePointer trial =
            shared.bound.best() != nullptr ? root.copy(root.space()) : nullptr;
        std::function<void()> post_bound;
        if (trial) {
            post_bound = [&] {
                version_ = shared.bound.version();
                shared.bound.impose_on(*trial);
            };
            co_await pause;
        }
        Gecode::Space& space = trial ? *trial : root.space();
        const Decisions decisions = root.handle().in(space);
        std::vector<Gecode::Int::IntView> integers;
        for (Index slot = 0; slot < decisions.first_boolean(); ++slot) {
            integers.push_back(decisions.integer(slot));
        }
        const std::span booleans(decisions.booleans.begin(), decisions.booleans.end());
        Task reading = read::read_bounded(space, integers, booleans, std::move(post_bound));
        read::BoundedModel read = co_await reading;
        shared.ledger.context.ticks.charge(detail::tuning::clones_per_reading * root.clone_ticks());
        if (!read.model) co_return false;
        shared.swaps_see_everything = read.model->all<detail::Opaque>().empty();
        has_objective_ = read.model->objective.has_value();
        detail::Context& context = shared.ledger.context;
        search_ = swaps::with_helpers(
            swaps::make_search(std::move(read.model), std::move(read.decisions),
                               values_of(shared.best.empty() ? shared.start() : shared.best),
                               context),
            shared.swap_helpers, context);
        if (has_objective_ && !shared.best.empty()) search_->beat(values_of(shared.best));
        co_return true;
    }

    Task<bool> propose(Placement placement) {
        const bool has_gaps = std::ranges::find(placement, detail::no_index) != placement.end();
        const std::uint64_t version = shared.bound.version();
        if (has_gaps) {
            SpacePointer space = shared.root.bounded_copy();
            if (!space) co_return false;
            shared.root.handle().in(*space).assign_all(placement);
            const Finish end =
                co_await finish(shared, std::move(space), Branchers::the_models,
                                detail::tuning::extension_failures, Source::swap_search);
            if (end == Finish::accepted || end == Finish::refused) co_return true;
        } else {
            const Judge::Answer answer =
                co_await shared.judge.offer(placement, Source::swap_search);
            if (answer != Judge::Answer::rejected) co_return true;
        }
        was_refused_ = true;
        // No variable is to blame for a bound that the search has not heard of.
        if (version != shared.bound.version() || (has_objective_ && !shared.best_is_the_bound())) {
            co_return false;
        }
        Slots valued;
        for (Index slot = 0; slot < placement.size(); ++slot) {
            if (placement[slot] != detail::no_index) valued.push_back(slot);
        }
        const std::optional<Slots> suspects = co_await shared.side.screen(valued, placement);
        search_->refuse(suspects.value_or(Slots()));
        shared.refused = std::move(placement);
        co_return false;
    }

    swaps::Values values_of(const Placement& placement) {
        if (placement.empty()) return {};
        const Decisions decisions = shared.root.handle().in(shared.root.space());
        swaps::Values values(decisions.size(), swaps::no_value);
        for (Index slot = 0; slot < placement.size(); ++slot) {
            if (decisions.allows(slot, placement[slot]))
                values[slot] = decisions.value(slot, placement[slot]);
        }
        return values;
    }

    Placement placement_of(const swaps::Values& values) {
        const Decisions decisions = shared.root.handle().in(shared.root.space());
        Placement placement(values.size(), detail::no_index);
        for (Index slot = 0; slot < values.size(); ++slot) {
            if (values[slot] != swaps::no_value)
                placement[slot] = decisions.column(slot, values[slot]);
        }
        return placement;
    }

    std::unique_ptr<swaps::Search> search_;
    bool has_objective_ = false;
    bool was_refused_ = false;
    std::uint64_t version_ = 0;  // Of the bound that the search knows.
    std::uint64_t stalled_ = 0;
};

}  // namespace

std::unique_ptr<Heuristic> make_swap_search(Blackboard& shared) {
    return std::make_unique<SwapSearch>(shared);
}

}  // namespace qs::engine
