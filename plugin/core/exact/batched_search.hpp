// Backtracking on 256 nodes at once, for the many small subtrees at the bottom of a long search.
//
// Each square has one bit for each node, so an operation on a vector does the same in all of them.
// A step takes nodes off a stack, places forced queens, and puts back two children for each node
// that is left. No branch depends on what a node holds, which is where the packed search loses most
// of its time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/method.hpp"
#include "core/base/vector_path.hpp"
#include "core/exact/square_lists.hpp"

namespace qs::detail {

class BatchedSearch {
public:
    // A node is a subset of the `living` ones among these squares, whose lines are numbered as for
    // the packed search. Each row and column with a living square needs a queen.
    BatchedSearch(std::span<const SquareLines> squares, std::vector<SquareId> living, LineId lines,
                  Context& context, VectorPath path);

    // Adds the node of the squares for which alive(square) holds. It must not be busy.
    template <class Alive>
    void push(Alive alive) {
        const unsigned bit = size_ % 8;
        const std::size_t stride = stride_;
        std::uint8_t* byte = &stack_[batch_bytes + size_++ / 8];
        for (const SquareId square : living_) {
            *byte = (*byte & ((1U << bit) - 1)) | unsigned{alive(square)} << bit;
            byte += stride;
        }
        context_.ticks.charge(living_.size() / 4);
    }

    // Whether it has a solution to give, or enough nodes for a whole step.
    [[nodiscard]] bool busy() const { return !solved_.empty() || size_ >= 8 * batch_bytes; }

    // Gives one solution, or takes one step, or finds that no node is left.
    Step advance();

    // After Step::solved.
    [[nodiscard]] std::vector<SquareId> queens() const;

private:
    static constexpr std::size_t batch_bytes = 32;
    static constexpr std::size_t quarters = 4;

    // A bit for each node. Without AVX the compiler would align it to 16 bytes only.
    using Nodes [[gnu::vector_size(batch_bytes), gnu::aligned(batch_bytes)]] = std::uint64_t;

    struct SquareState {
        Nodes open;
        Nodes queen;
    };
    struct LineState {
        Nodes nodes;
    };
    // A square as its row or its column sees it. Small, since all must fit the nearest cache.
    struct Member {
        std::uint16_t position;
        std::array<std::uint16_t, 3> other_lines;
    };
    struct RequiredLine {
        Nodes two{};  // Where it had just so many squares when it was last looked at.
        Nodes three{};
        LineId line = 0;
        std::span<const Member> members{};
    };
    class Compression;

    void list_required_lines();
    void step();
    QS_AVX2 void step_with_avx2();
    void pop();
    Nodes place_forced_queen(RequiredLine& required);
    void choose_lines(const Nodes& nodes, const Compression& compress);
    void push_children(const Nodes& nodes, const Compression& compress);
    void widen_stack();

    std::vector<SquareId> living_;
    Context& context_;
    VectorPath path_;
    std::vector<SquareLines> lines_of_;  // By position in living_, as is the next.
    std::vector<SquareState> states_;
    std::vector<LineState> taken_;
    std::vector<LineState> chosen_;
    std::vector<Member> members_;
    std::vector<RequiredLine> required_;

    // For each square, a bit for each node that waits. They follow a batch of zeros, which pass for
    // nodes that have failed. The stride is an odd number of cache lines, to use all of the cache.
    std::size_t stride_ = 192;
    std::vector<std::uint8_t> stack_;
    std::size_t size_ = 0;

    std::vector<unsigned> solved_;  // The nodes of the last step that are still to be given.
    unsigned solution_ = 0;
};

}  // namespace qs::detail
