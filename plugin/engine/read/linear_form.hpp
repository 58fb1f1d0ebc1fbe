// A linear constraint on its way from a propagator's views to the facts.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include <gecode/int/linear.hh>

#include "engine/read/facts.hpp"

namespace qs::engine::recognition {

// Collects "the terms stand in some relation to the constant", then files it under the right facts.
class LinearForm {
public:
    void start(std::int64_t constant) {
        terms_.clear();
        constant_ = constant;
    }

    void add(std::int64_t factor, IntView view) {
        if (view.assigned()) {
            constant_ -= factor * view.val();
        } else {
            terms_.push_back({factor, {.number = view}});
        }
    }
    void add(std::int64_t factor, BoolView view) {
        if (view.assigned()) {
            constant_ -= factor * view.val();
        } else {
            terms_.push_back({factor, {.flag = view}});
        }
    }
    void add(std::int64_t factor, Gecode::Int::MinusView view) { add(-factor, view.base()); }
    void add(std::int64_t factor, Gecode::Int::OffsetView view) {
        constant_ -= factor * view.offset();
        add(factor, view.base());
    }
    void add(std::int64_t factor, Gecode::Int::NegBoolView view) {
        constant_ -= factor;
        add(-factor, view.base());
    }
    template <class Value, class Unsigned>
    void add(std::int64_t factor, Gecode::Int::ScaleView<Value, Unsigned> view) {
        add(factor * view.scale(), view.base());
    }
    template <class View>
    void add(std::int64_t factor, const Gecode::ViewArray<View>& views) {
        for (const View& view : views) add(factor, view);
    }
    void add(std::int64_t factor, const Gecode::Int::Linear::ScaleBoolArray& views) {
        for (const auto* term = views.fst(); term != views.lst(); ++term) {
            add(factor * term->a, term->x);
        }
    }
    void add(std::int64_t, const Gecode::ViewArray<Gecode::Int::Linear::NoView>&) {}
    void add(std::int64_t, const Gecode::Int::Linear::EmptyScaleBoolArray&) {}

    void file(Gecode::IntRelType relation, PropagatorId id, Facts& facts) const {
        if (relation == Gecode::IRT_NQ) {
            if (is_binary()) facts.disequalities.push_back(as_relation(id));
            return;
        }
        const bool equal = relation == Gecode::IRT_EQ;
        if (is_tally()) facts.tallies.push_back(as_tally(equal, id));
        if (!equal) return;
        if (is_binary()) {
            facts.links.push_back(as_relation(id));
        } else {
            facts.equations.push_back({terms_, constant_, id});
        }
    }

private:
    [[nodiscard]] bool is_binary() const {
        const auto is_unit = [](const Term& term) {
            return term.variable.is_number() && std::abs(term.factor) == 1;
        };
        return terms_.size() == 2 && is_unit(terms_[0]) && is_unit(terms_[1]);
    }

    [[nodiscard]] Relation as_relation(PropagatorId id) const {
        const std::int64_t factor = terms_[0].factor;
        return {terms_[0].variable.number, terms_[1].variable.number, factor * constant_,
                static_cast<int>(-factor * terms_[1].factor), id};
    }

    [[nodiscard]] bool is_tally() const {
        if (terms_.size() < 2 || std::abs(terms_[0].factor) != 1) return false;
        return std::all_of(terms_.begin(), terms_.end(), [this](const Term& term) {
            const IntView number = term.variable.number;
            return term.factor == terms_[0].factor &&
                   (!term.variable.is_number() || (number.min() == 0 && number.max() == 1));
        });
    }

    [[nodiscard]] Tally as_tally(bool equal, PropagatorId id) const {
        Tally tally{{}, 0, static_cast<std::int64_t>(terms_.size()), id};
        for (const Term& term : terms_) tally.cells.push_back(term.variable);
        const std::int64_t factor = terms_[0].factor;
        if (equal || factor > 0) tally.most = factor * constant_;
        if (equal || factor < 0) tally.least = factor * constant_;
        return tally;
    }

    std::vector<Term> terms_;
    std::int64_t constant_ = 0;
};

}  // namespace qs::engine::recognition
