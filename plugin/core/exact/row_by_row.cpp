// Plain backtracking in a fixed order of rows, in memory that is linear in the board's side. On a
// roomy board hardly any choice is wrong until the last rows, and those go to the listed search.

#include <algorithm>
#include <cassert>
#include <utility>

#include "core/base/open_squares.hpp"
#include "core/base/tuning.hpp"
#include "core/exact/tiers.hpp"

namespace qs::detail {
namespace {

class RowByRow final : public Method {
public:
    RowByRow(std::shared_ptr<const OpenBoard> board, std::vector<Index> order, Context& context)
        : board_(std::move(board)),
          order_(std::move(order)),
          last_slots_(order_.end() - tuning::rows_left_to_list, order_.end()),
          context_(context),
          lines_(*board_, context.ticks) {
        order_.resize(order_.size() - tuning::rows_left_to_list);
        std::sort(last_slots_.begin(), last_slots_.end());
        choices_.reserve(order_.size());
    }

    Step advance() override {
        if (last_rows_) {
            const Step step = last_rows_->advance();
            if (step != Step::exhausted) return step;
            last_rows_.reset();
        }
        const std::uint64_t slice_end = context_.ticks.slice_end(tuning::slice_ticks);
        for (; context_.ticks.spent() < slice_end && !last_rows_; context_.ticks.charge(4)) {
            if (!dead_end_) {
                go_deeper();
            } else if (choices_.empty()) {
                return Step::exhausted;
            } else {
                revise_last_choice();
            }
        }
        return Step::running;
    }

    Placement take_solution() override {
        Placement columns(board_->size());
        for (std::size_t i = 0; i < order_.size(); ++i) columns[order_[i]] = choices_[i].column;
        const Placement rest = last_rows_->take_solution();
        for (std::size_t i = 0; i < rest.size(); ++i) columns[last_slots_[i]] = rest[i];
        return columns;
    }

    [[nodiscard]] Progress progress() const override { return {.phase = Phase::exact}; }
    [[nodiscard]] Algorithm algorithm() const override { return Algorithm::exact; }

private:
    // A row's squares are tried rightwards from the first, and round to it again.
    struct Choice {
        Index first;
        Index column;
    };

    void go_deeper() {
        if (choices_.size() == order_.size()) {
            auto rest = std::make_shared<const OpenBoard>(lines_.remainder(last_slots_));
            last_rows_ = make_listed_search(std::move(rest), context_);
            dead_end_ = true;
            return;
        }
        const Index slot = order_[choices_.size()];
        const Index column = lines_.first_open(slot, lines_.random_start(slot, spread_));
        if (column == no_index) {
            ++context_.counters.failures;
            dead_end_ = true;
        } else {
            choose(slot, {column, column});
        }
    }

    void revise_last_choice() {
        const Choice last = choices_.back();
        choices_.pop_back();
        const Index slot = order_[choices_.size()];
        lines_.release({board_->rows[slot], last.column});
        const Index next = lines_.first_open(slot, (last.column + 1) % board_->n);
        if (next != last.first) choose(slot, {last.first, next});
    }

    void choose(Index slot, Choice choice) {
        ++context_.counters.nodes;
        lines_.take({board_->rows[slot], choice.column});
        choices_.push_back(choice);
        dead_end_ = false;
    }

    std::shared_ptr<const OpenBoard> board_;
    std::vector<Index> order_;
    std::vector<Index> last_slots_;
    Context& context_;
    Random spread_{1};  // Its own, so that the tree does not depend on the seed.
    OpenSquares lines_;
    std::vector<Choice> choices_;
    bool dead_end_ = false;
    std::unique_ptr<Method> last_rows_;
};

}  // namespace

std::unique_ptr<Method> make_row_by_row(std::shared_ptr<const OpenBoard> board,
                                        std::vector<Index> order, Context& context) {
    assert(order.size() == board->size() && order.size() > tuning::rows_left_to_list);
    return std::make_unique<RowByRow>(std::move(board), std::move(order), context);
}

}  // namespace qs::detail
