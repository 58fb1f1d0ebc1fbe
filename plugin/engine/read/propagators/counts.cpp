// count, global cardinality, and whether all views are equal.

#include <type_traits>

#include <gecode/int/bool.hh>
#include <gecode/int/count.hh>
#include <gecode/int/gcc.hh>
#include <gecode/int/rel.hh>

#include "engine/read/propagators/table.hpp"

namespace qs::engine::read {
namespace {

using detail::Span;
using Gecode::IntRelType;

class Counting {
public:
    template <class View>
    Counting(Reading& reading, const Gecode::ViewArray<View>& views)
        : numbering_(reading.numbering),
          count_(
              reading.model->add(detail::Count{{numbering_.of_each(views)}, offsets_of(views)})) {}

    // What is counted is a set, a constant or a view.
    template <class Counted>
    void add_tally(const Counted& counted, Span allowed) {
        detail::Count::Tally& tally = count_.tallies.emplace_back();
        tally.allowed = allowed;
        if constexpr (std::is_same_v<Counted, Gecode::IntSet>) {
            for (Gecode::IntSetRanges range(counted); range(); ++range) {
                tally.values.push_back({range.min(), range.max()});
            }
        } else if constexpr (std::is_same_v<Counted, IntView> ||
                             std::is_same_v<Counted, BoolView>) {
            tally.target = name(counted);
        } else {
            tally.values.push_back({counted.val(), counted.val()});
        }
    }

    // From the latest tally.
    template <class View>
    void subtract(View total) {
        detail::Count::Tally& tally = count_.tallies.back();
        if (total.assigned()) {
            tally.allowed = {tally.allowed.low + total.val(), tally.allowed.high + total.val()};
        } else {
            tally.total = name(total);
        }
    }

private:
    template <class View>
    Variable name(View view) {
        const Variable x = numbering_.of(view);
        count_.variables.push_back(x);
        return x;
    }

    Numbering& numbering_;
    detail::Count& count_;
};

constexpr Span counts_that_are(IntRelType relation, std::int64_t bound) {
    constexpr std::int64_t beyond_any_count = std::int64_t{1} << 34U;
    return {relation == Gecode::IRT_LQ ? -beyond_any_count : bound,
            relation == Gecode::IRT_GQ ? beyond_any_count : bound};
}

template <IntRelType relation>
constexpr auto read_count = [](Reading& reading, const auto& count) {
    Counting(reading, member_x(count))
        .add_tally(member_y(count), counts_that_are(relation, member_c(count)));
};

template <IntRelType relation>
constexpr auto read_count_with_total = [](Reading& reading, const auto& count) {
    Counting counting(reading, member_x(count));
    counting.add_tally(member_y(count), counts_that_are(relation, member_c(count)));
    counting.subtract(member_z(count));
};

template <class View, class Counted, class Total, bool strong>
void know_counts_with_total(TypeSearch& table) {
    using namespace Int::Count;
    table.know<EqView<View, Counted, Total, false, strong>,
               EqView<View, Counted, Total, true, strong>>(read_count_with_total<Gecode::IRT_EQ>);
    table.know<GqView<View, Counted, Total, false, strong>,
               GqView<View, Counted, Total, true, strong>>(read_count_with_total<Gecode::IRT_GQ>);
}

template <class View, class Counted>
void know_counts_of(TypeSearch& table) {
    using namespace Int::Count;
    table.know<EqInt<View, Counted>>(read_count<Gecode::IRT_EQ>);
    table.know<LqInt<View, Counted>>(read_count<Gecode::IRT_LQ>);
    table.know<GqInt<View, Counted>>(read_count<Gecode::IRT_GQ>);
    table.know<LqView<View, Counted, IntView, false>, LqView<View, Counted, IntView, true>>(
        read_count_with_total<Gecode::IRT_LQ>);
    know_counts_with_total<View, Counted, IntView, false>(table);
}

// Some of the views may have been dropped, and are then in the counters.
template <class Card>
void add_cardinalities(Reading& reading, const Gecode::ViewArray<IntView>& views,
                       const Gecode::ViewArray<Card>& cards, bool some_dropped) {
    Counting counting(reading, views);
    for (const Card& card : cards) {
        const int dropped = some_dropped ? card.counter() : 0;
        if constexpr (Card::propagate) {
            counting.add_tally(ConstIntView(card.card()), {-dropped, -dropped});
            counting.subtract(card.base());
        } else {
            counting.add_tally(ConstIntView(card.card()),
                               {card.min() - dropped, card.max() - dropped});
        }
    }
}

template <class Card>
void know_cardinalities(TypeSearch& table) {
    table.know<Int::GCC::Val<Card>>([](Reading& reading, const auto& all) {
        add_cardinalities(reading, member_x(all), member_k(all), true);
    });
    table.know<Int::GCC::Bnd<Card>>([](Reading& reading, const auto& all) {
        add_cardinalities(reading, member_x(all), member_k(all), false);
    });
    table.know<Int::GCC::Dom<Card>>([](Reading& reading, const auto& all) {
        add_cardinalities(reading, member_y(all), member_k(all), false);
    });
}

// How many are like the first.
template <bool all_equal>
constexpr auto read_likeness = [](Reading& reading, const auto& many) {
    const auto& views = member_x(many);
    Counting(reading, views)
        .add_tally(views[0],
                   all_equal ? Span{views.size(), views.size()} : Span{0, views.size() - 1});
};

}  // namespace

void know_counts(TypeSearch& table) {
    know_counts_of<IntView, ConstIntView>(table);
    know_counts_of<IntView, IntView>(table);
    know_counts_of<IntView, Gecode::IntSet>(table);
    know_counts_of<OffsetView, Int::ZeroIntView>(table);
    know_counts_with_total<IntView, IntView, IntView, true>(table);
    know_counts_with_total<IntView, IntView, ConstIntView, false>(table);
    know_counts_with_total<IntView, IntView, ConstIntView, true>(table);
    know_cardinalities<Int::GCC::CardConst>(table);
    know_cardinalities<Int::GCC::CardView>(table);
    using namespace Int::Rel;
    table.know<NaryEqBnd<IntView>, NaryEqDom<IntView>, Int::Bool::NaryEq<BoolView>>(
        read_likeness<true>);
    table.know<NaryNq<IntView>, NaryNq<BoolView>>(read_likeness<false>);
}

}  // namespace qs::engine::read
