// Drives a method slice by slice: polls the callbacks, drops repeated solutions and gives up when
// an incomplete algorithm has had its chance. None of that touches the random stream, so pausing
// changes nothing in the result.

#include <qs/solve.hpp>

#include <optional>
#include <stdexcept>
#include <utility>

#include "core/base/seen_placements.hpp"
#include "core/completion/reduce.hpp"
#include "core/methods.hpp"

namespace qs {
namespace detail {

// One solution needs no memory of earlier ones, which spares a pass over a huge placement.
enum class SolutionsWanted { one, many };

class MethodDriver {
public:
    MethodDriver(const Problem& problem, const SolveOptions& options, SolutionsWanted wanted)
        : context_(options.seed),
          stop_(options.stop),
          progress_(options.progress),
          algorithm_(options.algorithm),
          wanted_(wanted) {
        const bool empty_board = is_empty_board(problem);
        validate(problem);
        validate(options, problem.n, empty_board);
        if (empty_board) {
            method_ = make_method(problem.n, options, Backtracking::allowed, context_);
            patience_ = patience(problem.n);
        } else {
            prepare_completion(problem, options);
        }
    }

    // The method refers to the context.
    MethodDriver(const MethodDriver&) = delete;
    MethodDriver& operator=(const MethodDriver&) = delete;

    Result next() {
        while (!verdict_) {
            if (out_of_patience() || (stop_ && stop_())) return result(Status::unknown);
            const Step step = method_->advance();
            report_progress();
            if (step == Step::solved) {
                Placement columns = method_->take_solution();
                if (is_new(columns)) return solution(std::move(columns));
            }
            if (step == Step::solved || step == Step::abandoned) ++fruitless_;
            if (step == Step::exhausted) verdict_ = Status::unsolvable;
            if (step == Step::finished) verdict_ = Status::unknown;
        }
        return result(*verdict_);
    }

private:
    void prepare_completion(const Problem& problem, const SolveOptions& options) {
        std::optional<OpenBoard> reduced = reduce(problem);
        if (!reduced) {
            verdict_ = Status::unsolvable;
            return;
        }
        board_ = std::make_shared<const OpenBoard>(std::move(*reduced));
        given_ = {problem.n, problem.placed};
        patience_ = patience(board_->size());

        SolveOptions by_slot = options;
        if (!options.warm_start.empty()) {
            by_slot.warm_start.clear();
            for (const Index row : board_->rows) {
                by_slot.warm_start.push_back(options.warm_start[row]);
            }
        }
        method_ = make_method(board_, by_slot, Backtracking::allowed, context_);
    }

    // Having said so once, it is ready to try as long again.
    bool out_of_patience() {
        const bool complete = algorithm_ == Algorithm::automatic || algorithm_ == Algorithm::exact;
        if (complete || fruitless_ < patience_) return false;
        fruitless_ = 0;
        return true;
    }

    void report_progress() const {
        if (!progress_) return;
        Progress progress = method_->progress();
        progress.counters = context_.counters;
        progress_(progress);
    }

    bool is_new(const Placement& columns) {
        if (wanted_ == SolutionsWanted::one) return true;
        return method_->may_repeat() ? seen_.insert(columns) : !seen_.contains(columns);
    }

    Result solution(Placement columns) {
        fruitless_ = 0;
        Result solved = result(Status::solved);
        solved.placement = board_ ? expand(given_, *board_, columns) : std::move(columns);
        return solved;
    }

    [[nodiscard]] Result result(Status status) const {
        return {status, {}, context_.counters, method_ ? method_->algorithm() : algorithm_};
    }

    Context context_;
    std::function<bool()> stop_;
    std::function<void(const Progress&)> progress_;
    Algorithm algorithm_;
    SolutionsWanted wanted_;
    Problem given_;                           // The size and the placed queens.
    std::shared_ptr<const OpenBoard> board_;  // Null for an empty board.
    std::unique_ptr<Method> method_;
    SeenPlacements seen_;
    std::uint64_t patience_ = 0;
    std::uint64_t fruitless_ = 0;    // Permutations since the last new solution.
    std::optional<Status> verdict_;  // The answer to all further calls.
};

}  // namespace detail

Result solve(const Problem& problem, const SolveOptions& options) {
    return detail::MethodDriver(problem, options, detail::SolutionsWanted::one).next();
}

Result solve(Index n, const SolveOptions& options) { return solve(Problem{n}, options); }

class Solver::State {
public:
    State(const Problem& problem, const SolveOptions& options)
        : driver(problem, options, detail::SolutionsWanted::many) {}

    detail::MethodDriver driver;
};

Solver::Solver(const Problem& problem, const SolveOptions& options)
    : state_(std::make_unique<State>(problem, options)) {}

Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Result Solver::next() {
    if (!state_) throw std::invalid_argument("this solver has been moved from");
    return state_->driver.next();
}

}  // namespace qs
