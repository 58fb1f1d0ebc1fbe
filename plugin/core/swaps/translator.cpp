#include "core/swaps/translator.hpp"

#include <cstdlib>

#include "core/base/tuning.hpp"

namespace qs::detail::swaps {
namespace {

std::shared_ptr<const int[]> absent_tuples(const Table& table, const Spans& reached, Value size) {
    const std::shared_ptr<int[]> absent(new int[size]);
    std::fill_n(absent.get(), size, 1);
    for (const Index row : table.rows) {
        Value place = 0;
        for (std::size_t k = reached.size(); k-- > 0 && place >= 0;) {
            const Value entry = table.entries[row + table.columns[k]];
            const bool inside = reached[k].low <= entry && entry <= reached[k].high;
            place = inside ? place * width(reached[k]) + entry - reached[k].low : -1;
        }
        if (place >= 0) absent[place] = 0;
    }
    return absent;
}

}  // namespace

Translator::Translator(const Model& model, const Aliases& aliases, Builder& builder)
    : model_(model),
      aliases_(aliases),
      builder_(builder),
      roots_(model.variable_count()),
      kept_from_(model.constraint_count(), no_index) {
    defined_.reserve(model.variable_count());
}

ViewTable Translator::all_views() && {
    for (Variable x = 0; x < model_.variable_count(); ++x) {
        if (!roots_.has(x)) roots_.set(x, view(x));
    }
    return std::move(roots_);
}

void Translator::bind(View alias, View value) {
    value = value.mapped(1, -alias.offset);
    if (alias.scale == 0 || roots_.has(alias.node)) {
        const View own = root_view(alias.node).mapped(-alias.scale);
        return builder_.require(builder_.sum({value, own}), {{0, 0}});
    }
    if (alias.scale < 0) value = value.mapped(-1);
    builder_.require(builder_.modulo(value, std::abs(alias.scale)), {{0, 0}});
    define(alias.node, builder_.divided(value, std::abs(alias.scale)));
}

Views Translator::views(const Variables& variables, Value offset) const {
    Views all;
    all.reserve(variables.size());
    for (const Variable x : variables) all.push_back(view(x).mapped(1, offset));
    return all;
}

View Translator::sum(const Variables& variables, const Sequence<int>& factors) {
    Views terms;
    terms.reserve(factors.size());
    for (Index k = 0; k < factors.size(); ++k)
        terms.push_back(view(variables[k]).mapped(factors[k]));
    return builder_.sum(std::move(terms));
}

void Translator::post(const Distinct& distinct) {
    if (kept(distinct)) return;
    builder_.require_distinct(distinct.variables.size(), [&](Index k) {
        return view(distinct.variables[k])
            .mapped(1, distinct.offsets.empty() ? 0 : distinct.offsets[k]);
    });
}

void Translator::post(const QueensConstraint& queens) {
    for (const int slope : {0, 1, -1}) {
        if (slope == 0 && kept(queens)) continue;
        builder_.require_distinct(queens.variables.size(), [&](Index k) {
            return view(queens.variables[k]).mapped(1, Value{slope} * k);
        });
    }
}

void Translator::post(const Linear& linear) {
    if (kept(linear)) return;
    const Value constant = std::clamp(linear.constant, 2 - Span::unbounded, Span::unbounded - 2);
    const Value least = linear.relation == Relation::equal ? constant : -Span::unbounded;
    builder_.require(sum(linear.variables, linear.factors), linear.relation == Relation::unequal
                                                                ? all_but(constant)
                                                                : Spans{{least, constant}});
}

void Translator::post(const Inverse& inverse, Index given_side) {
    const Views given = views(inverse.side(given_side), inverse.offsets[given_side]);
    const Spans places{{0, std::ssize(given) - 1}};
    for (const View& one : given) builder_.require(one, places);
    if (!kept(inverse, given_side * given.size())) {
        builder_.require_distinct(given.size(), [&](Index k) { return given[k]; });
    }
    if (given.empty()) return;
    const Index bins = builder_.add_bins(given, true);
    for (Value key = 0; const Variable y : inverse.side(1 - given_side)) {
        bind(aliases_[y].mapped(1, inverse.offsets[1 - given_side]), builder_.bin(bins, key++));
    }
}

void Translator::post(const Indicators& indicators) {
    const View index = view(indicators.index());
    Index cell = 1;
    for (const auto [min, max] : model_.domain(indicators.index())) {
        for (Value value = min; value <= max; ++value) {
            bind(aliases_[indicators.variables[cell++]], builder_.member(index, {{value, value}}));
        }
    }
}

View Translator::function(const Definition& definition) {
    using enum Definition::Function;
    const Views arguments = views(definition.variables.slice(1, definition.variables.size()));
    const auto apply = [&](Operation operation) {
        const Variable result = definition.result();
        // A result that is cut off there is still outside the domain.
        const Span own{model_.min(result), model_.max(result)};
        return builder_.apply(operation, arguments, {own.low - width(own), own.high + width(own)});
    };
    switch (definition.function) {
        case absolute:
            return apply(Operation::absolute);
        case element:
            return builder_.element(arguments[0], definition.table, domain(definition.argument()));
        case product:
            return apply(Operation::product);
        case quotient:
            return apply(Operation::quotient);
        case remainder:
            return apply(Operation::remainder);
        case power:
            return apply(Operation::power);
        case root:
            return apply(Operation::root);
        case minimum:
            return apply(Operation::minimum);
        case maximum:
            return apply(Operation::maximum);
        case parity:
            return builder_.modulo(builder_.sum(arguments), 2);
        case choice:
            break;
    }
    return builder_.choice(arguments, domain(definition.argument()));
}

void Translator::post(const Definition& definition) {
    bind(aliases_[definition.result()], function(definition));
}

void Translator::post(const Reified& reified) {
    const View total = sum(reified.variables, reified.factors);
    const View control = aliases_[reified.control()];
    using enum Reified::Mode;
    if (control.scale == 0 && control.offset == 1 && reified.mode != implies_control) {
        return builder_.require(total, reified.spans);
    }
    const View truth = builder_.member(total, reified.spans);
    if (reified.mode == both_ways) return bind(control, truth);
    const View excess = builder_.sum({view(reified.control()), truth.mapped(-1)});
    builder_.require(excess.mapped(reified.mode == control_implies ? 1 : -1),
                     {{-Span::unbounded, 0}});
}

void Translator::post(const Count& count) {
    Views counted;
    for (Index k = 0; k < count.offsets.size(); ++k) {
        counted.push_back(view(count.variables[k]).mapped(1, count.offsets[k]));
    }
    Index bins = no_index;
    for (const Count::Tally& tally : count.tallies) {
        const Spans values = spans_of(tally.values);
        Views terms;
        if (tally.target != no_index) {
            const View target = view(tally.target).mapped(-1);
            for (const View& one : counted) {
                terms.push_back(builder_.member(builder_.sum({one, target}), {{0, 0}}));
            }
        } else if (count.tallies.size() > 1 && values.size() == 1 && width(values[0]) == 1) {
            if (bins == no_index) bins = builder_.add_bins(counted, false);
            terms.push_back(builder_.bin(bins, values[0].low));
        } else {
            for (const View& one : counted) terms.push_back(builder_.member(one, values));
        }
        if (tally.total != no_index && !known(tally.total)) {
            assert(width(tally.allowed) == 1);
            bind(aliases_[tally.total].mapped(1, tally.allowed.low), builder_.sum(terms));
            continue;
        }
        if (tally.total != no_index) terms.push_back(view(tally.total).mapped(-1));
        builder_.require(builder_.sum(terms), {tally.allowed});
    }
}

// 0 for the rows and 1 for all other tuples, by one look-up, if the tuples are not too many.
std::optional<View> Translator::tabulated(const Table& table) {
    Views terms = views(table.variables);
    Spans reached;
    Value size = 1;
    for (View& term : terms) {
        reached.push_back(builder_.bounds(term));
        term = term.mapped(1, -reached.back().low).mapped(size);
        size = saturated(size, width(reached.back()));
        if (size > tuning::most_cells(table.rows.size())) return std::nullopt;
    }
    Tabulation& latest = tabulations_[table.entries.get()];
    if (latest.table == nullptr || latest.reached != reached || latest.table->rows != table.rows ||
        latest.table->columns != table.columns) {
        if (tabulated_cells_ + size > tuning::most_tabulated_cells) return std::nullopt;
        tabulated_cells_ += size;
        latest = {&table, reached, absent_tuples(table, reached, size)};
    }
    return builder_.element(builder_.sum(terms), latest.absent, {0, size - 1}, {0, 1});
}

void Translator::post(const Table& table) {
    const std::optional<View> small = tabulated(table);
    builder_.require(small ? *small : builder_.mismatch(views(table.variables), table),
                     {table.forbidden ? Span{1, Span::unbounded} : Span{0, 0}});
}

void Translator::post(const Lexicographic& order) {
    const Views all = views(order.variables);
    builder_.require(all.empty() ? View{} : builder_.apply(Operation::order, all, {-1, 1}),
                     {{-1, order.strict ? -1 : 0}});
}

void Translator::post(const Circuit& circuit) {
    if (kept(circuit)) return;
    const Views successors = views(circuit.variables, circuit.offset);
    builder_.require(builder_.apply(Operation::strays, successors, {0, std::ssize(successors)}),
                     {{0, 0}});
    builder_.require_distinct(successors.size(), [&](Index k) { return successors[k]; });
}

}  // namespace qs::detail::swaps
