#include "core/detect/pairs.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>

namespace qs::detail::detect {
namespace {

// Five queens can all attack each other without sharing a line, but six cannot.
constexpr std::size_t shortest_sure_line = 6;
// A board needs about 15, and more if it is small. Other graphs could take any number.
constexpr std::int64_t steps_for_a_pair = 100;

bool is_pair(const Line& line) { return line.allows_one_only && line.cells.size() == 2; }

// Most cells that clash with both of a pair lie on its line, and so clash with each other too.
std::vector<Index> clique_around(std::vector<Index> cells, const Partners& partners,
                                 std::int64_t& steps_left) {
    const auto among = [&](Index cell, const std::vector<Index>& others) {
        std::vector<Index> both;
        std::ranges::set_intersection(partners[cell], others, std::back_inserter(both));
        steps_left -= std::ssize(partners[cell]);
        return both;
    };
    std::vector<Index> common = among(cells[0], partners[cells[1]]);
    std::vector<std::pair<std::size_t, Index>> ranked;
    ranked.reserve(common.size());
    for (const Index cell : common) ranked.emplace_back(among(cell, common).size(), cell);
    std::ranges::sort(ranked, std::greater());
    for (const auto& [clashes, cell] : ranked) {
        if (!std::ranges::binary_search(common, cell)) continue;
        cells.push_back(cell);
        common = among(cell, common);
    }
    return cells;
}

// Takes the pairs of each clique out of `left`.
void add_cliques(const std::vector<Line>& lines, std::size_t shortest, Partners& left,
                 std::vector<Line>& cliques) {
    std::int64_t steps_left = steps_for_a_pair * std::ssize(lines);
    for (const Line& line : lines) {
        if (steps_left < 0) return;
        if (!is_pair(line) || !std::ranges::binary_search(left[line.cells[0]], line.cells[1]))
            continue;
        std::vector<Index> clique = clique_around(line.cells, left, steps_left);
        if (clique.size() < shortest) continue;
        std::ranges::sort(clique);
        const auto is_inside = [&](Index cell) { return std::ranges::binary_search(clique, cell); };
        for (const Index cell : clique) std::erase_if(left[cell], is_inside);
        cliques.push_back({line.id, std::move(clique)});
    }
}

}  // namespace

Partners partners_of(const std::vector<Line>& lines, Index cells) {
    Partners partners(cells);
    for (const Line& line : lines) {
        if (!is_pair(line)) continue;
        partners[line.cells[0]].push_back(line.cells[1]);
        partners[line.cells[1]].push_back(line.cells[0]);
    }
    for (std::vector<Index>& list : partners) {
        std::ranges::sort(list);
        list.erase(std::unique(list.begin(), list.end()), list.end());
    }
    return partners;
}

std::vector<Line> with_pairs_joined(const std::vector<Line>& lines, const Partners& partners) {
    std::vector<Line> joined;
    if (std::ranges::count_if(lines, is_pair) > std::ssize(partners)) {
        Partners left = partners;
        add_cliques(lines, shortest_sure_line, left, joined);
        // Then only short diagonals are left, and a triangle takes a third direction.
        if (!joined.empty()) add_cliques(lines, 2, left, joined);
    }
    // Among sums, a clause that demands a queen is more likely a side constraint than a line.
    const bool clauses = !joined.empty();
    std::ranges::copy_if(lines, std::back_inserter(joined), [clauses](const Line& line) {
        return clauses ? !is_pair(line) : line.allows_one_only;
    });
    std::ranges::stable_sort(joined, {}, &Line::id);
    return joined;
}

}  // namespace qs::detail::detect
