#include "models/family.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <span>
#include <vector>

namespace qs::models {
namespace {

using Number = std::int64_t;
using Numbers = std::span<const Number>;

// Whether condition(i) holds for each i below the count.
bool for_all(Number count, const std::function<bool(Number)>& condition) {
    for (Number i = 0; i < count; ++i) {
        if (!condition(i)) return false;
    }
    return true;
}

std::vector<Number> tabulated(Number count, const std::function<Number(Number)>& term) {
    std::vector<Number> terms;
    for (Number i = 0; i < count; ++i) terms.push_back(term(i));
    return terms;
}

bool all_differ(std::vector<Number> numbers) {
    std::ranges::sort(numbers);
    return std::ranges::adjacent_find(numbers) == numbers.end();
}

// Whether there are `count` of them, all different and from `least` to `most`.
bool arranges(Numbers x, Number count, Number least, Number most) {
    return std::ssize(x) == count && all_differ({x.begin(), x.end()}) &&
           for_all(count, [&](Number i) { return least <= x[i] && x[i] <= most; });
}

// Whether no two stand on a line that goes so many rows down and so many columns to either side.
bool share_no_line(Numbers x, Number rows, Number columns) {
    return std::ranges::all_of(std::array{columns, -columns}, [&](Number across) {
        return all_differ(
            tabulated(std::ssize(x), [&](Number row) { return rows * x[row] - across * row; }));
    });
}

bool are_queens(Numbers x, Number rows, Number columns) {
    return arranges(x, rows, 0, columns - 1) && share_no_line(x, 1, 1);
}

// Whether the condition holds in each row, each column and both diagonals of a square.
bool in_each_line(Numbers x, Number n, const std::function<bool(Numbers)>& condition) {
    const auto holds = [&](Number first, Number step) {
        return condition(tabulated(n, [&](Number i) { return x[first + i * step]; }));
    };
    return std::ssize(x) == n * n && holds(0, n + 1) && holds(n - 1, n - 1) &&
           for_all(n, [&](Number i) { return holds(i * n, 1) && holds(i, n); });
}

}  // namespace

std::string_view name(Family family) {
    constexpr std::array names{"superqueens", "nightriders",    "near",       "symmetric",
                               "torus",       "spare-column",   "two-boards", "magic-square",
                               "langford",    "diagonal-latin", "costas"};
    return names.at(static_cast<std::size_t>(family));
}

bool solves(Family family, Index size, const Placement& values) {
    const Number n = size;
    const std::vector<Number> numbers(values.begin(), values.end());
    const Numbers x = numbers;
    const auto apart = [&](Number i, Number j) { return std::abs(x[i] - x[j]); };
    switch (family) {
        case Family::superqueens:
            return are_queens(x, n, n) &&
                   for_all(n - 1, [&](Number i) { return apart(i, i + 1) != 2; }) &&
                   for_all(n - 2, [&](Number i) { return apart(i, i + 2) != 1; });
        case Family::nightriders:
            return are_queens(x, n, n) && share_no_line(x, 1, 2) && share_no_line(x, 2, 1);
        case Family::near:
            return are_queens(x, n, n) &&
                   for_all(n - 1, [&](Number i) { return apart(i, i + 1) <= n / 4; });
        case Family::symmetric:
            return are_queens(x, n, n) &&
                   for_all(n, [&](Number i) { return x[i] + x[n - 1 - i] == n - 1; });
        case Family::torus:
            return are_queens(x, n, n) &&
                   all_differ(tabulated(n, [&](Number i) { return (x[i] + i) % n; })) &&
                   all_differ(tabulated(n, [&](Number i) { return (x[i] + n - i) % n; }));
        case Family::spare_column:
            return are_queens(x, n, n + 1);
        case Family::two_boards:
            return std::ssize(x) == 2 * n && are_queens(x.first(n), n, n) &&
                   are_queens(x.last(n), n, n);
        case Family::magic_square:
            return arranges(x, n * n, 1, n * n) && in_each_line(x, n, [&](Numbers line) {
                       return 2 * std::reduce(line.begin(), line.end()) == n * (n * n + 1);
                   });
        case Family::langford:
            return arranges(x, 2 * n, 1, 2 * n) &&
                   for_all(n, [&](Number i) { return x[n + i] - x[i] == i + 2; });
        case Family::diagonal_latin:
            return in_each_line(x, n, [&](Numbers line) { return arranges(line, n, 1, n); });
        case Family::costas:
            return arranges(x, n, 1, n) && for_all(n - 1, [&](Number between) {
                       const Number gap = between + 1;
                       return all_differ(
                           tabulated(n - gap, [&](Number i) { return x[i + gap] - x[i]; }));
                   });
    }
    return false;
}

}  // namespace qs::models
