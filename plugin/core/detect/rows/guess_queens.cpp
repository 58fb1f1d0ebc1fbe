#include <algorithm>
#include <functional>
#include <limits>
#include <map>

#include "core/base/tuning.hpp"
#include "core/detect/rows/guesses.hpp"

namespace qs::detail::detect {
namespace {

Candidate open_members(const Model& model, const Variables& members, const Sequence<int>& offsets) {
    Candidate candidate;
    for (Index i = 0; i < members.size(); ++i) {
        if (model.assigned(members[i])) continue;
        candidate.queens.push_back(members[i]);
        candidate.shifts.push_back(offsets[i]);
    }
    return candidate;
}

// A disequality of two variables, or an equation that may give their difference to a third.
bool may_keep_queens_apart(const Model& model, const Linear& linear) {
    const Variables& terms = linear.variables;
    const auto is_boolean = [&](Variable x) { return model.is_boolean(x); };
    return (as_binary(linear, Relation::unequal) ||
            (linear.relation == Relation::equal && terms.size() == 3)) &&
           std::none_of(terms.begin(), terms.end(), is_boolean);
}

// In a pairwise model the queens are the busiest variable and its busy neighbours. They are listed
// as they first appear in posting order, which is usually by row.
Variables busiest_clique(const Model& model) {
    std::vector<const Variables*> groups;
    std::vector<Variable> members;
    std::vector<Index> degree(model.variable_count());
    for (const Linear& linear : model.all<Linear>()) {
        if (!may_keep_queens_apart(model, linear)) continue;
        groups.push_back(&linear.variables);
        for (const Variable x : linear.variables) {
            if (degree[x] == 0) members.push_back(x);
            degree[x] += linear.variables.size() - 1;
        }
    }
    if (members.empty()) return {};

    const Variable busiest = std::ranges::max(members, {}, [&](Variable x) { return degree[x]; });
    std::vector<bool> near(model.variable_count());
    for (const Variables* group : groups) {
        if (std::find(group->begin(), group->end(), busiest) == group->end()) continue;
        for (const Variable x : *group) near[x] = true;
    }
    Variables clique;
    for (const Variable x : members) {
        if (near[x] && degree[x] > degree[busiest] / 2) clique.push_back(x);
    }
    return clique;
}

}  // namespace

Span Candidate::columns(const Model& model) const {
    Span all{std::numeric_limits<std::int64_t>::max(), std::numeric_limits<std::int64_t>::min()};
    for (Index i = 0; i < queens.size(); ++i) {
        all.low = std::min(all.low, model.min(queens[i]) + shifts[i]);
        all.high = std::max(all.high, model.max(queens[i]) + shifts[i]);
    }
    return all;
}

std::vector<Candidate> guess_queens(const Model& model) {
    // The largest first, and among those the narrowest, since diagonals outnumber columns.
    std::multimap<std::pair<std::int64_t, std::int64_t>, Candidate> ranked;
    const auto add = [&](Candidate candidate) {
        const std::int64_t size = candidate.queens.size();
        if (size < 2) return;
        const Span columns = candidate.columns(model);
        ranked.emplace(std::pair(-size, columns.high - columns.low), std::move(candidate));
        if (ranked.size() > tuning::most_guesses_at_queens) ranked.erase(std::prev(ranked.end()));
    };
    for (const Distinct& distinct : model.all<Distinct>()) {
        add(open_members(model, distinct.variables, distinct.offsets));
    }
    for (const Inverse& inverse : model.all<Inverse>()) {
        for (const Variables& side : {inverse.side(0), inverse.side(1)}) {
            add(open_members(model, side, Sequence<int>::stepping(side.size(), 0)));
        }
    }
    // Pairs do not say which of their offsets is the column. Either all queens count their columns
    // alike, or each counts from its own least value.
    const Variables clique = busiest_clique(model);
    add({clique, Numbers(clique.size())});
    Numbers shifts;
    for (const Variable queen : clique) shifts.push_back(-model.min(queen));
    if (std::ranges::adjacent_find(shifts, std::not_equal_to()) != shifts.end()) {
        add({clique, std::move(shifts)});
    }

    std::vector<Candidate> candidates;
    candidates.reserve(ranked.size());
    for (auto& [rank, candidate] : ranked) candidates.push_back(std::move(candidate));
    return candidates;
}

}  // namespace qs::detail::detect
