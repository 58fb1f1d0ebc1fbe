// Says in a builder's terms what each record of a model means.
#pragma once

#include <map>
#include <optional>
#include <vector>

#include "core/swaps/aliases.hpp"
#include "core/swaps/builder.hpp"

namespace qs::detail::swaps {

// A record is posted once its inputs have views. It gives a view to each of its results that has
// none, and requires the others to agree.
class Translator {
public:
    Translator(const Model& model, const Aliases& aliases, Builder& builder);

    [[nodiscard]] bool known(Variable x) const {
        const View alias = aliases_[x];
        return alias.scale == 0 || roots_.has(alias.node);
    }
    [[nodiscard]] View view(Variable x) const {
        if (roots_.has(x)) return roots_[x];
        const View alias = aliases_[x];
        return alias.scale == 0 ? alias : root_view(alias.node).mapped(alias.scale, alias.offset);
    }
    void define(Variable root, View view) {
        assert(!roots_.has(root));
        roots_.set(root, view);
        defined_.push_back(root);
    }
    // Makes the value equal to an alias's view of its root.
    void bind(View alias, View value);
    // A group keeps the constraint, or the all-different that begins at that variable of it.
    void set_kept(const Constraint& constraint, Index from) { kept_from_[constraint.id] = from; }

    void post(const Distinct& distinct);
    void post(const QueensConstraint& queens);
    void post(const Linear& linear);
    void post(const Inverse& inverse, Index given_side);
    void post(const Indicators& indicators);
    void post(const Definition& definition);
    void post(const Reified& reified);
    void post(const Count& count);
    void post(const Table& table);
    void post(const Lexicographic& order);
    void post(const Circuit& circuit);

    // The sum of factors[i] * variables[i]. A root without a view counts as 0.
    View sum(const Variables& variables, const Sequence<int>& factors);

    // Of all the variables. It ends the translation.
    ViewTable all_views() &&;

    // The roots in the order in which they got their views.
    [[nodiscard]] const Array<Variable>& defined() const { return defined_; }

private:
    // Many constraints share their tuples, and mostly their variables' bounds too.
    struct Tabulation {
        const Table* table = nullptr;
        Spans reached;
        std::shared_ptr<const int[]> absent;
    };

    [[nodiscard]] View root_view(Variable root) const {
        return roots_.has(root) ? roots_[root] : View{};
    }
    [[nodiscard]] Views views(const Variables& variables, Value offset = 0) const;
    [[nodiscard]] Spans domain(Variable x) const { return spans_of(model_.domain(x)); }
    [[nodiscard]] bool kept(const Constraint& constraint, Index from = 0) const {
        return kept_from_[constraint.id] == from;
    }
    View function(const Definition& definition);
    std::optional<View> tabulated(const Table& table);

    const Model& model_;
    const Aliases& aliases_;
    Builder& builder_;
    ViewTable roots_;
    Array<Variable> defined_;
    std::vector<Index> kept_from_;
    std::map<const int*, Tabulation> tabulations_;
    Value tabulated_cells_ = 0;
};

}  // namespace qs::detail::swaps
