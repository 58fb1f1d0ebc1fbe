// The helper variables that depend on one root variable alone: plus or minus the root, or a
// function of it, plus a constant.
//
// Dependence spreads outwards from given roots and never joins two of them. So q[0] = q[1] + 2
// stays a constraint between two queens, where a union-find would make them one.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <utility>
#include <vector>

#include "core/base/tuning.hpp"
#include "core/model/model.hpp"

namespace qs::detail::detect {

// Compares x with sign * y + constant.
struct Binary {
    Variable x = 0;
    Variable y = 0;
    int sign = 1;
    std::int64_t constant = 0;
    const Linear* source = nullptr;
};

// Nothing unless it has that relation and two terms, with factors of 1 or -1.
inline std::optional<Binary> as_binary(const Linear& linear, Relation relation) {
    if (linear.relation != relation || linear.variables.size() != 2) return std::nullopt;
    const int a = linear.factors[0];
    const int b = linear.factors[1];
    if (std::abs(a) != 1 || std::abs(b) != 1) return std::nullopt;
    return Binary{linear.variables[0], linear.variables[1], -a * b, a * linear.constant, &linear};
}

// The binary equalities.
inline std::vector<Binary> links_of(const Model& model) {
    std::vector<Binary> links;
    for (const Linear& linear : model.all<Linear>()) {
        if (const auto link = as_binary(linear, Relation::equal)) links.push_back(*link);
    }
    return links;
}

class Dependents {
public:
    // variable = sign * base + offset. The base of an alias is the root. Any other's is the
    // function of its definition, applied to the entry `argument`, which is an alias.
    struct Entry {
        Variable variable = 0;
        int sign = 1;
        std::int64_t offset = 0;
        const Definition* definition = nullptr;
        Index argument = no_index;
        Index root = no_index;            // The root's entry.
        Index next = no_index;            // Chains the entries of one root, starting from the root.
        const Constraint* tie = nullptr;  // What derives it from earlier entries, if anything.

        [[nodiscard]] bool is_alias() const { return definition == nullptr; }
        [[nodiscard]] std::int64_t base_value(std::int64_t value) const {
            return sign * (value - offset);
        }
        [[nodiscard]] Span base_values(Span values) const {
            return values.mapped(sign, -sign * offset);
        }
    };

    explicit Dependents(const Model& model)
        : model_(&model), links_(links_of(model)), entry_of_(model.variable_count(), no_index) {}

    // False, and no change, if the variable has an entry already.
    bool add_root(Variable x, const Constraint* tie = nullptr) {
        return add({.variable = x, .root = size(), .tie = tie});
    }

    // Follows links from the entries added since the last call. The nearest root wins, then the
    // earliest link.
    void spread() {
        for (int round = 0; round < tuning::longest_chain_of_links && spread_from_ < size();
             ++round) {
            const Index begin = std::exchange(spread_from_, size());
            // to = sign * from + constant
            const auto follow = [&](Variable from, Variable to, std::int64_t constant,
                                    const Binary& link) {
                if (entry_of_[from] < begin || entry_of_[from] >= spread_from_) return;
                Entry entry = entries_[entry_of_[from]];
                entry.variable = to;
                entry.sign *= link.sign;
                entry.offset = link.sign * entry.offset + constant;
                entry.tie = link.source;
                add(entry);
            };
            for (const Binary& link : links_) {
                follow(link.y, link.x, link.constant, link);
                follow(link.x, link.y, -link.sign * link.constant, link);
            }
        }
        spread_from_ = size();
    }

    // Adds the results of that function on the aliases so far, and spreads from them.
    void follow_definitions(Definition::Function function) {
        for (const Definition& definition : model_->all<Definition>()) {
            const Entry* argument = find(definition.argument());
            if (definition.function != function || argument == nullptr || !argument->is_alias())
                continue;
            add({.variable = definition.result(),
                 .definition = &definition,
                 .argument = entry_of_[definition.argument()],
                 .root = argument->root,
                 .tie = &definition});
        }
        spread();
    }

    // Null if the variable has no entry. Adding entries invalidates the result.
    [[nodiscard]] const Entry* find(Variable x) const {
        return entry_of_[x] == no_index ? nullptr : &entries_[entry_of_[x]];
    }
    [[nodiscard]] const Entry& operator[](Index at) const { return entries_[at]; }
    [[nodiscard]] Index size() const { return static_cast<Index>(entries_.size()); }
    [[nodiscard]] const Model& model() const { return *model_; }

    // Calls back with each span of the root's values that the domain of one of its entries rules
    // out. The only function that may have been followed is the absolute value.
    template <class Callback>
    void for_each_gap(Index root, Callback callback) const {
        constexpr std::int64_t beyond = std::int64_t{1} << 40U;
        for (Index at = root; at != no_index; at = entries_[at].next) {
            const Entry& entry = entries_[at];
            assert(entry.is_alias() ||
                   entry.definition->function == Definition::Function::absolute);
            const auto rule_out = [&](Span values) {
                Span gap = entry.base_values(values);
                if (entry.is_alias()) return callback(gap);
                if (gap.high < 0) return;
                gap.low = std::max<std::int64_t>(gap.low, 0);
                callback(entries_[entry.argument].base_values(gap));
                callback(entries_[entry.argument].base_values(gap.mapped(-1, 0)));
            };
            std::int64_t low = -beyond;
            for (const Interval values : model_->domain(entry.variable)) {
                rule_out({low, std::int64_t{values.min} - 1});
                low = std::int64_t{values.max} + 1;
            }
            rule_out({low, beyond});
        }
    }

private:
    bool add(Entry entry) {
        if (entry_of_[entry.variable] != no_index) return false;
        entry_of_[entry.variable] = size();
        if (entry.root != size()) entry.next = std::exchange(entries_[entry.root].next, size());
        entries_.push_back(entry);
        return true;
    }

    const Model* model_;
    std::vector<Binary> links_;
    std::vector<Index> entry_of_;  // For each variable.
    std::vector<Entry> entries_;
    Index spread_from_ = 0;
};

}  // namespace qs::detail::detect
