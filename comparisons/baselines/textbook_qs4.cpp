// Sosič and Gu's 1994 algorithm as one would first write it: an int for each diagonal, the standard
// library's random numbers, and one draw at a time. It must stay untuned, and must not be slowed.

#include <numeric>
#include <random>
#include <stdexcept>
#include <utility>
#include <vector>

#include "baselines/baselines.hpp"

namespace qs::baselines {
namespace {

class TextbookQs4 {
public:
    TextbookQs4(Index n, std::uint64_t seed) : n_(n), column_(n), generator_(seed) {}

    Placement run() && {
        while (true) {
            const std::size_t free_of_conflict = initial_search();
            if (final_search(free_of_conflict)) return std::move(column_);
        }
    }

private:
    // Returns how many rows the budget of draws placed free of conflict.
    std::size_t initial_search() {
        std::iota(column_.begin(), column_.end(), Index{0});
        on_sum_.assign(2 * n_ - 1, 0);
        on_difference_.assign(2 * n_ - 1, 0);

        std::size_t placed = 0;
        const std::size_t budget = n_ * 308 / 100;
        for (std::size_t draw = 0; draw < budget && placed < n_; ++draw) {
            const std::size_t donor = random_row_from(placed);
            if (!no_more_than(0, placed, column_[donor])) continue;
            std::swap(column_[placed], column_[donor]);
            tally(placed, 1);
            ++placed;
        }
        for (std::size_t row = placed; row < n_; ++row) {
            std::swap(column_[row], column_[random_row_from(row)]);
            tally(row, 1);
        }
        return placed;
    }

    bool final_search(std::size_t first_row) {
        for (std::size_t row = first_row; row < n_; ++row) {
            if (!alone(row) && !move_to_safety(row)) return false;
        }
        return true;
    }

    bool move_to_safety(std::size_t row) {
        constexpr int most_partners = 7'000;
        for (int attempt = 0; attempt < most_partners; ++attempt) {
            const std::size_t partner = random_row_from(0);
            if (partner == row) continue;
            exchange(row, partner);
            if (alone(row) && alone(partner)) return true;
            exchange(row, partner);
        }
        return false;
    }

    [[nodiscard]] bool no_more_than(int queens, std::size_t row, std::size_t column) const {
        return on_sum_[row + column] <= queens && on_difference_[n_ - 1 + row - column] <= queens;
    }

    [[nodiscard]] bool alone(std::size_t row) const { return no_more_than(1, row, column_[row]); }

    void tally(std::size_t row, int queens) {
        on_sum_[row + column_[row]] += queens;
        on_difference_[n_ - 1 + row - column_[row]] += queens;
    }

    void exchange(std::size_t row, std::size_t partner) {
        tally(row, -1);
        tally(partner, -1);
        std::swap(column_[row], column_[partner]);
        tally(row, 1);
        tally(partner, 1);
    }

    std::size_t random_row_from(std::size_t first) {
        return std::uniform_int_distribution<std::size_t>(first, n_ - 1)(generator_);
    }

    std::size_t n_;
    Placement column_;
    std::vector<int> on_sum_;
    std::vector<int> on_difference_;
    std::mt19937_64 generator_;
};

#ifdef __x86_64__
// A program written for one machine would be compiled for it, which speeds up the generator.
[[gnu::target("avx2,bmi2"), gnu::flatten]] Placement run_with_avx2(Index n, std::uint64_t seed) {
    return TextbookQs4(n, seed).run();
}
#endif

}  // namespace

Placement textbook_qs4(Index n, std::uint64_t seed) {
    if (n < 4 && n != 1) throw std::invalid_argument("the baseline needs a board with a solution");
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
        return run_with_avx2(n, seed);
    }
#endif
    return TextbookQs4(n, seed).run();
}

}  // namespace qs::baselines
