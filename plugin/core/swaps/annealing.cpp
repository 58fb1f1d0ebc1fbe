#include "core/swaps/annealing.hpp"

#include <bit>
#include <cmath>

#include "core/base/tuning.hpp"
#include "core/swaps/blame.hpp"

namespace qs::detail::swaps {
namespace {

// Exact at the powers of two and straight between them. Unlike the library's functions, these two
// give the same result everywhere.
double rough_log2(double x) {
    return static_cast<double>(std::bit_cast<std::int64_t>(x)) * 0x1p-52 - 1023;
}
double rough_exp2(double x) {
    return std::bit_cast<double>(static_cast<std::int64_t>((x + 1023) * 0x1p52));
}

// Above 0, and at most 1.
double random_fraction(Random& random) {
    return static_cast<double>(static_cast<std::int64_t>(random.next() >> 11U) + 1) * 0x1p-53;
}

}  // namespace

Annealing::Annealing(State& state, Moves& moves, Context& context)
    : state_(state), network_(state.network), moves_(moves), context_(context) {
    using enum Kind;
    std::vector<Kind> kinds{any_value, close_value};
    const auto& groups = network_.groups;
    if (std::ranges::any_of(groups, &Group::circuit))
        kinds.insert(kinds.end(), {reverse_path, insert_path});
    if (!std::ranges::all_of(groups, &Group::circuit)) {
        kinds.insert(kinds.end(), {close_member, reverse_members, insert_members, reverse_slots,
                                   insert_slots, cheap_chain});
    }
    if (network_.cell_count > 0 || network_.ranges.size() > 1) kinds.push_back(mend);
    for (const Kind kind : kinds) records_.push_back({kind});
}

void Annealing::begin(std::uint64_t ticks, bool warm) {
    length_ = ticks;
    spent_ = 0;
    first_share_ = warm ? tuning::warm_acceptance : tuning::hot_acceptance;
}

// Short distances are as likely as long ones, order of magnitude for order of magnitude.
Index Annealing::close_to(Index place, Stretch range) {
    Random& random = context_.random;
    const Index reach = Index{2} << random.below(std::bit_width(range.size() / 2));
    const Index distance = 1 + random.below(reach);
    const bool fits_up = distance < range.end - place;
    const bool fits_down = distance <= place - range.begin;
    if (fits_up && (!fits_down || random.below(2) == 0)) return place + distance;
    return fits_down ? place - distance : range.begin + random.below(range.size());
}

// The few that would do the objective most good if the member alone changed. Of a huge domain it
// sees as much as it has time for.
const std::vector<Index>& Annealing::cheap_slots(Node member, const Group& group) {
    cheap_slots_.resize(network_.size());
    std::vector<Index>& cheap = cheap_slots_[member];
    if (!cheap.empty()) return cheap;
    std::vector<std::pair<Value, Index>> costs;
    const std::uint64_t end = context_.ticks.spent() + tuning::longest_step_ticks;
    const Index first = context_.random.below(group.slots.size());
    for (Index k = 0; k < group.slots.size() && context_.ticks.spent() < end; ++k) {
        const Index slot = group.slots.begin + (first + k) % group.slots.size();
        const Change change{member, slot, network_.slot_values[slot]};
        context_.ticks.charge(2);
        if (!contains(network_.domain(member), change.value)) continue;
        state_.attempt({&change, 1});
        costs.emplace_back(state_.objective(), slot);
        state_.undo();
    }
    if (costs.empty()) costs.emplace_back(0, state_.slot_of(member));
    const auto last = costs.begin() + std::min<Value>(std::ssize(costs), tuning::cheap_values);
    std::partial_sort(costs.begin(), last, costs.end());
    for (auto cost = costs.begin(); cost != last; ++cost) cheap.push_back(cost->second);
    return cheap;
}

Index Annealing::cheap_slot(Node member, const Group& group) {
    const std::vector<Index>& cheap = cheap_slots(member, group);
    return cheap[context_.random.below(cheap.size())];
}

// Each takes a cheap value from the next, until the first one's is cheap for the last. In a good
// assignment, a mere swap nearly always gives one of the two a dear value.
const Move& Annealing::draft_chain(Node first, const Group& group) {
    chain_.assign(1, state_.slot_of(first));
    for (Node member = first; member != 0 && chain_.size() < tuning::longest_chain;) {
        const Index slot = cheap_slot(member, group);
        if (std::ranges::find(chain_, slot) != chain_.end()) break;
        chain_.push_back(slot);
        member = state_.holder(slot);
        context_.ticks.charge(8);
        if (member != 0 && std::ranges::count(cheap_slots(member, group), chain_[0]) > 0) break;
    }
    return moves_.rotate(chain_);
}

const Move& Annealing::draft(Kind kind) {
    Random& random = context_.random;
    if (kind == Kind::mend && state_.conflicts() > 0) {
        const auto [culprit, wanted] = blame(state_, state_.random_broken(), context_);
        if (culprit != 0 && wanted && random.below(2) == 0) return moves_.give(culprit, *wanted);
        if (culprit != 0)
            return draft(random.below(2) == 0 ? Kind::any_value : Kind::close_value, culprit);
    }
    return draft(kind, network_.sources[random.below(network_.sources.size())]);
}

const Move& Annealing::draft(Kind kind, Node source) {
    Random& random = context_.random;
    const Group* group = network_.group_of(source);
    if (kind == Kind::any_value || kind == Kind::mend) return moves_.shake(source);
    if (group == nullptr) {
        const Span bounds = network_.formulas[source].bounds;
        const Stretch all{0, static_cast<Index>(width(bounds))};
        return moves_.give(source, bounds.low + close_to(state_.value(source) - bounds.low, all));
    }
    const Index length = 1 + random.below(3);
    if (group->circuit) {
        const Index successor = cheap_slot(source, *group) - group->slots.begin;
        if (kind == Kind::reverse_path) return moves_.reverse_path(source, successor);
        return moves_.insert_path(
            source, successor,
            kind == Kind::insert_path ? length : 1 + random.below(group->members.size()));
    }
    const Index slot = state_.slot_of(source);
    switch (kind) {
        case Kind::close_member:
            return moves_.swap(source, state_.slot_of(close_to(source, group->members)));
        case Kind::reverse_members:
            return moves_.reverse_members(source, close_to(source, group->members));
        case Kind::insert_members:
            return moves_.insert_members(source, close_to(source, group->members), length);
        case Kind::reverse_slots:
            return moves_.reverse_slots(slot, close_to(slot, group->slots));
        case Kind::insert_slots:
            return moves_.insert_slots(slot, close_to(slot, group->slots), length);
        case Kind::cheap_chain:
            return draft_chain(source, *group);
        default:
            return moves_.swap(source, close_to(slot, group->slots));
    }
}

// Each kind is owed a share of the ticks: a little for all, and the rest by gain for a tick.
Annealing::Record& Annealing::choose_kind() {
    double best_rate = 0;
    for (const Record& record : records_)
        best_rate = std::max(best_rate, record.gain / record.ticks);
    return *std::ranges::min_element(records_, {}, [&](const Record& record) {
        const double merit = best_rate > 0 ? record.gain / record.ticks / best_rate : 1;
        return record.ticks / (tuning::least_merit + merit * merit);
    });
}

void Annealing::adapt() {
    const double done = std::min(1.0, static_cast<double>(spent_) / static_cast<double>(length_));
    const double share = rough_exp2((1 - done) * rough_log2(first_share_) +
                                    done * rough_log2(tuning::cold_acceptance));
    const double step = tuning::adaptation_step;
    const double surplus = std::min(worsenings_ / (share * tried_), 4.0) - 1;
    temperature_ = std::clamp(temperature_ * (1 - step * surplus), 0x1p-6, 0x1p64);

    const double tolerated =
        (1 - done) * (1 - done) * tuning::tolerated_part *
        static_cast<double>(
            std::min(network_.sources.size(), network_.owners.size() + network_.ranges.size()));
    fine_ *= conflicts_ > (tolerated + tuning::tolerated_conflicts) * tried_ ? 1 + step : 1 - step;
    fine_ = std::clamp(fine_, temperature_ * tuning::least_fine, temperature_ * 0x1p20);

    for (Record& record : records_) {
        record.gain *= tuning::fading_of_gains;
        record.ticks *= tuning::fading_of_gains;
    }
    tried_ = worsenings_ = 0;
    conflicts_ = 0;
}

void Annealing::advance(Value to_beat) {
    Record& record = choose_kind();
    const std::uint64_t began = context_.ticks.spent();
    for (bool beaten = false; !beaten && context_.ticks.spent() - began < tuning::batch_ticks;) {
        const Move& move = draft(record.kind);
        context_.ticks.charge(10 + 2 * move.size());
        ++tried_;
        conflicts_ += static_cast<double>(state_.conflicts());
        if (move.empty()) continue;
        ++context_.counters.swaps_tested;
        const Value before = state_.objective();
        const double violation = state_.attempt(move);
        const auto loss = static_cast<double>(state_.objective() - before);
        // The first move that changes the objective tells its scale.
        if (temperature_ == 0) fine_ = 4 * (temperature_ = std::abs(loss) / 4);
        const double price = loss + (fine_ > 0 ? fine_ : 1) * violation;
        if (price > 0 && price > -temperature_ * rough_log2(random_fraction(context_.random))) {
            state_.undo();
            continue;
        }
        moves_.keep(move);
        worsenings_ += price > 0 ? 1 : 0;
        record.gain += std::abs(price);
        beaten = state_.conflicts() == 0 && state_.objective() < to_beat;
    }
    const std::uint64_t ticks = context_.ticks.spent() - began;
    record.ticks += static_cast<double>(ticks);
    spent_ += ticks;
    if (tried_ >= tuning::tries_between_adaptations && temperature_ > 0) adapt();
}

}  // namespace qs::detail::swaps
