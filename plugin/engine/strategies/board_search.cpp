// The core's local search on the whole board: QS1 to QS4, `fast` or the completion search.
//
// It knows nothing of side constraints, but a placement costs less than the clone that checks it.
// So this is the first thing to try, and on a plain board the last.
#include <utility>

#include "core/methods.hpp"
#include "engine/strategies/core_search.hpp"
#include "engine/strategies/heuristic.hpp"

namespace qs::engine {
namespace {

class BoardSearch final : public Heuristic {
public:
    explicit BoardSearch(Blackboard& blackboard) : Heuristic(blackboard) {
        detail::Context& context = shared.ledger.context;
        const auto& open = shared.root.board().open;
        method_ = open
                      ? detail::make_local_search(open, shared.core_options, context)
                      : detail::make_local_search(shared.root.size(), shared.core_options, context);
        shared.warm_start_first = !shared.core_options.warm_start.empty();
        shared.has_board_search = shared.board_seems_roomy = true;
    }

private:
    [[nodiscard]] Claim wanted() const override {
        const bool gives_way = shared.constrained_queens_first && shared.ledger.failures == 0;
        const bool tight = shared.has_exact_search && !shared.board_seems_roomy;
        return {.ready = !shared.further_variables_first &&
                         (shared.warm_start_first || (!gives_way && !shared.rejected)),
                .share = shared.has_incumbent() ? detail::tuning::share_against_an_incumbent
                         : tight                ? detail::tuning::local_share(shared.root.size())
                                                : 1};
    }

    Task<Outcome> attempt() override {
        const detail::Step step = co_await run_method(*method_, shared.ledger);
        bool is_new = false;
        if (step == detail::Step::solved) {
            const Judge::Answer answer =
                co_await shared.propose(method_->take_solution(), Source::local_search);
            is_new = answer != Judge::Answer::repeated;
            ++placements_;
        }
        shared.warm_start_first = false;
        const bool over = step == detail::Step::finished;
        if (!is_new || detail::tuning::wants_all(shared.root.size(), placements_)) {
            shared.board_seems_roomy = false;
        }
        co_return over ? Outcome::gave_up : Outcome::nothing_yet;
    }

    std::unique_ptr<detail::Method> method_;
    std::uint64_t placements_ = 0;
};

}  // namespace

std::unique_ptr<Heuristic> make_board_search(Blackboard& shared) {
    return std::make_unique<BoardSearch>(shared);
}

}  // namespace qs::engine
