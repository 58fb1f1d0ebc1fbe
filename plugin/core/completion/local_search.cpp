// QS4's scheme on an open board: a greedy start that leaves few rows over, then a repair of those.
//
// Swaps are too rigid once most squares are closed. So the rows left over stay without a queen,
// and the repair moves them in by ejection.
#include <algorithm>
#include <optional>
#include <utility>

#include "core/base/tuning.hpp"
#include "core/completion/completion.hpp"
#include "core/completion/ejection_repair.hpp"

namespace qs::detail {
namespace {

class CompletionSearch final : public Method {
public:
    CompletionSearch(std::shared_ptr<const OpenBoard> board, Placement warm_start, Context& context)
        : board_(std::move(board)), warm_start_(std::move(warm_start)), context_(context) {
        if (warm_start_.size() > board_->size()) warm_start_.resize(board_->size());
    }

    Step advance() override {
        slice_end_ = context_.ticks.slice_end(tuning::slice_ticks);
        switch (stage_) {
            case Stage::between_runs:
                return begin_run();
            case Stage::warm_start:
                return keep_warm_start();
            case Stage::greedy_start:
                return place_greedily();
            case Stage::repair:
                return repair();
            case Stage::finished:
                break;
        }
        return Step::finished;
    }

    Placement take_solution() override { return queens_->take_columns(); }

    [[nodiscard]] Progress progress() const override {
        if (!repair_) return {.phase = Phase::start, .done = share(next_slot_, board_->size())};
        const std::size_t waiting = repair_->waiting();
        return {.phase = Phase::repair,
                .done = share(left_over_ - std::min(waiting, left_over_), left_over_),
                .collisions = waiting};
    }

    [[nodiscard]] Algorithm algorithm() const override { return Algorithm::completion; }

private:
    enum class Stage { between_runs, warm_start, greedy_start, repair, finished };

    static double share(std::size_t part, std::size_t whole) {
        return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
    }

    [[nodiscard]] bool in_slice() const { return context_.ticks.spent() < slice_end_; }

    Step begin_run() {
        if (!open_) open_.emplace(*board_, context_.ticks);
        repair_.reset();
        around_suggestions_.reset();
        queens_.emplace(*board_, *open_);
        context_.ticks.charge(20 + board_->n / 256);
        ++context_.counters.permutations;
        next_slot_ = 0;
        stage_ = warm_start_.empty() ? Stage::greedy_start : Stage::warm_start;
        return Step::running;
    }

    // Of queens that attack each other, the first stays.
    Step keep_warm_start() {
        const OpenSquares& lines = queens_->lines();
        for (; next_slot_ < warm_start_.size() && in_slice(); ++next_slot_) {
            const Index column = warm_start_[next_slot_];
            context_.ticks.charge(2);
            if (column < board_->n && lines.open({board_->rows[next_slot_], column}) &&
                board_->in_domain(next_slot_, column)) {
                queens_->place(next_slot_, column);
            }
        }
        if (next_slot_ == warm_start_.size()) {
            if (has_gaps(warm_start_, board_->n)) around_suggestions_.emplace(lines);
            warm_start_ = Placement();
            next_slot_ = 0;
            stage_ = Stage::greedy_start;
        }
        return Step::running;
    }

    Step place_greedily() {
        const OpenSquares& lines = queens_->lines();
        for (; next_slot_ < board_->size() && in_slice(); ++next_slot_) {
            context_.ticks.charge(1);
            if (queens_->has_queen(next_slot_)) continue;
            last_column_ =
                lines.first_open(next_slot_, greedy_start(), tuning::greedy_ticks_per_row);
            if (last_column_ != no_index) queens_->place(next_slot_, last_column_);
            ++context_.counters.draws;
            context_.ticks.charge(6);
        }
        if (next_slot_ == board_->size()) begin_repair();
        return Step::running;
    }

    // A random start misses the cache for every line of a large board. So there, runs of rows start
    // just beyond the queen before, until the region proves crowded.
    Index greedy_start() {
        if (board_->size() >= tuning::fewest_rows_for_runs &&
            next_slot_ % tuning::greedy_run_length != 0 &&
            last_column_ < board_->n - tuning::greedy_run_length) {
            const Index start = last_column_ + 2 + context_.random.below(8);
            if (board_->in_domain(next_slot_, start)) return start;
        }
        return queens_->lines().random_start(next_slot_, context_.random);
    }

    void begin_repair() {
        const OpenSquares& open = around_suggestions_ ? *around_suggestions_ : *open_;
        left_over_ = repair_.emplace(*board_, open, *queens_, context_).waiting();
        context_.counters.initial_collisions = left_over_;
        context_.record({.grain = Grain::start, .collisions = left_over_});
        context_.counters.rows_placed = board_->size() - left_over_;
        stage_ = Stage::repair;
    }

    Step repair() {
        while (repair_->waiting() > 0) {
            if (!in_slice()) return Step::running;
            const bool stalled = repair_->stalled();
            if (!stalled && repair_->step()) continue;
            if (around_suggestions_) {
                repair_.emplace(*board_, *open_, *queens_, context_);
                around_suggestions_.reset();
                continue;
            }
            return stalled ? end_run(Step::abandoned, Stage::between_runs)
                           : end_run(Step::finished, Stage::finished);
        }
        return end_run(Step::solved, board_->size() == 0 ? Stage::finished : Stage::between_runs);
    }

    Step end_run(Step outcome, Stage next) {
        stage_ = next;
        return outcome;
    }

    std::shared_ptr<const OpenBoard> board_;
    Placement warm_start_;
    Context& context_;
    std::optional<OpenSquares> open_;
    // The lines that the queens of a partial warm start leave open. The repair keeps to these, and
    // so ejects none of those queens, until it is stuck.
    std::optional<OpenSquares> around_suggestions_;
    std::optional<PartialPlacement> queens_;
    std::optional<EjectionRepair> repair_;
    Stage stage_ = Stage::between_runs;
    Index next_slot_ = 0;
    Index last_column_ = no_index;
    std::size_t left_over_ = 0;
    std::uint64_t slice_end_ = 0;
};

}  // namespace

bool has_gaps(const Placement& warm_start, Index n) {
    return std::any_of(warm_start.begin(), warm_start.end(),
                       [n](Index column) { return column >= n; });
}

std::unique_ptr<Method> make_completion_search(std::shared_ptr<const OpenBoard> board,
                                               const SolveOptions& options, Context& context) {
    return std::make_unique<CompletionSearch>(std::move(board), options.warm_start, context);
}

}  // namespace qs::detail
