#include "core/swaps/search.hpp"

#include <unordered_set>

#include "core/swaps/annealing.hpp"
#include "core/swaps/layout.hpp"
#include "core/swaps/repair.hpp"
#include "core/swaps/start.hpp"
#include "core/swaps/tuning.hpp"

namespace qs::detail::swaps {
namespace {

// All that begins afresh with a start.
struct Run {
    Run(const Network& network, const Model& model, const Variables& decisions, Wishes wishes,
        Context& context)
        : state(network, context),
          start(std::in_place, state, std::move(wishes), context),
          moves(state, model, decisions, context),
          repair(state, moves, context),
          annealing(state, moves, context) {}

    State state;
    std::optional<Start> start;
    Moves moves;
    Repair repair;
    Annealing annealing;
};

class SwapSearch final : public Search {
public:
    SwapSearch(std::shared_ptr<const Model> model, Variables decisions, Values start,
               Context& context)
        : model_(std::move(model)),
          decisions_(std::move(decisions)),
          start_(std::move(start)),
          context_(context) {}

    Step advance() override;
    [[nodiscard]] Values values() const override;
    void refuse(std::span<const Index> suspects) override;
    void beat(const Values& solution) override;
    [[nodiscard]] std::uint64_t conflicts() const override {
        return run_ ? run_->state.conflicts() : 0;
    }

private:
    [[nodiscard]] std::uint64_t now() const {
        return spent_ + context_.ticks.spent() - slice_began_;
    }
    [[nodiscard]] Wishes wishes_from(const Values& values) const;
    void evaluate(std::vector<Value>& values) const;
    Step work(std::uint64_t until);
    Step begin_run(std::uint64_t until);
    Step satisfy(Run& run, std::uint64_t until);
    Step optimise(Run& run, std::uint64_t until);
    void next_round(Run& run);
    void kick_any(Run& run, std::uint64_t count);

    std::shared_ptr<const Model> model_;
    Variables decisions_;
    Values start_;
    Context& context_;
    std::uint64_t spent_ = 0;  // The context's ticks are everybody's.
    std::uint64_t slice_began_ = 0;

    bool laid_out_ = false;
    Network network_;
    std::uint64_t unit_ = 0;  // The ticks of the lay-out, by which all other lengths go.
    std::unique_ptr<Run> run_;
    std::vector<Value> found_;  // The sources' values that were reported, or are the best so far.

    std::uint64_t round_ = 0;
    std::uint64_t round_end_ = 0;
    std::uint64_t fewest_ever_ = std::numeric_limits<std::uint64_t>::max();
    std::uint64_t fewest_in_round_ = fewest_ever_;
    std::unordered_set<std::uint64_t> reported_;  // Hashes.
    std::uint64_t repeats_ = 0;
    bool must_leave_ = false;

