// Backtracking in which placing a queen is one AND with a mask made beforehand.
//
// The mask removes the squares she attacks and keeps her own. So a filled line stays a lane with
// one bit, all forced queens of a round are placed without a test, and any two that clash leave an
// empty lane. While many rows are open it pays to look ahead: the squares of the narrowest lines
// are tried out, and the search branches on the line that leaves the least to do. A long search
// leaves its small subtrees to the batched search.
#include "core/exact/packed_search.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <optional>

#include "core/base/tuning.hpp"
#include "core/exact/batched_search.hpp"
#include "core/exact/lane_operations.hpp"

namespace qs::detail {
namespace {

Lane lowest_square(Lane squares) { return squares & -squares; }

// A guess at the size of a subtree, relative to its parent's: it halves with each 64 units of
// freedom that were lost, and is linear in between.
std::uint64_t tree_size(int freedom_lost) {
    const auto lost = static_cast<unsigned>(std::min(freedom_lost, 64 * 48));
    return std::uint64_t{128 - lost % 64} << (48 - lost / 64);
}

template <class Operations>
class LaneSearch : public PackedSearch {
public:
    LaneSearch(std::span<const SquareLines> squares, Index rows, LineId lines, Context& context)
        : squares_(squares.begin(), squares.end()),
          rows_(rows),
          lines_(lines),
          context_(context),
          bit_in_row_(squares.size()),
          keep_(squares.size()),
          lanes_of_(squares.size()),
          square_at_(std::size_t{2} * rows * widest_line),
          stack_(rows + 2) {
        pack(squares, lines);
        context.ticks.charge(100 + squares.size() * (4 + sizeof(State) / 64));
    }

    [[nodiscard]] std::vector<SquareId> queens() const override {
        std::vector<SquareId> queens(rows_);
        const State& solution = stack_[batch_solved_ ? batch_level_ : depth_].node.squares;
        for (Index row = 0; row < rows_; ++row) queens[row] = first_square(row, solution.lane[row]);
        if (batch_solved_) {
            for (const SquareId queen : batch_->queens()) queens[squares_[queen][0]] = queen;
        }
        return queens;
    }

    [[nodiscard]] double done() const override {
        double done = 0;
        for (std::size_t level = depth_; level-- > 0;) {
            const Level& branch = stack_[level];
            const int width = std::popcount(branch.node.squares.lane[branch.line]);
            done = (std::max(width - std::popcount(branch.untried) - 1, 0) + done) / width;
        }
        return done;
    }

protected:
    [[gnu::always_inline]] Step search() {
        Work work;
        Step step = Step::running;
        std::size_t depth = depth_;
        const std::uint64_t slice_end = context_.ticks.spent() + tuning::slice_ticks;
        while (step == Step::running && context_.ticks.spent() + work.ticks() < slice_end) {
            Level& parent = stack_[depth - 1];
            if (batch_ && (batch_->busy() || (depth - 1 == batch_level_ && parent.untried == 0))) {
                step = advance_batch();
                continue;
            }
            if (parent.untried == 0) {
                if (depth == 1) step = Step::exhausted;
                depth = std::max<std::size_t>(depth - 1, 1);
                continue;
            }
            const SquareId square = take_branch(parent);
            Level& child = stack_[depth];
            ++work.nodes;
            if (!place(parent.node, square, child.node, work)) {
                ++work.failures;
            } else if (child.node.open == 0) {
                step = Step::solved;
                batch_solved_ = false;
            } else if (!hand_over(depth)) {
                choose_line(child, work);
                ++depth;
            }
        }
        depth_ = depth;
        context_.ticks.charge(1 + work.ticks());
        context_.counters.nodes += work.nodes;
        context_.counters.failures += work.failures;
        return step;
    }

private:
    using State = typename Operations::State;
    using Set = typename Operations::Set;

    struct Node {
        State squares;
        Set open;  // The lines without a queen.
    };

    struct Level {
        Node node;
        int freedom;
        unsigned line;  // Whose squares are the branches.
        Lane untried;
        Lane favourite;  // Tried first, if any: it leaves the most room for a solution.
    };

    struct Work {
        std::uint64_t nodes = 0;
        std::uint64_t failures = 0;
        std::uint64_t passes = 0;  // Over all lanes.

        [[nodiscard]] std::uint64_t ticks() const { return passes * (8 + sizeof(State) / 32) / 3; }
    };

