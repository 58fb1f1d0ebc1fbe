// The completion search on the calling thread and, once the board proves tight, more on helpers.
#include <deque>
#include <utility>

#include "core/base/helper.hpp"
#include "core/base/tuning.hpp"
#include "core/completion/completion.hpp"

namespace qs::detail {
namespace {

class SeveralCompletions final : public Method {
public:
    SeveralCompletions(std::shared_ptr<const OpenBoard> board, const SolveOptions& options,
                       Context& context)
        : board_(std::move(board)),
          context_(context),
          own_(make_completion_search(board_, options, context)),
          unstarted_(std::min(options.threads - 1, tuning::most_helpers)) {}

    Step advance() override {
        for (Seed& seed : seeds_) {
            if (!seed.helper.has_news()) continue;
            seed.helper.visit([&] {
                solution_ = seed.search->take_solution();
                return true;
            });
            return Step::solved;
        }
        const Step step = own_->advance();
        if (step == Step::solved) solution_ = own_->take_solution();
        for (; step == Step::abandoned && unstarted_ > 0; --unstarted_) start_seed();
        return step;
    }

    Placement take_solution() override { return std::move(solution_); }
    [[nodiscard]] Progress progress() const override { return own_->progress(); }
    [[nodiscard]] Algorithm algorithm() const override { return Algorithm::completion; }

private:
    struct Seed {
        explicit Seed(Context& owner) : helper(owner) {}

        std::unique_ptr<Method> search;
        Helper helper;  // Last, so that its thread ends first.
    };

    void start_seed() {
        Seed& seed = seeds_.emplace_back(context_);
        seed.search = make_completion_search(board_, {}, seed.helper.context);
        seed.helper.start([&search = *seed.search] {
            const Step step = search.advance();
            if (step == Step::finished) return Helper::News::finished;
            return step == Step::solved ? Helper::News::awaits_a_visit : Helper::News::none;
        });
    }

    std::shared_ptr<const OpenBoard> board_;
    Context& context_;
    std::unique_ptr<Method> own_;
    unsigned int unstarted_;
    std::deque<Seed> seeds_;
    Placement solution_;
};

}  // namespace

std::unique_ptr<Method> make_completion_searches(std::shared_ptr<const OpenBoard> board,
                                                 const SolveOptions& options, Context& context) {
    if (options.threads == 1 || board->n > tuning::most_rows_for_helpers) {
        return make_completion_search(std::move(board), options, context);
    }
    return std::make_unique<SeveralCompletions>(std::move(board), options, context);
}

}  // namespace qs::detail
