#include "core/detect/rows/statement.hpp"

#include <algorithm>
#include <cstdlib>

namespace qs::detail::detect {
namespace {

using Entry = Dependents::Entry;

// The entry of a variable that is an alias of one of the side's queens, or null.
const Entry* alias_on(const Side& side, const Dependents& dependents, Variable x) {
    const Entry* entry = dependents.find(x);
    const bool inside = entry != nullptr && entry->is_alias() && entry->root >= side.begin &&
                        entry->root < side.begin + side.size;
    return inside ? entry : nullptr;
}

// Nothing unless the constraint holds each queen, and all with one sign.
std::optional<Family> family_of(const Distinct& distinct, const Side& side,
                                const Dependents& dependents) {
    if (distinct.variables.size() < side.size) return std::nullopt;
    Family family{Numbers(side.size), distinct.id};
    std::vector<bool> seen(side.size);
    Index count = 0;
    int sign = 0;
    for (Index i = 0; i < distinct.variables.size(); ++i) {
        const Entry* entry = alias_on(side, dependents, distinct.variables[i]);
        if (entry == nullptr && dependents.model().assigned(distinct.variables[i])) continue;
        if (entry == nullptr || seen[entry->root - side.begin] || entry->sign == -sign) {
            family.says_more = true;
            continue;
        }
        sign = entry->sign;
        seen[entry->root - side.begin] = true;
        family.offsets[entry->root - side.begin] = sign * (entry->offset + distinct.offsets[i]);
        ++count;
    }
    if (count < side.size) return std::nullopt;
    return family;
}

void collect(Dependents& dependents, Side& side) {
    dependents.spread();
    for (const Distinct& distinct : dependents.model().all<Distinct>()) {
        if (auto family = family_of(distinct, side, dependents)) {
            side.families.push_back(std::move(*family));
        }
    }
    for (const Linear& linear : dependents.model().all<Linear>()) {
        const std::optional<Binary> unequal = as_binary(linear, Relation::unequal);
        if (!unequal) continue;
        const Entry* x = alias_on(side, dependents, unequal->x);
        const Entry* y = alias_on(side, dependents, unequal->y);
        if (x == nullptr || y == nullptr || x->root == y->root) continue;
        if (x->sign != unequal->sign * y->sign) continue;
        const std::int64_t gap = x->base_value(unequal->sign * y->offset + unequal->constant);
        side.exclusions.push_back(
            {x->root - side.begin, y->root - side.begin, {gap, gap}, linear.id});
    }
}

// Takes the channel's other side as the dual if side `near` is exactly the queens, at one offset.
bool add_dual(const Inverse& inverse, Index near, Statement& statement) {
    Dependents& dependents = statement.dependents;
    const Variables primals = inverse.side(near);
    const Variables others = inverse.side(1 - near);
    const Index size = statement.queens.size;
    if (primals.size() < size) return false;
    Dual dual{inverse.id, Numbers(size), {}, {dependents.size(), size}};
    std::vector<bool> seen(size);
    std::optional<std::int64_t> offset;
    for (Index i = 0; i < primals.size(); ++i) {
        if (statement.model().assigned(primals[i])) continue;
        const Entry* entry = alias_on(statement.queens, dependents, primals[i]);
        if (entry == nullptr || entry->sign < 0 || seen[entry->root]) return false;
        if (offset.value_or(entry->offset) != entry->offset) return false;
        offset = entry->offset;
        seen[entry->root] = true;
        dual.positions[entry->root] = std::int64_t{i} - inverse.offsets[1 - near];
    }
    if (!offset || std::find(seen.begin(), seen.end(), false) != seen.end()) return false;
    Variables duals;
    for (Index j = 0; j < others.size(); ++j) {
        if (statement.model().assigned(others[j])) continue;
        if (dependents.find(others[j]) != nullptr) return false;
        duals.push_back(others[j]);
        dual.values.push_back(std::int64_t{j} - inverse.offsets[near] - *offset);
    }
    if (duals.size() != size) return false;
    for (const Variable x : duals) dependents.add_root(x, &inverse);
    assert(dependents.size() == dual.side.begin + size);
    collect(dependents, statement.dual.emplace(std::move(dual)).side);
    return true;
}

// x[first] - x[second] = sign * root + offset
struct Difference {
    Index root = no_index;
    Index first = no_index;
    Index second = no_index;
    int sign = 1;
    std::int64_t offset = 0;
};

// Reads an equation of two queens with opposite signs and one new variable, which becomes a root.
std::optional<Difference> add_difference(const Linear& linear, Statement& statement) {
    if (linear.relation != Relation::equal || linear.variables.size() != 3) return std::nullopt;
    Difference difference{.root = statement.dependents.size(), .offset = linear.constant};
    Variable helper = no_index;
    for (Index i = 0; i < 3; ++i) {
        const int factor = linear.factors[i];
        if (std::abs(factor) != 1) return std::nullopt;
        const Entry* entry = alias_on(statement.queens, statement.dependents, linear.variables[i]);
        if (entry == nullptr) {
            helper = linear.variables[i];
            difference.sign = -factor;
        } else {
            (factor * entry->sign > 0 ? difference.first : difference.second) = entry->root;
            difference.offset -= factor * entry->offset;
        }
    }
    if (difference.first == no_index || difference.second == no_index || helper == no_index ||
        difference.first == difference.second || !statement.dependents.add_root(helper, &linear)) {
        return std::nullopt;
    }
    return difference;
}

// A forbidden difference shows as a gap in the domain of the helper or of its absolute value.
void exclude_gaps(const Difference& difference, Statement& statement) {
    const Model& model = statement.model();
    const Variable x = statement.queen(difference.first);
    const Variable y = statement.queen(difference.second);
    const Span possible{model.min(x) - model.max(y), model.max(x) - model.min(y)};
    const ConstraintId equation = statement.dependents[difference.root].tie->id;
    statement.dependents.for_each_gap(difference.root, [&](Span gap) {
        gap = gap.mapped(difference.sign, difference.offset);
        gap = {std::max(gap.low, possible.low), std::min(gap.high, possible.high)};
        if (gap.low > gap.high) return;
        statement.queens.exclusions.push_back({difference.first, difference.second, gap, equation});
    });
}

}  // namespace

std::optional<Statement> restate(const Model& model, const Variables& queens) {
    Statement statement{Dependents(model), {0, queens.size()}};
    for (const Variable queen : queens) {
        assert(!model.assigned(queen));
        if (!statement.dependents.add_root(queen)) return std::nullopt;
    }
    collect(statement.dependents, statement.queens);
    for (const Inverse& inverse : model.all<Inverse>()) {
        if (add_dual(inverse, 0, statement) || add_dual(inverse, 1, statement)) break;
    }
    std::vector<Difference> differences;
    for (const Linear& linear : model.all<Linear>()) {
        if (const auto found = add_difference(linear, statement)) differences.push_back(*found);
    }
    statement.dependents.spread();
    statement.dependents.follow_definitions(Definition::Function::absolute);
    for (const Difference& difference : differences) exclude_gaps(difference, statement);
    return statement;
}

}  // namespace qs::detail::detect
