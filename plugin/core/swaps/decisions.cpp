#include "core/swaps/decisions.hpp"

#include "core/base/huge_pages.hpp"

namespace qs::detail::swaps {

Wishes Decisions::wishes(const Values& values) const {
    Wishes wishes(values.empty() ? 0 : network.size());
    for (Index k = 0; k < values.size(); ++k) {
        const auto [node, scale, offset] = network.variables[variables[k]];
        if (values[k] != no_value && scale != 0) wishes[node] = (values[k] - offset) / scale;
    }
    return wishes;
}

template <class Given>
std::vector<bool> Decisions::evaluate(std::span<Value> nodes, Given given) const {
    std::vector<bool> open(network.size());
    for (Node node = 1; node < network.size(); ++node) {
        const Formula& formula = network.formulas[node];
        const std::optional<Value> value = given(node);
        if (formula.operation == Operation::source) {
            if (value) {
                nodes[node] = std::clamp(*value, formula.bounds.low, formula.bounds.high);
                continue;
            }
            open[node] = formula.bounds.low < formula.bounds.high;
            nodes[node] = formula.bounds.low;
        } else {
            open[node] = network.leader(node) != node
                             ? open[network.leader(node)]
                             : std::ranges::any_of(network.views(formula.inputs),
                                                   [&](const View& in) { return open[in.node]; });
            network.evaluate(node, nodes);
        }
        // A bin's inputs may be open, and its siblings ask it about those.
        if (value && formula.operation != Operation::bin) {
            open[node] = false;
            nodes[node] = std::clamp(*value, formula.bounds.low, formula.bounds.high);
        }
        ticks.charge(network.effort(node));
    }
    ticks.charge(network.sources.size());
    return open;
}

Rival Decisions::rival(const Values& solution) const {
    if (solution.empty()) return {};
    Rival rival{.nodes = std::vector<Value>(network.size())};
    Wishes given = wishes(solution);
    for (const Node source : network.sources) {
        const auto domain = network.domain(source);
        if (domain.front().low == domain.back().high) given[source] = domain.front().low;
    }
    const std::vector<bool> open = evaluate(rival.nodes, [&](Node node) { return given[node]; });
    const Stretch objective = network.ranges[objective_range].inputs;
    if (!open[network.inputs[objective.begin].node]) {
        rival.objective = network.total(objective, rival.nodes);
    }
    if (std::ranges::any_of(network.sources, [&](Node source) { return open[source]; })) {
        rival.nodes.clear();
    }
    return rival;
}

Values Decisions::values(std::span<Value> nodes) const {
    const std::vector<bool> open = evaluate(nodes, [&](Node node) {
        const Formula& formula = network.formulas[node];
        const bool chosen = formula.live && formula.operation == Operation::source;
        return chosen ? std::optional(nodes[node]) : std::nullopt;
    });
    Values values;
    reserve_on_huge_pages(values, variables.size());
    for (const Variable x : variables) {
        const View view = network.variables[x];
        values.push_back(open[view.node] ? no_value : static_cast<int>(view.at(nodes[view.node])));
    }
    return values;
}

}  // namespace qs::detail::swaps
