// One solution for every n >= 4 without search: the construction of Hoffman, Loessi and Moore
// (1969). Each half of the rows is a line of knight's moves. An odd board is the even board one
// smaller, whose main diagonal is free, with a queen in the last corner.

#include <utility>

#include "core/classic/classic.hpp"
#include "core/classic/slices.hpp"

namespace qs::detail {

Index closed_form_column(Index n, Index row) {
    const std::uint64_t even = n - n % 2;
    if (row == even) return row;
    const std::uint64_t half = even / 2;
    if (even % 6 != 2) return static_cast<Index>(row < half ? 2 * row + 1 : 2 * (row - half));
    // Here those two lines would share a diagonal, so they begin in the middle and wrap round.
    const auto upper = [&](std::uint64_t r) {
        const std::uint64_t column = 2 * r + half - 1;
        return column < even ? column : column - even;
    };
    return static_cast<Index>(row < half ? upper(row) : even - 1 - upper(even - 1 - row));
}

namespace {

class ClosedForm final : public Method {
public:
    ClosedForm(Index n, Context& context) : n_(n), context_(context) {}

    Step advance() override {
        context_.ticks.charge(1);
        if (n_ == 2 || n_ == 3 || row_ == n_) return Step::finished;
        if (row_ == 0) reserve_on_huge_pages(columns_, n_);
        const Index end = row_after_slice(row_, n_);
        context_.ticks.charge((end - row_) / 4);
        for (; row_ < end; ++row_) columns_.push_back(closed_form_column(n_, row_));
        context_.counters.rows_placed = row_;
        return row_ == n_ ? Step::solved : Step::running;
    }

    Placement take_solution() override { return std::move(columns_); }

    [[nodiscard]] Progress progress() const override {
        return {Phase::start, static_cast<double>(row_) / n_};
    }

    [[nodiscard]] Algorithm algorithm() const override { return Algorithm::construct; }

private:
    Index n_;
    Context& context_;
    Index row_ = 0;
    Placement columns_;
};

}  // namespace

std::unique_ptr<Method> make_closed_form(Index n, Context& context) {
    return std::make_unique<ClosedForm>(n, context);
}

}  // namespace qs::detail
