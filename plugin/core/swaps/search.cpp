// The course of the search: lay-out, start, and then rounds. Until there is a solution to beat,
// each round repairs with another setting. After that, ever longer coolings take turns with repairs
// that treat beating the best as one more constraint.
#include "core/swaps/search.hpp"

#include <unordered_set>

#include "core/base/tuning.hpp"
#include "core/swaps/annealing.hpp"
#include "core/swaps/decisions.hpp"
#include "core/swaps/layout.hpp"
#include "core/swaps/repair.hpp"

namespace qs::detail::swaps {
namespace {

constexpr Value no_objective = Span::unbounded;

// All that begins afresh with a start.
struct Run {
    Run(const Model& model, const Decisions& decisions, const Values& wished, Context& context)
        : state(decisions.network, context),
          start(std::in_place, state, decisions.wishes(wished), context),
          moves(state, model, decisions.variables, context),
          repair(state, moves, context),
          annealing(state, moves, context) {}

    State state;
    std::optional<Start> start;  // While it lasts.
    Moves moves;
    Repair repair;
    Annealing annealing;
};

class SwapSearch final : public SingleSearch {
public:
    SwapSearch(std::shared_ptr<const Model> model, Variables decisions, Values start,
               Context& context, std::shared_ptr<Network> network)
        : model_(std::move(model)),
          variables_(std::move(decisions)),
          start_(std::move(start)),
          context_(context),
          shared_network_(std::move(network)) {}

    Step advance() override;
    [[nodiscard]] Values values() const override {
        return decisions_.values(run_->moves.remembered());
    }
    void refuse(std::span<const Index> suspects) override;
    void beat(const Values& solution) override;
    [[nodiscard]] std::uint64_t conflicts() const override {
        return run_ ? run_->state.conflicts() : 0;
    }
    [[nodiscard]] bool laid_out() const override { return unit_ > 0; }
    [[nodiscard]] std::unique_ptr<SingleSearch> sibling(Context& context) const override;
    [[nodiscard]] std::optional<Value> objective() const override {
        return offered_ == no_objective ? std::nullopt : std::optional(offered_);
    }
    [[nodiscard]] bool needs_verdicts() const override {
        return !network_.has_objective || !model_->all<Opaque>().empty();
    }

private:
    // The context's ticks are everybody's, and these are this search's own.
    [[nodiscard]] std::uint64_t now() const {
        return spent_ + context_.ticks.spent() - slice_began_;
    }
    Step work(std::uint64_t until);
    Step make_layout();
    Step make_start(std::uint64_t until);
    void begin_repair(std::uint64_t length);
    void begin_round();
    Step satisfy(std::uint64_t until);
    Step offer_if_new();
    void kick_any(std::uint64_t count);
    void begin_cooling();
    Step optimise(std::uint64_t until);

    std::shared_ptr<const Model> model_;
    Variables variables_;
    Values start_;        // Anyone's guess.
    Values early_rival_;  // A solution that came before the lay-out.
    Context& context_;
    std::uint64_t spent_ = 0;
    std::uint64_t slice_began_ = 0;

    std::optional<Task<Network>> layout_;      // While it lasts.
    std::shared_ptr<Network> shared_network_;  // It does not change once it is laid out.
    const Network& network_ = *shared_network_;
    Decisions decisions_{network_, variables_, context_.ticks};
    std::uint64_t unit_ = 0;  // The ticks of the lay-out, by which other lengths go.
    std::unique_ptr<Run> run_;

    std::uint64_t rounds_ = 0;
    std::uint64_t round_end_ = 0;
    std::uint64_t last_fruitful_round_ = 0;
    std::uint64_t fewest_ever_ = std::numeric_limits<std::uint64_t>::max();  // Conflicts.
    std::uint64_t fewest_in_round_ = 0;
    std::unordered_set<std::uint64_t> offered_hashes_;
    std::uint64_t kicks_due_ = 0;
    std::uint64_t repeats_ = 0;  // In a row, of values that were offered before.

