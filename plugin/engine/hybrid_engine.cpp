#include "engine/hybrid_engine.hpp"

#include <stdexcept>
#include <utility>

#include "core/base/helper.hpp"

namespace qs::engine {

HybridEngine::HybridEngine(const Gecode::Search::Options& search, EngineOptions options,
                           bool optimises, bool script)
    : search_(search),
      options_(std::move(options)),
      meta_(meta_engines(search.stop)),
      can_give_up_(!meta_.portfolio && (meta_.user_stop || !script)),
      ledger_(options_.seed),
      bound_(optimises),
      restarts_(meta_.restarts && search.nogoods_limit > 0 && !optimises),
      backtracking_(search_, optimises, ledger_),
      team_(options_, optimises, backtracking_, ledger_.context) {
    ledger_.context.trace = options_.trace;
    ledger_.threads = static_cast<unsigned int>(search.expand().threads);
    if (ledger_.threads > 1) ledger_.context.gate = std::make_shared<detail::Gate>();
    if (options_.algorithm == Algorithm::construct || options_.algorithm == Algorithm::exact) {
        throw std::invalid_argument("qs: the engine needs a local search, which '" +
                                    std::string(name(options_.algorithm)) + "' is not");
    }
}

void HybridEngine::begin(Gecode::Space* model, SpacePointer owned) {
    const bool alive = model != nullptr && model->status(ledger_.statistics) != Gecode::SS_FAILED;
    if (alive && !owned) owned.reset(model->clone());
    adopt(std::move(owned));
    if (shared_ && meta_.portfolio) {
        // The assets have the same options, but each has posted a handle with an id of its own.
        ledger_.context.random =
            Random(ledger_.context.random.next() + shared_->root.handle().id());
    }
}

void HybridEngine::reset(Gecode::Space* root) {
    SpacePointer owned(root);
    const bool alone = restarts_.next_only_backtracks(
        ledger_.context.ticks.spent(),
        team_.scheduler().guaranteed_one_competes() &&
            ledger_.report.decision_variables <= detail::tuning::most_rows_for_a_dive);
    team_.dismiss();
    backtracking_.unload();
    shared_.reset();
    bound_.clear();
    ledger_.statistics.reset();
    options_.warm_start.clear();
    options_.suggestions = nullptr;
    state_ = State::searching;
    ledger_.report.proof = Source::none;
    if (options_.complete && alone && ledger_.report.decision_variables > 0) {
        backtracking_.load(std::move(owned));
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
    Recognition found = recognise(*root, options_, bound_.optimises());
    Report& report = ledger_.report;
    report.understood = std::move(found.census.understood);
    report.opaque = std::move(found.census.opaque);
    if (auto* none = std::get_if<Unrecognised>(&found.board);
        none != nullptr && found.integers.empty() && found.booleans.empty()) {
        leave_to_backtracking(std::move(root), std::move(none->reason));
        if (!options_.complete && can_give_up_) state_ = State::stuck;
        return;
    }
    shared_ = std::make_unique<Blackboard>(std::move(root), std::move(found), options_, bound_,
                                           experience_, ledger_);
    const Root& searched = shared_->root;
    if (searched.failed()) {
        shared_.reset();
        return leave_to_backtracking(nullptr, "the space is null or failed");
    }
    report.recognised = searched.has_board();
    report.decision_variables = searched.decision_count();
    if (searched.has_board()) {
        report.reason = searched.board().form;
        report.open_rows = searched.size();
        report.constrained_rows = static_cast<Index>(searched.board().constrained_slots.size());
    } else {
        report.reason = std::get<Unrecognised>(searched.found().board).reason;
    }
    backtracking_.join(*shared_);
    // Backtracking is right whatever the model's code does.
    if (!options_.complete || !searched.revocable() ||
        (searched.has_board() ? searched.size() : searched.decision_count()) >
            detail::tuning::trivial_rows) {
        team_.gather(*shared_);
    }
}

void HybridEngine::leave_to_backtracking(SpacePointer root, std::string reason) {
    ledger_.report.recognised = false;
    ledger_.report.reason = std::move(reason);
    ledger_.report.decision_variables = 0;
    backtracking_.load(std::move(root));
}

Gecode::Space* HybridEngine::next() {
    try {
        SpacePointer solution = search();
        if (solution) {
            ++ledger_.report.solutions;
            if (shared_) shared_->note_solution(*solution);
        }
        if (options_.on_report) options_.on_report(report());
        return solution.release();
    } catch (...) {
        // Part of the search is lost, so a later null must not pass for a proof.
        state_ = State::stuck;
        throw;
    }
}

SpacePointer HybridEngine::search() {
    const detail::Gate::Opening opening(ledger_.context);
    stopped_ = false;
    ledger_.report.gave_up = false;
    // Backtracking may improve a solution in far less time than this takes. Its bounds are put to
    // the root at the others' expense.
    if (state_ == State::searching && shared_ && ledger_.report.source != Source::backtracking &&
        shared_->bound_is_a_proof()) {
        finish(Source::propagation);
    }
    while (state_ == State::searching && !stopped_) {
        if (!shared_ || !shared_->judge.owes_solutions()) {
            if (backtracking_.exhausted()) finish(Source::backtracking);
            if (backtracking_.exhausted() || runs_out_of_patience()) continue;
            if (shared_ && !shared_->judge.remembers_all()) team_.dismiss();
        }
        const std::optional<std::size_t> turn = team_.scheduler().whose_turn();
        SpacePointer solution =
            turn == detail::Scheduler::guaranteed ? backtrack() : step_heuristic(turn.has_value());
        if (solution) return solution;
    }
    if (state_ == State::finished && !backtracking_.exhausted()) {
        backtracking_.drop_queued_solutions();
    }
    if (state_ == State::stuck) give_up();
    return nullptr;
}

// Backtracking asks the stop object itself, at each node.
SpacePointer HybridEngine::backtrack() {
    ledger_.progress = {.phase = Phase::backtracking};
    notify();
    team_.scheduler().work();
    stopped_ = backtracking_.stopped_by_user();
    return backtracking_.take_solution();
}

// An incomplete engine keeps failing until it is stopped, even with no strategy left.
SpacePointer HybridEngine::step_heuristic(bool any_is_ready) {
    stopped_ = search_.stop != nullptr && search_.stop->stop(statistics(), search_);
    if (stopped_) return nullptr;
    ++ledger_.statistics.node;
    if (!any_is_ready) {
        ledger_.fail();
        return nullptr;
    }
    if (team_.scheduler().work() == Outcome::proved_empty) state_ = State::finished;
    notify();
    SpacePointer solution = shared_->judge.take_solution();
    if (!solution) return nullptr;
    failures_at_solution_ = ledger_.failures;
    ticks_at_solution_ = ledger_.context.ticks.spent();
    restarts_.note_solution(shared_->root, *solution);
    backtracking_.share(*solution);
    return solution;
}

// For an engine that may not backtrack and has no stop object to wait for.
bool HybridEngine::runs_out_of_patience() {
    if (options_.complete || meta_.user_stop || !shared_ ||
        !detail::tuning::is_hopeless(ledger_.failures - failures_at_solution_,
                                     ledger_.context.ticks.spent() - ticks_at_solution_,
                                     shared_->root.clone_ticks())) {
        return false;
    }
    if (can_give_up_) give_up();
    options_.complete = !can_give_up_;
    return true;
}

void HybridEngine::finish(Source proof) {
    state_ = State::finished;
    ledger_.report.proof = proof;
}

// Having said so once, it is ready to try as long again.
void HybridEngine::give_up() {
    stopped_ = true;
    ledger_.report.gave_up = !options_.complete;
    failures_at_solution_ = ledger_.failures;
    ticks_at_solution_ = ledger_.context.ticks.spent();
}

void HybridEngine::notify() {
    if (!options_.observer) return;
    Progress& now = ledger_.progress;
    if (last_notice_ && last_notice_->phase == now.phase &&
        last_notice_->collisions == now.collisions &&
        ledger_.context.ticks.spent() - last_notice_ticks_ <
            detail::tuning::ticks_between_notices) {
        return;
    }
    now.counters = ledger_.context.counters;
    last_notice_ = now;
    last_notice_ticks_ = ledger_.context.ticks.spent();
    options_.observer(now);
}

void HybridEngine::constrain(const Gecode::Space& best) {
    if (!bound_.optimises()) throw Gecode::Search::NoBest("qs::QS::constrain");
    backtracking_.constrain(best);
    if (!shared_) return;
    // As in BAB: the other solution counts unless ours is better than it.
    if (bound_.best() != nullptr && may_beat(*bound_.best(), best)) return;
    bound_.tighten(best);
}

Gecode::NoGoods& HybridEngine::nogoods() {
    // RBS asks only when it restarts. If its master then fails, the search is over and not stopped.
    stopped_ = false;
    return backtracking_.nogoods();
}

Gecode::Search::Statistics HybridEngine::statistics() const {
    return backtracking_.statistics() + ledger_.statistics;
}

Report HybridEngine::report() const {
    Report report = ledger_.report;
    report.counters = ledger_.context.counters;
    report.proposals = ledger_.context.proposals;
    report.strategies = team_.scheduler().reports();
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
