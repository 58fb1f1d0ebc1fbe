// A local search over any all-different model as one would first write it. It must stay untuned,
// and must not be slowed.
//
// Variables lie in groups, within which they swap values. Definitions form a graph that a change
// flows through. A step picks a violated constraint, walks down to a variable, tries partners by
// doing and undoing, and takes the best swap that does no harm. A constraint that stays violated
// gets heavier, and all weights decay.

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <numeric>
#include <random>
#include <stdexcept>
#include <utility>
#include <vector>

#include "baselines/baselines.hpp"

namespace qs::baselines {
namespace {

using Nodes = std::vector<int>;
using Terms = std::vector<std::pair<int, int>>;  // Factors and nodes.

class PlainSearch {
public:
    explicit PlainSearch(std::uint64_t seed) : generator_(seed) {}

    Nodes permutation(int n, int least = 0) {
        std::vector<int> values(n);
        std::iota(values.begin(), values.end(), least);
        std::shuffle(values.begin(), values.end(), generator_);
        const auto group = static_cast<int>(groups_.size());
        Nodes& variables = groups_.emplace_back();
        for (const int value : values) {
            variables.push_back(add({Kind::variable, value, least, least + n - 1, group}));
        }
        return variables;
    }

    int sum(const Terms& terms, int offset = 0) {
        Node node{Kind::sum, offset, offset, offset, 0, terms};
        for (const auto& [factor, x] : terms) {
            node.value += factor * nodes_[x].value;
            node.low += factor * (factor > 0 ? nodes_[x].low : nodes_[x].high);
            node.high += factor * (factor > 0 ? nodes_[x].high : nodes_[x].low);
        }
        return add(node);
    }

    int absolute(int x) {
        const int high = std::max(-nodes_[x].low, nodes_[x].high);
        return add({Kind::absolute, std::abs(nodes_[x].value), 0, high, 0, {{1, x}}});
    }

    int remainder(int x, int divisor) {
        return add({Kind::remainder, nodes_[x].value % divisor, 0, divisor - 1, divisor, {{1, x}}});
    }

    void within(int x, int low, int high) { add_range({x, low, high, false}); }
    void unequal(int x, int value) { add_range({x, value, value, true}); }

    void distinct(const Nodes& all) {
        int low = std::numeric_limits<int>::max();
        int high = -low;
        for (const int x : all) {
            low = std::min(low, nodes_[x].low);
            high = std::max(high, nodes_[x].high);
        }
        const int cell_of_zero = static_cast<int>(cells_.size()) - low;
        cells_.resize(cells_.size() + high - low + 1);
        for (const int x : all) {
            nodes_[x].members.push_back(static_cast<int>(members_.size()));
            members_.push_back({x, cell_of_zero});
            enter(nodes_[x].members.back());
        }
    }

    Placement solve(const Nodes& wanted, int patience) {
        for (std::int64_t raises = 0; cost_ > 0;) {
            const int place = below(violated_.size());
            const int index = violated_[place];
            Cell& cell = cells_[index];
            if (cell.violation == 0) {
                violated_[place] = violated_.back();
                violated_.pop_back();
                cell.listed = false;
                continue;
            }
            if (improve(variable_behind(cell)) || cell.violation == 0) continue;
            if (cell.weight++ == 1) heavy_.push_back(index);
            cost_ += cell.violation;
            if (++raises % patience == 0) decay();
        }
        Placement values;
        for (const int x : wanted) values.push_back(nodes_[x].value);
        return values;
    }

private:
    static constexpr int none = -1;

    enum class Kind { variable, sum, absolute, remainder };
    struct Node {
        Kind kind;
        int value;
        int low;
        int high;
        int argument;  // A variable's group, or a remainder's divisor.
        Terms inputs{};
        Terms outputs{};
        std::vector<int> ranges{};
        std::vector<int> members{};
    };
    // The node must lie from low to high, or else outside.
    struct Range {
        int node;
        int low;
        int high;
        bool outside;
        int cell = none;
    };
    // A node's place in an all-different. Those with the same value form a list.
    struct Member {
        int node;
        int cell_of_zero;
        int next = none;
        int previous = none;
    };
    // What can be violated: a range, or one value of an all-different.
    struct Cell {
        int violation = 0;
        int weight = 1;
        int count = 0;
        int head = none;
        int node = none;  // Of a range.
        bool listed = false;
    };

