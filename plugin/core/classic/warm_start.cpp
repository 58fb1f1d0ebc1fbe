// A start from the user's placement, made into a permutation with as few changes as possible.

#include <utility>
#include <vector>

#include "core/classic/classic.hpp"
#include "core/classic/slices.hpp"

namespace qs::detail {
namespace {

class WarmStart final : public Start {
public:
    explicit WarmStart(Placement columns)
        : columns_(std::move(columns)), n_(static_cast<Index>(columns_.size())), used_(n_) {}

    bool advance(Board& board, Slice& slice) override {
        if (checked_ < n_) check_rows(slice);
        if (checked_ == n_ && spare_.size() < replaced_) collect_spares(slice);
        if (checked_ == n_ && spare_.size() == replaced_) fill(board, slice);
        slice.done = (static_cast<double>(checked_) + board.rows_filled()) / (2.0 * n_);
        return board.rows_filled() == n_;
    }

private:
    // Marks the rows that need another column with n_.
    void check_rows(Slice& slice) {
        for (const Index end = row_after_slice(checked_, n_); checked_ < end;
             ++checked_, ++slice.work) {
            Index& column = columns_[checked_];
            if (column < n_ && !used_.test(column)) {
                used_.set(column);
            } else {
                column = n_;
                ++replaced_;
            }
        }
    }

    void collect_spares(Slice& slice) {
        spare_.reserve(replaced_);
        for (const Index end = row_after_slice(collected_, n_); collected_ < end; ++collected_) {
            ++slice.work;
            if (used_.test(collected_)) continue;
            spare_.push_back(collected_);
            std::swap(spare_.back(), spare_[slice.random.below(static_cast<Index>(spare_.size()))]);
            ++slice.counters.draws;
        }
    }

    void fill(Board& board, Slice& slice) {
        const Index end = row_after_slice(board.rows_filled(), n_);
        for (Index row = board.rows_filled(); row < end; ++row, ++slice.work) {
            board.place(columns_[row] < n_ ? columns_[row] : spare_[spares_used_++]);
        }
    }

    Placement columns_;
    Index n_;
    Bits used_;                 // The columns that a row keeps.
    std::vector<Index> spare_;  // The other columns.
    Index checked_ = 0;
    Index replaced_ = 0;
    Index collected_ = 0;
    Index spares_used_ = 0;
};

}  // namespace

std::unique_ptr<Start> make_warm_start(Placement columns) {
    return std::make_unique<WarmStart>(std::move(columns));
}

}  // namespace qs::detail
