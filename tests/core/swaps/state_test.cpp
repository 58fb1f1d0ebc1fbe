// The incremental state against a full recount.
#include <array>
#include <bit>
#include <map>
#include <set>

#include <boost/test/unit_test.hpp>

#include "core/swaps/layout.hpp"
#include "core/swaps/lifted.hpp"
#include "core/swaps/moves.hpp"
#include "core/swaps/sketch.hpp"
#include "core/swaps/start.hpp"

namespace qs::detail::swaps {
namespace {

struct Recount {
    double cost = 0;
    std::uint64_t conflicts = 0;
};

// From the sources' values alone. It also checks the other nodes' values.
Recount recount(const State& state) {
    const Network& network = state.network;
    std::vector<Value> values(network.size());
    std::map<std::pair<Index, Value>, int> occupants;
    Recount all;
    for (Node node = 0; node < network.size(); ++node) {
        const Formula& formula = network.formulas[node];
        if (node != 0 && !formula.live) continue;
        if (formula.operation == Operation::source) {
            values[node] = state.value(node);
        } else {
            network.evaluate(node, values);
        }
        const bool lent = formula.operation == Operation::number;
        const Value own = state.value(node);
        if ((!lent && values[node] != own) || own < formula.bounds.low ||
            own > formula.bounds.high) {
            BOOST_FAIL("node " << node << " is " << own << " for " << values[node]);
        }
        for (const Seat& seat : network.seats[node]) {
            const Index counter = network.owners[network.seats.position(seat)].counter;
            if (occupants[{counter, lent ? values[node] : seat.cell(own)}]++ == 0) continue;
            all.cost += state.weight(seat.cell(own));
            ++all.conflicts;
        }
    }
    for (Index index = 0; const Range& range : network.ranges) {
        const Value total = network.total(range.inputs, values);
        Value distance = std::numeric_limits<Value>::max();
        for (const Span& span : network.set(range.spans)) {
            distance = std::min(distance, std::abs(std::clamp(total, span.low, span.high) - total));
        }
        const int weight = state.weight(network.cell_count + index++);
        if (distance == 0) continue;
        all.cost += weight * (1 + range.slope * static_cast<double>(distance - 1));
        ++all.conflicts;
    }
    return all;
}

bool groups_hold(const State& state) {
    return std::ranges::all_of(state.network.groups, [&](const Group& group) {
        Index at = 0;
        for (Node member = group.members.begin; member < group.members.end; ++member) {
            const Index slot = state.slot_of(member);
            if (state.holder(slot) != member ||
                state.network.slot_values[slot] != state.value(member))
                return false;
            if (!group.circuit) continue;
            at = state.value(group.members.begin + at);
            if ((at == 0) != (member + 1 == group.members.end)) return false;
        }
        return true;
    });
}

const Move& any_move(Moves& moves, const State& state, Random& random) {
    const Node source = state.network.sources[random.below(state.network.sources.size())];
    const Group* group = state.network.group_of(source);
    if (group == nullptr) return moves.shake(source);
    const Index slot = group->slots.begin + random.below(group->slots.size());
    const Node other = group->members.begin + random.below(group->members.size());
    const Index length = 1 + random.below(3);
    switch (group->circuit ? 0 : random.below(6)) {
        case 1:
            if (std::set{slot, state.slot_of(source), state.slot_of(other)}.size() < 3) break;
            return moves.rotate(std::array{state.slot_of(source), slot, state.slot_of(other)});
        case 2:
            return moves.reverse_members(source, other);
        case 3:
            return moves.insert_members(source, other, length);
        case 4:
            return moves.reverse_slots(state.slot_of(source), slot);
        case 5:
            return moves.insert_slots(state.slot_of(source), slot, length);
        default:
            break;
    }
    return moves.swap(source, slot);
}

std::optional<double> quick_price(State& state, const Move& move) {
    const auto flat = [&](const Change& change) { return state.network.flat[change.source]; };
    if (move.size() > 2 || !std::ranges::all_of(move, flat)) return std::nullopt;
    const Lifted lifted(state, move[0].source);
    if (move.size() == 1) return lifted.price(move[0].value, 0, false, 0);
    if (move[0].value != state.value(move[1].source) ||
        move[1].value != state.value(move[0].source))
        return std::nullopt;
    return lifted.price(move[0].value, move[1].source, false, 0);
}

}  // namespace

BOOST_AUTO_TEST_CASE(the_sieve_keeps_every_harmless_value_and_drops_most_others) {
    Sketch sketch;
    const List xs = sketch.variables(200, 0, 199);
    for (const int step : {0, 1, -1, 2, -2, 3, -3}) sketch.distinct(xs, step);
    Context context(1);
    const Network network =
        lay_out(*sketch.model, sketch.everything(), context.ticks).value_or(Network());
    State state(network, context);
    BOOST_REQUIRE(Start(state, {}, context).advance(Span::unbounded));
    std::size_t passed = 0;
    for (const Node source : network.sources) {
        const Lifted lifted(state, source);
        const std::uint32_t bits = lifted.sieve({network.slot_values.data(), 32}, 0.5);
        for (int value = 0; value < 32; ++value) {
            BOOST_REQUIRE((bits >> value & 1U) == (lifted.price(value, 0, false, 0) < 0.5));
        }
        passed += std::popcount(bits);
    }
    BOOST_TEST((passed > 0 && passed < 16 * xs.size()));
}

BOOST_AUTO_TEST_CASE(tables_of_the_same_tuples_share_one_lookup_that_is_not_inverted) {
    Sketch sketch;
    const List xs = sketch.variables(3, 0, 59);
    const std::shared_ptr<int[]> pairs(new int[1200]);
    for (int k = 0; k < 1200; ++k) pairs[k] = k % 2 == 0 ? k / 20 : k * 7 % 60;
    for (const Variable x : {0, 1}) {
        sketch.model->add(Table{{{x, x + 1}}, pairs, Sequence<Index>::stepping(600, 2), {0, 1}});
    }
    Ticks ticks;
    const Network network = lay_out(*sketch.model, sketch.everything(), ticks).value_or(Network());
    BOOST_REQUIRE(network.lookups.size() == 2U);
    BOOST_TEST(network.lookups[0].table.get() == network.lookups[1].table.get());
    BOOST_TEST(network.spans.size() < 20U);
}

BOOST_AUTO_TEST_CASE(prices_and_state_match_a_recount) {
    std::map<Operation, int> operations;
    int quick_prices = 0;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        const Planted planted = planted_model(seed);
        const Variables decisions = planted.everything();
        Context context(seed);
        const std::optional<Network> network = lay_out(*planted.model, decisions, context.ticks);
        BOOST_REQUIRE(network);
        if (network->sources.empty()) continue;
        for (const Formula& formula : network->formulas)
            operations[formula.operation] += formula.live;

        State state(*network, context);
        BOOST_REQUIRE(Start(state, {}, context).advance(Span::unbounded));
        Moves moves(state, *planted.model, decisions, context);
        for (int step = 0; step < 30; ++step) {
            if (state.conflicts() > 0) state.make_heavier(state.random_broken());
            if (step % 8 == 0) state.make_all_lighter();
            const Recount before = recount(state);
            BOOST_REQUIRE(state.conflicts() == before.conflicts && groups_hold(state));
            const Move& move = any_move(moves, state, context.random);
            if (move.empty()) continue;
            const std::optional<double> quick = quick_price(state, move);
            const double price = state.attempt(move);
            const double rounding = 1e-9 * (1 + before.cost + std::abs(price));
            BOOST_REQUIRE(std::abs(recount(state).cost - before.cost - price) < rounding);
            BOOST_REQUIRE(std::abs(quick.value_or(price) - price) < rounding);
            quick_prices += quick.has_value();
            step % 3 == 0 ? state.undo() : moves.keep(move);
        }
    }
    BOOST_TEST(quick_prices > 1000);
    for (int operation = 0; operation <= static_cast<int>(Operation::number); ++operation) {
        BOOST_TEST(operations[static_cast<Operation>(operation)] > 0, "operation " << operation);
    }
}

}  // namespace qs::detail::swaps
