// Variables get their views one after another. Whatever can be defined from those that have one is
// defined, and otherwise the next decision variable, or its whole group, becomes a source. So
// definitions never form a cycle, and one that comes too late is a constraint.
#include "core/swaps/layout.hpp"

#include <cstdlib>
#include <variant>

#include "core/base/tuning.hpp"
#include "core/swaps/grouping.hpp"
#include "core/swaps/translator.hpp"

namespace qs::detail::swaps {
namespace {

// A record that can define variables, and so is posted as soon as its inputs are known.
struct Rule {
    std::variant<const Linear*, const Definition*, const Reified*, const Indicators*, const Count*,
                 const Inverse*>
        record;
    Stretch inputs{};   // Among its variables.
    Index unknown = 0;  // How many roots of those are.
};

class Layout {
public:
    Layout(const Model& model, const Variables& decisions) : model_(model), decisions_(decisions) {}

    Task<Network> run(Ticks& ticks);

private:
    void find_rules();
    void find_likely_results();
    void find_groups();
    Task<bool> give_views();
    void choose(Variable x, bool last_resort);
    void make_group(const PlannedGroup& group);
    bool follow_rules();
    void apply(Rule& rule);
    void solve(const Linear& linear);
    Task<bool> post_the_rest();
    void require_domains();

    template <class Callback>
    void for_each_input(const Rule& rule, Callback callback) const;
    bool pause_is_due() { return ++steps_ % tuning::steps_in_a_piece == 0; }
    [[nodiscard]] Views open_terms(const Linear& linear) const;
    [[nodiscard]] Value domain_width(Variable x) const { return model_.max(x) - model_.min(x) + 1; }

    const Model& model_;
    const Variables& decisions_;
    Aliases aliases_{model_};
    Builder builder_;
    Translator translator_{model_, aliases_, builder_};

    Array<Rule> rules_;
    Lists<Index> rules_of_;
    std::size_t followed_ = 0;  // Roots whose rules have been told.
    std::size_t steps_ = 0;
    std::vector<bool> posted_ = std::vector<bool>(model_.constraint_count());
    std::vector<PlannedGroup> groups_;

