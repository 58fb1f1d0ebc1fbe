// The model's variables: each of Gecode's gets a number when it is first met, and its domain is
// copied. No address ever decides an order.
#pragma once

#include <iterator>
#include <vector>

#include <gecode/int.hh>

#include "core/base/huge_pages.hpp"
#include "core/model/model.hpp"

namespace qs::engine::read {

using detail::Variable;
using detail::Variables;
using Gecode::Int::BoolView;
using Gecode::Int::IntView;
using Gecode::Int::OffsetView;

class Numbering {
public:
    explicit Numbering(detail::Model& model) : model_(model) {}

    Variable of(IntView view) { return find_or_add(view, BoolView()); }
    Variable of(BoolView view) { return find_or_add(IntView(), view); }
    Variable of(OffsetView view) { return of(view.base()); }
    Variable of(Gecode::Int::MinusView view) { return of(view.base()); }
    Variable of(Gecode::Int::ConstIntView view) { return add_own({view.val(), view.val()}, false); }
    Variable of(const Gecode::IntVar& variable) { return of(IntView(variable)); }
    Variable of(const Gecode::BoolVar& variable) { return of(BoolView(variable)); }

    // One that Gecode does not have.
    Variable add_own(detail::Interval values, bool boolean);

    template <class Views>
    Variables of_each(const Views& views) {
        Variables variables;
        for (int at = 0; at < static_cast<int>(views.size()); ++at)
            variables.push_back(of(views[at]));
        return variables;
    }

    // A plain board of millions of rows is one array, met several times. It needs no table.
    template <class Views>
    Variables of_all(const Views& views) {
        const int size = static_cast<int>(views.size());
        bool same = std::ssize(integers_) == size;
        for (int at = 0; same && at < size; ++at) {
            same = static_cast<const void*>(views[at].varimp()) == integers_[at].varimp();
        }
        return same ? Variables::stepping(size, 1) : of_each(views);
    }

    // For views among which no unassigned variable is repeated.
    template <class Views>
    Variables of_different(const Views& views) {
        if (!integers_.empty()) return of_all(views);
        detail::reserve_on_huge_pages(integers_, views.size());
        for (int at = 0; at < static_cast<int>(views.size()); ++at)
            integers_.emplace_back(views[at].varimp());
        copy_new_domains();
        return Variables::stepping(model_.variable_count(), 1);
    }

    // The view of the other type has no variable, and for one of our own neither has.
    [[nodiscard]] IntView integer(Variable x) const { return integers_[x]; }
    [[nodiscard]] BoolView boolean(Variable x) const {
        return x < booleans_.size() ? booleans_[x] : BoolView();
    }

    // Hands over its own array if that is what is asked for.
    std::vector<IntView> integers(const Variables& variables) &&;

private:
    Variable find_or_add(IntView as_integer, BoolView as_boolean);
    void copy_new_domains();
    [[nodiscard]] const void* address_of(Variable x) const;
    Variable& table_entry(const void* address);

    detail::Model& model_;
    std::vector<IntView> integers_;   // For each variable.
    std::vector<BoolView> booleans_;  // For each, up to the last Boolean.
    std::vector<Variable> table_;     // By a hash of the address; built when it is first needed.
    Variable expected_ = 0;           // The one after the variable that was asked for last.
    std::vector<detail::Interval> domain_;  // The last variable's, unless that is a Boolean.
};

}  // namespace qs::engine::read
