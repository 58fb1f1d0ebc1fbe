// Plain backtracking, for boards whose rows do not fit in a word.
//
// Such a count will never finish, so speed is beside the point. What matters is that it is a true
// count so far, and that neither starting nor stopping takes long, whatever the size.
#pragma once

#include <cstdint>
#include <deque>

#include <qs/solve.hpp>

#include "core/base/fresh_memory.hpp"

namespace qs::detail {

class WideCount {
public:
    explicit WideCount(Index n) : n_(n), lines_(5 * std::uint64_t{n} / 32 + 1) {}

    void advance() {
        for (int steps = 0; steps < 200'000 && !count_.complete; ++steps) {
            if (column_ == n_) {
                back_up();
            } else if (lines_.test(column_) || lines_.test(sum()) || lines_.test(difference())) {
                ++column_;
            } else {
                go_down();
            }
        }
    }

    [[nodiscard]] Count count() const { return count_; }
    [[nodiscard]] double done() const { return count_.complete ? 1 : 0; }

private:
    [[nodiscard]] std::uint64_t sum() const { return std::uint64_t{n_} + queens_.size() + column_; }
    [[nodiscard]] std::uint64_t difference() const {
        return 4 * std::uint64_t{n_} + queens_.size() - column_;
    }

    void flip_lines() {
        lines_.flip(column_);
        lines_.flip(sum());
        lines_.flip(difference());
    }

    void go_down() {
        ++count_.counters.nodes;
        flip_lines();
        queens_.push_back(column_);
        const bool solved = queens_.size() == n_;
        if (solved) ++count_.solutions;
        column_ = solved ? n_ : 0;
    }

    void back_up() {
        count_.complete = queens_.empty();
        if (count_.complete) return;
        column_ = queens_.back();
        queens_.pop_back();
        flip_lines();
        ++column_;
    }

    Index n_;
    ZeroedWords lines_;  // Columns, sums and differences.
    std::deque<Index> queens_;
    Index column_ = 0;  // The next to try, in the row below the queens.
    Count count_;
};

}  // namespace qs::detail
