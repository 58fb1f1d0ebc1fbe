// Finding solutions. Steering and improving them is in neighbourhoods.cpp.
#include "engine/proposer.hpp"

#include <stdexcept>
#include <string>
#include <utility>

#include "core/completion/completion.hpp"

namespace qs::engine {

using detail::Step;

Proposer::Proposer(Model& model, const Bound& bound, Judge& judge, const EngineOptions& options,
                   bool optimises, Experience& experience, Ledger& ledger)
    : model_(model),
      judge_(judge),
      optimises_(optimises),
      experience_(experience),
      ledger_(ledger),
      core_options_{.algorithm = options.algorithm,
                    .constants = options.constants,
                    .warm_start = options.warm_start,
                    .start = options.start,
                    .repair = options.repair},
      has_warm_start_(!options.warm_start.empty()),
      side_(model, bound, ledger) {
    if (const auto& open = model.board().open) {
        if (has_warm_start_)
            core_options_.warm_start = warm_start_by_slot(*open, options.warm_start);
        const auto backtracking =
            options.complete ? detail::Backtracking::allowed : detail::Backtracking::forbidden;
        whole_board_ = detail::make_method(open, core_options_, backtracking, ledger.context);
    } else {
        if (has_warm_start_ && options.warm_start.size() != model.size()) {
            throw std::invalid_argument("qs: the warm start has " +
                                        std::to_string(options.warm_start.size()) +
                                        " rows, but the board has " + std::to_string(model.size()));
        }
        // An empty board is never tight, and what is left of a small one is Gecode's to enumerate.
        whole_board_ = detail::make_method(model.size(), core_options_,
                                           detail::Backtracking::forbidden, ledger.context);
    }
    if (!experience.incumbent.empty() && !solves(*model.open_board(), experience.incumbent)) {
        experience.incumbent.clear();
    }
}

Task<Source> Proposer::run() {
    // Running out of placements proves something only if the model really demands this board.
    const bool can_prove = model_.board().implied && !model_.board().revocable;
    // Whatever filled the gaps of a partial warm start would be refused by the side constraints,
    // and steering moves queens freely. So there the constrained queens are decided first.
    Placement suggested;
    if (has_warm_start_ && few_queens_are_constrained() &&
        detail::has_gaps(core_options_.warm_start, model_.open_board()->n)) {
        suggested = core_options_.warm_start;
    }
    bool whole_board_first = has_warm_start_ && suggested.empty();
    while (true) {
        co_await pause;
        if (!experience_.incumbent.empty() && !whole_board_first) {
            const bool improved = co_await improve();
            // Now and then a fresh placement helps, and on a tight board it leads to a proof.
            if (improved || ledger_.context.random.below(8) != 0) continue;
        } else if (few_queens_are_constrained() && !whole_board_first) {
            Placement placement(model_.size());
            const auto decision = co_await side_.decide_constrained(placement, suggested);
            if (decision == SideConstraints::Decision::impossible) {
                co_return can_prove ? Source::backtracking : Source::none;
            }
            bool completed = false;
            if (decision == SideConstraints::Decision::made) {
                const Slots free = all_slots_but(model_.board().constrained_slots, model_.size());
                detail::OpenBoard rest = sub_board(*model_.open_board(), free, placement);
                Placement warm_start;
                if (!suggested.empty()) warm_start = part_of(std::exchange(suggested, {}), free);
                completed = co_await complete(std::move(rest), free, placement, warm_start);
            } else if (ledger_.context.random.below(4) != 0) {
                continue;
            }
            if (completed) {
                co_await propose(std::move(placement), source());
                continue;
            }
        }
        whole_board_first = false;

        Attempt found = co_await attempt(*whole_board_);
        if (found.step == Step::solved) {
            const bool accepted = co_await propose(std::move(found.placement), source());
            // A bound on a sum over all queens may lie beyond the reach of changing a few.
            if (!accepted && experience_.incumbent.empty() && has_auction())
                co_await hold_auction();
        }
        if (found.step == Step::finished) co_return Source::none;
        if (found.step == Step::exhausted) {
            co_return can_prove&& judge_.conclusive() ? Source::exact_search : Source::none;
        }
    }
}

// Deciding k queens in Gecode takes time and memory quadratic in k, and the rest of the board must
// stay roomy enough to complete.
bool Proposer::few_queens_are_constrained() const {
    const std::size_t constrained = model_.board().constrained_slots.size();
    return constrained > 0 && constrained <= std::min<std::size_t>(400, model_.size() / 2);
}

Source Proposer::source() const {
    return ledger_.report.algorithm == Algorithm::exact ? Source::exact_search
                                                        : Source::local_search;
}

// Runs the method to its next solution or setback.
Task<Proposer::Attempt> Proposer::attempt(detail::Method& method) {
    Attempt outcome;
    const Counters before = ledger_.context.counters;
    while (true) {
        outcome.step = method.advance();
        ledger_.progress = method.progress();
        ledger_.report.algorithm = method.algorithm();
        // A method that includes the exact search never gives up, so its setbacks show only in the
        // counters: a further permutation, or dead ends.
        const Counters& now = ledger_.context.counters;
        if (outcome.step == Step::running &&
            (now.failures > before.failures || now.permutations > before.permutations + 1)) {
            outcome.step = Step::abandoned;
        }
        if (outcome.step == Step::abandoned) ledger_.fail();
        if (outcome.step == Step::solved) outcome.placement = method.take_solution();
        co_await pause;
        if (outcome.step != Step::running) co_return outcome;
    }
}

// Fills the free slots of the placement with a solution of the board that is left for them.
Task<bool> Proposer::complete(detail::OpenBoard rest, const Slots& free, Placement& placement,
                              Placement warm_start) {
    const SolveOptions options{.algorithm = core_options_.algorithm,
                               .constants = core_options_.constants,
                               .warm_start = std::move(warm_start),
                               .start = core_options_.start,
                               .repair = core_options_.repair};
    // Proving that there is none would be wasted: the other queens are only one choice of many.
    const auto method =
        detail::make_method(std::make_shared<const detail::OpenBoard>(std::move(rest)), options,
                            detail::Backtracking::forbidden, ledger_.context);
    for (int attempts = 0; attempts < 4; ++attempts) {
        const Attempt found = co_await attempt(*method);
        if (found.step == Step::solved) {
            merge(found.placement, free, placement);
            co_return true;
        }
        if (found.step != Step::abandoned) {
            ledger_.fail();
            break;
        }
    }
    co_return false;
}

// Offers the placement, and if the model objects, tries to meet its objections.
Task<bool> Proposer::propose(Placement placement, Source source) {
    const Judge::Answer answer = co_await judge_.offer(placement, source);
    if (answer == Judge::Answer::accepted && optimises_) experience_.incumbent = placement;
    if (answer != Judge::Answer::rejected) co_return answer == Judge::Answer::accepted;
    // A fresh placement is too far from beating an incumbent to be worth steering.
    if (!experience_.incumbent.empty() && source != Source::neighbourhood_search) co_return false;
    const unsigned int rounds = experience_.incumbent.empty() ? 12 : 2;
    const bool accepted = co_await steer(std::move(placement), source, rounds);
    co_return accepted;
}

}  // namespace qs::engine