    // For each root.
    std::vector<bool> results_ = std::vector<bool>(model_.variable_count());
    std::vector<bool> likely_results_ = results_;
    Array<Index> group_of_ = Array<Index>(model_.variable_count(), no_index);
};

template <class Callback>
void Layout::for_each_input(const Rule& rule, Callback callback) const {
    std::visit(
        [&](const auto* record) {
            for (Index k = rule.inputs.begin; k < rule.inputs.end; ++k)
                callback(record->variables[k]);
        },
        rule.record);
    if (const auto* const* count = std::get_if<const Count*>(&rule.record)) {
        for (const Count::Tally& tally : (*count)->tallies) {
            if (tally.target != no_index) callback(tally.target);
            if (tally.total != no_index && width(tally.allowed) != 1) callback(tally.total);
        }
    }
}

void Layout::find_rules() {
    const auto mark = [&](Variable x) {
        if (aliases_[x].scale != 0) results_[aliases_[x].node] = true;
    };
    for (const Definition& definition : model_.all<Definition>()) {
        if (aliases_.absorbed(definition)) continue;
        rules_.push_back({&definition, {1, definition.variables.size()}});
        mark(definition.result());
    }
    for (const Reified& reified : model_.all<Reified>()) {
        if (reified.mode != Reified::Mode::both_ways) continue;
        rules_.push_back({&reified, {0, reified.variables.size() - 1}});
        mark(reified.control());
    }
    for (const Indicators& indicators : model_.all<Indicators>()) {
        rules_.push_back({&indicators, {0, 1}});
        for (const Variable cell : indicators.cells()) mark(cell);
    }
    for (const Count& count : model_.all<Count>()) {
        rules_.push_back({&count, {0, count.offsets.size()}});
        for (const Count::Tally& tally : count.tallies) {
            if (tally.total != no_index && width(tally.allowed) == 1) mark(tally.total);
        }
    }
    for (const Inverse& inverse : model_.all<Inverse>()) {
        const Index half = inverse.variables.size() / 2;
        rules_.push_back({&inverse, {0, half}});
        rules_.push_back({&inverse, {half, 2 * half}});
    }
    for (const Linear& linear : model_.all<Linear>()) {
        if (linear.relation != Relation::equal || aliases_.absorbed(linear)) continue;
        rules_.push_back({&linear, {0, linear.variables.size()}});
    }

    Array<Index> last_rule;  // Counted from 1.
    rules_of_ = Lists<Index>(model_.variable_count(), [&](auto add) {
        last_rule = Array<Index>(model_.variable_count());
        for (Index k = 0; k < rules_.size(); ++k) {
            rules_[k].unknown = 0;
            for_each_input(rules_[k], [&](Variable x) {
                const View alias = aliases_[x];
                if (alias.scale == 0 || std::exchange(last_rule[alias.node], k + 1) == k + 1)
                    return;
                ++rules_[k].unknown;
                add(alias.node, k);
            });
        }
    });
}

// Its terms over the roots that have no view yet.
Views Layout::open_terms(const Linear& linear) const {
    Views terms;
    for (Index k = 0; k < linear.variables.size(); ++k) {
        const Variable x = linear.variables[k];
        if (!translator_.known(x)) terms.push_back(aliases_[x].mapped(linear.factors[k]));
    }
    collect(terms);
    return terms;
}

// A side of an inverse that is no group, and the widest term of an equality.
void Layout::find_likely_results() {
    for (const Inverse& inverse : model_.all<Inverse>()) {
        for (const Variable x : inverse.variables) {
            if (aliases_[x].scale != 0) likely_results_[aliases_[x].node] = true;
        }
    }
    for (const Linear& linear : model_.all<Linear>()) {
        if (linear.relation != Relation::equal || aliases_.absorbed(linear)) continue;
        Value widest = 0;
        Variable total = no_index;
        for (const View& term : open_terms(linear)) {
            const Value reach = saturated(std::abs(term.scale), domain_width(term.node) - 1);
            if (reach >= widest)
                total = reach > widest && std::abs(term.scale) == 1 ? term.node : no_index;
            widest = std::max(widest, reach);
        }
        if (total != no_index) likely_results_[total] = true;
    }
}

// Defines the one open root of an equality, or two that are a quotient and a remainder.
void Layout::solve(const Linear& linear) {
    Views open = open_terms(linear);
    if (open.empty() || open.size() > 2) return;
    if (std::abs(open[0].scale) > std::abs(open.back().scale)) std::swap(open[0], open[1]);
    const View& fine = open[0];
    const Value divisor = std::abs(open.back().scale);
    if (std::abs(fine.scale) != 1) return;
    if (open.size() == 2 && domain_width(fine.node) > divisor) return;
    // Two small digits of a long sum are no division.
    if (open.size() == 2 && linear.variables.size() > tuning::terms_of_a_short_sum) return;
    for (const View& term : open) {
        const bool grouped = group_of_[term.node] != no_index;
        if (results_[term.node] ||
            (grouped && linear.variables.size() > tuning::terms_of_a_short_sum))
            return;
    }

    const View rest = translator_.sum(linear.variables, linear.factors)
                          .mapped(-fine.scale, saturated(linear.constant, fine.scale));
    posted_[linear.id] = true;
    if (open.size() == 1) return translator_.define(fine.node, rest);
    const Value least = model_.min(fine.node);
    const View dividend = rest.mapped(1, -least);
    translator_.define(fine.node, builder_.modulo(dividend, divisor).mapped(1, least));
    translator_.define(
        open[1].node,
        builder_.divided(dividend, divisor).mapped(fine.scale * open[1].scale / divisor));
}

void Layout::apply(Rule& rule) {
    std::visit(
        [&]<class Record>(const Record* record) {
            if (posted_[record->id]) return;
            if constexpr (std::is_same_v<Record, Linear>) {
                if (rule.unknown <= 2) solve(*record);
            } else if (rule.unknown == 0) {
                posted_[record->id] = true;
                if constexpr (std::is_same_v<Record, Inverse>) {
                    translator_.post(*record, rule.inputs.begin == 0 ? 0 : 1);
                } else {
                    translator_.post(*record);
                }
            }
        },
        rule.record);
}

// Returns whether all rules have been told. If not, a pause is due.
bool Layout::follow_rules() {
    while (!rules_.empty() && followed_ < translator_.defined().size()) {
        if (pause_is_due()) return false;
        for (const Index k : rules_of_[translator_.defined()[followed_++]]) {
            --rules_[k].unknown;
            apply(rules_[k]);
        }
    }
    return true;
}

// Members that have been defined meanwhile stay outside, and then the constraint is not kept.
void Layout::make_group(const PlannedGroup& group) {
    std::vector<Traders> members;
    for (const auto [place, root, count] : group.traders) {
        std::fill_n(&group_of_[root], count, no_index);
        for (Index k = 0; k < count; ++k) {
            const Index first = k;
            while (k < count && !translator_.known(root + k)) ++k;
            if (k > first) members.push_back({place + first, root + first, k - first});
        }
    }
    const bool whole = count_of(members) == group.open_members;
    // A circuit passes through its assigned members too.
    const bool circuit = whole && group.kind == PlannedGroup::Kind::circuit;
    Array<int> values(circuit ? group.part.size() : 0);
    std::iota(values.begin(), values.end(), 0);
    if (values.empty()) values = slot_values(model_, aliases_, group, members);
    if (values.empty()) return;
    Node node = builder_.group(circuit ? group.part.size() : count_of(members), values, circuit);
    if (circuit) {
        for (Index k = 0; k < group.part.size(); ++k)
            translator_.bind(group.member(aliases_, k), {node++, 1, 0});
        members.clear();
    }
    for (const Traders& some : members) {
        const auto [root, sign, offset] = group.member(aliases_, some.place);
        const Value step = group.step(some);
        for (Index k = 0; k < some.count; ++k) {
            translator_.define(root + k, {node++, sign, saturated(-sign, offset + step * k)});
        }
    }
    if (whole) translator_.set_kept(*group.constraint, group.part.begin);
}

void Layout::choose(Variable x, bool last_resort) {
    const Variable root = aliases_[x].node;
    if (group_of_[root] != no_index) make_group(groups_[group_of_[root]]);
    if (!translator_.known(x) && (last_resort || !(results_[root] || likely_results_[root]))) {
        translator_.define(root, builder_.source({model_.min(root), model_.max(root)}));
    }
}

Task<bool> Layout::give_views() {
    for (Rule& rule : rules_) {
        apply(rule);
        if (pause_is_due()) co_await pause;
    }
    while (!follow_rules()) co_await pause;
    const Variables all = Variables::stepping(model_.variable_count(), 1);
    for (int round = 0; round < 4; ++round) {
        const bool last_resort = round >= 2;
        const Variables& variables = round % 2 == 0 ? decisions_ : all;
        for (const Variable x : variables) {
            if (translator_.defined().size() == aliases_.root_count()) co_return true;
            if (translator_.known(x)) continue;
            choose(x, last_resort);
            if (pause_is_due()) co_await pause;
            while (!follow_rules()) co_await pause;
        }
    }
    co_return true;
}

Task<bool> Layout::post_the_rest() {
    return in_steps(model_.constraint_count(), [this](std::size_t place) {
        model_.with_constraint(place, [&](const auto& record) {
            if constexpr (requires { translator_.post(record); }) {
                if (!posted_[record.id] && !aliases_.absorbed(record)) translator_.post(record);
            }
        });
    });
}

void Layout::require_domains() {
    Spans domain;
    for (Variable x = 0; x < model_.variable_count();) {
        domain.clear();
        for (const auto [min, max] : model_.domain(x)) append(domain, {min, max});
        for (const Variable end = x + aliases_.alike(x); x < end; ++x) {
            const View view = translator_.view(x);
            const Span reached = builder_.bounds(view);
            if (reached.low < domain[0].low || reached.high > domain[0].high)
                builder_.require(view, domain);
        }
    }
}

void Layout::find_groups() {
    Array<Index> rank(model_.variable_count(), no_index);
    for (Index k = decisions_.size(); k-- > 0;) {
        if (const View alias = aliases_[decisions_[k]]; alias.scale != 0) rank[alias.node] = k;
    }
    groups_ = plan_groups(model_, aliases_, rank, results_);
    for (Index index = 0; const PlannedGroup& group : groups_) {
        for (const Traders& some : group.traders)
            std::fill_n(&group_of_[some.root], some.count, index);
        ++index;
    }
}

Task<Network> Layout::run(Ticks& ticks) {
    std::uint64_t items = model_.variable_count();
    model_.for_each_constraint(
        [&](const Constraint& record) { items += 2 + record.variables.size(); });
    const bool large = items > tuning::items_in_a_piece;
    co_await aliases_.find_all(model_);
    if (large) co_await pause;
    find_rules();
    if (large) co_await pause;
    find_likely_results();
    if (large) co_await pause;
    find_groups();
    if (large) co_await pause;
    co_await give_views();
    if (large) co_await pause;
    co_await post_the_rest();
    if (large) co_await pause;
    require_domains();
    if (const auto& objective = model_.objective) {
        builder_.minimise(translator_.sum(objective->variables, objective->factors));
    }
    if (large) co_await pause;
    Network network = co_await builder_.finish(large);
    network.variables = std::move(translator_).all_views();
    ticks.charge(items * tuning::layout_ticks_for_an_item + builder_.extra_effort());
    co_return network;
}

}  // namespace

Task<Network> lay_out(const Model& model, const Variables& decisions, Ticks& ticks) {
    Layout layout(model, decisions);
    Network network = co_await layout.run(ticks);
    co_return network;
}

}  // namespace qs::detail::swaps
