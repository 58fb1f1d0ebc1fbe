// Local and exact search in turns.
//
// Local search has a head start that covers a roomy board, and gets it again for each new solution.
// Beyond that both get the same number of ticks, so the pair takes about twice as long as the
// better one. Small boards are the exception: if the head start did not solve one, it is tight, and
// there the exact search is so much the stronger that it gets most of the time.
#include <unordered_set>
#include <utility>

#include "core/schedule/shared_time.hpp"

namespace qs::detail {
namespace {

class SharedTime final : public Method {
public:
    SharedTime(std::unique_ptr<Method> local, std::function<std::unique_ptr<Method>()> exact,
               Index rows, Context& context)
        : local_(std::move(local)),
          make_exact_(std::move(exact)),
          latest_(local_.get()),
          rows_(rows),
          context_(context),
          local_credit_(head_start()) {}

    Step advance() override {
        if (rows_ <= small_board && solutions_ >= solutions_before_hand_over) exact_only_ = true;
        const bool local_turn = !exact_only_ && local_credit_ > 0;
        if (!local_turn && !exact_) exact_ = make_exact_();
        latest_ = local_turn ? local_.get() : exact_.get();

        const std::uint64_t before = context_.ticks.spent();
        const Step step = latest_->advance();
        const auto spent = static_cast<std::int64_t>(context_.ticks.spent() - before);
        local_credit_ += local_turn ? -spent * exact_share() : spent;

        if (step == Step::solved) ++solutions_;
        if (!local_turn) {
            exact_only_ = exact_only_ || step == Step::exhausted;
            return step;
        }
        exact_only_ = step == Step::finished || step == Step::exhausted;
        return step == Step::solved ? step : Step::running;
    }

    Placement take_solution() override {
        Placement solution = latest_->take_solution();
        // Most callers want one solution, and should not pay for its fingerprint.
        if (latest_ == local_.get() && (solutions_ == 1 || is_new(solution))) {
            local_credit_ = head_start();
        }
        return solution;
    }

    [[nodiscard]] Progress progress() const override { return latest_->progress(); }
    [[nodiscard]] Algorithm algorithm() const override { return latest_->algorithm(); }
    [[nodiscard]] bool may_repeat() const override { return !exact_only_; }

private:
    // Whoever asks a small board for more than a few solutions probably wants them all.
    static constexpr Index small_board = 32;
    static constexpr std::uint64_t solutions_before_hand_over = 4;

    // The exact search's ticks for each one of the local search.
    [[nodiscard]] std::int64_t exact_share() const {
        if (rows_ <= small_board) return 16;
        return rows_ <= 2 * small_board ? 4 : 1;
    }

    [[nodiscard]] std::int64_t head_start() const {
        return (4'000 + 300 * std::int64_t{rows_}) * exact_share();
    }

    // A rare false "no" only gives the exact search a turn.
    bool is_new(const Placement& solution) {
        std::uint64_t fingerprint = 0;
        for (const Index column : solution)
            fingerprint = fingerprint * 0x9e3779b97f4a7c15U + column;
        return fingerprints_.insert(fingerprint).second;
    }

    std::unique_ptr<Method> local_;
    std::function<std::unique_ptr<Method>()> make_exact_;
    std::unique_ptr<Method> exact_;
    Method* latest_;
    Index rows_;
    Context& context_;
    std::int64_t local_credit_;
    std::uint64_t solutions_ = 0;
    std::unordered_set<std::uint64_t> fingerprints_;
    bool exact_only_ = false;
};

}  // namespace

std::unique_ptr<Method> make_shared_time(std::unique_ptr<Method> local,
                                         std::function<std::unique_ptr<Method>()> exact, Index rows,
                                         Context& context) {
    return std::make_unique<SharedTime>(std::move(local), std::move(exact), rows, context);
}

}  // namespace qs::detail
