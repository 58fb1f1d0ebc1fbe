// Backtracking on listed squares. It places forced queens, keeps rows and columns matched, and
// branches on the row or column with the fewest squares. As soon as what is left fits the packed
// search, that takes over the subtree.

#include <algorithm>
#include <cassert>
#include <optional>
#include <utility>

#include "core/base/tuning.hpp"
#include "core/exact/listed_matching.hpp"
#include "core/exact/packed_search.hpp"
#include "core/exact/tiers.hpp"

namespace qs::detail {
namespace {

class ListedSearch final : public Method {
public:
    ListedSearch(std::shared_ptr<const OpenBoard> board, Context& context)
        : board_(std::move(board)),
          context_(context),
          lines_(*board_, context.ticks),
          squares_(*board_, context.ticks),
          matching_(squares_),
          filled_(squares_.required_lines()) {}

    Step advance() override {
        const std::uint64_t slice_end = context_.ticks.spent() + tuning::slice_ticks;
        Step step = Step::running;
        while (step == Step::running && context_.ticks.spent() < slice_end) {
            context_.ticks.charge(1);
            step = take_step();
        }
        return step;
    }

    Placement take_solution() override {
        Placement columns(board_->size());
        const auto enter = [&](SquareId queen) {
            columns[squares_.lines_of(queen)[0]] = squares_.column_of(queen);
        };
        std::for_each(queens_.begin(), queens_.end(), enter);
        if (packed_) {
            for (const SquareId position : packed_->queens()) enter(packed_squares_[position]);
        }
        return columns;
    }

    [[nodiscard]] Progress progress() const override {
        // Deeper levels hardly change the figure.
        constexpr std::size_t levels_counted = 40;
        double done = packed_ ? packed_->done() : 0;
        for (std::size_t level = std::min(branches_.size(), levels_counted); level-- > 0;) {
            const Branch& branch = branches_[level];
            done = (std::max<Index>(branch.tried, 1) - 1 + done) / branch.width;
        }
        return {.phase = Phase::exact, .done = done};
    }

    [[nodiscard]] Algorithm algorithm() const override { return Algorithm::exact; }

private:
    // A line's squares are the last `width` of choices_ while the branch is the deepest.
    struct Branch {
        Index width;
        Index tried;
        std::size_t removed;
        std::size_t queens;
    };

    Step take_step() {
        if (packed_) return continue_packed();
        if (rows_listed_ < board_->size()) {
            list_row();
        } else if (closed_) {
            if (branches_.empty()) return Step::exhausted;
            try_next_choice();
        } else if (!narrow_.empty()) {
            fill_narrow_line();
        } else if (!matching_.perfect()) {
            if (!matching_.augment()) fail();
        } else if (queens_.size() == board_->size()) {
            closed_ = true;
            return Step::solved;
        } else {
            divide();
        }
        return Step::running;
    }

    Step continue_packed() {
        const Step step = packed_->advance();
        if (step != Step::exhausted) return step;
        packed_.reset();
        return Step::running;
    }

    // Starting each row elsewhere spreads the first guesses over the board. Neighbouring rows that
    // tried neighbouring columns would use up the long diagonals, and fail deep in the tree.
    void list_row() {
        const Index slot = rows_listed_++;
        lines_.walk(slot, lines_.random_start(slot, spread_), [&](Index column) {
            squares_.add(slot, column);
            return false;
        });
        if (rows_listed_ < board_->size()) return;
        for (LineId line = 0; line < squares_.required_lines(); ++line) {
            if (squares_.width(line) <= 1) narrow_.push_back(line);
        }
    }

    void fail() {
        ++context_.counters.failures;
        narrow_.clear();
        closed_ = true;
    }

    void fill_narrow_line() {
        const LineId line = narrow_.back();
        narrow_.pop_back();
        if (squares_.width(line) == 0) return fail();
        if (filled_.test(line)) return;
        squares_.for_each_on(line, [this](SquareId square) { place(square); });
    }

    void place(SquareId queen) {
        assert(squares_.alive(queen) && !filled_.test(squares_.lines_of(queen)[0]));
        queens_.push_back(queen);
        filled_.set(squares_.lines_of(queen)[0]);
        filled_.set(squares_.lines_of(queen)[1]);
        const std::size_t before = squares_.removed();
        squares_.remove_attacked(queen, narrow_);
        for (std::size_t position = before; position < squares_.removed(); ++position) {
            matching_.drop(squares_.removed_square(position));
        }
    }

