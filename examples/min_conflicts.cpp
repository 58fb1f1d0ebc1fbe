// A strategy of one's own: the min-conflicts heuristic of Minton, Johnston, Philips and Laird
// (1992).

#include <algorithm>
#include <iostream>
#include <memory>
#include <utility>
#include <vector>

#include <qs/gecode.hpp>

#include "models/queens.hpp"

namespace {

// For an empty board, on which variable i is the queen of row i.
class MinConflicts : public qs::CustomStrategy {
public:
    std::vector<int> propose(qs::StrategyCall& call) override {
        n_ = call.variables.size();
        if (columns_.empty()) lines_.assign(5 * static_cast<std::size_t>(n_), 0);
        for (std::uint64_t spent = 0; spent < call.ticks; spent += n_) {
            if (const auto row = static_cast<int>(columns_.size()); row < n_) {
                columns_.push_back(take_least_attacked(row, call.random));
                continue;
            }
            std::vector<int> attacked;
            for (int row = 0; row < n_; ++row) {
                if (queens_on_lines(row, columns_[row]) > 3) attacked.push_back(row);
            }
            if (attacked.empty()) return std::exchange(columns_, {});
            const int row = pick(attacked, call.random);
            count(row, columns_[row], -1);
            columns_[row] = take_least_attacked(row, call.random);
        }
        return {};
    }

private:
    static int pick(const std::vector<int>& items, qs::Random& random) {
        return items[random.below(static_cast<qs::Index>(items.size()))];
    }

    [[nodiscard]] int queens_on_lines(int row, int column) const {
        return lines_[column] + lines_[n_ + row + column] + lines_[4 * n_ + row - column];
    }

    void count(int row, int column, int change) {
        for (const int line : {column, n_ + row + column, 4 * n_ + row - column})
            lines_[line] += change;
    }

    int take_least_attacked(int row, qs::Random& random) {
        std::vector<int> best;
        int fewest = n_;
        for (int column = 0; column < n_; ++column) {
            const int attackers = queens_on_lines(row, column);
            if (attackers < fewest) best.clear();
            fewest = std::min(fewest, attackers);
            if (attackers == fewest) best.push_back(column);
        }
        const int column = pick(best, random);
        count(row, column, 1);
        return column;
    }

    int n_ = 0;
    std::vector<int> columns_;
    std::vector<int> lines_;  // The queens on each column and diagonal.
};

}  // namespace

int main() {
    using qs::models::Queens;
    Queens model(1000);
    qs::QS<Queens> search(
        &model, {},
        {.strategies = {{"min-conflicts", [] { return std::make_unique<MinConflicts>(); }}},
         .own_strategies_only = true});

    const std::unique_ptr<Queens> solution(search.next());
    if (!solution || !qs::verify(qs::models::placement_of(solution->q))) return 1;
    std::cout << "1000 queens verified\n" << search.report();
}
