#include <algorithm>
#include <limits>
#include <tuple>

#include "engine/read/guesses.hpp"

namespace qs::engine::recognition {
namespace {

// Each guess costs a pass over all facts.
constexpr std::size_t most_candidates = 12;

Candidate open_members(const Distinct& distinct) {
    Candidate candidate;
    candidate.queens.reserve(distinct.size());
    candidate.shifts.reserve(distinct.size());
    for (std::size_t i = 0; i < distinct.size(); ++i) {
        if (distinct.variable(i).assigned()) continue;
        candidate.queens.push_back(distinct.variable(i));
        candidate.shifts.push_back(distinct.offset(i));
    }
    return candidate;
}

// Calls back with the two variables of each constraint that may keep two queens apart, and its id.
template <class Callback>
void for_each_pair(const Facts& facts, Callback callback) {
    for (const Relation& unequal : facts.disequalities) {
        callback(unequal.x, unequal.y, unequal.id);
    }
    for (const Equation& equation : facts.equations) {
        const std::vector<Term>& terms = equation.terms;
        const auto is_number = [](const Term& term) { return term.variable.is_number(); };
        if (terms.size() != 3 || !std::all_of(terms.begin(), terms.end(), is_number)) continue;
        for (std::size_t i = 0; i < 3; ++i) {
            callback(terms[i].variable.number, terms[(i + 1) % 3].variable.number, equation.id);
        }
    }
}

// In a pairwise model the queens are the busiest variable and its busy neighbours. They are listed
// as they first appear in posting order, which is usually by row.
std::vector<IntView> busiest_clique(const Facts& facts) {
    struct Member {
        IntView variable;
        PropagatorId first_seen;
        std::int64_t degree = 0;
        bool near = false;
    };
    std::vector<Member> members;
    VariableIndex index;
    for_each_pair(facts, [&](IntView x, IntView y, PropagatorId id) {
        for (const IntView variable : {x, y}) {
            if (index.insert(variable.varimp(), static_cast<Index>(members.size()))) {
                members.push_back({variable, id});
            }
            Member& member = members[index.find(variable.varimp())];
            ++member.degree;
            member.first_seen = std::min(member.first_seen, id);
        }
    });
    if (members.empty()) return {};

    const Member busiest = *std::max_element(members.begin(), members.end(),
                                             [](auto& a, auto& b) { return a.degree < b.degree; });
    for_each_pair(facts, [&](IntView x, IntView y, PropagatorId) {
        if (x != busiest.variable && y != busiest.variable) return;
        members[index.find(x.varimp())].near = members[index.find(y.varimp())].near = true;
    });
    std::erase_if(members, [&](auto& m) { return !m.near || 2 * m.degree <= busiest.degree; });
    std::stable_sort(members.begin(), members.end(),
                     [](auto& a, auto& b) { return a.first_seen < b.first_seen; });
    std::vector<IntView> clique;
    clique.reserve(members.size());
    for (const Member& member : members) clique.push_back(member.variable);
    return clique;
}

// Pairs do not say which of their offsets is the column. Either all queens count their columns
// alike, or each counts from its own least value.
void add_pairwise(const std::vector<IntView>& queens, std::vector<Candidate>& candidates) {
    candidates.push_back({queens, Numbers(queens.size())});
    Numbers shifts;
    shifts.reserve(queens.size());
    for (const IntView queen : queens) shifts.push_back(-std::int64_t{queen.min()});
    if (std::adjacent_find(shifts.begin(), shifts.end(), std::not_equal_to()) != shifts.end()) {
        candidates.push_back({queens, std::move(shifts)});
    }
}

std::int64_t column_span(const Candidate& candidate) {
    std::int64_t least = std::numeric_limits<std::int64_t>::max();
    std::int64_t most = std::numeric_limits<std::int64_t>::min();
    for (std::size_t i = 0; i < candidate.queens.size(); ++i) {
        least = std::min(least, candidate.queens[i].min() + candidate.shifts[i]);
        most = std::max(most, candidate.queens[i].max() + candidate.shifts[i]);
    }
    return most - least;
}

// The largest first, and among those the narrowest, since diagonals outnumber columns.
std::vector<Candidate> likeliest(std::vector<Candidate> candidates) {
    std::vector<std::tuple<std::int64_t, std::int64_t, std::size_t>> ranks;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        const auto size = static_cast<std::int64_t>(candidates[i].queens.size());
        if (size >= 2) ranks.emplace_back(-size, column_span(candidates[i]), i);
    }
    std::sort(ranks.begin(), ranks.end());
    ranks.resize(std::min(ranks.size(), most_candidates));
    std::vector<Candidate> ranked;
    ranked.reserve(ranks.size());
    for (const auto& rank : ranks) ranked.push_back(std::move(candidates[std::get<2>(rank)]));
    return ranked;
}

}  // namespace

std::vector<Candidate> guess_queens(const Facts& facts) {
    std::vector<Candidate> candidates;
    candidates.reserve(facts.distincts.size());
    for (const Distinct& distinct : facts.distincts) candidates.push_back(open_members(distinct));
    for (const Inverse& inverse : facts.inverses) {
        for (const auto& side : inverse.sides) candidates.push_back(open_members({.plain = side}));
    }
    add_pairwise(busiest_clique(facts), candidates);
    return likeliest(std::move(candidates));
}

}  // namespace qs::engine::recognition
