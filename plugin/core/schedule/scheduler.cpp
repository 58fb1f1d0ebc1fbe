#include "core/schedule/scheduler.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <stdexcept>
#include <utility>

#include "core/base/tuning.hpp"

namespace qs::detail {

void Scheduler::Account::note(std::uint64_t ticks, Outcome outcome) {
    spent_ += ticks;
    if (outcome == Outcome::closer || outcome == Outcome::solution) spent_at_progress_ = spent_;
    if (outcome != Outcome::solution) return;
    const std::uint64_t cost = spent_ - std::exchange(spent_at_solution_, spent_);
    constexpr std::uint64_t kept = tuning::solutions_in_a_pace - 1;
    ticks_per_solution_ =
        has_solved() ? (kept * ticks_per_solution_ + cost) / tuning::solutions_in_a_pace : cost;
}

std::uint64_t Scheduler::Account::pace() const {
    return std::max(ticks_per_solution_, spent_ - spent_at_solution_);
}

// The longer progress went on, the longer a pause it takes to show that it has ended.
double Scheduler::Account::fading(std::uint64_t patience) const {
    return static_cast<double>(
        std::bit_width(1 + since_progress() / (patience + spent_at_progress_)));
}

Scheduler::Scheduler(Context& context, bool optimises, std::unique_ptr<CustomSchedule> own)
    : context_(context), optimises_(optimises), own_(std::move(own)) {}

void Scheduler::add_seat(std::string name, double share) {
    seats_.push_back({.share = share});
    reports_.push_back({std::move(name)});
}

void Scheduler::seat(std::size_t index, Strategy* strategy) {
    seats_[index].strategy = strategy;
    turn_.ticks = 0;
}

std::optional<std::size_t> Scheduler::whose_turn() {
    if (turn_.ticks > 0 && seats_[turn_.strategy].strategy->claim().ready) return turn_.strategy;
    turn_.ticks = 0;
    bool any_ready = false;
    for (std::size_t index = 0; index < seats_.size(); ++index) {
        Seat& seat = seats_[index];
        seat.claim = seat.strategy != nullptr ? seat.strategy->claim() : Claim{.ready = false};
        seat.claim.share *= seat.share;
        assert(!seat.claim.ready || seat.claim.share > 0);
        reports_[index].ready = seat.claim.ready;
        any_ready = any_ready || seat.claim.ready;
    }
    if (!any_ready) return std::nullopt;
    turn_ = own_ ? ask_own_schedule() : plan_turn();
    ++reports_[turn_.strategy].turns;
    context_.strategy = reports_[turn_.strategy].name;
    context_.record({.grain = Grain::turn});
    return turn_.strategy;
}

Scheduler::Turn Scheduler::ask_own_schedule() {
    const Turn turn = own_->next(reports_);
    if (turn.strategy >= reports_.size() || !reports_[turn.strategy].ready) {
        throw std::invalid_argument("qs: the schedule gave a turn to strategy " +
                                    std::to_string(turn.strategy) + ", which is not ready");
    }
    return turn;
}

Scheduler::Turn Scheduler::plan_turn() {
    std::optional<std::size_t> next;
    const Account* leader = nullptr;
    double largest_share = 0;
    bool all_fade = true;
    std::uint64_t until_one_begins = endless_turn;
    for (std::size_t index = guaranteed + 1; index < seats_.size(); ++index) {
        Seat& seat = seats_[index];
        if (!seat.claim.ready) continue;
        if (const std::uint64_t wait = ticks_until_it_begins(seat); wait > 0) {
            until_one_begins = std::min(until_one_begins, wait);
            continue;
        }
        // Time without anything to do cannot be saved up.
        seat.due = std::max(seat.due, now_);
        const auto place = [](const Seat& one) { return std::pair(!one.claim.urgent, one.due); };
        if (!next || place(seat) < place(seats_[*next])) next = index;
        if (seat.account.has_solved() &&
            (leader == nullptr || seat.account.pace() < leader->pace())) {
            leader = &seat.account;
        }
        largest_share = std::max(largest_share, seat.claim.share);
        all_fade = all_fade && seat.claim.fades;
    }
    owed_per_tick_ = 0;
    if (!next) return {guaranteed, until_one_begins};

    const Seat& first = seats_[guaranteed];
    if (guaranteed_one_competes() && owed_ >= 0 && !seats_[*next].claim.urgent) {
        owed_per_tick_ = -1;
        // Turns grow, so that changing over costs little in all.
        return {guaranteed, std::clamp(first.account.spent() / tuning::turn_growth,
                                       tuning::turn_ticks, tuning::longest_turn_ticks)};
    }
    if (guaranteed_one_competes() ||
        (first.claim.ready && others_.spent() < first.claim.head_start)) {
        owed_per_tick_ = first.claim.share / largest_share * lag(others_, &first.account) *
                         (all_fade ? others_.fading(patience_) : 1);
    }
    const Seat& seat = seats_[*next];
    if (!seat.claim.urgent) now_ = seat.due;
    stride_ = lag(seat.account, leader) * (seat.claim.fades ? seat.account.fading(patience_) : 1) /
              seat.claim.share;
    return {*next, tuning::turn_ticks};
}

// Whoever changes the shares changes the wait with them.
std::uint64_t Scheduler::ticks_until_it_begins(const Seat& seat) const {
    const Seat& first = seats_[guaranteed];
    if (!first.claim.ready) return 0;
    const auto begins = static_cast<std::uint64_t>(static_cast<double>(seat.claim.begins_at) *
                                                   first.share / seat.share);
    return begins - std::min(begins, context_.ticks.spent());
}

bool Scheduler::guaranteed_one_competes() const {
    const Claim& claim = seats_[guaranteed].claim;
    return claim.ready && others_.spent() >= claim.head_start &&
           others_.since_progress() >= claim.wait_after_progress;
}

double Scheduler::lag(const Account& account, const Account* leader) const {
    if (optimises_ || leader == nullptr || !leader->has_solved()) return 1;
    return std::clamp(static_cast<double>(account.pace()) / static_cast<double>(leader->pace()),
                      1.0, tuning::greatest_lag);
}

Outcome Scheduler::work() {
    Seat& seat = seats_[turn_.strategy];
    assert(seat.strategy != nullptr);
    const std::uint64_t ticks_before = context_.ticks.spent();
    const std::uint64_t proposals_before = context_.proposals;
    // A step that charged nothing could keep its turn for ever.
    context_.ticks.charge(1);
    const Outcome outcome = seat.strategy->work(std::max<std::uint64_t>(turn_.ticks, 1));
    const std::uint64_t ticks = context_.ticks.spent() - ticks_before;

    seat.account.note(ticks, outcome);
    owed_ += owed_per_tick_ * static_cast<double>(ticks);
    if (turn_.strategy != guaranteed) {
        others_.note(ticks, outcome);
        seat.due += stride_ * static_cast<double>(ticks);
    }
    if (turn_.ticks != endless_turn) turn_.ticks -= std::min(ticks, turn_.ticks);
    if (outcome != Outcome::nothing_yet && outcome != Outcome::closer) turn_.ticks = 0;
    if (outcome == Outcome::gave_up) seat.strategy = nullptr;

    StrategyReport& report = reports_[turn_.strategy];
    report.ticks += ticks;
    report.proposals += context_.proposals - proposals_before;
    if (outcome == Outcome::solution) {
        ++report.solutions;
        context_.record({.grain = Grain::solution});
    }
    return outcome;
}

}  // namespace qs::detail