    void pack(std::span<const SquareLines> squares, LineId lines) {
        Node& root = stack_[0].node;
        std::vector<State> on_line(lines);
        for (SquareId square = 0; square < squares.size(); ++square) {
            for (const LineId lane : {squares[square][0], squares[square][1]}) {
                const unsigned position = std::countr_one(root.squares.lane[lane]);
                assert(position < widest_line);
                const auto bit = static_cast<Lane>(1U << position);
                square_at_[lane * widest_line + position] = static_cast<std::uint16_t>(square);
                root.squares.lane[lane] |= bit;
                keep_[square].lane[lane] = bit;
                if (lane < rows_) bit_in_row_[square] = bit;
                lanes_of_[square] |= Set{1} << lane;
                for (const LineId line : squares[square]) on_line[line].lane[lane] |= bit;
            }
            root.open |= lanes_of_[square];
        }
        for (SquareId square = 0; square < squares.size(); ++square) {
            const auto& [row, column, sum, difference] = squares[square];
            for (std::size_t i = 0; i < root.squares.lane.size(); ++i) {
                keep_[square].lane[i] |= ~(on_line[row].lane[i] | on_line[column].lane[i] |
                                           on_line[sum].lane[i] | on_line[difference].lane[i]);
            }
        }
        // Spare lanes pass for filled lines.
        std::fill(root.squares.lane.begin() + 2 * std::ptrdiff_t{rows_}, root.squares.lane.end(),
                  1);
        stack_[0].freedom = Operations::freedom(root.squares);
        Work work;
        choose_line(stack_[0], work);
    }

    [[nodiscard]] SquareId first_square(unsigned line, Lane squares) const {
        return square_at_[line * widest_line + std::countr_zero(squares)];
    }

    SquareId take_branch(Level& level) const {
        const Lane next = level.favourite != 0 ? level.favourite : lowest_square(level.untried);
        level.favourite = 0;
        level.untried ^= next;
        return first_square(level.line, next);
    }

    [[nodiscard]] bool alive(const Node& node, SquareId square) const {
        return (node.squares.lane[squares_[square][0]] & bit_in_row_[square]) != 0;
    }

    // Gives the node at that depth to the batch if its subtree looks small. The first nodes of the
    // search show at what freedom this board's subtrees end, and a short search has no others.
    [[gnu::always_inline]] bool hand_over(std::size_t depth) {
        Level& level = stack_[depth];
        level.freedom = Operations::freedom(level.node.squares);
        if (nodes_sampled_ < tuning::nodes_before_batches) {
            sampled_freedom_ += level.freedom;
            ++nodes_sampled_;
            return false;
        }
        const int small =
            tuning::most_batched_freedom(stack_[0].freedom, sampled_freedom_ / nodes_sampled_);
        if (level.freedom > small) return false;
        if (!batch_) start_batch(depth, small + tuning::freedom_above_a_batch);
        batch_->push([&](SquareId square) { return alive(level.node, square); });
        return true;
    }

    // A step takes time for each square, so a batch serves one ancestor and has only its squares.
    void start_batch(std::size_t depth, int most_freedom) {
        batch_level_ = 0;
        while (batch_level_ + 1 < depth && stack_[batch_level_].freedom > most_freedom)
            ++batch_level_;
        const Node& ancestor = stack_[batch_level_].node;
        std::vector<SquareId> living;
        for (SquareId square = 0; square < squares_.size(); ++square) {
            if (alive(ancestor, square) && (ancestor.open & lanes_of_[square]) != 0)
                living.push_back(square);
        }
        batch_.emplace(squares_, std::move(living), lines_, context_, Operations::path);
    }

    Step advance_batch() {
        const Step step = batch_->advance();
        batch_solved_ = step == Step::solved;
        if (step != Step::exhausted) return step;
        batch_.reset();
        return Step::running;
    }

    // Places a queen and all that she forces. Returns false if a line is left without a square.
    [[gnu::always_inline]] bool place(const Node& from, SquareId square, Node& to,
                                      Work& work) const {
        Operations::intersect(to.squares, from.squares, keep_[square]);
        Set open = from.open & ~lanes_of_[square];
        for (;;) {
            ++work.passes;
            if (Operations::any_empty(to.squares)) return false;
            Set forced = Operations::at_most_one(to.squares) & open;
            if (forced == 0) break;
            State rest = to.squares;
            // A queen that both her lines force is placed twice, so that no load waits for another.
            for (; forced != 0; forced &= forced - 1) {
                const unsigned line = first_lane(forced);
                const SquareId queen = first_square(line, to.squares.lane[line]);
                Operations::intersect(rest, rest, keep_[queen]);
                open &= ~lanes_of_[queen];
            }
            to.squares = rest;
        }
        to.open = open;
        return true;
    }

