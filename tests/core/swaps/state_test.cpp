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

// All-differents over stretches of variables, which are regular but for changes of domain, assigned
// and tied variables, results of functions, and kinks in the offsets. Some lie at the limit of int.
Sketch nearly_regular_model(Random& random) {
    constexpr int n = 60;
    Sketch sketch;
    const int least = random.below(4) == 0 ? largest_value - 2 * n : 0;
    for (int x = 0, width = n; x < n; ++x) {
        if (random.below(20) == 0) width = n + static_cast<int>(random.below(n));
        const bool assigned = random.below(30) == 0;
        sketch.variable(least + (assigned ? x : 0), least + (assigned ? x : width));
    }
    if (random.below(2) == 0)
        sketch.linear({random.below(30), 30 + random.below(30)}, {1, -1}, Relation::equal, 1);
    if (random.below(2) == 0)
        sketch.define(random.below(n), Definition::Function::absolute,
                      {sketch.variable(-least - n, least + n)});
    for (int count = 0; count < 4; ++count) {
        Distinct distinct;
        const Index first = random.below(n / 2);
        const Index size = 2 + random.below(n / 2 - 1);
        const int step = std::array{0, 0, 1, -1, 2, -100'000}.at(random.below(6));
        const Index kink = random.below(3 * size);
        const bool backwards = random.below(5) == 0;
        for (Index k = 0; k < size; ++k) {
            distinct.variables.push_back(first + (backwards ? size - 1 - k : k));
            distinct.offsets.push_back(step * static_cast<int>(k) - (k > kink ? 3 : 0));
        }
        sketch.model->add(distinct);
    }
    return sketch;
}

// In the model's own terms, one variable at a time.
std::uint64_t repeated_values(const Model& model, const State& state) {
    std::uint64_t repeats = 0;
    for (const Distinct& distinct : model.all<Distinct>()) {
        std::set<Value> seen;
        for (Index k = 0; k < distinct.variables.size(); ++k) {
            const View view = state.network.variables[distinct.variables[k]];
            repeats += !seen.insert(view.at(state.value(view.node)) + distinct.offsets[k]).second;
        }
    }
    return repeats;
}

}  // namespace

BOOST_AUTO_TEST_CASE(stretches_are_laid_out_as_their_variables_would_be_one_by_one) {
    int with_groups = 0;
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        BOOST_TEST_INFO_SCOPE("seed " << seed);
        Context context(seed);
        const Sketch sketch = nearly_regular_model(context.random);
        const Model& model = *sketch.model;
        const Variables decisions = sketch.everything();
        const Network network = without_pauses(lay_out(model, decisions, context.ticks));
        if (network.sources.empty()) continue;
        with_groups += !network.groups.empty();
        State state(network, context);
        BOOST_REQUIRE(Start(state, {}, context).advance(Span::unbounded));
        Moves moves(state, model, decisions, context);
        for (int step = 0; step < 20; ++step) {
            std::uint64_t broken_ranges = 0;
            for (Index range = 0; range < network.ranges.size(); ++range) {
                broken_ranges += state.broken(network.cell_count + range);
            }
            BOOST_REQUIRE(state.conflicts() == broken_ranges + repeated_values(model, state));
            for (Variable x = 0; x < model.variable_count() && broken_ranges == 0; ++x) {
                const View view = network.variables[x];
                if (!network.formulas[view.node].live) continue;
                const Value value = view.at(state.value(view.node));
                BOOST_REQUIRE(model.min(x) <= value && value <= model.max(x));
            }
            moves.make(any_move(moves, state, context.random));
        }
    }
    BOOST_TEST(with_groups > 400);
}

// A member with a wish is not plain, and its slot is one that the plain ones must pass over.
BOOST_AUTO_TEST_CASE(a_start_in_slices_keeps_wishes_and_leaves_few_conflicts) {
    constexpr int n = 5000;
    Sketch sketch;
    const List xs = sketch.variables(n, 0, n - 1);
    for (const int step : {0, 1, -1}) sketch.distinct(xs, step);
    Context context(1);
    const Network network =
        without_pauses(lay_out(*sketch.model, sketch.everything(), context.ticks));
    for (const int wished : {0, 100}) {
        Wishes wishes(network.size());
        for (int k = 0; k < wished; ++k) wishes[1 + 2 * k] = 40 * k;
        State state(network, context);
        Start start(state, wishes, context);
        while (!start.advance(context.ticks.slice_end(50))) continue;
        BOOST_TEST(groups_hold(state));
        BOOST_TEST(state.conflicts() == repeated_values(*sketch.model, state));
        BOOST_TEST(state.conflicts() < 30U);
        for (int k = 0; k < wished; ++k) BOOST_REQUIRE(state.value(1 + 2 * k) == Value{40} * k);
    }
}

BOOST_AUTO_TEST_CASE(the_sieve_keeps_every_harmless_value_and_drops_most_others) {
    Sketch sketch;
    const List xs = sketch.variables(200, 0, 199);
    for (const int step : {0, 1, -1, 2, -2, 3, -3}) sketch.distinct(xs, step);
    Context context(1);
    const Network network =
        without_pauses(lay_out(*sketch.model, sketch.everything(), context.ticks));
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
    const Network network = without_pauses(lay_out(*sketch.model, sketch.everything(), ticks));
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
        const Network network = without_pauses(lay_out(*planted.model, decisions, context.ticks));
        BOOST_REQUIRE(network.size() > 0);
        if (network.sources.empty()) continue;
        for (Node node = 0; node < network.size(); ++node)
            operations[network.formulas[node].operation] += network.formulas[node].live;

        State state(network, context);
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
