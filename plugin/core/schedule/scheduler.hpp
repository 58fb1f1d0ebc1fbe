// The one place that decides whose turn it is, for the engine and for solve() alike.
//
// The first strategy is complete and has a guaranteed share: for every tick that the others spend
// together, it is owed one. The others divide their part by stride scheduling (Waldspurger and
// Weihl, 1995). Two handicaps make a strategy's ticks, or those of all the others together, count
// for more. One is how much longer it takes for a solution than the fastest does. The other grows
// with the logarithm of the time since its latest progress. The first is capped and the second
// slow, so none starves. Nothing here reads a clock.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <qs/schedule.hpp>

#include "core/base/method.hpp"
#include "core/schedule/strategy.hpp"

namespace qs::detail {

class Scheduler {
public:
    using Turn = CustomSchedule::Turn;

    static constexpr std::size_t guaranteed = 0;

    // Many small improvements may be worth less than one large one, so when optimising, the pace of
    // solutions does not count. A schedule of the user's replaces all our rules.
    Scheduler(Context& context, bool optimises, std::unique_ptr<CustomSchedule> own = nullptr);

    void reserve(std::size_t seats) {
        seats_.reserve(seats);
        reports_.reserve(seats);
    }
    // A seat keeps its accounts while strategies come and go, as they do at restarts.
    void add_seat(std::string name, double share = 1);
    // The strategy may be null. One that gives up loses its seat.
    void seat(std::size_t index, Strategy* strategy);

    // The ticks without progress after which a strategy first gets fewer turns.
    void set_patience(std::uint64_t ticks) { patience_ = ticks; }

    // Begins a new turn if the current one is over. Nothing if no strategy is ready. Throws
    // std::invalid_argument if the user's schedule picks one that is not.
    std::optional<std::size_t> whose_turn();

    // Lets the strategy whose turn it is take one step.
    Outcome work();

    // Whether it was neither idle nor waiting when the latest turn was given.
    [[nodiscard]] bool guaranteed_one_competes() const;
    [[nodiscard]] const std::vector<StrategyReport>& reports() const { return reports_; }

private:
    // The recent success of one strategy or of several, in their own ticks.
    class Account {
    public:
        void note(std::uint64_t ticks, Outcome outcome);

        [[nodiscard]] std::uint64_t spent() const { return spent_; }
        [[nodiscard]] std::uint64_t since_progress() const { return spent_ - spent_at_progress_; }
        [[nodiscard]] bool has_solved() const { return ticks_per_solution_ > 0; }
        // What the next solution can be expected to cost.
        [[nodiscard]] std::uint64_t pace() const;
        [[nodiscard]] double fading(std::uint64_t patience) const;

    private:
        std::uint64_t spent_ = 0;
        std::uint64_t spent_at_progress_ = 0;
        std::uint64_t spent_at_solution_ = 0;
        std::uint64_t ticks_per_solution_ = 0;
    };

    struct Seat {
        Strategy* strategy = nullptr;
        double share = 1;
        Claim claim{};  // As of the latest turn, with the seat's share in it.
        Account account{};
        double due = 0;  // The least goes next.
    };

    Turn plan_turn();
    Turn ask_own_schedule();
    [[nodiscard]] std::uint64_t ticks_until_it_begins(const Seat& seat) const;
    [[nodiscard]] double lag(const Account& account, const Account* leader) const;

    Context& context_;
    bool optimises_;
    std::unique_ptr<CustomSchedule> own_;
    std::uint64_t patience_ = 1;
    std::vector<Seat> seats_;
    std::vector<StrategyReport> reports_;
    Account others_;
    double owed_ = 0;  // To the guaranteed strategy.
    double now_ = 0;   // What was due when the latest of the others began its turn.
    Turn turn_;        // With the ticks that are left.
    // What each tick of this turn adds to `owed_`, and to the strategy's `due`.
    double owed_per_tick_ = 0;
    double stride_ = 0;
};

}  // namespace qs::detail
