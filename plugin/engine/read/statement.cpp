#include "engine/read/statement.hpp"

#include <algorithm>
#include <cstdlib>

namespace qs::engine::recognition {
namespace {

using Entry = Owners::Entry;

// The entry of a variable that restates one of the side's queens, or null.
const Entry* entry_on(const Side& side, const Owners& owners, IntView variable) {
    const Entry* entry = owners.find(variable);
    const bool inside =
        entry != nullptr && entry->root >= side.begin && entry->root < side.begin + side.size;
    return inside ? entry : nullptr;
}

// The family of variable(i) + offset(i), if those hold each queen once and with one sign.
std::optional<Family> family_of(const Distinct& distinct, const Side& side, const Owners& owners) {
    if (distinct.size() < side.size) return std::nullopt;
    Family family{Numbers(side.size), distinct.id};
    std::vector<bool> seen(side.size);
    Index count = 0;
    int sign = 0;
    for (std::size_t i = 0; i < distinct.size(); ++i) {
        const Entry* entry = entry_on(side, owners, distinct.variable(i));
        if (entry == nullptr && distinct.variable(i).assigned()) continue;
        if (entry == nullptr || seen[entry->root - side.begin] || entry->sign == -sign) {
            family.says_more = true;
            continue;
        }
        sign = entry->sign;
        seen[entry->root - side.begin] = true;
        family.offsets[entry->root - side.begin] = sign * (entry->offset + distinct.offset(i));
        ++count;
    }
    if (count < side.size) return std::nullopt;
    return family;
}

void collect(const Facts& facts, const Owners& owners, Side& side) {
    for (const Distinct& distinct : facts.distincts) {
        if (auto family = family_of(distinct, side, owners)) {
            side.families.push_back(std::move(*family));
        }
    }
    for (const Relation& unequal : facts.disequalities) {
        const Entry* x = entry_on(side, owners, unequal.x);
        const Entry* y = entry_on(side, owners, unequal.y);
        if (x == nullptr || y == nullptr || x->root == y->root) continue;
        if (x->sign != unequal.sign * y->sign) continue;
        const std::int64_t difference = x->root_value(unequal.sign * y->offset + unequal.constant);
        side.exclusions.push_back(
            {x->root - side.begin, y->root - side.begin, difference, difference, unequal.id});
    }
}

// Takes the channel's other side as the dual if `near` is exactly the queens, at one offset.
bool add_dual(const Inverse& inverse, int near, Statement& statement) {
    Owners& owners = statement.owners;
    const Index size = statement.queens.size;
    Dual dual{inverse.id, Numbers(size), {}, {owners.size(), size}};
    std::vector<bool> seen(size);
    std::vector<IntView> duals;
    std::optional<std::int64_t> offset;
    const int far = 1 - near;
    for (std::size_t i = 0; i < inverse.sides[near].size(); ++i) {
        if (inverse.sides[near][i].assigned()) continue;
        const Entry* entry = entry_on(statement.queens, owners, inverse.sides[near][i]);
        if (entry == nullptr || entry->sign < 0 || seen[entry->root]) return false;
        if (offset.value_or(entry->offset) != entry->offset) return false;
        offset = entry->offset;
        seen[entry->root] = true;
        dual.positions[entry->root] = static_cast<std::int64_t>(i) - inverse.offsets[far];
    }
    if (!offset || std::find(seen.begin(), seen.end(), false) != seen.end()) return false;
    for (std::size_t j = 0; j < inverse.sides[far].size(); ++j) {
        const IntView variable = inverse.sides[far][j];
        if (variable.assigned()) continue;
        if (owners.find(variable) != nullptr) return false;
        duals.push_back(variable);
        dual.values.push_back(static_cast<std::int64_t>(j) - inverse.offsets[near] - *offset);
    }
    if (duals.size() != size) return false;
    for (const IntView variable : duals) owners.add_root(variable);
    statement.dual = std::move(dual);
    return true;
}

// Reads an equation of two queens with opposite signs and one new variable.
void add_difference(const Equation& equation, Statement& statement) {
    if (equation.terms.size() != 3) return;
    Difference difference{equation.id, statement.owners.size(), absent, absent};
    difference.offset = equation.constant;
    IntView helper;
    for (const Term& term : equation.terms) {
        if (!term.variable.is_number() || std::abs(term.factor) != 1) return;
        const Entry* entry = entry_on(statement.queens, statement.owners, term.variable.number);
        if (entry == nullptr) {
            helper = term.variable.number;
            difference.sign = static_cast<int>(-term.factor);
        } else {
            (term.factor * entry->sign > 0 ? difference.first : difference.second) = entry->root;
            difference.offset -= term.factor * entry->offset;
        }
    }
    if (difference.first == absent || difference.second == absent) return;
    if (difference.first == difference.second || helper.varimp() == nullptr) return;
    if (statement.owners.add_root(helper)) statement.differences.push_back(difference);
}

// The differences' roots are consecutive entries.
Difference* difference_at(Index root, std::vector<Difference>& differences) {
    if (differences.empty() || root < differences.front().root || root > differences.back().root) {
        return nullptr;
    }
    return &differences[root - differences.front().root];
}

void add_magnitude(const Absolute& absolute, Statement& statement) {
    Owners& owners = statement.owners;
    const Entry* argument = owners.find(absolute.argument);
    if (argument == nullptr) return;
    const Index root = argument->root;
    const Magnitude magnitude{owners.size(), static_cast<Index>(argument - &owners[0]),
                              absolute.id};
    Difference* difference = difference_at(root, statement.differences);
    if (difference != nullptr && !difference->magnitude && owners.add_root(absolute.result)) {
        difference->magnitude = magnitude;
    } else if (root < statement.queens.size && owners.add_root(absolute.result)) {
        statement.distances.resize(statement.queens.size);
        statement.distances[root].push_back(magnitude);
    }
}

// Calls back with each run of the root's values that the domain of one of its entries rules out.
template <class Callback>
void for_each_gap(const Owners& owners, Index root, Callback callback) {
    constexpr std::int64_t beyond = std::int64_t{1} << 40U;
    for (Index at = root; at != absent; at = owners[at].next) {
        const Entry& entry = owners[at];
        std::int64_t low = -beyond;
        for (Gecode::Int::ViewRanges<IntView> range(entry.variable); range(); ++range) {
            callback(entry.root_value(low), entry.root_value(std::int64_t{range.min()} - 1));
            low = std::int64_t{range.max()} + 1;
        }
        callback(entry.root_value(low), entry.root_value(beyond));
    }
}

// A forbidden difference shows as a gap in the domain of the helper or of its absolute value.
void exclude_gaps(const Difference& difference, Statement& statement) {
    const IntView x = statement.queen(difference.first);
    const IntView y = statement.queen(difference.second);
    const auto exclude = [&](std::int64_t from, std::int64_t to) {
        from = difference.sign * from + difference.offset;
        to = difference.sign * to + difference.offset;
        const std::int64_t low = std::max(std::min(from, to), std::int64_t{x.min()} - y.max());
        const std::int64_t high = std::min(std::max(from, to), std::int64_t{x.max()} - y.min());
        if (low > high) return;
        statement.queens.exclusions.push_back(
            {difference.first, difference.second, low, high, difference.equation});
    };
    for_each_gap(statement.owners, difference.root, exclude);
    if (!difference.magnitude) return;
    const Entry& argument = statement.owners[difference.magnitude->argument];
    for_each_gap(statement.owners, difference.magnitude->root,
                 [&](std::int64_t from, std::int64_t to) {
                     const std::int64_t low = std::max<std::int64_t>(std::min(from, to), 0);
                     const std::int64_t high = std::max(from, to);
                     if (high < 0) return;
                     exclude(argument.root_value(low), argument.root_value(high));
                     exclude(argument.root_value(-low), argument.root_value(-high));
                 });
}

}  // namespace

std::optional<Statement> restate(const Facts& facts, const std::vector<IntView>& queens) {
    Statement statement{Owners(queens.size() + facts.links.size())};
    Owners& owners = statement.owners;
    for (const IntView queen : queens) {
        if (!owners.add_root(queen)) return std::nullopt;
    }
    statement.queens.size = owners.size();
    owners.spread(facts.links);
    collect(facts, owners, statement.queens);

    for (const Inverse& inverse : facts.inverses) {
        if (add_dual(inverse, 0, statement) || add_dual(inverse, 1, statement)) break;
    }
    if (statement.dual) {
        owners.spread(facts.links);
        collect(facts, owners, statement.dual->side);
    }

    for (const Equation& equation : facts.equations) add_difference(equation, statement);
    owners.spread(facts.links);
    for (const Absolute& absolute : facts.absolutes) add_magnitude(absolute, statement);
    owners.spread(facts.links);
    for (const Difference& difference : statement.differences) exclude_gaps(difference, statement);
    return statement;
}

}  // namespace qs::engine::recognition
