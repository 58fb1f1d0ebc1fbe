// QS4's scheme on an open board: a greedy start that leaves few rows over, then a repair of those.
//
// Swaps are too rigid once most squares are closed. So the rows left over stay without a queen,
// and the repair moves them in by ejection.
#include <algorithm>
#include <deque>
#include <optional>
#include <utility>

#include "core/base/task.hpp"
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
        if (finished_) return Step::finished;
        if (!run_) run_.emplace(run());
        const std::optional<Step> end = run_->resume();
        if (!end) return Step::running;
        run_.reset();
        finished_ = end == Step::finished || board_->size() == 0;
        return *end;
    }

    // The tables go, to make room for what the caller does with it.
    Placement take_solution() override {
        Placement columns = queens_->take_columns();
        repair_.reset();
        queens_.reset();
        return columns;
    }

    [[nodiscard]] Progress progress() const override {
        if (!repair_) return {.phase = Phase::start, .done = share(next_slot_, board_->size())};
        const std::size_t waiting = repair_->waiting();
        return {.phase = Phase::repair,
                .done = share(left_over_ - std::min(waiting, left_over_), left_over_),
                .collisions = waiting};
    }

    [[nodiscard]] Algorithm algorithm() const override { return Algorithm::completion; }

private:
    static double share(std::size_t part, std::size_t whole) {
        return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
    }

    [[nodiscard]] bool in_slice() const { return context_.ticks.spent() < slice_end_; }

    Task<Step> run() {
        if (!open_) open_.emplace(*board_, context_.ticks);
        repair_.reset();
        around_suggestions_.reset();
        queens_.emplace(*board_, *open_);
        if (board_->has_domains() || !tuning::column_chains_suffice(board_->n, board_->size())) {
            queens_->find_holders_of_diagonals();
        }
        context_.ticks.charge(20 + board_->n / 256);
        ++context_.counters.permutations;
        next_slot_ = 0;
        const auto grow = [this](std::size_t /*from*/, std::size_t to) {
            queens_->grow_to(to);
            return true;
        };
        co_await in_pieces(board_->size(), grow);
        do {
            co_await pause;
        } while (!keep_warm_start());
        std::deque<Index> left_over;
        while (!place_greedily(left_over)) co_await pause;

        left_over_ = left_over.size();
        repair_.emplace(*board_, around_suggestions_ ? *around_suggestions_ : *open_, *queens_,
                        std::move(left_over), context_);
        context_.counters.initial_collisions = left_over_;
        context_.record({.grain = Grain::start, .collisions = left_over_});
        context_.counters.rows_placed = board_->size() - left_over_;
        Step step = Step::running;
        while (step == Step::running) {
            co_await pause;
            step = repair();
        }
        co_return step;
    }

    // These two work for a slice, and return whether they are through.

    // Of queens that attack each other, the first stays.
    bool keep_warm_start() {
        const OpenSquares& lines = queens_->lines();
        for (; next_slot_ < warm_start_.size(); ++next_slot_) {
            if (!in_slice()) return false;
            const Index column = warm_start_[next_slot_];
            context_.ticks.charge(2);
            if (column < board_->n && lines.open({board_->rows[next_slot_], column}) &&
                board_->in_domain(next_slot_, column)) {
                queens_->place(next_slot_, column);
            }
        }
        if (has_gaps(warm_start_, board_->n)) around_suggestions_.emplace(lines);
        warm_start_ = Placement();
        next_slot_ = 0;
        return true;
    }

    bool place_greedily(std::deque<Index>& left_over) {
        const OpenSquares& lines = queens_->lines();
        for (; next_slot_ < board_->size(); ++next_slot_) {
            if (!in_slice()) return false;
            context_.ticks.charge(1);
            if (queens_->has_queen(next_slot_)) continue;
            last_column_ =
                lines.first_open_nearby(next_slot_, greedy_start(), tuning::greedy_ticks_per_row);
            if (last_column_ != no_index) {
                queens_->place(next_slot_, last_column_);
            } else {
                left_over.push_back(next_slot_);
            }
            ++context_.counters.draws;
            context_.ticks.charge(6);
        }
        return true;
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

    Step repair() {
        while (repair_->waiting() > 0) {
            if (!in_slice()) return Step::running;
            const bool stalled = repair_->stalled();
            if (!stalled && repair_->step()) continue;
            if (!around_suggestions_) return stalled ? Step::abandoned : Step::finished;
            repair_->widen(*open_);
            around_suggestions_.reset();
        }
        return Step::solved;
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
    std::optional<Task<Step>> run_;
    bool finished_ = false;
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
