#include "core/exact/batched_search.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <numeric>
#include <utility>

#include "core/base/tuning.hpp"

namespace qs::detail {

// Moves the bits of some nodes to the bottom of each quarter (Hacker's Delight, section 7-4). The
// instruction that does this takes hundreds of cycles on some processors that have AVX2.
class BatchedSearch::Compression {
public:
    [[gnu::always_inline]] explicit Compression(const Nodes& kept) : kept_(kept) {
        Nodes places = kept;
        Nodes gaps = ~kept << 1;
        for (unsigned round = 0; round < rounds; ++round) {
            Nodes odd = gaps;
            for (unsigned shift = 1; shift < 64; shift *= 2) odd ^= odd << shift;
            moved_[round] = odd & places;
            places = move(places, round);
            gaps &= ~odd;
        }
    }

    [[gnu::always_inline]] Nodes operator()(const Nodes& all) const {
        Nodes nodes = all & kept_;
        for (unsigned round = 0; round < rounds; ++round) nodes = move(nodes, round);
        return nodes;
    }

private:
    static constexpr unsigned rounds = 6;

    [[nodiscard, gnu::always_inline]] Nodes move(const Nodes& nodes, unsigned round) const {
        return (nodes & ~moved_[round]) | (nodes & moved_[round]) >> (1U << round);
    }

