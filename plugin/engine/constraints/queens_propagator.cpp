#include "engine/constraints/queens_propagator.hpp"

#include <algorithm>
#include <vector>

#include "core/base/lines.hpp"

namespace qs::detail {

void QueensPropagator::post(Gecode::Home home, Rows& rows, int base, int watches) {
    (void)new (home) QueensPropagator(home, rows, base, watches);
}

QueensPropagator::QueensPropagator(Gecode::Home home, Rows& rows, int base, int watches)
    : Propagator(home), rows_(LongViews::adopt(home, rows)), base_(base), watches_(watches) {
    renew_watches(home);
    reschedule(home);
}

QueensPropagator::QueensPropagator(Gecode::Space& home, QueensPropagator& original)
    : Propagator(home, original),
      rows_(LongViews::updated(home, original.rows_)),
      base_(original.base_),
      watches_(original.watches_),
      watched_end_(original.watched_end_),
      open_count_(original.open_count_) {
    if (open_count_ > 0) {
        open_ = home.alloc<int>(open_count_);
        std::copy_n(original.open_, open_count_, open_);
    }
}

Gecode::Actor* QueensPropagator::copy(Gecode::Space& home) {
    return new (home) QueensPropagator(home, *this);
}

Gecode::PropCost QueensPropagator::cost(const Gecode::Space& /*home*/,
                                        const Gecode::ModEventDelta& /*delta*/) const {
    return open_ != nullptr ? Gecode::PropCost::linear(Gecode::PropCost::LO, open_count_)
                            : Gecode::PropCost::linear(Gecode::PropCost::HI, rows_.size());
}

void QueensPropagator::reschedule(Gecode::Space& home) {
    Gecode::Int::IntView::schedule(home, *this, Gecode::Int::ME_INT_VAL);
}

std::size_t QueensPropagator::dispose(Gecode::Space& home) {
    for (int row = 0; row < watched_end_; ++row) {
        rows_[row].cancel(home, *this, Gecode::Int::PC_INT_VAL);
    }
    (void)Propagator::dispose(home);
    return sizeof(*this);
}

Gecode::ExecStatus QueensPropagator::propagate(Gecode::Space& home,
                                               const Gecode::ModEventDelta& /*delta*/) {
    if (open_ == nullptr) return check_whole_board(home);
    return prune_open_rows(home);
}

// Unless a watched row is assigned, many rows are still open: there is nothing to prune, and the
// board is no solution yet.
void QueensPropagator::renew_watches(Gecode::Space& home) {
    if (watched_end_ == rows_.size()) return;
    int watched = 0;
    for (int row = 0; row < watched_end_; ++row) watched += rows_[row].assigned() ? 0 : 1;
    for (; watched_end_ < rows_.size() && watched < watches_; ++watched_end_) {
        if (rows_[watched_end_].assigned()) continue;
        rows_[watched_end_].subscribe(home, *this, Gecode::Int::PC_INT_VAL, false);
        ++watched;
    }
}

Gecode::ExecStatus QueensPropagator::check_whole_board(Gecode::Space& home) {
    TakenLines lines{static_cast<Index>(rows_.size())};
    std::vector<int> open;  // No more of them than it takes to tell many from few.
    for (int row = 0; row < rows_.size(); ++row) {
        look_ahead(rows_, row);
        if (rows_[row].assigned()) {
            const Square queen{static_cast<Index>(row),
                               static_cast<Index>(rows_[row].val() - base_)};
            if (!lines.open(queen)) return Gecode::ES_FAILED;
            lines.take(queen);
        } else if (open.size() <= few_rows) {
            open.push_back(row);
        }
    }
    if (open.empty()) return home.ES_SUBSUMED(*this);
    renew_watches(home);
    if (open.size() > few_rows) return Gecode::ES_FIX;

    const std::vector<Index> free_columns = lines.closed_columns.first_clear(open.size());
    std::vector<int> safe;
    for (const int row : open) {
        safe.clear();
        for (const Index column : free_columns) {
            if (!lines.diagonals_open({static_cast<Index>(row), column})) continue;
            safe.push_back(base_ + static_cast<int>(column));
        }
        Gecode::Iter::Values::Array values(safe.data(), static_cast<int>(safe.size()));
        GECODE_ME_CHECK(rows_[row].inter_v(home, values, false));
    }
    open_count_ = static_cast<int>(open.size());
    open_ = home.alloc<int>(open_count_);
    std::copy(open.begin(), open.end(), open_);
    return prune_open_rows(home);
}

Gecode::ExecStatus QueensPropagator::prune_open_rows(Gecode::Space& home) {
    for (int index = 0; index < open_count_;) {
        const int row = open_[index];
        if (rows_[row].assigned()) {
            open_[index] = open_[--open_count_];
            GECODE_ES_CHECK(remove_attacks_of(home, row));
            index = 0;  // That may have assigned a row that we have passed.
        } else {
            ++index;
        }
    }
    return open_count_ == 0 ? home.ES_SUBSUMED(*this) : Gecode::ES_FIX;
}

Gecode::ExecStatus QueensPropagator::remove_attacks_of(Gecode::Space& home, int row) {
    // Near Gecode's limits a diagonal runs out of the range of int.
    const long long value = rows_[row].val();
    for (int index = 0; index < open_count_; ++index) {
        const int distance = open_[index] - row;
        for (const long long attacked : {value, value - distance, value + distance}) {
            GECODE_ME_CHECK(rows_[open_[index]].nq(home, attacked));
        }
    }
    return Gecode::ES_OK;
}

}  // namespace qs::detail
