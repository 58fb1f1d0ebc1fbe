// Drives the local and the exact search slice by slice: polls the callbacks, drops repeated
// solutions and gives up when an incomplete algorithm has had its chance. None of that touches the
// random stream, so pausing changes nothing in the result.

#include <qs/solve.hpp>

#include <optional>
#include <stdexcept>
#include <utility>

#include "core/base/helper.hpp"
#include "core/base/seen_placements.hpp"
#include "core/base/tuning.hpp"
#include "core/completion/reduce.hpp"
#include "core/exact/exact.hpp"
#include "core/methods.hpp"
#include "core/schedule/scheduler.hpp"

namespace qs {
namespace detail {

// One solution needs no memory of earlier ones, which spares a pass over a huge placement.
enum class SolutionsWanted { one, many };

class MethodDriver {
public:
    // The problem must outlive it.
    MethodDriver(const Problem& problem, const SolveOptions& options, SolutionsWanted wanted)
        : context_(options.seed),
          stop_(options.stop),
          progress_(options.progress),
          algorithm_(options.algorithm),
          wanted_(wanted),
          problem_(problem),
          rows_(problem.n) {
        const bool empty_board = is_empty_board(problem);
        validate(problem);
        validate(options, problem.n, empty_board);
        context_.trace = options.trace;
        if (options.threads > 1) context_.gate = std::make_shared<Gate>();
        scheduler_.add_seat("exact search");
        scheduler_.add_seat("board search");
        if (!empty_board) {
            prepare(preparation_.emplace(prepare_completion(options)));
            return;
        }
        if (algorithm_ != Algorithm::exact) {
            local_method_ = make_local_search(problem.n, options, context_);
        }
        seat_strategies();
    }

    // The methods and the strategies refer to its members.
    MethodDriver(const MethodDriver&) = delete;
    MethodDriver& operator=(const MethodDriver&) = delete;

    Result next() {
        const Status status = search();
        Result answer{status, std::exchange(solution_, {}), context_.counters,
                      latest_ != nullptr ? latest_->algorithm() : algorithm_};
        if (status == Status::solved && board_) {
            answer.placement = expand(problem_, *board_, answer.placement);
        }
        return answer;
    }

private:
    Status search() {
        const Gate::Opening opening(context_);
        while (!verdict_) {
            if (out_of_patience() || (stop_ && stop_())) break;
            if (preparation_) {
                prepare(*preparation_);
                continue;
            }
            if (!scheduler_.whose_turn()) break;
            const Outcome outcome = scheduler_.work();
            if (outcome == Outcome::proved_empty) verdict_ = Status::unsolvable;
            if (outcome == Outcome::solution) return Status::solved;
        }
        return verdict_.value_or(Status::unknown);
    }

    struct LocalSearch final : Strategy {
        explicit LocalSearch(MethodDriver& owner) : driver(owner) {}

        [[nodiscard]] Claim claim() const override {
            return {.ready = !driver.exact_only_, .share = driver.local_share_};
        }
        Outcome work(std::uint64_t /*ticks*/) override {
            return driver.advance(*driver.local_method_);
        }

        MethodDriver& driver;
    };

    // A roomy board never gets to it, and so never pays for its memory.
    struct ExactSearch final : Strategy {
        explicit ExactSearch(MethodDriver& owner) : driver(owner) {}

        [[nodiscard]] Claim claim() const override {
            return {.wait_after_progress = tuning::local_head_start(driver.rows_)};
        }
        Outcome work(std::uint64_t /*ticks*/) override {
            if (!method) {
                method = make_exact(driver.board_ ? driver.board_
                                                  : std::make_shared<const OpenBoard>(
                                                        empty_open_board(driver.rows_)),
                                    driver.context_);
            }
            return driver.advance(*method);
        }

        MethodDriver& driver;
        std::unique_ptr<Method> method;
    };

    void seat_strategies() {
        latest_ = local_method_.get();
        local_share_ = board_ && board_->has_domains()
                           ? tuning::local_share(rows_, board_->squares_in_domains())
                           : tuning::local_share(rows_);
        scheduler_.set_patience(tuning::head_starts_of_patience * tuning::local_head_start(rows_));
        if (is_complete()) scheduler_.seat(Scheduler::guaranteed, &exact_);
        if (local_method_) scheduler_.seat(Scheduler::guaranteed + 1, &local_);
    }

    // Gives whether the entries agree with each other.
    Task<bool> prepare_completion(SolveOptions options) {
        std::optional<OpenBoard> reduced = co_await reduce(problem_);
        if (!reduced) co_return false;
        board_ = std::make_shared<const OpenBoard>(std::move(*reduced));
        rows_ = board_->size();
        if (const Placement by_row = std::exchange(options.warm_start, {}); !by_row.empty()) {
            for (const Index row : board_->rows) options.warm_start.push_back(by_row[row]);
        }
        if (algorithm_ != Algorithm::exact) {
            local_method_ = make_local_search(board_, options, context_);
        }
        seat_strategies();
        co_return true;
    }

    // Goes on to the preparation's next pause.
    void prepare(Task<bool>& preparation) {
        const std::optional<bool> agree = preparation.resume();
        if (!agree) return;
        preparation_.reset();
        if (!*agree) verdict_ = Status::unsolvable;
    }

    [[nodiscard]] bool is_complete() const {
        return algorithm_ == Algorithm::automatic || algorithm_ == Algorithm::exact;
    }

    // Having said so once, it is ready to try as long again.
    bool out_of_patience() {
        if (is_complete() || fruitless_ < tuning::fruitless_permutations(rows_)) return false;
        fruitless_ = 0;
        return true;
    }

    Outcome advance(Method& method) {
        latest_ = &method;
        const Step step = method.advance();
        if (progress_) {
            Progress progress = method.progress();
            progress.counters = context_.counters;
            progress_(progress);
        }
        if (step == Step::exhausted) return Outcome::proved_empty;
        if (step == Step::finished) return Outcome::gave_up;
        if (step != Step::running) ++fruitless_;
        if (step != Step::solved) return Outcome::nothing_yet;
        Placement columns = method.take_solution();
        if (!is_new(columns)) return Outcome::nothing_yet;
        solution_ = std::move(columns);
        fruitless_ = 0;
        if (is_complete() && tuning::wants_all(rows_, ++solutions_)) exact_only_ = true;
        return Outcome::solution;
    }

    // The exact search does not repeat itself, so once it is alone there is nothing to remember.
    bool is_new(const Placement& columns) {
        if (wanted_ == SolutionsWanted::one) return true;
        return exact_only_ ? !seen_.contains(columns) : seen_.insert(columns);
    }

    Context context_;
    std::function<bool()> stop_;
    std::function<void(const Progress&)> progress_;
    Algorithm algorithm_;
    SolutionsWanted wanted_;
    const Problem& problem_;
    Index rows_;                              // The free ones.
    std::optional<Task<bool>> preparation_;   // While it lasts.
    std::shared_ptr<const OpenBoard> board_;  // Null for an empty board.
    std::unique_ptr<Method> local_method_;
    double local_share_ = 1;
    const Method* latest_ = nullptr;
    LocalSearch local_{*this};
    ExactSearch exact_{*this};
    Scheduler scheduler_{context_, false};
    bool exact_only_ = algorithm_ == Algorithm::exact;
    SeenPlacements seen_;
    Placement solution_;
    std::uint64_t solutions_ = 0;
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
    State(Problem given, const SolveOptions& options)
        : problem(std::move(given)), driver(problem, options, detail::SolutionsWanted::many) {}

    Problem problem;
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
