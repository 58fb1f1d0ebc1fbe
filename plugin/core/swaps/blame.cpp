#include "core/swaps/blame.hpp"

#include <cstdlib>

#include "core/swaps/moves.hpp"

namespace qs::detail::swaps {
namespace {

class Descent {
public:
    Descent(const State& state, Context& context)
        : state_(state), network_(state.network), context_(context) {}

    // A term of the sum that has room to move it that way.
    Culprit into_sum(Stretch inputs, Value gain) {
        return first_that(inputs, [&](const View& term) -> std::optional<Culprit> {
            const Culprit culprit = gaining(term, gain);
            if (culprit.wanted == state_.value(term.node)) return std::nullopt;
            return culprit;
        });
    }

    Culprit into_formula(const Culprit& culprit) {
        const Formula& formula = network_.formulas[culprit.node];
        const auto inputs = network_.views(formula.inputs);
        const Value now = state_.value(culprit.node);
        const Value gain = culprit.wanted.value_or(now) - now;
        context_.ticks.charge(5);
        switch (formula.operation) {
            case Operation::sum:
                if (gain != 0) return into_sum(formula.inputs, gain);
                break;
            case Operation::bin:
                return into_bin(formula, gain);
            case Operation::absolute:
                if (gain != 0) return reaching(inputs[0], coin() ? now + gain : -now - gain);
                break;
            case Operation::divided:
                if (gain != 0) return gaining(inputs[0], saturated(gain, formula.constant));
                break;
            case Operation::modulo:
                if (gain != 0) return with_remainder(inputs[0], now + gain, formula.constant);
                break;
            case Operation::member:
                if (gain != 0) return into_member(formula, gain > 0);
                break;
            case Operation::minimum:
            case Operation::maximum:
                if (gain == 0) break;
                return first_that(formula.inputs, [&](const View& input) {
                    return at(input) == now ? std::optional(gaining(input, gain)) : std::nullopt;
                });
            case Operation::choice:
                if (coin()) return {inputs[0].node, {}};
                return into_option(formula, now, gain);
            default:
                break;
        }
        return {inputs[context_.random.below(inputs.size())].node, {}};
    }

private:
    [[nodiscard]] Value at(const View& view) const { return view.at(state_.value(view.node)); }
    bool coin() { return context_.random.below(2) == 0; }

    // The view's node, moved so that the view gains at least that, or as far as it can go.
    [[nodiscard]] Culprit gaining(const View& view, Value gain) const {
        if (view.scale == 0) return {0, 0};
        const Value step = std::abs(view.scale);
        const Value steps = step == 1 ? std::abs(gain) : (std::abs(gain) + step - 1) / step;
        const Span bounds = network_.formulas[view.node].bounds;
        const Value wanted =
            state_.value(view.node) + ((gain < 0) == (view.scale < 0) ? steps : -steps);
        return {view.node, std::clamp(wanted, bounds.low, bounds.high)};
    }
    [[nodiscard]] Culprit reaching(const View& view, Value value) const {
        return gaining(view, value - at(view));
    }

    // Any of the values that leave it.
    Culprit with_remainder(const View& view, Value remainder, Value divisor) {
        const Value any =
            view.at(random_value({&network_.formulas[view.node].bounds, 1}, context_.random));
        return reaching(view, divisor * floor_quotient(any, divisor) + remainder);
    }

    // Goes round the inputs from a random one on, and ends at that if none suits.
    template <class Suits>
    Culprit first_that(Stretch part, Suits suits) {
        const auto inputs = network_.views(part);
        const Index first = context_.random.below(inputs.size());
        for (Index k = 0; k < inputs.size(); ++k) {
            const Index place = first + k - (first + k < inputs.size() ? 0 : inputs.size());
            if (const std::optional<Culprit> culprit = suits(inputs[place])) {
                context_.ticks.charge(4 + k);
                return *culprit;
            }
        }
        context_.ticks.charge(inputs.size());
        return {inputs[first].node, {}};
    }

    Culprit into_bin(const Formula& formula, Value gain) {
        const Value key = formula.constant;
        const auto inputs = network_.views(formula.inputs);
        const bool by_position = network_.bins[formula.detail].by_position;
        if (by_position && gain != 0) {
            const Value position = state_.value(network_.bins[formula.detail].find(key)) + gain;
            if (position < std::ssize(inputs)) return reaching(inputs[position], key);
        }
        return first_that(formula.inputs, [&](const View& input) -> std::optional<Culprit> {
            if (input.scale == 0 || (at(input) == key) == (gain > 0)) return std::nullopt;
            return gain > 0 ? reaching(input, key) : Culprit{input.node, {}};
        });
    }

    Culprit into_member(const Formula& formula, bool wanted_inside) {
        const View& input = network_.inputs[formula.inputs.begin];
        const auto spans = network_.set(network_.sets[formula.detail]);
        if (wanted_inside) return reaching(input, nearest(spans, at(input)));
        const Span around = *std::ranges::lower_bound(spans, at(input), {}, &Span::high);
        const Span bounds = network_.formulas[input.node].bounds;
        const bool upwards = around.low == bounds.low || (around.high < bounds.high && coin());
        return reaching(input, upwards ? around.high + 1 : around.low - 1);
    }

    Culprit into_option(const Formula& formula, Value now, Value gain) {
        return first_that({formula.inputs.begin + 1, formula.inputs.end},
                          [&](const View& option) -> std::optional<Culprit> {
                              if (at(option) != now) return std::nullopt;
                              return gain != 0 ? gaining(option, gain) : Culprit{option.node, {}};
                          });
    }

    const State& state_;
    const Network& network_;
    Context& context_;
};

}  // namespace

Culprit trace_to_source(const State& state, Culprit culprit, Context& context) {
    Descent descent(state, context);
    while (state.network.formulas[culprit.node].operation != Operation::source) {
        if (state.network.formulas[culprit.node].inputs.size() == 0) return {};
        culprit = descent.into_formula(culprit);
    }
    return culprit;
}

Culprit blame(State& state, Index constraint, Context& context) {
    const Network& network = state.network;
    if (constraint < network.cell_count) {
        return trace_to_source(state, {state.random_occupant(constraint), {}}, context);
    }
    const Index range = constraint - network.cell_count;
    const Culprit term =
        Descent(state, context).into_sum(network.ranges[range].inputs, state.shortfall(range));
    return trace_to_source(state, term, context);
}

}  // namespace qs::detail::swaps
