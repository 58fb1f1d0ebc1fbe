// Posting qs::queens.

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include <qs/constraints.hpp>

#include "engine/constraints/queens_propagator.hpp"

namespace qs {
namespace {

using detail::QueensPropagator;

// Gecode's own test sorts all variables, which on a huge board would be most of the cost of
// posting. But a space allocates downwards, so an array that was made in one go is a few runs of
// falling addresses, and where those do not overlap no variable occurs twice.
bool has_variable_twice(const QueensPropagator::Rows& rows) {
    std::vector<std::pair<std::uintptr_t, std::uintptr_t>> runs;  // Lowest and highest address.
    constexpr std::uintptr_t widest_gap = 256;
    for (const Gecode::Int::IntView row : rows) {
        const auto address = reinterpret_cast<std::uintptr_t>(row.varimp());
        if (!runs.empty() && address < runs.back().first &&
            runs.back().first - address <= widest_gap) {
            runs.back().first = address;
        } else {
            runs.emplace_back(address, address);
        }
    }
    std::sort(runs.begin(), runs.end());
    const auto overlap = [](const auto& low, const auto& high) { return high.first <= low.second; };
    // Assigned variables escape Gecode's test, but the first propagation finds them in one column.
    return std::adjacent_find(runs.begin(), runs.end(), overlap) != runs.end() && rows.same();
}

void post_three_distinct(const Gecode::Home& home, const Gecode::IntVarArgs& q) {
    Gecode::distinct(home, q);
    Gecode::distinct(home, Gecode::IntArgs::create(q.size(), 0, 1), q);
    Gecode::distinct(home, Gecode::IntArgs::create(q.size(), 0, -1), q);
}

}  // namespace

void queens(Gecode::Home home, const Gecode::IntVarArgs& q) {
    if (home.failed() || q.size() < 2) return;
    const Gecode::PostInfo post_info(home);
    QueensPropagator::Rows rows(home, q);
    const int n = rows.size();
    int lowest = rows[0].min();
    int highest = rows[0].max();
    for (const Gecode::Int::IntView row : rows) {
        lowest = std::min(lowest, row.min());
        highest = std::max(highest, row.max());
    }
    const std::int64_t columns = std::int64_t{highest} - lowest + 1;
    if (columns < n || has_variable_twice(rows)) {
        home.fail();
    } else if (columns > n) {
        post_three_distinct(home, q);
    } else {
        const bool huge = n > detail::tuning::largest_fully_watched_board;
        QueensPropagator::post(home, rows, lowest, huge ? QueensPropagator::few_rows + 1 : n);
    }
}

}  // namespace qs
