#include "core/swaps/state.hpp"

#include <cstdlib>

#include "core/base/tuning.hpp"

namespace qs::detail::swaps {
namespace {

const Seat* seat_in_fullest_counter(const Network& network, Node node) {
    const Seat* best = nullptr;
    double best_load = tuning::least_load_for_vacancies;
    for (const Seat& seat : network.seats[node]) {
        const Counter& counter =
            network.counters[network.owners[network.seats.position(seat)].counter];
        if (counter.load > best_load) best = &seat;
        best_load = std::max(best_load, counter.load);
    }
    return best;
}

}  // namespace

State::State(const Network& laid_out, Context& context)
    : network(laid_out),
      context_(context),
      values_(network.size()),
      slot_of_(network.size()),
      holders_(network.slot_values.size()),
      first_seats_(network.cell_count),
      links_(network.owners.size() + 1),
      claimed_(network.cell_count),
      loans_(network.counters.size()),
      listed_as_broken_(network.cell_count + network.ranges.size()),
      vacant_(network.counters.size()),
      keeps_vacancies_(network.counters.size()),
      listed_as_vacant_(network.cell_count),
      pending_(network.edges.empty() ? 0 : network.size()),
      queues_(network.edges.empty() ? 1 : std::ranges::max(network.levels) + 1) {
    sums_.reserve(network.ranges.size());
    for (const Range& range : network.ranges) {
        const auto spans = network.set(range.spans);
        sums_.push_back({.hull = {spans.front().low, spans.back().high},
                         .slope = range.slope,
                         .has_gaps = spans.size() > 1});
    }
    claim_cells(0);
    for (const Node source : network.sources) {
        if (network.group_of(source) != nullptr) continue;
        const Seat* seat = seat_in_fullest_counter(network, source);
        if (seat == nullptr) continue;
        const Index counter = network.owners[network.seats.position(*seat)].counter;
        if (keeps_vacancies_[counter]) continue;
        keeps_vacancies_[counter] = true;
        const Stretch cells = network.counters[counter].cells;
        for (Index cell = cells.begin; cell < cells.end; ++cell)
            vacant_[counter].add(cell, listed_as_vacant_);
    }
    context_.ticks.charge(4 * std::uint64_t{network.size()} + network.cell_count +
                          6 * network.ranges.size());
}

Value State::distance_in_gaps(Index range, Value total) const {
    return std::abs(nearest(network.set(network.ranges[range].spans), total) - total);
}

Value State::shortfall(Index range) const {
    const Sum& sum = sums_[range];
    return (sum.has_gaps ? nearest(network.set(network.ranges[range].spans), sum.total)
                         : std::clamp(sum.total, sum.hull.low, sum.hull.high)) -
           sum.total;
}

// A cell goes back when it is needed, if neither the kept values nor the attempt occupy it.
Value State::lend_cell(Index counter, Value value) {
    auto& [cell_of, value_of, next] = loans_[counter];
    if (const auto found = cell_of.find(value); found != cell_of.end()) return found->second;
    const Stretch cells = network.counters[counter].cells;
    value_of.resize(cells.size());
    do {
        next = (next + 1) % cells.size();
    } while ((!cells_.empty() && cells_[cells.begin + next].excess >= 0) ||
             !vacant(cells.begin + next));
    if (const auto previous = std::exchange(value_of[next], value)) cell_of.erase(*previous);
    steps_ += 16;
    return cell_of[value] = next;
}

[[gnu::always_inline]] inline Value State::compute(Node node) {
    const Formula& formula = network.formulas[node];
    // Objectives are mostly made of these.
    if (formula.operation == Operation::element) {
        steps_ += 2;
        const View& index = network.inputs[formula.inputs.begin];
        return network.look_up(formula, index.at(values_[index.node]));
    }
    const Value value = network.compute(formula, values_);
    steps_ += formula.inputs.size() <= 2 && formula.operation < Operation::root
                  ? 2
                  : network.effort(node);
    return formula.operation == Operation::number ? lend_cell(formula.detail, value) : value;
}

void State::link(const Seat& seat, Index cell) {
    const Index own = number_of(seat);
    const Index next = std::exchange(first_seats_[cell], own);
    if (next == no_seat) return;
    links_[own].next = next;
    links_[next].previous = own;
    broken_.add(cell, listed_as_broken_);
    ++conflicts_;
}

void State::unlink(const Seat& seat, Index cell) {
    const Index own = number_of(seat);
    const auto [next, previous] = links_[own];
    (previous == no_seat ? first_seats_[cell] : links_[previous].next) = next;
    if (next != no_seat) links_[next].previous = previous;
    if (first_seats_[cell] != no_seat) {
        links_[own] = {};
        --conflicts_;
    } else if (const Index counter = network.owners[own - 1].counter; keeps_vacancies_[counter]) {
        vacant_[counter].add(cell, listed_as_vacant_);
    }
}

void State::judge(Index range) {
    Sum& sum = sums_[range];
    conflicts_ -= sum.violation > 0 ? 1 : 0;
    sum.violation = violation(range, sum.total);
    if (sum.violation == 0) return;
    ++conflicts_;
    broken_.add(network.cell_count + range, listed_as_broken_);
}

// ---- The start

int State::suppose(Node formula) {
    network.evaluate(formula, values_);
    if (network.formulas[formula].operation == Operation::number)
        values_[formula] = compute(formula);
    context_.ticks.charge(4 + network.effort(formula));
    return clashes(network.seats[formula], values_[formula]);
}

double State::range_cost(Index range) const {
    const Stretch inputs = network.ranges[range].inputs;
    context_.ticks.charge(3 + inputs.size() / 3);
    return violation(range, network.total(inputs, values_));
}

// The first occupant of each cell is counted already.
void State::take_seats(Node node) {
    if (const Node later = node + tuning::prefetch_distance; later < network.size()) {
        for (const Seat& seat : network.seats[later])
            __builtin_prefetch(&first_seats_[seat.cell(values_[later])]);
    }
    const auto seats = network.seats[node];
    for (const Seat& seat : seats) {
        const Index cell = seat.cell(values_[node]);
        if (first_seats_[cell] != no_seat) ++cells_[cell].excess;
        link(seat, cell);
    }
    const Formula& formula = network.formulas[node];
    if (formula.operation == Operation::source && formula.detail != no_index)
        holders_[slot_of_[node]] = node;
    context_.ticks.charge(1 + 2 * seats.size());
}

bool State::settle(std::uint64_t until) {
    cells_.reserve(network.cell_count);
    while (cells_.size() < network.cell_count && context_.ticks.spent() < until) {
        const Index first = cells_.size();
        const Index count = std::min<Index>(64, network.cell_count - first);
        const std::uint64_t word = std::exchange(claimed_.words()[first / 64], 0);
        cells_.resize(first + count);
        for (Index k = 0; k < count; ++k)
            cells_[first + k].excess += static_cast<int>(word >> k & 1U);
        context_.ticks.charge(count / 4);
    }
    while (seated_ < network.size() && context_.ticks.spent() < until) take_seats(seated_++);
    return seated_ == network.size();
}

void State::join(Node formula) {
    suppose(formula);
    claim_cells(formula);
}

void State::join_range(Index range) {
    sums_[range].total = network.total(network.ranges[range].inputs, values_);
    judge(range);
}

// ---- Moves

[[gnu::always_inline]] inline void State::add_later(Node node, Value change) {
    Pending& pending = pending_[node];
    pending.change += change;
    if (pending.next != no_index) return;
    pending.next = std::exchange(queues_[network.levels[node]], node);
    ++queued_;
}

void State::set(Node node, Value value) {
    const Value old = std::exchange(values_[node], value);
    if (value == old) return;
    old_values_.push_back({node, old});
    const auto seats = network.seats[node];
    const auto terms = network.terms[node];
    const auto edges = network.edges[node];
    steps_ += 2 + seats.size() + terms.size() + edges.size();
    // Copies, since the compiler must take any write to a cell to change a seat.
    for (const Seat seat : seats) {
        Cell& left = cells_[seat.cell(old)];
        cell_price_ -= left.exit_gain();
        --left.excess;
        Cell& entered = cells_[seat.cell(value)];
        cell_price_ += entered.entry_cost();
        ++entered.excess;
    }
    for (const auto& [range, factor] : terms) {
        Sum& sum = sums_[range];
        if (!std::exchange(sum.touched, true)) old_totals_.push_back({range, sum.total});
        sum.total += factor * (value - old);
    }
    for (const auto& [target, kind, factor] : edges) {
        if (kind == Edge::Kind::add) {
            add_later(target, factor * (value - old));
        } else if (kind == Edge::Kind::evaluate_now) {
            set(target, compute(target));
        } else if (kind == Edge::Kind::evaluate_later) {
            add_later(target, 0);
            pending_[target].adds_up = false;
        } else {
            const Bins& bins = network.bins[network.formulas[target].detail];
            const View& input = network.views(bins.inputs)[factor];
            if (const Node bin = bins.find(input.at(old))) add_later(bin, -bins.amount(factor));
            if (const Node bin = bins.find(input.at(value))) add_later(bin, bins.amount(factor));
        }
    }
}

// Formulas are taken level by level, so that each is evaluated once.
double State::attempt(std::span<const Change> move) {
    assert(old_values_.empty() && old_totals_.empty());
    cell_price_ = 0;
    for (const Change& change : move) set(change.source, change.value);
    for (Index level = 1; queued_ > 0; ++level, ++steps_) {
        for (Node node = std::exchange(queues_[level], 0); node != 0; --queued_) {
            const auto [change, next, adds_up] = std::exchange(pending_[node], {});
            set(node, adds_up ? values_[node] + change : compute(node));
            node = next;
        }
    }
    auto price = static_cast<double>(cell_price_);
    for (const auto& [range, old] : old_totals_) {
        Sum& sum = sums_[range];
        sum.touched = false;
        price += sum.weight * (violation(range, sum.total) - sum.violation);
    }
    context_.ticks.charge(4 + std::exchange(steps_, 0));
    return price;
}

void State::undo() {
    for (const auto& [node, old] : old_values_) {
        const Value value = std::exchange(values_[node], old);
        for (const Seat seat : network.seats[node]) {
            --cells_[seat.cell(value)].excess;
            ++cells_[seat.cell(old)].excess;
        }
    }
    for (const auto& [range, old] : old_totals_) sums_[range].total = old;
    old_values_.clear();
    old_totals_.clear();
}

void State::keep(std::span<const Change> move) {
    for (const Change& change : move) {
        if (change.slot != no_index) holders_[slot_of_[change.source]] = 0;
    }
    for (const Change& change : move) {
        if (change.slot != no_index) holders_[change.slot] = change.source;
        slot_of_[change.source] = change.slot;
    }
    for (const auto& [node, old] : old_values_) {
        for (const Seat& seat : network.seats[node]) {
            unlink(seat, seat.cell(old));
            link(seat, seat.cell(values_[node]));
        }
        steps_ += 2 + 5 * network.seats[node].size();
    }
    for (const auto& [range, old] : old_totals_) judge(range);
    steps_ += old_totals_.size();
    old_values_.clear();
    old_totals_.clear();
}

// ---- Weights

int State::weight(Index constraint) const {
    return constraint < cells_.size() ? cells_[constraint].weight
                                      : sums_[constraint - cells_.size()].weight;
}

void State::make_heavier(Index constraint) {
    int& weight = constraint < cells_.size() ? cells_[constraint].weight
                                             : sums_[constraint - cells_.size()].weight;
    if (weight == 1) heavy_.push_back(constraint);
    if (weight < std::numeric_limits<int>::max()) ++weight;
}

void State::make_all_lighter() {
    context_.ticks.charge(heavy_.size() / 2);
    std::erase_if(heavy_, [&](Index constraint) {
        return --(constraint < cells_.size() ? cells_[constraint].weight
                                             : sums_[constraint - cells_.size()].weight) == 1;
    });
}

void State::forget_weights() {
    while (!heavy_.empty()) make_all_lighter();
}

void State::limit_objective(Value most) {
    sums_[objective_range].hull.high = most;
    judge(objective_range);
}

// ---- Drawing

Index State::random_broken() {
    assert(conflicts_ > 0);
    return broken_.draw(context_.random, listed_as_broken_,
                        [&](Index constraint) { return broken(constraint); });
}

Node State::random_occupant(Index cell) {
    Index seat = first_seats_[cell];
    // In a crowd, any of the first few will do.
    for (Index skip = context_.random.below(std::min(cells_[cell].excess + 1, 8)); skip > 0;
         --skip) {
        seat = links_[seat].next;
    }
    return network.owners[seat - 1].node;
}

std::optional<Value> State::random_vacancy(Node source) {
    const Seat* seat = seat_in_fullest_counter(network, source);
    if (seat == nullptr) return std::nullopt;
    // Of several seats in that counter, any may fill the vacancy.
    const auto seats = network.seats[source];
    const Index counter = network.owners[network.seats.position(*seat)].counter;
    const Seat& other = seats[context_.random.below(seats.size())];
    if (network.owners[network.seats.position(other)].counter == counter) seat = &other;

    const Index cell = vacant_[counter].draw(context_.random, listed_as_vacant_,
                                             [&](Index one) { return vacant(one); });
    const Value origin = network.formulas[source].bounds.low;
    const auto scale = static_cast<int>(seat->scale);
    if (cell == no_index || scale == 0) return std::nullopt;
    Value distance = Value{cell} - seat->cell(origin);
    if (distance * scale < 0) distance += scale > 0 ? Value{seat->modulus} : -Value{seat->modulus};
    if (distance % scale != 0) return std::nullopt;
    return origin + distance / scale;
}

}  // namespace qs::detail::swaps