    Nodes kept_;
    Nodes moved_[rounds];
};

BatchedSearch::BatchedSearch(std::span<const SquareLines> squares, std::vector<SquareId> living,
                             LineId lines, Context& context, VectorPath path)
    : living_(std::move(living)),
      context_(context),
      path_(path),
      states_(living_.size()),
      taken_(lines),
      chosen_(lines),
      stack_(living_.size() * stride_) {
    for (const SquareId square : living_) lines_of_.push_back(squares[square]);
    list_required_lines();
    context.ticks.charge(10 * living_.size());
}

// Those whose squares lie on the most crowded diagonals come first, and so are branched on first.
void BatchedSearch::list_required_lines() {
    std::vector<std::size_t> widths(taken_.size());
    for (const SquareLines& lines : lines_of_) {
        for (const LineId line : lines) ++widths[line];
    }
    std::vector<std::size_t> ends(widths.size());
    std::vector<std::size_t> crowding(widths.size());
    std::exclusive_scan(widths.begin(), widths.end(), ends.begin(), std::size_t{0});
    members_.resize(2 * living_.size());
    const auto narrow = [](std::size_t number) { return static_cast<std::uint16_t>(number); };
    for (std::size_t position = 0; position < living_.size(); ++position) {
        const auto [row, column, sum, difference] = lines_of_[position];
        for (const LineId line : {row, column}) {
            members_[ends[line]++] = {
                narrow(position), {narrow(row + column - line), narrow(sum), narrow(difference)}};
            crowding[line] += widths[sum] + widths[difference];
        }
    }
    for (LineId line = 0; line < widths.size(); ++line) {
        if (crowding[line] == 0) continue;
        required_.push_back(
            {.line = line, .members = std::span(members_).first(ends[line]).last(widths[line])});
    }
    std::sort(required_.begin(), required_.end(), [&](const auto& a, const auto& b) {
        return std::pair(crowding[b.line] * widths[a.line], a.line) <
               std::pair(crowding[a.line] * widths[b.line], b.line);
    });
}

[[gnu::always_inline]] inline void BatchedSearch::pop() {
    const std::size_t bytes = (size_ + 7) / 8;
    size_ = 8 * (bytes - std::min(bytes, batch_bytes));
    const std::uint8_t* from = &stack_[bytes];
    const std::size_t stride = stride_;
    for (SquareState& state : states_) {
        Nodes open;
        std::memcpy(&open, from, sizeof open);
        state = {open, Nodes{}};
        from += stride;
    }
    for (LineState& line : taken_) line.nodes = Nodes{};
}

// Closes the line's attacked squares first, so no two queens clash. Returns where none is left.
[[gnu::always_inline]] inline BatchedSearch::Nodes BatchedSearch::place_forced_queen(
    RequiredLine& required) {
    SquareState* const states = states_.data();
    LineState* const taken = taken_.data();
    const std::span<const Member> members = required.members;
    const Nodes filled = taken[required.line].nodes;
    Nodes more_than[4]{};
    for (const auto& [position, others] : members) {
        const Nodes open =
            states[position].open &
            ~(filled | taken[others[0]].nodes | taken[others[1]].nodes | taken[others[2]].nodes);
        states[position].open = open;
        for (std::size_t count = 3; count > 0; --count)
            more_than[count] |= more_than[count - 1] & open;
        more_than[0] |= open;
    }
    const Nodes forced = more_than[0] & ~more_than[1];
    required.two = more_than[1] & ~more_than[2];
    required.three = more_than[2] & ~more_than[3];
    taken[required.line].nodes = filled | forced;
    for (const auto& [position, others] : members) {
        const Nodes queen = states[position].open & forced;
        states[position].queen |= queen;
        for (const std::uint16_t line : others) taken[line].nodes |= queen;
    }
    return ~(filled | more_than[0]);
}

// Each node gets the first line without a queen that has two squares, or else three, or else any.
[[gnu::always_inline]] inline void BatchedSearch::choose_lines(const Nodes& nodes,
                                                               const Compression& compress) {
    Nodes has_two{};
    Nodes has_three{};
    for (const RequiredLine& required : required_) {
        has_two |= required.two & ~taken_[required.line].nodes;
        has_three |= required.three & ~taken_[required.line].nodes;
    }
    Nodes undecided = nodes;
    for (const RequiredLine& required : required_) {
        const Nodes narrowest = required.two | (~has_two & (required.three | ~has_three));
        const Nodes chosen = undecided & narrowest & ~taken_[required.line].nodes;
        undecided ^= chosen;
        chosen_[required.line].nodes = compress(chosen);
    }
}

// One child keeps the chosen line's other squares, and one keeps only its first. A queen stays as
// the only square of her lines. Each quarter begins at a whole byte of the stack.
[[gnu::always_inline]] inline void BatchedSearch::push_children(const Nodes& nodes,
                                                                const Compression& compress) {
    std::size_t offsets[2 * quarters + 1]{};
    for (std::size_t part = 0; part < 2 * quarters; ++part) {
        const unsigned count = std::popcount(nodes[part % quarters]);
        offsets[part + 1] = offsets[part] + (count + 7) / 8;
        context_.counters.nodes += count;
    }
    const SquareState* state = states_.data();
    const LineState* const taken = taken_.data();
    const LineState* const chosen = chosen_.data();
    const std::size_t stride = stride_;
    std::uint8_t* to = &stack_[batch_bytes + size_ / 8];
    Nodes seen{};
    for (const auto [row, column, sum, difference] : lines_of_) {
        const Nodes attacked =
            taken[row].nodes | taken[column].nodes | taken[sum].nodes | taken[difference].nodes;
        const Nodes alive = compress((state->open & ~attacked) | state->queen);
        const Nodes on_line = alive & (chosen[row].nodes | chosen[column].nodes);
        const Nodes children[] = {alive ^ (on_line & ~seen), alive ^ (on_line & seen)};
        seen |= on_line;
        for (std::size_t part = 0; part < 2 * quarters; ++part) {
            const std::uint64_t bits = children[part / quarters][part % quarters];
            std::memcpy(to + offsets[part], &bits, sizeof bits);
        }
        ++state;
        to += stride;
    }
    size_ += 8 * offsets[2 * quarters];
}

// Inlined into advance() and step_with_avx2(), and so compiled once for each path.
[[gnu::always_inline]] inline void BatchedSearch::step() {
    pop();
    Nodes real{};  // Not the zeros that pad the stack.
    for (const Member& member : required_.front().members) real |= states_[member.position].open;
    Nodes alive = ~Nodes{};
    for (int sweep = 0; sweep < tuning::sweeps_in_a_step; ++sweep) {
        for (RequiredLine& required : required_) alive &= ~place_forced_queen(required);
    }
    Nodes solved = alive;
    for (const RequiredLine& required : required_) solved &= taken_[required.line].nodes;
    for (unsigned quarter = 0; quarter < quarters; ++quarter) {
        context_.counters.failures += std::popcount(real[quarter] & ~alive[quarter]);
        for (std::uint64_t left = solved[quarter]; left != 0; left &= left - 1) {
            solved_.push_back(64 * quarter + std::countr_zero(left));
        }
    }
    const Nodes parents = alive & ~solved;
    const Compression compress(parents);
    choose_lines(parents, compress);
    push_children(parents, compress);
}

QS_AVX2 void BatchedSearch::step_with_avx2() { step(); }

Step BatchedSearch::advance() {
    if (!solved_.empty()) {
        solution_ = solved_.back();
        solved_.pop_back();
        return Step::solved;
    }
    if (size_ == 0) return Step::exhausted;
    if (size_ / 8 + 4 * batch_bytes > stride_) widen_stack();
    if (path_ == VectorPath::avx2) {
        step_with_avx2();
    } else {
        step();
    }
    context_.ticks.charge(4 * living_.size());
    return Step::running;
}

void BatchedSearch::widen_stack() {
    const std::size_t stride = 2 * stride_ + 64;
    std::vector<std::uint8_t> stack(living_.size() * stride);
    for (std::size_t square = 0; square < living_.size(); ++square) {
        std::copy_n(&stack_[square * stride_], stride_, &stack[square * stride]);
    }
    stack_ = std::move(stack);
    stride_ = stride;
}

std::vector<SquareId> BatchedSearch::queens() const {
    std::vector<SquareId> queens;
    for (std::size_t square = 0; square < living_.size(); ++square) {
        if ((states_[square].queen[solution_ / 64] >> solution_ % 64 & 1U) != 0) {
            queens.push_back(living_[square]);
        }
    }
    return queens;
}

}  // namespace qs::detail
