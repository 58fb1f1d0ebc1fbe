#include "core/swaps/aliases.hpp"

#include <cstdlib>

#include "core/base/tuning.hpp"
#include "core/swaps/builder.hpp"

namespace qs::detail::swaps {

Aliases::Aliases(const Model& model)
    : links_(model.variable_count()),
      alike_(model.variable_count()),
      absorbed_(model.constraint_count()) {}

Task<bool> Aliases::find_all(const Model& model) {
    for (Variable x = 0; x < model.variable_count(); ++x) {
        if (model.assigned(x)) links_.set(x, View::constant(model.min(x)));
    }
    Views terms;
    const auto join_product = [&](std::size_t place) {
        const Definition& definition = model.all<Definition>()[place];
        if (definition.function != Definition::Function::product) return;
        View factor = find(definition.variables[1]);
        View other = find(definition.variables[2]);
        if (factor.scale != 0) std::swap(factor, other);
        if (factor.scale != 0) return;
        terms = {find(definition.result()), other.mapped(-factor.offset)};
        absorbed_[definition.id] = join(terms);
    };
    co_await in_steps(model.all<Definition>().size(), join_product);
    const auto join_equality = [&](std::size_t place) {
        const Linear& linear = model.all<Linear>()[place];
        if (linear.relation != Relation::equal) return;
        if (linear.variables.size() > tuning::terms_of_a_short_sum) return;
        terms = {View::constant(-linear.constant)};
        for (Index k = 0; k < linear.variables.size(); ++k) {
            terms.push_back(find(linear.variables[k]).mapped(linear.factors[k]));
        }
        absorbed_[linear.id] = join(terms);
    };
    co_await in_steps(model.all<Linear>().size(), join_equality);
    const Interval* next_domain = nullptr;  // Of the next variable, if that is a root.
    for (Variable x = model.variable_count(); x-- > 0;) {
        const Interval* domain = links_.has(x) ? nullptr : model.domain(x).data();
        if (domain == nullptr) find(x);
        root_count_ += domain == nullptr ? 0 : 1;
        alike_[x] = domain != nullptr && domain == next_domain ? alike_[x + 1] + 1 : 1;
        next_domain = domain;
    }
    co_return true;
}

View Aliases::find(Variable x) {
    for (Variable at = x; links_.has(at) && links_[at].scale != 0; at = links_[at].node) {
        path_.push_back(at);
    }
    for (; !path_.empty(); path_.pop_back()) {
        const View link = links_[path_.back()];
        links_.set(path_.back(), (*this)[link.node].mapped(link.scale, link.offset));
    }
    return (*this)[x];
}

// The terms add up to 0. If that makes one root a view of another, it is linked to it.
bool Aliases::join(Views& terms) {
    const Value constant = collect(terms);
    if (terms.size() != 2 || std::abs(constant) == Span::unbounded) return false;
    const bool first_is_finer = std::abs(terms[0].scale) < std::abs(terms[1].scale);
    const View& alias = terms[first_is_finer ? 0 : 1];
    const View& root = terms[first_is_finer ? 1 : 0];
    if (root.scale % alias.scale != 0 || constant % alias.scale != 0) return false;
    links_.set(alias.node, {root.node, -root.scale / alias.scale, -constant / alias.scale});
    return true;
}

}  // namespace qs::detail::swaps