    void try_next_choice() {
        Branch& branch = branches_.back();
        if (branch.tried == branch.width) {
            choices_.resize(choices_.size() - branch.width);
            branches_.pop_back();
            return;
        }
        squares_.restore(branch.removed);
        for (; queens_.size() > branch.queens; queens_.pop_back()) {
            filled_.reset(squares_.lines_of(queens_.back())[0]);
            filled_.reset(squares_.lines_of(queens_.back())[1]);
        }
        ++context_.counters.nodes;
        closed_ = false;
        place(choices_[choices_.size() - branch.width + branch.tried++]);
    }

    // Hands the node to the packed search or to a new branch. Every open line has two squares.
    void divide() {
        closed_ = true;
        if (fits_packed_search()) return start_packed_search();
        const LineId line = narrowest_line();
        const SquareId matched = matching_.square_on(line);
        choices_.push_back(matched);
        squares_.for_each_on(line, [&](SquareId square) {
            if (square != matched) choices_.push_back(square);
        });
        branches_.push_back({squares_.width(line), 0, squares_.removed(), queens_.size()});
    }

    // The scan goes on from the last line chosen, so a long board is not read anew at each node.
    LineId narrowest_line() {
        const LineId lines = squares_.required_lines();
        Index least = no_index;
        LineId scanned = 0;
        for (LineId line = last_chosen_; scanned < lines && least > 2; ++scanned) {
            if (squares_.width(line) > 1 && squares_.width(line) < least) {
                least = squares_.width(line);
                last_chosen_ = line;
            }
            if (++line == lines) line = 0;
        }
        context_.ticks.charge(scanned / 4);
        return last_chosen_;
    }

    [[nodiscard]] bool fits_packed_search() const {
        if (board_->size() - queens_.size() > PackedSearch::most_rows) return false;
        context_.ticks.charge(board_->size() / 4);
        for (LineId line = 0; line < squares_.required_lines(); ++line) {
            if (squares_.width(line) > PackedSearch::widest_line) return false;
        }
        return true;
    }

    void start_packed_search() {
        packed_squares_.clear();
        for (LineId row = 0; row < board_->size(); ++row) {
            if (filled_.test(row)) continue;
            squares_.for_each_on(row,
                                 [this](SquareId square) { packed_squares_.push_back(square); });
        }
        // Numbers the lines afresh, one direction after another.
        std::vector<SquareLines> renumbered(packed_squares_.size());
        packed_line_.resize(squares_.line_count(), no_index);
        LineId lines = 0;
        for (std::size_t direction = 0; direction < 4; ++direction) {
            for (std::size_t i = 0; i < renumbered.size(); ++i) {
                LineId& line = packed_line_[squares_.lines_of(packed_squares_[i])[direction]];
                if (line == no_index) line = lines++;
                renumbered[i][direction] = line;
            }
        }
        for (const SquareId square : packed_squares_) {
            for (const LineId line : squares_.lines_of(square)) packed_line_[line] = no_index;
        }
        const auto rows = static_cast<Index>(board_->size() - queens_.size());
        packed_ = make_packed_search(renumbered, rows, lines, context_);
    }

    std::shared_ptr<const OpenBoard> board_;
    Context& context_;
    Random spread_{1};  // Its own, so that the tree does not depend on the seed.
    OpenSquares lines_;
    SquareLists squares_;
    ListedMatching matching_;
    Index rows_listed_ = 0;

    Bits filled_;  // By required line.
    std::vector<SquareId> queens_;
    std::vector<LineId> narrow_;  // Lines that may be forced or empty.
    std::vector<Branch> branches_;
    std::vector<SquareId> choices_;
    LineId last_chosen_ = 0;
    bool closed_ = false;  // Whether the current node needs no more work.

    std::unique_ptr<PackedSearch> packed_;
    std::vector<SquareId> packed_squares_;
    std::vector<LineId> packed_line_;  // All no_index between uses.
};

}  // namespace

std::unique_ptr<Method> make_listed_search(std::shared_ptr<const OpenBoard> board,
                                           Context& context) {
    return std::make_unique<ListedSearch>(std::move(board), context);
}

}  // namespace qs::detail