    int below(std::size_t n) { return static_cast<int>((generator_() >> 32U) * n >> 32U); }

    int add(Node node) {
        const auto index = static_cast<int>(nodes_.size());
        for (const auto& [factor, x] : node.inputs) nodes_[x].outputs.emplace_back(factor, index);
        nodes_.push_back(std::move(node));
        return index;
    }

    void add_range(Range range) {
        range.cell = static_cast<int>(cells_.size());
        cells_.push_back({.node = range.node});
        nodes_[range.node].ranges.push_back(static_cast<int>(ranges_.size()));
        measure(ranges_.emplace_back(range));
    }

    void set_violation(int index, int violation) {
        Cell& cell = cells_[index];
        cost_ += std::int64_t{violation - cell.violation} * cell.weight;
        cell.violation = violation;
        if (violation == 0 || cell.listed) return;
        cell.listed = true;
        violated_.push_back(index);
    }

    void measure(const Range& range) {
        const int value = nodes_[range.node].value;
        const int distance = std::max({0, range.low - value, value - range.high});
        set_violation(range.cell, range.outside ? static_cast<int>(distance == 0) : distance);
    }

    void enter(int place) {
        Member& member = members_[place];
        const int index = member.cell_of_zero + nodes_[member.node].value;
        Cell& cell = cells_[index];
        member.previous = none;
        member.next = cell.head;
        if (cell.head != none) members_[cell.head].previous = place;
        cell.head = place;
        if (++cell.count > 1) set_violation(index, cell.count - 1);
    }

    void leave(int place) {
        const Member& member = members_[place];
        const int index = member.cell_of_zero + nodes_[member.node].value;
        Cell& cell = cells_[index];
        (member.previous == none ? cell.head : members_[member.previous].next) = member.next;
        if (member.next != none) members_[member.next].previous = member.previous;
        if (--cell.count > 0) set_violation(index, cell.count - 1);
    }

    void assign(int x, int value) {
        Node& node = nodes_[x];
        const int change = value - node.value;
        if (change == 0) return;
        for (const int place : node.members) leave(place);
        node.value = value;
        for (const int place : node.members) enter(place);
        for (const int range : node.ranges) measure(ranges_[range]);
        for (const auto& [factor, y] : node.outputs) {
            const Node& output = nodes_[y];
            assign(y, output.kind == Kind::sum        ? output.value + factor * change
                      : output.kind == Kind::absolute ? std::abs(value)
                                                      : value % output.argument);
        }
    }

    void exchange(int x, int y) {
        const int value = nodes_[x].value;
        assign(x, nodes_[y].value);
        assign(y, value);
    }

    int variable_behind(const Cell& cell) {
        int x = cell.node;
        if (x == none) {
            int place = cell.head;
            for (int steps = below(cell.count); steps > 0; --steps) place = members_[place].next;
            x = members_[place].node;
        }
        while (!nodes_[x].inputs.empty()) {
            x = nodes_[x].inputs[below(nodes_[x].inputs.size())].second;
        }
        return x;
    }

    // Returns whether the cost has fallen.
    bool improve(int x) {
        constexpr std::size_t fewest_partners = 16;
        constexpr std::size_t most_partners = 1000;
        const Nodes& group = groups_[nodes_[x].argument];
        const std::size_t size = group.size();
        const std::size_t first = below(size);
        const std::int64_t before = cost_;
        std::int64_t best = before + 1;
        int partner = none;
        for (std::size_t tried = 0; tried < std::min(size, most_partners); ++tried) {
            const int y = size > most_partners ? group[below(size)] : group[(first + tried) % size];
            if (y == x) continue;
            exchange(x, y);
            if (cost_ < best) {
                best = cost_;
                partner = y;
            }
            exchange(x, y);
            if (best < before && tried >= fewest_partners) break;
        }
        if (partner != none) exchange(x, partner);
        return best < before;
    }

