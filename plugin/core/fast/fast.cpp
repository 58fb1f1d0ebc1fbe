#include "core/fast/fast.hpp"

#include <algorithm>
#include <cassert>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "core/fast/board.hpp"
#include "core/fast/end_game.hpp"
#include "core/fast/sweep.hpp"

namespace qs::detail {
namespace {

static_assert(Geometry(fast_smallest_board).groups_in(0) >= BlockSupply::fewest_groups);

class FastMethod final : public Method {
public:
    FastMethod(Index n, unsigned int threads, VectorPath path, Context& context)
        : n_(n), threads_(threads), path_(path), context_(context) {}

    Step advance() override {
        if (end_game_) return repair();
        if (!sweep_) begin();
        sweep_->advance();
        if (sweep_->finished()) {
            end_game_.emplace(*board_, sweep_->take_leftovers(), context_);
            sweep_.reset();
        }
        return Step::running;
    }

    Placement take_solution() override { return std::move(solution_); }

    [[nodiscard]] Progress progress() const override {
        if (end_game_) return {.phase = Phase::repair, .done = end_game_->done()};
        if (sweep_) return {.phase = Phase::start, .done = sweep_->done()};
        return solved_ ? Progress{.phase = Phase::repair, .done = 1} : Progress{};
    }

    [[nodiscard]] Algorithm algorithm() const override { return Algorithm::fast; }

private:
    void begin() {
        board_.emplace(n_);
        sweep_.emplace(*board_, threads_, path_, context_);
        ++context_.counters.permutations;
        context_.counters.rows_placed = 0;
        context_.counters.initial_collisions = 0;
    }

    // The diagonals go as soon as the search is over, which leaves their room to a verifier.
    Step repair() {
        const Step step = end_game_->advance();
        if (step == Step::running) return step;
        solved_ = step == Step::solved;
        if (solved_) solution_ = std::move(board_->queens);
        end_game_.reset();
        board_.reset();
        return step;
    }

    Index n_;
    unsigned int threads_;
    VectorPath path_;
    Context& context_;
    std::optional<FastBoard> board_;
    std::optional<Sweep> sweep_;
    std::optional<EndGame> end_game_;
    Placement solution_;
    bool solved_ = false;
};

}  // namespace

std::unique_ptr<Method> make_fast(Index n, const SolveOptions& options, Context& context,
                                  VectorPath path) {
    if (n < fast_smallest_board) {
        throw std::invalid_argument("fast needs a board of at least " +
                                    std::to_string(fast_smallest_board) + " rows");
    }
    assert(path <= fastest_vector_path());
    return std::make_unique<FastMethod>(n, options.threads, path, context);
}

std::uint64_t fast_memory_needed(Index n, unsigned int threads) {
    constexpr std::uint64_t bytes_per_thread = 128U << 10U;  // Stacks, queues and leftovers.
    return (n + std::uint64_t{Geometry(n).table_words()}) * sizeof(Index) +
           bytes_per_thread * std::clamp(threads, 1U, Sweep::most_threads);
}

}  // namespace qs::detail
