// Reified relations, domains and linear constraints, in all three modes.

#include <gecode/int/dom.hh>
#include <gecode/int/rel.hh>

#include "engine/read/propagators/sum.hpp"

namespace qs::engine::read {
namespace {

using Gecode::ReifyMode;
using Comparison = std::vector<Span> (*)(std::int64_t);

// Readers of what is compared with a constant. The propagator's `b` tells how that comes out.
template <ReifyMode mode, Comparison comparison>
struct Compared {
    static constexpr auto view = [](Reading& reading, const auto& one) {
        Sum(reading).plus(member_x0(one)).reify(comparison(member_c(one)), mode, member_b(one));
    };
    static constexpr auto difference = [](Reading& reading, const auto& two) {
        Sum(reading)
            .plus(member_x0(two))
            .minus(member_x1(two))
            .reify(comparison(0), mode, member_b(two));
    };
    static constexpr auto pair = [](Reading& reading, const auto& two) {
        Sum(reading)
            .plus(member_x0(two), member_x1(two))
            .reify(comparison(member_c(two)), mode, member_b(two));
    };
    static constexpr auto sum = [](Reading& reading, const auto& many) {
        Sum(reading)
            .plus(member_x(many))
            .minus(member_y(many))
            .reify(comparison(member_c(many)), mode, member_b(many));
    };
    // The assigned views have been counted in c.
    static constexpr auto ones = [](Reading& reading, const auto& many) {
        Sum open(reading);
        for (const auto& cell : member_x(many)) {
            if (cell.none()) open.plus(cell);
        }
        open.reify(comparison(member_c(many)), mode, member_b(many));
    };
};

template <ReifyMode mode, class Control>
void know_reified_under(TypeSearch& table) {
    using namespace Int::Rel;
    using namespace Int::Linear;
    using Int::IntScaleView, Int::LLongScaleView;
    using Equal = Compared<mode, Sum::exactly>;
    using AtMost = Compared<mode, Sum::at_most>;
    table.know<ReEqDomInt<IntView, Control, mode>, ReEqBndInt<IntView, Control, mode>>(Equal::view);
    table.know<ReLqInt<IntView, Control, mode>>(AtMost::view);
    table.know<ReEqDom<IntView, Control, mode>, ReEqBnd<IntView, Control, mode>,
               ReEqDom<BoolView, Control, mode>, ReEqBnd<BoolView, Control, mode>>(
        Equal::difference);
    table.know<Int::Rel::ReLq<IntView, Control, mode>, Int::Rel::ReLq<BoolView, Control, mode>>(
        AtMost::difference);
    table.know<ReEqBin<int, IntView, IntView, Control, mode>,
               ReEqBin<int, IntView, MinusView, Control, mode>>(Equal::pair);
    table
        .know<ReEq<int, IntView, IntView, Control, mode>, ReEq<int, IntView, NoView, Control, mode>,
              ReEq<int, IntScaleView, IntScaleView, Control, mode>,
              ReEq<int, IntScaleView, NoView, Control, mode>,
              ReEq<long long, LLongScaleView, LLongScaleView, Control, mode>,
              ReEq<long long, LLongScaleView, NoView, Control, mode>>(Equal::sum);
    table.know<ReEqBoolInt<BoolView, Control, mode>>(Equal::ones);
}

template <ReifyMode mode, class Value, class View>
void know_reified_limit(TypeSearch& table) {
    using Int::Linear::NoView, Int::Linear::ReLq;
    table.know<ReLq<Value, View, View, mode>, ReLq<Value, View, NoView, mode>,
               ReLq<Value, NoView, View, mode>>(Compared<mode, Sum::at_most>::sum);
}

template <ReifyMode mode>
void know_reified_in(TypeSearch& table) {
    using Int::Linear::ReGqBoolInt, Int::Linear::ReLqBin;
    know_reified_under<mode, BoolView>(table);
    know_reified_under<mode, NegBoolView>(table);
    know_reified_limit<mode, int, IntView>(table);
    know_reified_limit<mode, int, Int::IntScaleView>(table);
    know_reified_limit<mode, long long, Int::LLongScaleView>(table);
    table.know<ReLqBin<int, IntView, IntView, mode>, ReLqBin<int, IntView, MinusView, mode>,
               ReLqBin<int, MinusView, MinusView, mode>>(Compared<mode, Sum::at_most>::pair);
    table.know<ReGqBoolInt<BoolView, BoolView, mode>, ReGqBoolInt<NegBoolView, BoolView, mode>>(
        Compared<mode, Sum::at_least>::ones);
    table.know<Int::Dom::ReRange<IntView, mode>>([](Reading& reading, const auto& range) {
        Sum(reading)
            .plus(member_x0(range))
            .reify({{member_min(range), member_max(range)}}, mode, member_b(range));
    });
    table.know<Int::Dom::ReIntSet<IntView, mode>>([](Reading& reading, const auto& set) {
        std::vector<Span> spans;
        for (Gecode::IntSetRanges range(member_is(set)); range(); ++range) {
            spans.push_back({range.min(), range.max()});
        }
        Sum(reading).plus(member_x0(set)).reify(std::move(spans), mode, member_b(set));
    });
}

}  // namespace

void know_reified_relations(TypeSearch& table) {
    know_reified_in<Gecode::RM_EQV>(table);
    know_reified_in<Gecode::RM_IMP>(table);
    know_reified_in<Gecode::RM_PMI>(table);
}

}  // namespace qs::engine::read
