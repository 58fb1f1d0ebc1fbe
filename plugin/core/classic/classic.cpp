// QS1 to QS4 are one loop: make a start, repair it, and begin again if the repair is stuck.

#include "core/classic/classic.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include "core/base/tuning.hpp"
#include "core/classic/board_loader.hpp"

namespace qs::detail {
namespace {

struct PartMakers {
    std::function<std::unique_ptr<Start>()> start;
    std::function<std::unique_ptr<Repair>()> repair;
};

PartMakers published_parts(Algorithm algorithm, const Constants& constants) {
    const auto conflict_free_start = [constants] { return qs3_start(constants); };
    const auto random_partners = [constants] { return qs2_repair(constants); };
    switch (algorithm) {
        case Algorithm::qs1:
            return {random_start, qs1_repair};
        case Algorithm::qs2:
            return {random_start, random_partners};
        case Algorithm::qs3:
            return {conflict_free_start, random_partners};
        default:
            return {conflict_free_start, qs4_repair};
    }
}

template <class Part>
std::unique_ptr<Part> make_part(const std::function<std::unique_ptr<Part>()>& maker,
                                const char* option) {
    std::unique_ptr<Part> part = maker();
    if (!part) throw std::invalid_argument(std::string("the option `") + option + "` made no part");
    return part;
}

class ClassicSearch final : public Method {
public:
    template <class Shape>
    ClassicSearch(Shape shape, Algorithm algorithm, const SolveOptions& options, Context& context)
        : algorithm_(options.repair ? Algorithm::custom : algorithm),
          own_start_(options.start != nullptr),
          makers_(published_parts(algorithm, options.constants)),
          context_(context),
          board_(BoardLoader::unallocated(std::move(shape))) {
        if (context.traces(Grain::swap)) BoardLoader::record_swaps(board_, context);
        if (options.start) makers_.start = options.start;
        if (options.repair) makers_.repair = options.repair;
        if (!options.warm_start.empty()) {
            start_ = make_warm_start(among_free_columns(options.warm_start));
        }
    }

    Step advance() override {
        Slice slice{context_.random, context_.counters};
        if (stage_ == Stage::over) begin_permutation();
        if (stage_ == Stage::clear && BoardLoader::clear(board_, slice.work)) stage_ = Stage::start;
        Step step = Step::running;
        if (stage_ == Stage::start) {
            advance_start(slice);
        } else if (stage_ == Stage::repair) {
            step = advance_repair(slice);
        }
        context_.ticks.charge(tuning::classic_slice_overhead + slice.work);
        return step;
    }

    Placement take_solution() override {
        Placement solution = std::move(BoardLoader::columns(board_));
        if (const OpenBoard* open = BoardLoader::open_board(board_)) {
            for (Index& column : solution) column = open->columns[column];
        }
        return solution;
    }

    [[nodiscard]] Progress progress() const override {
        if (stage_ < Stage::repair || context_.counters.permutations == 0) {
            return {Phase::start, start_done_, board_.collisions()};
        }
        const auto initial = static_cast<double>(context_.counters.initial_collisions);
        const auto left = static_cast<double>(board_.collisions());
        const double done = left == 0 ? 1 : left < initial ? 1 - left / initial : 0;
        return {Phase::repair, done, board_.collisions()};
    }

    [[nodiscard]] Algorithm algorithm() const override { return algorithm_; }

private:
    enum class Stage { clear, start, repair, over };

    // A column that is not free comes to lie off the board.
    [[nodiscard]] Placement among_free_columns(Placement columns) const {
        const OpenBoard* open = BoardLoader::open_board(board_);
        if (open == nullptr) return columns;
        for (Index& column : columns) {
            const auto [first, last] =
                std::equal_range(open->columns.begin(), open->columns.end(), column);
            column =
                first == last ? open->size() : static_cast<Index>(first - open->columns.begin());
        }
        return columns;
    }

    void begin_permutation() {
        if (!start_) {
            start_ = make_part(makers_.start, "start");
            if (own_start_) algorithm_ = Algorithm::custom;
        }
        BoardLoader::reset(board_);
        ++context_.counters.permutations;
        context_.counters.rows_placed = 0;
        start_done_ = 0;
        stage_ = Stage::clear;
    }

    void advance_start(Slice& slice) {
        const bool finished = start_->advance(board_, slice);
        start_done_ = slice.done;
        if (!finished) return;
        if (board_.rows_filled() != board_.size()) {
            throw std::invalid_argument("the start filled only " +
                                        std::to_string(board_.rows_filled()) + " of " +
                                        std::to_string(board_.size()) + " rows");
        }
        context_.counters.initial_collisions = board_.collisions();
        context_.record({.grain = Grain::start, .collisions = board_.collisions()});
        repair_ = make_part(makers_.repair, "repair");
        start_.reset();
        stage_ = Stage::repair;
    }

    Step advance_repair(Slice& slice) {
        const bool finished = board_.collisions() == 0 || repair_->advance(board_, slice);
        if (!finished && board_.collisions() > 0) return Step::running;
        repair_.reset();
        stage_ = Stage::over;
        return board_.collisions() == 0 ? Step::solved : Step::abandoned;
    }

    Algorithm algorithm_;
    bool own_start_;
    PartMakers makers_;
    Context& context_;
    Board board_;
    std::unique_ptr<Start> start_;
    std::unique_ptr<Repair> repair_;
    Stage stage_ = Stage::over;
    double start_done_ = 0;
};

}  // namespace

std::unique_ptr<Method> make_classic(Index n, Algorithm algorithm, const SolveOptions& options,
                                     Context& context) {
    return std::make_unique<ClassicSearch>(n, algorithm, options, context);
}

std::unique_ptr<Method> make_classic(std::shared_ptr<const OpenBoard> board, Algorithm algorithm,
                                     const SolveOptions& options, Context& context) {
    return std::make_unique<ClassicSearch>(std::move(board), algorithm, options, context);
}

std::uint64_t classic_memory_needed(Index n, Algorithm algorithm, const SolveOptions& options) {
    const std::uint64_t row_list = std::uint64_t{n} * sizeof(Index);
    const std::uint64_t board = row_list + BoardLoader::diagonals(n) + n / 8;
    // The start's memory is freed before the repair lists the attacked rows.
    if (!options.warm_start.empty()) return board + 2 * row_list + n / 8;
    if (algorithm == Algorithm::qs2 || options.start || options.repair) return board + row_list;
    return algorithm == Algorithm::qs1 ? board : board + BoardLoader::diagonals(n) / 8;
}

}  // namespace qs::detail