    Value accepted_ = Span::unbounded;  // The best objective that is known to be a solution's.
    Value best_ = Span::unbounded;
    Value offered_ = Span::unbounded;
    std::uint64_t next_report_ = 0;
    bool annealing_ = false;
    std::uint64_t coolings_ = 0;
    std::uint64_t repair_share_ = 4;
    bool repair_helped_ = false;
};

Wishes SwapSearch::wishes_from(const Values& values) const {
    Wishes wishes(values.empty() ? 0 : network_.size());
    for (Index k = 0; k < values.size(); ++k) {
        const auto [node, scale, offset] = network_.variables[decisions_[k]];
        if (values[k] != no_value && scale != 0) wishes[node] = (values[k] - offset) / scale;
    }
    return wishes;
}

// From the sources on.
void SwapSearch::evaluate(std::vector<Value>& values) const {
    for (Node node = 1; node < network_.size(); ++node) {
        if (network_.formulas[node].operation == Operation::source) continue;
        network_.evaluate(node, values);
        context_.ticks.charge(network_.effort(node));
    }
}

Values SwapSearch::values() const {
    std::vector<Value> all = found_;
    std::vector<bool> open(network_.size());
    for (Node node = 1; node < network_.size(); ++node) {
        const Formula& formula = network_.formulas[node];
        if (formula.live) continue;
        if (formula.operation == Operation::source) {
            open[node] = true;
            all[node] = formula.bounds.low;
        } else if (formula.operation == Operation::bin &&
                   network_.bins[formula.detail].first != node) {
            open[node] = open[network_.bins[formula.detail].first];
        } else {
            open[node] = std::ranges::any_of(network_.views(formula.inputs),
                                             [&](const View& view) { return open[view.node]; });
        }
    }
    evaluate(all);
    Values values;
    values.reserve(decisions_.size());
    for (const Variable x : decisions_) {
        const View& view = network_.variables[x];
        values.push_back(open[view.node] ? no_value : static_cast<int>(view.at(all[view.node])));
    }
    return values;
}

void SwapSearch::refuse(std::span<const Index> suspects) {
    if (!run_ || run_->start) return;
    best_ = offered_ = accepted_;
    must_leave_ = !network_.has_objective && suspects.empty();
    if (network_.has_objective && suspects.empty()) kick_any(*run_, 1);
    // Each suspect moves with a chance of a half, and one of them for sure.
    const Index sure = context_.random.below(suspects.size());
    for (Index k = 0; k < suspects.size(); ++k) {
        if (k != sure && context_.random.below(suspects.size()) != 0) continue;
        const Node node = network_.variables[decisions_[suspects[k]]].node;
        if (!network_.formulas[node].live) continue;
        const Node source = trace_to_source(run_->state, {node, {}}, context_).node;
        if (source != 0) run_->repair.kick(source);
    }
}

void SwapSearch::beat(const Values& solution) {
    if (!laid_out_) start_ = solution;
    if (!laid_out_ || !network_.has_objective) return;
    // Without a value for each source, the objective would be a guess.
    const Wishes wishes = wishes_from(solution);
    std::vector<Value> all(network_.size());
    for (Node node = 1; node < network_.size(); ++node) {
        const Formula& formula = network_.formulas[node];
        if (formula.operation != Operation::source) continue;
        const auto domain = network_.domain(node);
        if (formula.live && !wishes[node] && domain.front().low != domain.back().high) return;
        all[node] = nearest(domain, wishes[node].value_or(0));
    }
    evaluate(all);
    accepted_ = std::min(accepted_, network_.total(network_.ranges[objective_range].inputs, all));
    if (accepted_ <= best_) best_ = offered_ = accepted_;
}

void SwapSearch::kick_any(Run& run, std::uint64_t count) {
    for (count = std::min<std::uint64_t>(count, network_.sources.size()); count > 0; --count) {
        run.repair.kick(network_.sources[context_.random.below(network_.sources.size())]);
    }
}

Search::Step SwapSearch::begin_run(std::uint64_t until) {
    if (!run_) {
        run_ = std::make_unique<Run>(network_, *model_, decisions_,
                                     wishes_from(std::exchange(start_, {})), context_);
        ++context_.counters.permutations;
    }
    if (!run_->start->advance(until)) return Step::running;
    run_->start.reset();
    context_.counters.initial_collisions = conflicts();
    context_.record({.grain = Grain::start, .collisions = conflicts()});
    next_round(*run_);
    return Step::running;
}

void SwapSearch::next_round(Run& run) {
    const std::uint64_t turn = round_++;
    if (best_ == Span::unbounded) {
        run.repair.use_setting(turn);
        round_end_ =
            now() + (unit_ + KNOB("ROUND", 200'000)) * (1 + turn / std::size(tuning::patiences));
        fewest_in_round_ = run.state.conflicts();
        return;
    }
    // Coolings get ever longer. Between them, repair tries to beat the best by one.
    annealing_ = !annealing_;
    run.state.forget_weights();
    run.state.limit_objective(Span::unbounded);
    const std::uint64_t length = (unit_ + KNOB("COOL", 100'000))
                                 << std::min<std::uint64_t>(coolings_ * KNOB("GROW", 1.0), 24);
    if (annealing_) {
        run.annealing.begin(length, coolings_++ % 2 == 0);
        repair_share_ = std::clamp<std::uint64_t>(
            repair_helped_ ? repair_share_ * 4 : repair_share_ / 2, 1, 32);
        repair_helped_ = false;
    } else {
        run.repair.use_setting(coolings_);
        round_end_ = now() + length / 64 * repair_share_;
    }
}

Search::Step SwapSearch::satisfy(Run& run, std::uint64_t until) {
    State& state = run.state;
    if (std::exchange(must_leave_, false)) kick_any(run, 1 + repeats_);
    const std::uint64_t fewest_before = fewest_ever_;
    while (state.conflicts() > 0 && context_.ticks.spent() < until) {
        run.repair.step();
        fewest_ever_ = std::min(fewest_ever_, state.conflicts());
        if (state.conflicts() < fewest_in_round_) {
            fewest_in_round_ = state.conflicts();
            round_end_ = std::max(round_end_, now() + unit_);
        }
    }
    if (state.conflicts() > 0) {
        if (now() >= round_end_) next_round(run);
        return fewest_ever_ < fewest_before ? Step::closer : Step::running;
    }
    run.moves.copy_sources(found_);
    if (network_.has_objective) {
        offered_ = best_ = state.objective();
        return Step::solved;
    }
    must_leave_ = true;
    std::uint64_t hash = 0;
    for (const Node source : network_.sources) hash = Random(hash + found_[source]).next();
    context_.ticks.charge(network_.sources.size());
    if (reported_.insert(hash).second) {
        repeats_ = 0;
        return Step::solved;
    }
    return ++repeats_ < 1000 ? Step::running : Step::finished;
}

Search::Step SwapSearch::optimise(Run& run, std::uint64_t until) {
    State& state = run.state;
    // What was offered and not refused is a solution.
    accepted_ = std::min(accepted_, offered_);
    if (coolings_ == 0) next_round(run);
    bool round_over = false;
    while (!round_over && context_.ticks.spent() < until) {
        if (annealing_) {
            run.annealing.advance(best_);
        } else {
            state.limit_objective(best_ - 1);
            if (state.conflicts() > 0) run.repair.step();
        }
        if (state.conflicts() == 0 && state.objective() < best_) {
            best_ = state.objective();
            run.moves.copy_sources(found_);
            repair_helped_ = repair_helped_ || !annealing_;
            round_end_ = std::max(round_end_, now() + unit_);
        }
        round_over = annealing_ ? run.annealing.cold() : now() >= round_end_;
    }
    if (round_over) next_round(run);
    if (best_ >= offered_ || (now() < next_report_ && !round_over)) return Step::running;
    offered_ = best_;
    next_report_ = now() + std::max(unit_, now() / 16);
    return Step::solved;
}

Search::Step SwapSearch::work(std::uint64_t until) {
    if (!std::exchange(laid_out_, true)) {
        if (auto network = lay_out(*model_, decisions_, context_.ticks))
            network_ = std::move(*network);
        unit_ = now();
        found_.resize(network_.size());
        if (!network_.sources.empty() && !start_.empty()) beat(start_);
        return network_.sources.empty() ? Step::finished : Step::running;
    }
    if (network_.sources.empty()) return Step::finished;
    if (!run_ || run_->start) return begin_run(until);
    return best_ == Span::unbounded ? satisfy(*run_, until) : optimise(*run_, until);
}

Search::Step SwapSearch::advance() {
    slice_began_ = context_.ticks.spent();
    const Step step = work(context_.ticks.slice_end(tuning::slice_ticks));
    spent_ = now();
    return step;
}

}  // namespace

std::unique_ptr<Search> make_search(std::shared_ptr<const Model> model, Variables decisions,
                                    Values start, Context& context) {
    return std::make_unique<SwapSearch>(std::move(model), std::move(decisions), std::move(start),
                                        context);
}

}  // namespace qs::detail::swaps