    // Objectives: of the best values seen, of the last offered, and of the best not refused.
    Value best_ = no_objective;
    Value offered_ = no_objective;
    Value accepted_ = no_objective;
    std::vector<Value> rival_;  // The nodes of a solution from elsewhere, while it is the best.
    bool remembers_best_ = false;
    bool knows_the_bound_ = true;
    std::uint64_t next_offer_ = 0;
    std::uint64_t coolings_ = 0;
    std::uint64_t cooling_length_ = 0;
    bool cooling_ = false;
    double repair_share_ = tuning::first_repair_share;  // Of the cooling's length.
    bool repair_helped_ = false;
};

std::unique_ptr<SingleSearch> SwapSearch::sibling(Context& context) const {
    auto other = std::make_unique<SwapSearch>(model_, variables_, start_, context, shared_network_);
    other->unit_ = unit_;
    other->beat(early_rival_);
    return other;
}

void SwapSearch::kick_any(std::uint64_t count) {
    const auto& sources = network_.sources;
    for (count = std::min<std::uint64_t>(count, sources.size()); count > 0; --count) {
        run_->repair.kick(sources[context_.random.below(sources.size())],
                          tuning::steps_of_a_long_ban);
    }
}

// About two of the suspects move, and the rest of the solution stays as far as it can.
void SwapSearch::refuse(std::span<const Index> suspects) {
    // Values that may just not be good enough yet are no reason to turn back.
    if (!run_ || run_->start || !knows_the_bound_) return;
    best_ = offered_ = accepted_;
    remembers_best_ = false;
    kicks_due_ = 1;
    const Index sure = context_.random.below(suspects.size());
    for (Index k = 0; k < suspects.size(); ++k) {
        if (k != sure && context_.random.below(suspects.size()) != 0) continue;
        const Node node = network_.variables[variables_[suspects[k]]].node;
        if (!network_.formulas[node].live) continue;
        if (const Node source = trace_to_source(run_->state, {node, {}}, context_).node) {
            run_->repair.kick(source, tuning::steps_of_a_long_ban);
            kicks_due_ = 0;
        }
    }
}

void SwapSearch::beat(const Values& solution) {
    if (!laid_out()) start_ = early_rival_ = solution;
    if (!network_.has_objective) return;
    Rival rival = decisions_.rival(solution);
    knows_the_bound_ = rival.objective || solution.empty();
    if (!rival.objective) return;
    accepted_ = std::min(accepted_, *rival.objective);
    offered_ = std::min(offered_, *rival.objective);
    if (*rival.objective > best_) return;
    best_ = *rival.objective;
    rival_ = std::move(rival.nodes);
}

Search::Step SwapSearch::make_layout() {
    if (!layout_) layout_.emplace(lay_out(*model_, variables_, context_.ticks));
    std::optional<Network> network = layout_->resume();
    if (!network) return Step::running;
    layout_.reset();
    *shared_network_ = std::move(*network);
    unit_ = now();
    if (network_.sources.empty()) return Step::finished;
    beat(early_rival_);
    return Step::running;
}

Search::Step SwapSearch::make_start(std::uint64_t until) {
    if (!run_) {
        run_ = std::make_unique<Run>(*model_, decisions_, std::exchange(start_, {}), context_);
        ++context_.counters.permutations;
    }
    if (!run_->start->advance(until)) return Step::running;
    run_->start.reset();
    context_.counters.initial_collisions = conflicts();
    context_.record({.grain = Grain::start, .collisions = conflicts()});
    fewest_ever_ = std::min(fewest_ever_, conflicts());
    last_fruitful_round_ = rounds_;
    begin_round();
    return Step::running;
}

void SwapSearch::begin_repair(std::uint64_t length) {
    run_->repair.use_setting(rounds_++);
    round_end_ = now() + length;
    fewest_in_round_ = conflicts();
}

void SwapSearch::begin_round() {
    begin_repair((unit_ + tuning::least_round_ticks) *
                 (1 + rounds_ / tuning::repair_settings.size()));
}

Search::Step SwapSearch::satisfy(std::uint64_t until) {
    const std::uint64_t fewest_before = fewest_ever_;
    while (conflicts() > 0 && context_.ticks.spent() < until) {
        run_->repair.step();
        if (conflicts() >= fewest_in_round_) continue;
        fewest_in_round_ = conflicts();
        fewest_ever_ = std::min(fewest_ever_, conflicts());
        round_end_ = std::max(round_end_, now() + unit_);
    }
    if (conflicts() == 0 || fewest_ever_ < fewest_before) last_fruitful_round_ = rounds_;
    if (conflicts() == 0) return offer_if_new();
    if (now() < round_end_) return fewest_ever_ < fewest_before ? Step::closer : Step::running;
    if (rounds_ - last_fruitful_round_ > tuning::repair_settings.size()) {
        run_.reset();
        return Step::abandoned;
    }
    begin_round();
    return Step::running;
}

Search::Step SwapSearch::offer_if_new() {
    run_->moves.remember();
    std::uint64_t hash = 0;
    for (const Node source : network_.sources)
        hash +=
            Random((static_cast<std::uint64_t>(run_->state.value(source)) << 32U) + source).next();
    context_.ticks.charge(network_.sources.size());
    if (!offered_hashes_.insert(hash).second) {
        kicks_due_ = ++repeats_;
        return repeats_ < tuning::most_repeated_solutions ? Step::running : Step::finished;
    }
    repeats_ = 0;
    kicks_due_ = network_.has_objective ? 0 : 1;
    if (network_.has_objective) offered_ = best_ = run_->state.objective();
    remembers_best_ = true;
    return Step::solved;
}

// Every other one is a warm one, from the best values.
void SwapSearch::begin_cooling() {
    cooling_length_ = coolings_ == 0
                          ? unit_ + tuning::least_cooling_ticks
                          : static_cast<std::uint64_t>(static_cast<double>(cooling_length_) *
                                                       tuning::cooling_growth);
    const bool warm = coolings_++ % 2 == 0;
    Moves& moves = run_->moves;
    run_->state.forget_weights();
    run_->state.limit_objective(no_objective);
    if (warm && (remembers_best_ || !rival_.empty())) {
        moves.make(moves.jump(rival_.empty() ? moves.remembered() : std::span(rival_)));
    }
    run_->annealing.begin(cooling_length_, warm);
    cooling_ = true;
    repair_share_ =
        std::clamp(repair_share_ * (repair_helped_ ? 4 : 0.5), tuning::least_repair_share, 1.0);
    repair_helped_ = false;
}

Search::Step SwapSearch::optimise(std::uint64_t until) {
    State& state = run_->state;
    accepted_ = offered_;
    if (coolings_ == 0) begin_cooling();
    bool round_over = false;
    while (!round_over && context_.ticks.spent() < until) {
        if (cooling_) {
            run_->annealing.advance(best_);
        } else {
            state.limit_objective(best_ - 1);
            if (conflicts() > 0) run_->repair.step();
        }
        if (conflicts() == 0 && state.objective() < best_) {
            best_ = state.objective();
            run_->moves.remember();
            remembers_best_ = true;
            rival_.clear();
            repair_helped_ = repair_helped_ || !cooling_;
            round_end_ = std::max(round_end_, now() + unit_);
        }
        round_over = cooling_ ? run_->annealing.cold() : now() >= round_end_;
    }
    if (round_over && std::exchange(cooling_, false)) {
        begin_repair(
            static_cast<std::uint64_t>(static_cast<double>(cooling_length_) * repair_share_));
    } else if (round_over) {
        begin_cooling();
    }
    // The engine pays for each offer with a propagation.
    if (best_ >= offered_ || (now() < next_offer_ && !round_over)) return Step::running;
    offered_ = best_;
    next_offer_ = now() + std::max(unit_, now() / tuning::offers_in_a_doubling);
    return Step::solved;
}

Search::Step SwapSearch::work(std::uint64_t until) {
    if (!laid_out()) return make_layout();
    if (network_.sources.empty()) return Step::finished;
    if (!run_ || run_->start) return make_start(until);
    kick_any(std::exchange(kicks_due_, 0));
    return best_ == no_objective ? satisfy(until) : optimise(until);
}

Search::Step SwapSearch::advance() {
    slice_began_ = context_.ticks.spent();
    const Step step = work(context_.ticks.slice_end(tuning::slice_ticks));
    spent_ = now();
    return step;
}

}  // namespace

std::unique_ptr<SingleSearch> make_search(std::shared_ptr<const Model> model, Variables decisions,
                                          Values start, Context& context) {
    return std::make_unique<SwapSearch>(std::move(model), std::move(decisions), std::move(start),
                                        context, std::make_shared<Network>());
}

}  // namespace qs::detail::swaps
