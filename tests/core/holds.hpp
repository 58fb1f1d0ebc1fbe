// What the records of a Model mean, written the plain way and sharing no logic with their users.
#pragma once

#include <algorithm>
#include <cstdint>
#include <set>
#include <span>
#include <vector>

#include "core/model/model.hpp"

namespace qs::detail {

class Evaluator {
public:
    Evaluator(const Model& model, std::span<const int> values) : model_(model), values_(values) {}

    bool operator()(const Distinct& distinct) const {
        const Numbers all = values_of(distinct.variables, distinct.offsets);
        return std::set(all.begin(), all.end()).size() == all.size();
    }

    bool operator()(const QueensConstraint& queens) const {
        const Index n = queens.variables.size();
        const auto apart = [&](int slope) {
            return (*this)(Distinct{{queens.variables}, Sequence<int>::stepping(n, slope)});
        };
        return apart(0) && apart(1) && apart(-1);
    }

    bool operator()(const Linear& linear) const {
        const std::int64_t sum = sum_of(linear.variables, linear.factors);
        if (linear.relation == Relation::at_most) return sum <= linear.constant;
        return (sum == linear.constant) == (linear.relation == Relation::equal);
    }

    bool operator()(const Inverse& inverse) const {
        const Numbers forth = values_of(inverse.side(0));
        const Numbers back = values_of(inverse.side(1));
        for (std::int64_t i = 0; i < std::ssize(forth); ++i) {
            const std::int64_t j = forth[i] + inverse.offsets[0];
            if (j < 0 || j >= std::ssize(back) || back[j] + inverse.offsets[1] != i) return false;
        }
        return true;
    }

    bool operator()(const Indicators& indicators) const {
        Numbers wanted(indicators.cells().size());
        wanted.at(rank_of(indicators.index())) = 1;
        return values_of(indicators.cells()) == wanted;
    }

    bool operator()(const Definition& definition) const {
        using enum Definition::Function;
        const std::int64_t result = values_[definition.result()];
        const Numbers x = values_of(definition.variables.slice(1, definition.variables.size()));
        switch (definition.function) {
            case absolute:
                return result == (x[0] < 0 ? -x[0] : x[0]);
            case element:
                return result == definition.table[x[0]];
            case product:
                return result == x[0] * x[1];
            case quotient:
                return x[1] != 0 && result == x[0] / x[1];
            case remainder:
                return x[1] != 0 && result == x[0] % x[1];
            case power:
                return result == raised(x[0], x[1]);
            case root: {
                const std::int64_t sign = x[0] < 0 ? -1 : 1;
                return (sign > 0 || x[1] % 2 == 1) && sign * result >= 0 &&
                       raised(sign * result, x[1]) <= sign * x[0] &&
                       raised(sign * result + 1, x[1]) > sign * x[0];
            }
            case minimum:
                return result == std::ranges::min(x);
            case maximum:
                return result == std::ranges::max(x);
            case parity:
                return result == std::ranges::count(x, 1) % 2;
            case choice:
                return result == x.at(1 + rank_of(definition.argument()));
        }
        return false;
    }

    bool operator()(const Reified& reified) const {
        const std::int64_t sum = sum_of(reified.variables, reified.factors);
        const bool inside = std::ranges::any_of(
            reified.spans, [sum](Span span) { return span.low <= sum && sum <= span.high; });
        const bool control = values_[reified.control()] == 1;
        if (reified.mode == Reified::Mode::control_implies) return !control || inside;
        if (reified.mode == Reified::Mode::implies_control) return !inside || control;
        return control == inside;
    }

    bool operator()(const Count& count) const {
        const Numbers all =
            values_of(count.variables.slice(0, count.offsets.size()), count.offsets);
        return std::ranges::all_of(count.tallies, [&](const Count::Tally& tally) {
            std::int64_t found = std::ranges::count_if(all, [&](std::int64_t value) {
                return tally.target == no_index ? contains(tally.values, value)
                                                : value == values_[tally.target];
            });
            if (tally.total != no_index) found -= values_[tally.total];
            return tally.allowed.low <= found && found <= tally.allowed.high;
        });
    }

    bool operator()(const Table& table) const {
        const Numbers all = values_of(table.variables);
        for (const Index row : table.rows) {
            Numbers entries;
            for (const Index column : table.columns) entries.push_back(table.entries[row + column]);
            if (entries == all) return !table.forbidden;
        }
        return table.forbidden;
    }

    bool operator()(const Lexicographic& order) const {
        const Index half = order.variables.size() / 2;
        const Numbers first = values_of(order.variables.slice(0, half));
        const Numbers second = values_of(order.variables.slice(half, 2 * half));
        return order.strict ? first < second : first <= second;
    }

    bool operator()(const Circuit& circuit) const {
        const Numbers next = values_of(circuit.variables);
        std::int64_t at = 0;
        for (std::size_t steps = 1; steps <= next.size(); ++steps) {
            at = next[at] + circuit.offset;
            if (at < 0 || at >= std::ssize(next)) return false;
            if (at == 0) return steps == next.size();
        }
        return false;
    }

    bool operator()(const Opaque& /*opaque*/) const { return true; }

    static bool contains(Domain domain, std::int64_t value) {
        return std::ranges::any_of(
            domain, [value](Interval part) { return part.min <= value && value <= part.max; });
    }

private:
    using Numbers = std::vector<std::int64_t>;

    [[nodiscard]] Numbers values_of(const Variables& variables,
                                    const Sequence<int>& offsets = {}) const {
        Numbers all;
        for (const Variable x : variables) all.push_back(values_[x]);
        for (Index i = 0; i < offsets.size(); ++i) all[i] += offsets[i];
        return all;
    }

    [[nodiscard]] std::int64_t sum_of(const Variables& variables,
                                      const Sequence<int>& factors) const {
        std::int64_t sum = 0;
        for (Index i = 0; i < factors.size(); ++i) {
            sum += std::int64_t{factors[i]} * values_[variables[i]];
        }
        return sum;
    }

    // How many values of its domain are less than its own.
    [[nodiscard]] std::size_t rank_of(Variable x) const {
        std::int64_t rank = 0;
        for (const auto [min, max] : model_.domain(x)) {
            if (min < values_[x]) rank += std::int64_t{std::min(max, values_[x] - 1)} - min + 1;
        }
        return static_cast<std::size_t>(rank);
    }

    // Exact within the range of int, and outside it if the power is.
    static std::int64_t raised(std::int64_t base, std::int64_t exponent) {
        constexpr std::int64_t beyond = std::int64_t{1} << 31U;
        std::int64_t power = 1;
        for (; exponent > 0; --exponent) power = std::clamp(power * base, -beyond, beyond);
        return power;
    }

    const Model& model_;
    std::span<const int> values_;
};

// Whether the values lie in their domains and meet all constraints but the opaque ones.
inline bool holds(const Model& model, std::span<const int> value_of_each_variable) {
    for (Variable x = 0; x < model.variable_count(); ++x) {
        if (!Evaluator::contains(model.domain(x), value_of_each_variable[x])) return false;
    }
    const Evaluator evaluator(model, value_of_each_variable);
    bool all = true;
    model.for_each_constraint([&](const auto& constraint) { all = all && evaluator(constraint); });
    return all;
}

}  // namespace qs::detail
