// The quick way to price many moves of one flat source. The source leaves its cells once, and each
// price then only reads the cells and sums that it names: no queue, no trail and nothing to undo.
#pragma once

#include "core/swaps/state.hpp"

namespace qs::detail::swaps {

class Lifted {
public:
    Lifted(State& state, Node source)
        : state_(state),
          cells_(state.cells_.data()),
          seats_(state.network.seats[source]),
          terms_(state.network.terms[source]),
          from_(state.value(source)) {
        assert(state.network.flat[source]);
        for (const Seat& seat : seats_) {
            Cell& cell = cells_[seat.cell(from_)];
            relief_ += cell.exit_gain();
            --cell.excess;
        }
        for (const auto& [range, factor] : terms_) state_.sums_[range].lifted_factor = factor;
    }
    Lifted(const Lifted&) = delete;
    Lifted& operator=(const Lifted&) = delete;
    ~Lifted() {
        for (const Seat& seat : seats_) ++cells_[seat.cell(from_)].excess;
        for (const Term& term : terms_) state_.sums_[term.range].lifted_factor = 0;
    }

    // The price of taking that value, while the partner, which has it, takes the source's. Partner
    // 0 is none. It is exact if it is below `enough`, and otherwise it is not below `enough`
    // either. Unless the two are `apart`, one may enter a cell that the other leaves.
    [[nodiscard, gnu::always_inline]] double price(Value to, Node partner, bool apart,
                                                   double enough) const {
        const auto seats = partner == 0 ? std::span<const Seat>() : state_.network.seats[partner];
        std::int64_t of_cells = -relief_;
        for (const Seat& seat : seats_) of_cells += cells_[seat.cell(to)].entry_cost();
        for (const Seat& seat : seats) {
            of_cells += cells_[seat.cell(from_)].entry_cost() - cells_[seat.cell(to)].exit_gain();
        }
        const double without_meetings = static_cast<double>(of_cells) + price_of_sums(to, partner);
        if (apart && without_meetings >= enough) return without_meetings;
        return without_meetings + static_cast<double>(meetings(seats, to));
    }

    // A bit for each value, set if its price may be below `enough` with a partner that is apart and
    // breaks nothing. It takes no branch on them. AVX2 was no faster, since most cells need a
    // gather.
    static constexpr Index sieve_width = 32;
    [[nodiscard]] std::uint32_t sieve(std::span<const int> values, double enough) const {
        double limit = enough + static_cast<double>(relief_);
        for (const Term& term : terms_) {
            limit += state_.sums_[term.range].weight * state_.sums_[term.range].violation;
        }
        const auto most = static_cast<std::int64_t>(std::clamp(limit, -1.0, 0x1p62));
        std::uint32_t passed = 0;
        for (std::size_t k = 0; k < values.size(); ++k) {
            std::int64_t cost = 0;
            for (const Seat& seat : seats_) cost += cells_[seat.cell(values[k])].entry_cost();
            passed |= std::uint32_t{cost <= most} << k;
        }
        return passed;
    }

    // Of one price, if the partner is like the source.
    [[nodiscard]] std::uint64_t ticks() const { return 2 + seats_.size() + 3 * terms_.size(); }

private:
    [[nodiscard]] double price_of_sums(Value to, Node partner) const {
        double price = 0;
        for (const auto& [range, factor] : terms_) {
            const State::Sum& sum = state_.sums_[range];
            price += sum.weight *
                     (state_.violation(range, sum.total + factor * (to - from_)) - sum.violation);
        }
        for (const auto& [range, factor] : state_.network.terms[partner]) {
            const State::Sum& sum = state_.sums_[range];
            const Value total = sum.total + sum.lifted_factor * (to - from_);
            const double before =
                sum.lifted_factor == 0 ? sum.violation : state_.violation(range, total);
            price += sum.weight * (state_.violation(range, total - factor * (to - from_)) - before);
        }
        return price;
    }

    // What it adds that the source enters a cell which the partner enters too, or leaves.
    [[nodiscard]] std::int64_t meetings(std::span<const Seat> seats, Value to) const {
        std::int64_t price = 0;
        for (const Seat& own : seats_) {
            const Index index = own.cell(to);
            const Cell& cell = cells_[index];
            int arrivals = 0;
            for (const Seat& seat : seats)
                arrivals += int{seat.cell(from_) == index} - int{seat.cell(to) == index};
            price += Cell{cell.excess + arrivals, cell.weight}.entry_cost() - cell.entry_cost();
        }
        return price;
    }

    State& state_;
    Cell* cells_;
    std::span<const Seat> seats_;
    std::span<const Term> terms_;
    Value from_;
    std::int64_t relief_ = 0;
};

}  // namespace qs::detail::swaps
