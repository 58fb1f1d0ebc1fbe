#include "engine/strategies/side_constraints.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <utility>

#include "engine/inner_search.hpp"
#include "engine/read/unofficial.hpp"

namespace qs::engine {
namespace {

Gecode::IntVarArgs variables_of(const Decisions& queens, const Slots& slots) {
    Gecode::IntVarArgs variables;
    for (const Index slot : slots) variables << Gecode::IntVar(queens.integer(slot));
    return variables;
}

// The board's rules among these queens alone.
void post_no_attacks(Gecode::Space& space, const Decisions& queens, const Slots& slots,
                     const detail::OpenBoard& board, Gecode::IntPropLevel column_level) {
    const Gecode::IntVarArgs variables = variables_of(queens, slots);
    for (const int slope : {0, 1, -1}) {
        Gecode::IntArgs shifts;
        for (const Index slot : slots) {
            shifts << slope * static_cast<int>(board.rows[slot]) - queens.offset(slot);
        }
        Gecode::distinct(space, shifts, variables, slope == 0 ? column_level : Gecode::IPL_VAL);
    }
}

// Narrows the queen of `slot` to the open squares of its row, which is `row` among the board's.
void keep_open_squares(Gecode::Space& space, const Decisions& queens, Index slot,
                       const detail::OpenBoard& board, Index row) {
    Gecode::IntArgs values;
    for (const Index column : board.columns) {
        if (board.open(row, column)) values << queens.value(slot, column);
    }
    Gecode::dom(space, Gecode::IntVar(queens.integer(slot)), Gecode::IntSet(values));
}

}  // namespace

int random_value(Gecode::Int::IntView view, unsigned int among, Random& random) {
    std::int64_t skipped = random.below(std::min(among, size_of(view)));
    Gecode::Int::ViewRanges<Gecode::Int::IntView> range(view);
    for (; range.min() + skipped > range.max(); ++range) {
        skipped -= std::int64_t{range.max()} - range.min() + 1;
    }
    return static_cast<int>(range.min() + skipped);
}

// The bound comes first, since it may reach the queens only through the board's own helpers.
SpacePointer SideConstraints::without_board(const Slots& parked) {
    Gecode::Space& origin = root_.tightest();
    SpacePointer space;
    {
        HiddenHoles holes;
        const Decisions queens = root_.handle().in(origin);
        if (!root_.revocable()) {
            for (const Index slot : parked) holes.hide(queens.integer(slot));
        }
        space = root_.copy_to_search(origin);
    }
    if (root_.has_board()) remove_propagators(*space, root_.board().board_propagators);
    remove_propagators(*space, root_.found().long_distincts);
    Gecode::BrancherGroup::all.kill(*space);
    return space;
}

const Gecode::Space& SideConstraints::whole() {
    if (std::exchange(bound_in_whole_, bound_.version()) != bound_.version() || !whole_) {
        whole_ = without_board({});
    }
    return *whole_;
}

Gecode::Space& SideConstraints::constrained_part() {
    if (constrained_part_) return *constrained_part_;
    const Slots& slots = root_.board().constrained_slots;
    const Slots parked = parking_ ? all_slots_but(slots, root_.size()) : Slots();
    constrained_part_ = without_board(parked);
    Gecode::Space& space = *constrained_part_;
    const Decisions queens = root_.handle().in(space);
    const detail::OpenBoard& board = *root_.open_board();
    // A lean model's domains do not show what its assigned queens attack. Carving that out takes a
    // range for every few free columns, so where those are many, squares are checked as they come.
    if (slots.size() * board.columns.size() <= 4'000'000 + 16 * std::size_t{board.n}) {
        for (const Index slot : slots) {
            if (queens.integer(slot).size() <= board.size()) continue;
            keep_open_squares(space, queens, slot, board, slot);
        }
    }
    for (const Index slot : parked) {
        queens.assign(slot, queens.column(slot, queens.integer(slot).min()));
    }
    root_.propagate(space);
    return space;
}

Task<SideConstraints::Decision> SideConstraints::decide_constrained(Placement& placement,
                                                                    const Placement& suggested) {
    ledger_.progress = {.phase = Phase::side_constraints};
    while (true) {
        const Gecode::Space& origin = constrained_part();
        co_await pause;
        Decision decision = Decision::impossible;
        if (!origin.failed()) {
            SpacePointer space = root_.copy(origin);
            post_decisions(*space, suggested);
            bound_.impose_on(*space);
            const Slots& slots = root_.board().constrained_slots;
            const std::uint64_t failure_limit = 16U << std::min(setbacks_ / 6, 24U);
            decision = co_await search(std::move(space), slots, placement, failure_limit);
        }
        if (decision == Decision::undecided) ++setbacks_;
        // Only a search without parked queens is a proof.
        if (decision != Decision::impossible || !std::exchange(parking_, false)) co_return decision;
        constrained_part_.reset();
    }
}

void SideConstraints::post_decisions(Gecode::Space& space, const Placement& suggested) {
    const Slots& slots = root_.board().constrained_slots;
    const detail::OpenBoard& board = *root_.open_board();
    const Decisions queens = root_.handle().in(space);
    post_no_attacks(space, queens, slots, board, Gecode::IPL_VAL);
    for (const Index slot : slots) {
        Gecode::wait(space, Gecode::IntVar(queens.integer(slot)),
                     [this, slot](Gecode::Space& home) {
                         const Decisions now = root_.handle().in(home);
                         const Index column = now.column(slot, now.integer(slot).val());
                         if (!available(*root_.open_board(), slot, column)) home.fail();
                     });
    }

    // No one order suits all constraints, so each setback moves on to the next. Random columns
    // squeeze a chain of inequalities into adjacent ones; small steps from the left do not.
    const std::array orders{Gecode::INT_VAR_SIZE_MIN(), Gecode::INT_VAR_MIN_MIN(),
                            Gecode::INT_VAR_AFC_SIZE_MAX()};
    const bool from_the_left = setbacks_ % orders.size() == 1;
    const auto pick = [this, queens, &slots, &board, &suggested, from_the_left](
                          const Gecode::Space& /*home*/, const Gecode::IntVar& variable,
                          int index) {
        const Index slot = slots[static_cast<std::size_t>(index)];
        if (!suggested.empty() && suggested[slot] < board.n &&
            variable.in(queens.value(slot, suggested[slot]))) {
            return queens.value(slot, suggested[slot]);
        }
        const unsigned int among =
            from_the_left ? variable.size() / static_cast<unsigned int>(slots.size()) + 1
                          : variable.size();
        int value = 0;
        for (int tries = 0; tries < 256; ++tries) {
            value = random_value(variable, among, ledger_.context.random);
            if (available(board, slot, queens.column(slot, value))) break;
        }
        return value;
    };
    Gecode::branch(space, variables_of(queens, slots), orders[setbacks_ % orders.size()],
                   Gecode::INT_VAL(pick));
}

Task<SpacePointer> SideConstraints::keeping(const Placement& placement, const Slots& free) {
    // No step should take more than one clone. The bound may move in the pause.
    whole();
    co_await pause;
    SpacePointer space = root_.copy(whole());
    const Decisions queens = root_.handle().in(*space);
    for (const Index slot : all_slots_but(free, placement.size()))
        queens.assign(slot, placement[slot]);
    bound_.impose_on(*space);
    co_return root_.propagate(*space) == Gecode::SS_FAILED ? nullptr : std::move(space);
}

Task<SideConstraints::Decision> SideConstraints::decide_rest(SpacePointer space, const Slots& free,
                                                             Placement& placement,
                                                             Preference preference) {
    const detail::OpenBoard rest = sub_board(*root_.open_board(), free, placement);
    const Decisions queens = root_.handle().in(*space);
    for (Index index = 0; index < free.size(); ++index) {
        keep_open_squares(*space, queens, free[index], rest, index);
    }
    ledger_.context.ticks.charge(free.size() * free.size());
    // So few squares are open that this is nearly a matching problem, which IPL_DOM solves.
    post_no_attacks(*space, queens, free, *root_.open_board(), Gecode::IPL_DOM);

    const auto pick = [this, queens, &free, &preference](const Gecode::Space& /*home*/,
                                                         const Gecode::IntVar& variable,
                                                         int index) {
        if (!preference) return random_value(variable, variable.size(), ledger_.context.random);
        const Index slot = free[static_cast<std::size_t>(index)];
        std::pair best(std::numeric_limits<std::int64_t>::max(), 0);
        for (Gecode::IntVarValues value(variable); value(); ++value) {
            best =
                std::min(best, {preference(slot, queens.column(slot, value.val())), value.val()});
        }
        return best.second;
    };
    Gecode::branch(*space, variables_of(queens, free), Gecode::INT_VAR_SIZE_MIN(),
                   Gecode::INT_VAL(pick));
    const std::uint64_t failure_limit = 32 + free.size();
    const Decision decision = co_await search(std::move(space), free, placement, failure_limit);
    co_return decision;
}

Task<SideConstraints::Decision> SideConstraints::search(SpacePointer space, const Slots& slots,
                                                        Placement& placement,
                                                        std::uint64_t failure_limit) {
    InnerSearch inner(std::move(space), InnerSearch::Kind::decision, root_, ledger_);
    const SpacePointer decided = co_await inner.next(failure_limit);
    if (!decided || !root_.handle().is_intact(*decided)) {
        ledger_.fail();
        co_return !decided && inner.exhausted() ? Decision::impossible : Decision::undecided;
    }
    const Decisions queens = root_.handle().in(*decided);
    for (const Index slot : slots)
        placement[slot] = queens.column(slot, queens.integer(slot).val());
    co_return Decision::made;
}

Task<std::optional<Slots>> SideConstraints::screen(const Slots& free, const Placement& placement) {
    SpacePointer space = co_await keeping(placement, free);
    if (!space) co_return std::nullopt;
    Slots order = free;
    for (Index index = 1; index < order.size(); ++index) {
        std::swap(order[index], order[ledger_.context.random.below(index + 1)]);
    }
    // A constraint over all queens takes linear time whenever it runs, so a large board goes in
    // batches. Most objections show as a missing value; a failure costs the batch and a new space.
    const std::size_t batch = order.size() / 2048 + 1;
    Slots refused;
    Decisions queens = root_.handle().in(*space);
    for (std::size_t begin = 0; begin < order.size(); begin += batch) {
        const std::size_t end = std::min(begin + batch, order.size());
        const std::size_t refused_before = refused.size();
        for (const Index slot : std::span(order).subspan(begin, end - begin)) {
            if (queens.allows(slot, placement[slot])) {
                queens.assign(slot, placement[slot]);
            } else {
                refused.push_back(slot);
            }
        }
        if (root_.propagate(*space) == Gecode::SS_FAILED) {
            refused.resize(refused_before);
            refused.insert(refused.end(), order.data() + begin, order.data() + end);
            Slots open = refused;
            open.insert(open.end(), order.data() + end, order.data() + order.size());
            std::sort(open.begin(), open.end());
            space = co_await keeping(placement, open);
            // Only a bound that has moved meanwhile can refuse what was accepted before.
            if (!space) co_return std::nullopt;
            queens = root_.handle().in(*space);
        }
        co_await pause;
    }
    std::sort(refused.begin(), refused.end());
    co_return refused;
}

}  // namespace qs::engine
