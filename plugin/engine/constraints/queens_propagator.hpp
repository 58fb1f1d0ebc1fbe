// The propagator behind qs::queens.
#pragma once

#include <gecode/int.hh>

#include "core/base/tuning.hpp"
#include "engine/long_views.hpp"

namespace qs::detail {

// n queens in the n columns from base() on. A placed queen attacks three squares of every row, and
// as holes in domains those take quadratic space. So while many rows are open it keeps nothing but
// its views and only checks; once few are, it prunes as three `distinct` would.
class QueensPropagator final : public Gecode::Propagator {
public:
    using Rows = Gecode::ViewArray<Gecode::Int::IntView>;

    // It prunes once at most this many rows are open.
    static constexpr int few_rows = tuning::most_pruned_rows;

    // The views are different variables within base to base + n - 1. It keeps `watches` of the open
    // rows under watch, which must be more than few_rows, or all.
    static void post(Gecode::Home home, Rows& rows, int base, int watches);

    // All n views in the order of their rows, the assigned ones included.
    [[nodiscard]] const LongViews& rows() const { return rows_; }
    // The value of column 0.
    [[nodiscard]] int base() const { return base_; }
    // Whether an open row counts this propagator in its degree().
    [[nodiscard]] bool watches(int row) const { return row < watched_end_; }

    Gecode::Actor* copy(Gecode::Space& home) override;
    [[nodiscard]] Gecode::PropCost cost(const Gecode::Space& home,
                                        const Gecode::ModEventDelta& delta) const override;
    void reschedule(Gecode::Space& home) override;
    Gecode::ExecStatus propagate(Gecode::Space& home, const Gecode::ModEventDelta& delta) override;
    std::size_t dispose(Gecode::Space& home) override;

private:
    QueensPropagator(Gecode::Home home, Rows& rows, int base, int watches);
    QueensPropagator(Gecode::Space& home, QueensPropagator& original);

    void renew_watches(Gecode::Space& home);
    Gecode::ExecStatus check_whole_board(Gecode::Space& home);
    Gecode::ExecStatus prune_open_rows(Gecode::Space& home);
    Gecode::ExecStatus remove_attacks_of(Gecode::Space& home, int row);

    LongViews rows_;
    int base_;
    int watches_;
    int watched_end_ = 0;  // It subscribes to the open rows below this one.
    // Once it prunes: the rows whose queens have not yet been taken out of the others' domains.
    int* open_ = nullptr;
    int open_count_ = 0;
};

}  // namespace qs::detail
