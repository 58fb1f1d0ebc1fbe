// qs::queens, distinct, channel and circuit.

#include <array>

#include <gecode/int/channel.hh>
#include <gecode/int/circuit.hh>
#include <gecode/int/distinct.hh>

#include "engine/constraints/queens_propagator.hpp"
#include "engine/read/propagators/table.hpp"

namespace qs::engine::read {
namespace {

template <class Views>
void add_distinct(Reading& reading, const Views& views) {
    reading.model->add(
        detail::Distinct{{reading.numbering.of_different(views)}, offsets_of(views)});
}

template <class View>
void know_distinct(TypeSearch& table) {
    using namespace Int::Distinct;
    table.know<Val<View>>(
        [](Reading& reading, const auto& distinct) { add_distinct(reading, member_x(distinct)); });
    table.know<Dom<View>>([](Reading& reading, const auto& distinct) {
        add_distinct(reading, member_x(distinct));
        const auto size = static_cast<float>(member_x(distinct).size());
        reading.matched_terms += size;
        reading.matched_pairs += size * size;
    });
    table.know<Bnd<View>>(
        [](Reading& reading, const auto& distinct) { add_distinct(reading, member_y(distinct)); });
    table.know<TerDom<View>>([](Reading& reading, const auto& three) {
        add_distinct(reading, std::array{member_x0(three), member_x1(three), member_x2(three)});
    });
}

template <class Offset>
void know_channels_and_circuits(TypeSearch& table) {
    using Int::Channel::Dom, Int::Channel::Val;
    table.know<Val<IntView, Offset, false>, Val<IntView, Offset, true>, Dom<IntView, Offset, false>,
               Dom<IntView, Offset, true>>([](Reading& reading, const auto& channel) {
        detail::Inverse inverse{{}, {member_ox(channel).offset(), member_oy(channel).offset()}};
        for (int i = 0; i < 2 * member_n(channel); ++i) {
            inverse.variables.push_back(reading.numbering.of(member_xy(channel)[i].view));
        }
        reading.model->add(std::move(inverse));
    });
    table.know<Int::Circuit::Val<IntView, Offset>, Int::Circuit::Dom<IntView, Offset>>(
        [](Reading& reading, const auto& circuit) {
            reading.model->add(detail::Circuit{{reading.numbering.of_all(member_x(circuit))},
                                               member_o(circuit).offset()});
        });
}

}  // namespace

void know_permutations(TypeSearch& table) {
    table.know<detail::QueensPropagator>([](Reading& reading, const auto& queens) {
        reading.model->add(detail::QueensConstraint{{reading.numbering.of_different(queens.rows())},
                                                    queens.base()});
        reading.queens_rows.push_back(queens.rows());
    });
    know_distinct<IntView>(table);
    know_distinct<OffsetView>(table);
    know_channels_and_circuits<Int::NoOffset<IntView>>(table);
    know_channels_and_circuits<Int::Offset>(table);
    using Link =
        Gecode::MixNaryOnePropagator<BoolView, Int::PC_BOOL_NONE, IntView, Int::PC_INT_DOM>;
    table.know_hidden<Link>("N6Gecode3Int7Channel9LinkMultiE",
                            [](Reading& reading, const auto& channel) {
                                Variables variables{reading.numbering.of(member_y(channel))};
                                for (const BoolView& cell : member_x(channel)) {
                                    if (cell.none())
                                        variables.push_back(reading.numbering.of(cell));
                                }
                                reading.model->add(detail::Indicators{{std::move(variables)}});
                            });
}

}  // namespace qs::engine::read
