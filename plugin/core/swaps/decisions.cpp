#include "core/swaps/decisions.hpp"

namespace qs::detail::swaps {

Wishes Decisions::wishes(const Values& values) const {
    Wishes wishes(values.empty() ? 0 : network.size());
    for (Index k = 0; k < values.size(); ++k) {
        const auto [node, scale, offset] = network.variables[variables[k]];
        if (values[k] != no_value && scale != 0) wishes[node] = (values[k] - offset) / scale;
    }
    return wishes;
}

void Decisions::evaluate(std::vector<Value>& nodes) const {
    for (Node node = 1; node < network.size(); ++node) {
        if (network.formulas[node].operation != Operation::source) network.evaluate(node, nodes);
        ticks.charge(network.effort(node));
    }
}

std::optional<std::vector<Value>> Decisions::nodes(const Values& solution) const {
    const Wishes given = wishes(solution);
    if (given.empty()) return std::nullopt;
    std::vector<Value> nodes(network.size());
    for (Node node = 1; node < network.size(); ++node) {
        if (network.formulas[node].operation != Operation::source) continue;
        const auto domain = network.domain(node);
        const bool fixed = domain.front().low == domain.back().high;
        if (network.formulas[node].live && !given[node] && !fixed) return std::nullopt;
        nodes[node] = nearest(domain, given[node].value_or(0));
    }
    evaluate(nodes);
    return nodes;
}

Values Decisions::values(std::vector<Value> nodes) const {
    std::vector<bool> open(network.size());
    for (Node node = 1; node < network.size(); ++node) {
        const Formula& formula = network.formulas[node];
        if (formula.live) continue;
        if (formula.operation == Operation::source) {
            open[node] = true;
            nodes[node] = formula.bounds.low;
        } else if (network.leader(node) != node) {
            open[node] = open[network.leader(node)];
        } else {
            open[node] = std::ranges::any_of(network.views(formula.inputs),
                                             [&](const View& view) { return open[view.node]; });
        }
    }
    evaluate(nodes);
    Values values;
    values.reserve(variables.size());
    for (const Variable x : variables) {
        const View& view = network.variables[x];
        values.push_back(open[view.node] ? no_value : static_cast<int>(view.at(nodes[view.node])));
    }
    return values;
}

}  // namespace qs::detail::swaps
