#include "engine/hybrid_engine.hpp"

#include <stdexcept>
#include <utility>

namespace qs::engine {

HybridEngine::LocalSearch::LocalSearch(SpacePointer root, RecognisedBoard board,
                                       HybridEngine& engine)
    : model(std::move(root), std::move(board), engine.ledger_),
      judge(model, engine.bound_, engine.optimises_, engine.ledger_) {}

HybridEngine::HybridEngine(const Gecode::Search::Options& search, EngineOptions options,
                           bool optimises, bool script)
    : search_(search),
      options_(std::move(options)),
      optimises_(optimises),
      meta_(meta_engines(search.stop)),
      can_give_up_(!meta_.portfolio && (meta_.user_stop || !script)),
      ends_by_nogoods_(meta_.restarts && search.nogoods_limit > 0 && !optimises),
      ledger_(options_.seed),
      schedule_(ledger_),
      backtracker_(search_, optimises, ledger_) {
    if (options_.algorithm == Algorithm::construct || options_.algorithm == Algorithm::exact) {
        throw std::invalid_argument("qs: the engine needs a local search, which '" +
                                    std::string(name(options_.algorithm)) + "' is not");
    }
}

void HybridEngine::begin(Gecode::Space* model, SpacePointer owned) {
    const bool alive = model != nullptr && model->status(ledger_.statistics) != Gecode::SS_FAILED;
    if (alive && !owned) owned.reset(model->clone());
    adopt(std::move(owned));
    if (local_ && meta_.portfolio) {
        // The assets have the same options, but each has posted a handle with an id of its own.
        ledger_.context.random =
            Random(ledger_.context.random.next() + local_->model.handle().id());
    }
}

void HybridEngine::reset(Gecode::Space* root) {
    SpacePointer owned(root);
    backtracker_.unload();
    local_.reset();
    bound_.clear();
    ledger_.statistics.reset();
    options_.warm_start.clear();
    options_.suggestions = nullptr;
    state_ = State::searching;
    ledger_.report.proof = Source::none;
    if (std::exchange(solved_since_reset_, false)) schedule_.renew();
    if (options_.complete && (left_to_nogoods_ || schedule_.next_restart_only_backtracks())) {
        backtracker_.load(std::move(owned), ledger_.report.open_rows);
    } else {
        adopt(std::move(owned));
    }
}

void HybridEngine::adopt(SpacePointer root) {
    const auto status = root ? root->status(ledger_.statistics) : Gecode::SS_FAILED;
    if (status != Gecode::SS_BRANCH) {
        return leave_to_backtracking(std::move(root), status == Gecode::SS_FAILED
                                                          ? "the space is null or failed"
                                                          : "there is nothing to branch on");
    }
    auto recognition = recognise(*root, options_);
    if (auto* board = std::get_if<RecognisedBoard>(&recognition); board && !board->groups.empty()) {
        // constrain() is the model's code too.
        board->revocable = board->revocable || optimises_;
        // The engine ties each row of a matrix to a variable, and that tie would outlast a group.
        if (board->revocable && !board->cells.empty()) {
            recognition = Unrecognised{"its own code may switch off the rules of its matrix"};
        }
    }
    if (auto* unrecognised = std::get_if<Unrecognised>(&recognition)) {
        leave_to_backtracking(std::move(root), std::move(unrecognised->reason));
        if (!options_.complete && can_give_up_) state_ = State::helpless;
        return;
    }
    local_ = std::make_unique<LocalSearch>(
        std::move(root), std::move(std::get<RecognisedBoard>(recognition)), *this);
    const Model& model = local_->model;
    if (model.failed()) {
        local_.reset();
        return leave_to_backtracking(nullptr, "the space is null or failed");
    }
    if (options_.warm_start.empty()) options_.warm_start = model.board().warm_start;
    Report& report = ledger_.report;
    report.recognised = true;
    report.reason = model.board().form;
    report.open_rows = model.size();
    report.constrained_rows = static_cast<Index>(model.board().constrained_slots.size());
    schedule_.set_board(model.size(), model.clone_ticks());
    start_proposing();
    // Backtracking is right whatever the model's code does, and takes no time on so few rows.
    constexpr Index few_rows = 16;
    if (options_.complete && model.board().revocable && model.size() <= few_rows)
        local_->task.reset();
    // A tracer must learn of all engines while they are constructed, and of each restart.
    if (search_.tracer != nullptr) load_backtracker();
}

void HybridEngine::leave_to_backtracking(SpacePointer root, std::string reason) {
    ledger_.report.recognised = false;
    ledger_.report.reason = std::move(reason);
    backtracker_.load(std::move(root), 0);
}

void HybridEngine::start_proposing() {
    local_->task.reset();
    local_->proposer.emplace(local_->model, bound_, local_->judge, options_, optimises_,
                             experience_, ledger_);
    local_->task.emplace(local_->proposer->run());
}

void HybridEngine::load_backtracker() {
    backtracker_.load(SpacePointer(local_->model.root().clone()), local_->model.size());
    if (bound_.best() != nullptr) share_with_backtracker(*bound_.best());
}

// A bound that came early could prune through constraints that are yet to be switched off.
void HybridEngine::share_with_backtracker(const Gecode::Space& best) {
    if (!local_->model.board().revocable) backtracker_.constrain(best);
}

Gecode::Space* HybridEngine::next() {
    try {
        SpacePointer solution = search();
        if (solution) {
            ++ledger_.report.solutions;
            solved_since_reset_ = true;
        }
        if (options_.on_report) options_.on_report(report());
        return solution.release();
    } catch (...) {
        // Part of the search is lost, so a later null must not pass for a proof.
        state_ = State::helpless;
        throw;
    }
}

SpacePointer HybridEngine::search() {
    stopped_ = false;
    ledger_.report.gave_up = false;
    while (state_ == State::searching && !stopped_) {
        const bool local_turn = local_ && local_->task &&
                                (!options_.complete || local_->judge.owes_solutions() ||
                                 schedule_.local_search_is_due());
        SpacePointer solution = local_turn ? step_local_search() : take_backtracking_turn();
        if (!solution) continue;
        if (local_) local_->model.handle().remove_from(*solution);
        if (optimises_ && local_) bound_.tighten(*solution);
        return solution;
    }
    if (state_ == State::helpless) give_up();
    return nullptr;
}

SpacePointer HybridEngine::step_local_search() {
    if (!options_.complete && !meta_.user_stop && !local_->judge.owes_solutions() &&
        schedule_.time_to_give_up()) {
        if (can_give_up_) {
            give_up();
        } else {
            options_.complete = true;
        }
        return nullptr;
    }
    stopped_ = search_.stop != nullptr && search_.stop->stop(statistics(), search_);
    if (stopped_) return nullptr;

    ++ledger_.statistics.node;
    // On a tiny board, the step itself costs more than the work in it.
    constexpr std::uint64_t step_ticks = 50;
    ledger_.context.ticks.charge(step_ticks);
    const std::optional<Source> ending = local_->task->resume();
    notify();
    if (ending && !options_.complete) {
        ledger_.fail();
        start_proposing();
    } else if (ending) {
        local_->task.reset();
        if (*ending != Source::none) finish(*ending);
    }
    SpacePointer solution = local_->judge.take_solution();
    if (solution) {
        schedule_.note_solution();
        if (ends_by_nogoods_ && is_repeat(*solution)) left_to_nogoods_ = true;
        if (optimises_) share_with_backtracker(*solution);
    }
    return solution;
}

SpacePointer HybridEngine::take_backtracking_turn() {
    if (!backtracker_.loaded()) load_backtracker();
    ledger_.progress = {.phase = Phase::backtracking};
    notify();
    const bool shared = local_ && local_->task;
    const std::uint64_t before = backtracker_.ticks();
    SpacePointer solution =
        backtracker_.next(shared ? std::optional(schedule_.backtracking_turn()) : std::nullopt);
    schedule_.note_backtracking(backtracker_.ticks() - before);
    if (!solution) {
        const Backtracker::Halt halt = backtracker_.halt();
        stopped_ = halt == Backtracker::Halt::stopped;
        if (halt == Backtracker::Halt::exhausted) finish(Source::backtracking);
        return nullptr;
    }
    if (local_ && !is_new(*solution)) return nullptr;
    ledger_.report.source = Source::backtracking;
    ++ledger_.report.backtracking_solutions;
    return solution;
}

// For a solution from backtracking: checks it against local search's, and tells local search of it.
bool HybridEngine::is_new(Gecode::Space& solution) {
    const QueensHandle& handle = local_->model.handle();
    std::optional<Placement> placement;
    if (handle.is_intact(solution)) placement = handle.in(solution).placement();
    if (placement && local_->judge.settled().contains(*placement)) return false;
    if (!optimises_) {
        // To go on, local search would have to remember every solution that backtracking finds.
        local_->task.reset();
        return true;
    }
    // Several workers may have left a solution waiting that local search has since beaten.
    if (!bound_.beaten_by(solution)) return false;
    if (placement) {
        local_->judge.leave_alone(*placement);
        // Named queens are the user's word, so the model may allow what the board does not.
        if (solves(*local_->model.open_board(), *placement)) {
            experience_.incumbent = std::move(*placement);
        }
    }
    return true;
}

bool HybridEngine::is_repeat(Gecode::Space& solution) {
    const std::optional<Placement> placement = local_->model.handle().in(solution).placement();
    return placement && !found_in_any_restart_.insert(*placement);
}

void HybridEngine::finish(Source proof) {
    state_ = State::finished;
    ledger_.report.proof = proof;
}

void HybridEngine::give_up() {
    stopped_ = true;
    ledger_.report.gave_up = !options_.complete;
    schedule_.restore_patience();
}

void HybridEngine::notify() {
    if (!options_.observer) return;
    constexpr std::uint64_t ticks_between_notices = 400'000;
    Progress& now = ledger_.progress;
    if (last_notice_ && last_notice_->phase == now.phase &&
        last_notice_->collisions == now.collisions &&
        ledger_.context.ticks.spent() - last_notice_ticks_ < ticks_between_notices) {
        return;
    }
    now.counters = ledger_.context.counters;
    last_notice_ = now;
    last_notice_ticks_ = ledger_.context.ticks.spent();
    options_.observer(now);
}

void HybridEngine::constrain(const Gecode::Space& best) {
    if (!optimises_) throw Gecode::Search::NoBest("qs::QS::constrain");
    backtracker_.constrain(best);
    if (!local_) return;
    // As in BAB: the other solution counts unless ours is better than it.
    if (bound_.best() != nullptr) {
        const SpacePointer ours(bound_.best()->clone());
        ours->constrain(best);
        if (ours->status() != Gecode::SS_FAILED) return;
    }
    bound_.tighten(best);
}

Gecode::NoGoods& HybridEngine::nogoods() {
    // RBS asks only when it restarts. If its master then fails, the search is over and not stopped.
    stopped_ = false;
    return backtracker_.nogoods();
}

Gecode::Search::Statistics HybridEngine::statistics() const {
    return backtracker_.statistics() + ledger_.statistics;
}

Report HybridEngine::report() const {
    Report report = ledger_.report;
    report.counters = ledger_.context.counters;
    return report;
}

}  // namespace qs::engine

namespace qs::detail {

Engine* make_engine(Gecode::Space* model, const Gecode::Search::Options& search,
                    const EngineOptions* options, Algorithm held_to, bool best, bool script) {
    // Ownership comes first, so that the space is freed whatever throws.
    engine::SpacePointer owned(search.clone ? nullptr : model);
    EngineOptions chosen;
    if (options != nullptr) {
        chosen = *options;
    } else if (const auto* configured = dynamic_cast<const Configured*>(model)) {
        chosen = configured->engine_options();
    }
    if (held_to != Algorithm::automatic) chosen.algorithm = held_to;
    auto hybrid = std::make_unique<engine::HybridEngine>(search, std::move(chosen), best,
                                                         script && !search.clone);
    hybrid->begin(model, std::move(owned));
    return hybrid.release();
}

}  // namespace qs::detail
