#include <numeric>
#include <utility>

#include <qs/random.hpp>

#include "core/holds.hpp"
#include "core/swaps/sketch.hpp"

namespace qs::detail::swaps {
namespace {

class Planter : public Planted {
public:
    explicit Planter(std::uint64_t seed) : random_(seed), extreme_(seed % 4 == 0) {
        for (int k = 0; k < 3; ++k) any();
        for (int k = between(1, 6); k > 0; --k) add_record();
        if (seed % 3 == 0) model->objective = {listed(some(3)), listed(numbers(3, -3, 3))};
    }

private:
    int between(int low, int high) { return low + static_cast<int>(random_.below(high - low + 1)); }
    bool one_in(int cases) { return random_.below(cases) == 0; }
    std::vector<int> numbers(std::size_t count, int low, int high) {
        std::vector<int> all;
        while (all.size() < count) all.push_back(between(low, high));
        return all;
    }
    std::vector<int> permutation(int size) {
        std::vector<int> all(size);
        std::iota(all.begin(), all.end(), 0);
        for (int k = 1; k < size; ++k) std::swap(all[k], all[between(0, k)]);
        return all;
    }

    // A variable with that value: an old one, or a new one with some more values within the limits.
    Variable with(int value, int low = -largest_value, int high = largest_value) {
        for (Variable x = 0; x < solution.size(); ++x) {
            if (solution[x] == value && low <= model->min(x) && model->max(x) <= high && one_in(3))
                return x;
        }
        const int reach = one_in(8) ? 0 : between(1, 3);
        std::vector<Interval> domain;
        const std::int64_t last = std::min<std::int64_t>(high, std::int64_t{value} + reach);
        for (auto at = std::max<std::int64_t>(low, std::int64_t{value} - reach); at <= last; ++at) {
            if (at != value && one_in(6)) continue;
            const int kept = static_cast<int>(at);
            if (domain.empty() || domain.back().max < kept - 1) domain.push_back({kept, kept});
            domain.back().max = kept;
        }
        solution.push_back(value);
        return model->add_variable(domain);
    }
    Variable boolean(bool value) { return with(value ? 1 : 0, 0, 1); }
    Variable any() {
        if (!solution.empty() && !one_in(3)) return random_.below(solution.size());
        if (extreme_ && one_in(3))
            return with((largest_value - between(0, 2)) * (one_in(2) ? 1 : -1));
        return with(between(-3, 5));
    }
    List some(std::size_t count) {
        List all;
        while (all.size() < count) all.push_back(any());
        return all;
    }
    List with_each(const std::vector<int>& values, int offset) {
        List all;
        for (const int value : values) all.push_back(with(value - offset));
        return all;
    }
    std::int64_t total(const List& xs, const std::vector<int>& factors) {
        std::int64_t sum = 0;
        for (std::size_t k = 0; k < xs.size(); ++k)
            sum += std::int64_t{factors[k]} * solution[xs[k]];
        return sum;
    }
    template <class Record>
    bool add_if_true(const Record& record) {
        const bool met = Evaluator(*model, solution)(record);
        if (met) model->add(record);
        return met;
    }

    void add_definition() {
        using enum Definition::Function;
        const auto function = static_cast<Definition::Function>(between(0, 10));
        List xs = some(function <= element ? 1 : function <= root ? 2 : between(1, 3));
        std::shared_ptr<int[]> table(new int[6]);
        std::ranges::copy(numbers(6, -4, 4), table.get());
        if (function == element) xs = {with(between(0, 5), 0, 5)};
        if (function == power || function == root) xs[1] = with(between(1, 3), 1, 4);
        if (function == parity) xs = {boolean(one_in(2)), boolean(one_in(2)), boolean(one_in(2))};
        if (function == choice) {
            xs = {with(between(0, 3))};
            for (const auto [min, max] :
                 std::vector(model->domain(xs[0]).begin(), model->domain(xs[0]).end())) {
                for (const Variable option : some(max - min + 1)) xs.push_back(option);
            }
        }
        // The result is found by trying, with a stand-in at the end of the values.
        std::vector<int> values = solution;
        xs.insert(xs.begin(), values.size());
        values.push_back(0);
        std::vector<int> results = solution;
        for (int result = -30; result <= 30; ++result) results.push_back(result);
        for (const int result : results) {
            values.back() = result;
            if (!Evaluator(*model, values)(Definition{{listed(xs)}, function, table})) continue;
            define(with(result), function, {xs.begin() + 1, xs.end()}, table);
            return;
        }
    }