    [[gnu::always_inline]] void choose_line(Level& level, Work& work) const {
        const Node& node = level.node;
        State rest = node.squares;
        Set candidates = 0;
        while (candidates == 0) {
            Operations::drop_one(rest);
            candidates = Operations::at_most_one(rest) & node.open;
        }
        ++work.passes;
        level.line = first_lane(candidates);
        level.untried = node.squares.lane[level.line];
        level.favourite = 0;
        if (lanes_in(node.open) < 2 * tuning::fewest_rows_to_look_ahead) return;
        if (lanes_in(candidates) < tuning::fewest_lines_tried_out) {
            Operations::drop_one(rest);
            candidates = Operations::at_most_one(rest) & node.open;
        }
        look_ahead(level, candidates, work);
    }

    [[gnu::always_inline]] void look_ahead(Level& level, Set candidates, Work& work) const {
        const Node& node = level.node;
        constexpr std::uint64_t unbounded = std::numeric_limits<std::uint64_t>::max();
        for (std::uint64_t least = unbounded; candidates != 0; candidates &= candidates - 1) {
            const unsigned line = first_lane(candidates);
            std::uint64_t total = 0;
            std::uint64_t largest = 0;
            Lane viable = 0;
            Lane favourite = 0;
            for (Lane left = node.squares.lane[line]; left != 0 && total < least;
                 left &= left - 1) {
                Node child;
                if (!place(node, first_square(line, left), child, work)) continue;
                const std::uint64_t size =
                    tree_size(level.freedom - Operations::freedom(child.squares));
                if (size > largest) favourite = lowest_square(left);
                largest = std::max(largest, size);
                total += size;
                viable |= lowest_square(left);
                ++work.passes;
            }
            if (total >= least) continue;
            least = total;
            level.line = line;
            level.untried = viable;
            level.favourite = favourite;
            if (viable == favourite) return;  // No choice is left, so no line can be better.
        }
    }

    std::vector<SquareLines> squares_;
    Index rows_;
    LineId lines_;
    Context& context_;
    std::vector<Lane> bit_in_row_;          // By square.
    std::vector<State> keep_;               // By square: what a queen there leaves alive.
    std::vector<Set> lanes_of_;             // By square: its row and its column.
    std::vector<std::uint16_t> square_at_;  // By lane and bit.
    std::vector<Level> stack_;
    std::size_t depth_ = 1;

    int nodes_sampled_ = 0;
    int sampled_freedom_ = 0;
    std::optional<BatchedSearch> batch_;
    std::size_t batch_level_ = 0;  // Of the ancestor of all its nodes.
    bool batch_solved_ = false;    // Whether the last solution came from it.
};

template <std::size_t Vectors>
class PlainLaneSearch final : public LaneSearch<PlainLaneOperations<Vectors>> {
public:
    using LaneSearch<PlainLaneOperations<Vectors>>::LaneSearch;

    Step advance() override { return this->search(); }
};

#ifdef __x86_64__
template <std::size_t Vectors>
class Avx2LaneSearch final : public LaneSearch<Avx2LaneOperations<Vectors>> {
public:
    using LaneSearch<Avx2LaneOperations<Vectors>>::LaneSearch;

    // The whole loop is inlined here, and so compiled for the wider instructions.
    [[gnu::flatten]] QS_AVX2 Step advance() override { return this->search(); }
};
#endif

template <std::size_t Vectors, std::size_t... Larger>
std::unique_ptr<PackedSearch> make_smallest_search(std::span<const SquareLines> squares, Index rows,
                                                   LineId lines, Context& context,
                                                   [[maybe_unused]] VectorPath path) {
    if constexpr (sizeof...(Larger) > 0) {
        if (2 * std::size_t{rows} > Vectors * lanes_per_vector) {
            return make_smallest_search<Larger...>(squares, rows, lines, context, path);
        }
    }
#ifdef __x86_64__
    if (path == VectorPath::avx2) {
        return std::make_unique<Avx2LaneSearch<Vectors>>(squares, rows, lines, context);
    }
#endif
    return std::make_unique<PlainLaneSearch<Vectors>>(squares, rows, lines, context);
}

}  // namespace

std::unique_ptr<PackedSearch> make_packed_search(std::span<const SquareLines> squares, Index rows,
                                                 LineId lines, Context& context, VectorPath path) {
    return make_smallest_search<2, 3, 4, 6, 8>(squares, rows, lines, context, path);
}

}  // namespace qs::detail
