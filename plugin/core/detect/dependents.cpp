#include "core/detect/dependents.hpp"

#include <cstdlib>
#include <utility>

#include "core/base/tuning.hpp"

namespace qs::detail::detect {

std::optional<Binary> as_binary(const Linear& linear, Relation relation) {
    if (linear.relation != relation || linear.variables.size() != 2) return std::nullopt;
    const int a = linear.factors[0];
    const int b = linear.factors[1];
    if (std::abs(a) != 1 || std::abs(b) != 1) return std::nullopt;
    return Binary{linear.variables[0], linear.variables[1], -a * b, a * linear.constant, &linear};
}

std::vector<Binary> links_of(const Model& model) {
    std::vector<Binary> links;
    for (const Linear& linear : model.all<Linear>()) {
        if (const auto link = as_binary(linear, Relation::equal)) links.push_back(*link);
    }
    return links;
}

bool Dependents::add(Entry entry) {
    if (entry_of_[entry.variable] != no_index) return false;
    entry_of_[entry.variable] = size();
    if (entry.root != size()) entry.next = std::exchange(entries_[entry.root].next, size());
    entries_.push_back(entry);
    return true;
}

void Dependents::spread() {
    for (int round = 0; round < tuning::longest_chain_of_links && spread_from_ < size(); ++round) {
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

void Dependents::follow_definitions(Definition::Function function) {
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

}  // namespace qs::detail::detect