    void add_linear(bool of_booleans) {
        List xs = some(of_booleans ? 0 : between(0, 5));
        std::vector<int> factors = numbers(xs.size(), -3, 3);
        while (of_booleans && xs.size() < 4) {
            xs.push_back(boolean(one_in(3)));
            factors.push_back(one_in(4) ? -1 : 1);
        }
        const auto relation = static_cast<Relation>(between(0, 2));
        const int slack = relation == Relation::equal     ? 0
                          : relation == Relation::unequal ? 1
                                                          : between(0, 1);
        linear(xs, factors, relation, total(xs, factors) + slack);
    }

    void add_reified() {
        List xs = some(between(1, 3));
        const std::vector<int> factors = numbers(xs.size(), -2, 2);
        const std::int64_t edge = total(xs, factors) + between(-2, 2);
        std::vector<Span> spans{{one_in(2) ? -Span::unbounded : edge, edge}};
        if (one_in(2)) spans.push_back({edge + 2, Span::unbounded});
        xs.push_back(boolean(one_in(2)));
        add_if_true(Reified{
            {listed(xs)}, listed(factors), spans, static_cast<Reified::Mode>(between(0, 2))});
    }

    void add_count() {
        List xs = some(4);
        const std::vector<int> offsets = numbers(4, 0, 1);
        std::vector<Count::Tally> tallies(between(1, 3));
        for (Count::Tally& tally : tallies) {
            const int value = between(-1, 3);
            tally.values = {{value, value + (one_in(4) ? 2 : 0)}};
            if (one_in(4)) xs.push_back(tally.target = with(value));
            int count = 0;
            for (int k = 0; k < 4; ++k) {
                const std::int64_t own = std::int64_t{solution[xs[k]]} + offsets[k];
                count += own == value ||
                         (tally.target == no_index && Evaluator::contains(tally.values, own));
            }
            if (one_in(2)) xs.push_back(tally.total = with(std::exchange(count, 1) - 1));
            tally.allowed = {one_in(3) ? -Span::unbounded : count, count + (one_in(3) ? 1 : 0)};
        }
        model->add(Count{{listed(xs)}, listed(offsets), tallies});
    }

    void add_table() {
        const List xs = some(one_in(3) ? 6 : 2);
        const Index arity = xs.size();
        std::shared_ptr<int[]> entries(new int[std::size_t{8} * arity]);
        for (Index k = 0; k < 8 * arity; ++k) {
            const Variable x = xs[k % arity];
            entries[k] = one_in(3) ? static_cast<int>(model->max(x)) : solution[x];
        }
        Table table{{listed(xs)},
                    entries,
                    Sequence<Index>::stepping(between(1, 8), static_cast<int>(arity)),
                    Sequence<Index>::stepping(arity, 1)};
        table.forbidden = !add_if_true(table);
        if (table.forbidden) model->add(table);
    }

    void add_indicators() {
        List xs{any()};
        for (const auto [min, max] :
             std::vector(model->domain(xs[0]).begin(), model->domain(xs[0]).end())) {
            for (int value = min; value <= max; ++value)
                xs.push_back(boolean(value == solution[xs[0]]));
        }
        model->add(Indicators{{listed(xs)}});
    }

    void add_permutation(int kind) {
        const std::vector<int> order = permutation(between(2, 5));
        const int offset = between(-1, 1);
        std::vector<int> other(order.size());
        for (std::size_t k = 0; k < order.size(); ++k) {
            other[order[k]] = kind == 0 ? order[(k + 1) % order.size()] : static_cast<int>(k);
        }
        List xs = with_each(other, offset);
        if (kind == 0) {
            model->add(Circuit{{listed(xs)}, offset});
        } else if (kind == 1) {
            for (const Variable y : with_each(order, 1)) xs.push_back(y);
            model->add(Inverse{{listed(xs)}, {offset, 1}});
        } else {
            distinct(xs);
        }
    }

    void add_record() {
        switch (const int kind = between(0, 17)) {
            case 0:
            case 1:
            case 2:
                return add_permutation(kind);
            case 3:
                add_if_true(Distinct{{listed(some(3))}, listed(numbers(3, -4, 4))});
                return;
            case 4:
                model->add(QueensConstraint{
                    {listed(List{with(1, 0, 3), with(3, 0, 3), with(0, 0, 3), with(2, 0, 3)})}});
                return;
            case 5:
                add_if_true(Lexicographic{{listed(some(4))}, one_in(2)});
                return;
            case 6:
                return add_table();
            case 7:
                return add_count();
            case 8:
                return add_indicators();
            case 9:
            case 10:
                return add_reified();
            case 11:
            case 12:
            case 13:
                return add_linear(kind == 11);
            default:
                return add_definition();
        }
    }

    Random random_;
    bool extreme_;
};

}  // namespace

Planted planted_model(std::uint64_t seed) { return static_cast<Planted>(Planter(seed)); }

}  // namespace qs::detail::swaps
