#include "engine/read/propagators/sum.hpp"

#include <algorithm>
#include <utility>

#include "engine/read/propagators/division.hpp"

namespace qs::engine::read {

template <class View>
void Sum::add_variable(int factor, View view) {
    if (view.assigned()) {
        fixed_ += std::int64_t{factor} * view.val();
    } else {
        variables_.push_back(reading_.numbering.of(view));
        factors_.push_back(factor);
    }
}

void Sum::add(int factor, IntView view) { add_variable(factor, view); }
void Sum::add(int factor, BoolView view) { add_variable(factor, view); }

void Sum::add(int factor, const Int::Linear::ScaleBoolArray& views) {
    for (const auto* term = views.fst(); term != views.lst(); ++term)
        add(factor * term->a, term->x);
}

void Sum::relate(Relation relation, std::int64_t bound) {
    detail::Linear linear{{std::move(variables_)}, std::move(factors_), relation, bound - fixed_};
    if (!add_as_division(*reading_.model, linear)) reading_.model->add(std::move(linear));
}

void Sum::reify(std::vector<Span> spans, Gecode::ReifyMode mode, BoolView control) {
    using Mode = detail::Reified::Mode;
    const auto shift = [this](std::int64_t& end) {
        if (end == -Span::unbounded || end == Span::unbounded) return;
        end = std::clamp(end - fixed_, -Span::unbounded, Span::unbounded);
    };
    for (Span& span : spans) {
        shift(span.low);
        shift(span.high);
    }
    variables_.push_back(reading_.numbering.of(control));
    const Mode one_way = mode == Gecode::RM_IMP ? Mode::control_implies : Mode::implies_control;
    reading_.model->add(detail::Reified{{std::move(variables_)},
                                        std::move(factors_),
                                        std::move(spans),
                                        mode == Gecode::RM_EQV ? Mode::both_ways : one_way});
}

// By contraposition.
void Sum::reify(const std::vector<Span>& spans, Gecode::ReifyMode mode, NegBoolView control) {
    std::vector<Span> gaps;
    std::int64_t next = -Span::unbounded;
    for (const Span span : spans) {
        if (next < span.low) gaps.push_back({next, span.low - 1});
        next = span.high + 1;
    }
    if (next <= Span::unbounded) gaps.push_back({next, Span::unbounded});
    const Gecode::ReifyMode reversed = mode == Gecode::RM_IMP ? Gecode::RM_PMI : Gecode::RM_IMP;
    reify(std::move(gaps), mode == Gecode::RM_EQV ? mode : reversed, control.base());
}

}  // namespace qs::engine::read
