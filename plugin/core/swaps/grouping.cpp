#include "core/swaps/grouping.hpp"

#include <cstdlib>
#include <cstring>

#include "core/base/tuning.hpp"

namespace qs::detail::swaps {
namespace {

using Kind = PlannedGroup::Kind;

Value offset_of(const PlannedGroup& group, Index k) {
    const bool listed = group.offsets != nullptr && !group.offsets->empty();
    return listed ? (*group.offsets)[k] : group.offset;
}

// Whether successive places have successive variables, and offsets that step evenly.
bool is_regular(const PlannedGroup& group) {
    return group.kind != Kind::ones && group.constraint->variables.step() == 1 &&
           (group.offsets == nullptr || group.offsets->step());
}

// The group for a sum of literals, if it bounds their number so that swaps are the natural move.
std::optional<PlannedGroup> group_of_ones(const Model& model, const Linear& linear) {
    const Index size = linear.variables.size();
    if (linear.relation == Relation::unequal || size < 3) return std::nullopt;
    Value most = linear.constant;
    for (Index k = 0; k < size; ++k) {
        const Variable x = linear.variables[k];
        if (model.min(x) != 0 || model.max(x) != 1) return std::nullopt;
        if (linear.factors[k] != 1 && linear.factors[k] != -1) return std::nullopt;
        if (linear.factors[k] < 0) ++most;
    }
    const bool exact = linear.relation == Relation::equal;
    if (most < 1 || most > (exact ? size - 1 : size / 2)) return std::nullopt;
    return PlannedGroup{.kind = Kind::ones,
                        .constraint = &linear,
                        .part = {0, size},
                        .factors = &linear.factors,
                        .ones = {exact ? most : 0, most}};
}

std::vector<PlannedGroup> possible_groups(const Model& model) {
    std::vector<PlannedGroup> groups;
    const auto add = [&](Kind kind, const Constraint& constraint, int offset) -> PlannedGroup& {
        groups.push_back({kind, &constraint, {0, constraint.variables.size()}, offset});
        return groups.back();
    };
    for (const Circuit& circuit : model.all<Circuit>()) add(Kind::circuit, circuit, circuit.offset);
    for (const QueensConstraint& queens : model.all<QueensConstraint>())
        add(Kind::distinct, queens, 0);
    for (const Inverse& inverse : model.all<Inverse>()) {
        const Index half = inverse.variables.size() / 2;
        add(Kind::distinct, inverse, inverse.offsets[0]).part = {0, half};
        add(Kind::distinct, inverse, inverse.offsets[1]).part = {half, 2 * half};
    }
    for (const Distinct& distinct : model.all<Distinct>()) {
        add(Kind::distinct, distinct, 0).offsets = &distinct.offsets;
    }
    for (const Linear& linear : model.all<Linear>()) {
        if (const auto group = group_of_ones(model, linear)) groups.push_back(*group);
    }
    return groups;
}

struct Candidate {
    PlannedGroup group;
    double worth = 0;  // The more members and the fewer spare values, the more a group spares.
    Index last_rank = 0;
};

std::vector<Candidate> candidates(const Model& model, const Aliases& aliases,
                                  const Array<Index>& rank, const std::vector<bool>& results) {
    std::vector<Candidate> found;
    Array<Index> seen_in(model.variable_count());
    Index number = 0;
    for (const PlannedGroup& group : possible_groups(model)) {
        Candidate candidate{group};
        std::vector<Traders>& traders = candidate.group.traders;
        ++number;
        Span values{Span::unbounded, -Span::unbounded};
        Index outsiders = 0;
        const Index most_outsiders =
            group.kind == Kind::ones ? 0 : group.part.size() / tuning::members_for_an_exception;
        for (Index k = group.part.begin; k < group.part.end && outsiders <= most_outsiders; ++k) {
            const Variable x = group.constraint->variables[k];
            const auto [root, scale, offset] = aliases[x];
            if (scale == 0) continue;
            if (std::abs(scale) != 1 || results[root] || seen_in[root] == number) {
                ++outsiders;
                continue;
            }
            const Index most =
                is_regular(group) ? std::min(aliases.alike(x), group.part.end - k) : 1;
            Index count = 1;
            while (count < most && !results[root + count] && seen_in[root + count] != number)
                ++count;
            std::fill_n(&seen_in[root], count, number);
            candidate.last_rank =
                std::accumulate(&rank[root], &rank[root] + count, candidate.last_rank,
                                [](Index a, Index b) { return std::max(a, b); });
            traders.push_back({k, root, count});
            for (const Value shift : {offset_of(group, k), offset_of(group, k + count - 1)}) {
                values = {std::min(values.low, model.min(x) + shift),
                          std::max(values.high, model.max(x) + shift)};
            }
            k += count - 1;
        }
        if (outsiders > most_outsiders || count_of(traders) < 2) continue;
        candidate.group.open_members = count_of(traders) + outsiders;
        const auto members = static_cast<double>(count_of(traders));
        const double slots = group.kind == Kind::ones
                                 ? members * (group.ones.low == group.ones.high ? 2 : 3)
                                 : std::max(members, static_cast<double>(width(values)));
        candidate.worth = (members - 1) * members / slots;
        found.push_back(std::move(candidate));
    }
    return found;
}

}  // namespace

View PlannedGroup::member(const Aliases& aliases, Index k) const {
    const View view = aliases[constraint->variables[k]];
    if (kind == Kind::ones) return (*factors)[k] > 0 ? view : view.mapped(-1, 1);
    return view.mapped(1, offset_of(*this, k));
}

Value PlannedGroup::step(const Traders& some) const {
    return some.count < 2 ? 0 : offset_of(*this, some.place + 1) - offset_of(*this, some.place);
}

std::vector<PlannedGroup> plan_groups(const Model& model, const Aliases& aliases,
                                      const Array<Index>& rank, const std::vector<bool>& results) {
    std::vector<Candidate> all = candidates(model, aliases, rank, results);
    std::vector<PlannedGroup> best;
    double best_worth = 0;
    const auto pack_by = [&](auto key) {
        // Counters can keep an all-different, but nothing else is any good at keeping a circuit.
        std::ranges::stable_sort(all, {}, [&](const Candidate& candidate) {
            return std::pair(candidate.group.kind != Kind::circuit, key(candidate));
        });
        Array<char> taken(model.variable_count());
        std::vector<PlannedGroup> chosen;
        double worth = 0;
        for (const Candidate& candidate : all) {
            const PlannedGroup& group = candidate.group;
            const auto overlap = [&](const Traders& some) {
                return std::memchr(&taken[some.root], 1, some.count) != nullptr;
            };
            if (std::ranges::any_of(group.traders, overlap)) continue;
            for (const Traders& some : group.traders) std::fill_n(&taken[some.root], some.count, 1);
            chosen.push_back(group);
            worth += candidate.worth;
        }
        if (worth > best_worth) best = std::move(chosen);
        best_worth = std::max(best_worth, worth);
    };
    // The largest first may take a matrix's diagonal, and so lose all its rows. The order of the
    // decision variables takes the rows.
    pack_by([](const Candidate& candidate) { return -candidate.worth; });
    pack_by([](const Candidate& candidate) { return candidate.last_rank; });
    return best;
}

Array<int> slot_values(const Model& model, const Aliases& aliases, const PlannedGroup& group,
                       const std::vector<Traders>& members) {
    Array<int> values;
    const Value count = count_of(members);
    if (group.kind == Kind::ones) {
        if (count < group.part.size()) return values;
        values.resize(count - group.ones.low, 0);
        values.resize(values.size() + group.ones.high, 1);
        return values;
    }
    Spans all;
    const Interval* previous = nullptr;
    for (Value previous_offset = 0; const Traders& some : members) {
        const Domain domain = model.domain(group.constraint->variables[some.place]);
        for (Index k = 0; k < (group.step(some) == 0 ? 1 : some.count); ++k) {
            const Value offset = offset_of(group, some.place + k);
            if (domain.data() == previous && offset == previous_offset) continue;
            for (const auto [min, max] : domain) all.push_back({min + offset, max + offset});
            previous = domain.data();
            previous_offset = offset;
        }
    }
    std::ranges::sort(all, {}, &Span::low);
    Spans united;
    for (const Span& span : all) append(united, span);

    std::vector<Value> fixed;
    for (Index k = group.part.begin; k < group.part.end && count < group.part.size(); ++k) {
        if (const View view = group.member(aliases, k); view.scale == 0)
            fixed.push_back(view.offset);
    }
    std::ranges::sort(fixed);
    if (std::ranges::adjacent_find(fixed) != fixed.end()) return {};
    for (const Span& span : united) {
        if (span.low < -largest_value || span.high > largest_value) return {};
        if (std::ssize(values) + width(span) > tuning::most_slots_for_a_member * group.part.size())
            return {};
        values.resize(values.size() + width(span));
        std::iota(values.end() - width(span), values.end(), static_cast<int>(span.low));
    }
    if (!fixed.empty())
        std::erase_if(values, [&](int value) { return std::ranges::binary_search(fixed, value); });
    if (std::ssize(values) < count) return {};
    return values;
}

}  // namespace qs::detail::swaps
