// The core's exact search on the whole board.
//
// Where pins and domains leave few placements, it finds them far sooner than Gecode's backtracking,
// and once the judge has dealt with them all, the model has no further solution.
#include "core/exact/exact.hpp"
#include "engine/strategies/core_search.hpp"
#include "engine/strategies/heuristic.hpp"

namespace qs::engine {
namespace {

class ExactSearch final : public Heuristic {
public:
    explicit ExactSearch(Blackboard& blackboard)
        : Heuristic(blackboard),
          method_(detail::make_exact(shared.root.board().open, shared.ledger.context)) {
        shared.has_exact_search = true;
    }

private:
    // A rejection shows that the difficulty lies elsewhere than in the board.
    [[nodiscard]] Claim wanted() const override {
        return {.ready = !shared.board_seems_roomy, .fades = rejected_};
    }

    Task<Outcome> attempt() override {
        const detail::Step step = co_await run_method(*method_, shared.ledger);
        if (step == detail::Step::exhausted) {
            const bool proved = shared.can_prove() && shared.judge.conclusive();
            co_return proved ? prove(Source::exact_search) : Outcome::gave_up;
        }
        if (step == detail::Step::solved) {
            const Judge::Answer answer =
                co_await shared.propose(method_->take_solution(), Source::exact_search);
            rejected_ = rejected_ || answer == Judge::Answer::rejected;
        }
        co_return Outcome::nothing_yet;
    }

    std::unique_ptr<detail::Method> method_;
    bool rejected_ = false;
};

}  // namespace

// An empty board is never tight, and what is left of a small one is Gecode's to enumerate.
std::unique_ptr<Heuristic> make_exact_search(Blackboard& shared) {
    const bool applies = shared.root.board().open && shared.options.complete &&
                         shared.options.algorithm == Algorithm::automatic;
    return applies ? std::make_unique<ExactSearch>(shared) : nullptr;
}

}  // namespace qs::engine
