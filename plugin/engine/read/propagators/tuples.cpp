// Tables of allowed or forbidden tuples. The propagator has an advisor for each unassigned view,
// and a bit for each tuple that still fits the domains.

#include <memory>

#include <gecode/int/extensional.hh>

#include "engine/read/propagators/table.hpp"

namespace qs::engine::read {
namespace {

using Int::Extensional::BitSet;
using Int::Extensional::BitSetData;
using Int::Extensional::TinyBitSet;

void add_rows(detail::Table& table, BitSetData bits, Index word, Index arity) {
    for (unsigned int bit = 0; bit < BitSetData::bpb; ++bit) {
        if (bits.get(bit)) table.rows.push_back((word * BitSetData::bpb + bit) * arity);
    }
}

template <unsigned int words>
void add_rows(detail::Table& table, const TinyBitSet<words>& live, Index arity) {
    for (Index word = 0; word < words; ++word)
        add_rows(table, member_bits(live)[word], word, arity);
}

template <class Position>
void add_rows(detail::Table& table, const BitSet<Position>& live, Index arity) {
    for (Index i = 0; i < live.limit(); ++i) {
        add_rows(table, member_bits(live)[i], member_index(live)[i], arity);
    }
}

template <class View, bool allowed>
detail::Table& add_table(Reading& reading,
                         const Int::Extensional::Compact<View, allowed>& compact) {
    const auto tuples = std::make_shared<const Gecode::TupleSet>(member_ts(compact));
    detail::Table table{{}, {tuples, (*tuples)[0]}, {}, {}, !allowed};
    for (Gecode::Advisors each(member_c(compact)); each(); ++each) {
        // An advisor knows its column only by a pointer into the ranges of values, which are stored
        // column by column.
        int column = tuples->arity() - 1;
        while (each.advisor().fst() < tuples->fst(column)) --column;
        table.variables.push_back(reading.numbering.of(each.advisor().view()));
        table.columns.push_back(column);
    }
    return reading.model->add(std::move(table));
}

template <template <class, class> class Compact, class View>
void know_compact(TypeSearch& table) {
    table.know<Compact<View, TinyBitSet<1>>, Compact<View, TinyBitSet<2>>,
               Compact<View, TinyBitSet<3>>, Compact<View, TinyBitSet<4>>,
               Compact<View, BitSet<unsigned char>>, Compact<View, BitSet<unsigned short>>,
               Compact<View, BitSet<unsigned int>>>([](Reading& reading, const auto& compact) {
        add_rows(add_table(reading, compact), member_table(compact), member_ts(compact).arity());
    });
}

}  // namespace

void know_tuples(TypeSearch& table) {
    using Int::Extensional::NegCompact, Int::Extensional::PosCompact;
    know_compact<PosCompact, IntView>(table);
    know_compact<PosCompact, BoolView>(table);
    know_compact<NegCompact, IntView>(table);
    know_compact<NegCompact, BoolView>(table);
}

}  // namespace qs::engine::read