    void decay() {
        std::erase_if(heavy_, [this](int index) {
            cost_ -= cells_[index].violation;
            return --cells_[index].weight == 1;
        });
    }

    std::vector<Node> nodes_;
    std::vector<Range> ranges_;
    std::vector<Member> members_;
    std::vector<Cell> cells_;
    std::vector<Nodes> groups_;
    std::vector<int> violated_;  // It may still hold cells that have since been mended.
    std::vector<int> heavy_;
    std::int64_t cost_ = 0;
    std::mt19937_64 generator_;
};

using models::Family;

Nodes state_queens(PlainSearch& search, Family family, int n) {
    Nodes x = search.permutation(n);
    const auto distinct_lines = [&](int factor, int slope) {
        for (const int step : {slope, -slope}) {
            Nodes lines;
            for (int i = 0; i < n; ++i) {
                const int line = search.sum({{factor, x[i]}}, step * i + n);
                lines.push_back(family == Family::torus ? search.remainder(line, n) : line);
            }
            search.distinct(lines);
        }
    };
    const auto apart = [&](int i, int j) {
        return search.absolute(search.sum({{1, x[i]}, {-1, x[j]}}));
    };
    distinct_lines(1, 1);
    if (family == Family::nightriders) {
        distinct_lines(1, 2);
        distinct_lines(2, 1);
    }
    for (int i = 0; i + 1 < n; ++i) {
        if (family == Family::superqueens) search.unequal(apart(i, i + 1), 2);
        if (family == Family::superqueens && i + 2 < n) search.unequal(apart(i, i + 2), 1);
        if (family == Family::near) search.within(apart(i, i + 1), 0, n / 4);
        if (family == Family::symmetric && i < n / 2) {
            search.within(search.sum({{1, x[i]}, {1, x[n - 1 - i]}}), n - 1, n - 1);
        }
    }
    return x;
}

Nodes state_magic_square(PlainSearch& search, int n) {
    Nodes x = search.permutation(n * n, 1);
    const int total = n * (n * n + 1) / 2;
    const auto add_up = [&](int first, int step) {
        Terms line;
        for (int i = 0; i < n; ++i) line.emplace_back(1, x[first + i * step]);
        search.within(search.sum(line), total, total);
    };
    for (int i = 0; i < n; ++i) {
        add_up(i * n, 1);
        add_up(i, n);
    }
    add_up(0, n + 1);
    add_up(n - 1, n - 1);
    return x;
}

Nodes state_langford(PlainSearch& search, int n) {
    Nodes x = search.permutation(2 * n, 1);
    for (int i = 0; i < n; ++i)
        search.within(search.sum({{1, x[n + i]}, {-1, x[i]}}), i + 2, i + 2);
    return x;
}

Nodes state_diagonal_latin(PlainSearch& search, int n) {
    Nodes x;
    for (int row = 0; row < n; ++row) {
        for (const int cell : search.permutation(n, 1)) x.push_back(cell);
    }
    const auto distinct_line = [&](int first, int step) {
        Nodes line;
        for (int i = 0; i < n; ++i) line.push_back(x[first + i * step]);
        search.distinct(line);
    };
    for (int column = 0; column < n; ++column) distinct_line(column, n);
    distinct_line(0, n + 1);
    distinct_line(n - 1, n - 1);
    return x;
}

Nodes state_family(PlainSearch& search, Family family, int n) {
    switch (family) {
        case Family::superqueens:
        case Family::nightriders:
        case Family::near:
        case Family::symmetric:
        case Family::torus:
            return state_queens(search, family, n);
        case Family::magic_square:
            return state_magic_square(search, n);
        case Family::langford:
            return state_langford(search, n);
        case Family::diagonal_latin:
            return state_diagonal_latin(search, n);
        default:
            throw std::invalid_argument("the plain search has no model of this family");
    }
}

}  // namespace

Placement plain_search(Family family, Index n, std::uint64_t seed, int patience) {
    PlainSearch search(seed);
    return search.solve(state_family(search, family, static_cast<int>(n)), patience);
}

}  // namespace qs::baselines
