#include "core/swaps/builder.hpp"

#include <cstdlib>

#include "core/base/tuning.hpp"

namespace qs::detail::swaps {
namespace {

// No sum of magnitudes is larger, so that differences and distances fit in 64 bits too.
constexpr Value largest_magnitude = Span::unbounded / 4;

Value magnitude(Span span) { return std::max(-span.low, span.high); }

Span hull(Span a, Span b) { return {std::min(a.low, b.low), std::max(a.high, b.high)}; }

}  // namespace

Value collect(Views& views) {
    std::ranges::sort(views, {}, &View::node);
    Value constant = 0;
    std::size_t kept = 0;
    for (const View view : views) {
        constant = saturated(view.offset, 1, constant);
        if (kept > 0 && views[kept - 1].node == view.node) {
            views[kept - 1].scale = saturated(view.scale, 1, views[kept - 1].scale);
        } else {
            views[kept++] = {view.node, view.scale, 0};
        }
    }
    views.resize(kept);
    std::erase_if(views, [](const View& view) { return view.scale == 0; });
    return constant;
}

Builder::Builder() {
    source({0, 0});
    network_.ranges.push_back({.spans = store(Spans{{-Span::unbounded, Span::unbounded}})});
}

Stretch Builder::store(const Views& views) {
    const Index begin = network_.inputs.size();
    Value extent = 0;
    for (const View& view : views) {
        const Value largest = magnitude(network_.formulas[view.node].bounds);
        extent = saturated(std::abs(view.scale), largest + 1, extent);
        extent = saturated(std::abs(view.offset), 1, extent);
        network_.inputs.push_back(view);
    }
    if (extent > largest_magnitude) hopeless_ = true;
    return {begin, static_cast<Index>(network_.inputs.size())};
}

Stretch Builder::store(const Spans& spans) {
    const Index begin = network_.spans.size();
    network_.spans.insert(network_.spans.end(), spans.begin(), spans.end());
    return {begin, static_cast<Index>(network_.spans.size())};
}

View Builder::add(Formula formula, const Views& views) {
    if (!views.empty()) formula.inputs = store(views);
    if (magnitude(formula.bounds) > largest_magnitude) hopeless_ = true;
    if (hopeless_) formula.bounds = {};
    network_.formulas.append(formula, 1);
    return {network_.size() - 1, 1, 0};
}

View Builder::source(Span bounds) { return add({.bounds = bounds}, {}); }

Node Builder::group(Index members, std::span<const int> values, bool circuit) {
    const Node first = network_.size();
    const Index first_slot = network_.slot_values.size();
    const Span all{values.front(), values.back()};
    network_.formulas.append({.live = true,
                              .detail = static_cast<Index>(network_.groups.size()),
                              .inputs = store(Spans{all}),
                              .bounds = all},
                             members);
    network_.slot_values.insert(network_.slot_values.end(), values.begin(), values.end());
    network_.groups.push_back({{first, first + members},
                               {first_slot, static_cast<Index>(network_.slot_values.size())},
                               circuit});
    return first;
}

View Builder::sum(Views views) {
    // x - n * (x / n) is a remainder.
    for (std::size_t k = 0; k < views.size() && views.size() <= tuning::terms_of_a_short_sum; ++k) {
        const Formula formula = network_.formulas[views[k].node];
        if (formula.operation != Operation::divided || views[k].scale % formula.constant != 0)
            continue;
        const View dividend = network_.inputs[formula.inputs.begin];
        if (std::ranges::find(views, dividend.node, &View::node) == views.end()) continue;
        const Value factor = views[k].scale / formula.constant;
        views[k] = dividend.mapped(factor, views[k].offset);
        views.push_back(modulo(dividend, formula.constant).mapped(-factor));
        break;
    }
    const Value constant = collect(views);
    if (views.size() < 2) return (views.empty() ? View{} : views[0]).mapped(1, constant);
    Span all;
    for (const View& view : views) {
        const Span one = bounds(view);
        all = {saturated(one.low, 1, all.low), saturated(one.high, 1, all.high)};
    }
    return add({.operation = Operation::sum, .bounds = all}, views).mapped(1, constant);
}

View Builder::divided(View view, Value divisor) {
    if (divisor == 1) return view;
    const Span all = bounds(view);
    return add({.operation = Operation::divided,
                .constant = divisor,
                .bounds = {floor_quotient(all.low, divisor), floor_quotient(all.high, divisor)}},
               {view});
}

View Builder::modulo(View view, Value divisor) {
    if (divisor == 1) return {};
    View& known = remainders_[{view.node, view.scale, view.offset, divisor}];
    if (known.node != 0) return known;
    return known = add(
               {.operation = Operation::modulo, .constant = divisor, .bounds = {0, divisor - 1}},
               {view});
}

// The values of the node, within its bounds, at which the view lies in the spans.
Spans Builder::preimage(View view, const Spans& spans) const {
    const Span reached = bounds(view);
    const Value step = std::abs(view.scale);
    Spans found;
    for (std::size_t k = 0; k < spans.size(); ++k) {
        const Span& span = spans[view.scale < 0 ? spans.size() - 1 - k : k];
        const Span part{std::max(span.low, reached.low), std::min(span.high, reached.high)};
        if (part.low > part.high) continue;
        if (step == 0) return {{0, 0}};
        const Span steps = times(times(part, 1, -view.offset), view.scale < 0 ? -1 : 1);
        append(found, {-floor_quotient(-steps.low, step), floor_quotient(steps.high, step)});
    }
    return found;
}

View Builder::member(View view, const Spans& spans) {
    const Spans inside = preimage(view, spans);
    const Span all = network_.formulas[view.node].bounds;
    if (inside.empty()) return {};
    Value count = 0;
    for (const Span& span : inside) count += width(span);
    if (count == width(all)) return View::constant(1);

    const auto equals = [&](Value key) {
        if (width(all) == 2)
            return View{view.node, 1, -all.low}.mapped(key == all.low ? -1 : 1,
                                                       key == all.low ? 1 : 0);
        const auto [entry, fresh] = bins_of_node_.try_emplace(view.node);
        if (fresh) entry->second = add_bins({{view.node, 1, 0}}, false);
        return bin(entry->second, key);
    };
    // Two bins for one value are no use to a node that has only this one.
    const bool has_many = network_.formulas[view.node].operation != Operation::sum;
    if (has_many && count == 1) return equals(inside[0].low);
    if (has_many && count == width(all) - 1) {
        return equals(inside[0].low > all.low ? all.low : inside[0].high + 1).mapped(-1, 1);
    }
    const Index set = network_.sets.size();
    network_.sets.push_back(store(inside));
    return add({.operation = Operation::member, .detail = set, .bounds = {0, 1}},
               {{view.node, 1, 0}});
}

View Builder::element(View index, std::shared_ptr<const int[]> table, const Spans& indices) {
    Span all{Span::unbounded, -Span::unbounded};
    for (const Span& span : indices) {
        const auto [low, high] = std::minmax_element(&table[span.low], &table[span.high] + 1);
        all = hull(all, {*low, *high});
        extra_effort_ += width(span) / 4;
    }
    return element(index, std::move(table), {indices.front().low, indices.back().high}, all);
}

View Builder::element(View index, std::shared_ptr<const int[]> table, Span indices, Span entries) {
    const Index lookup = network_.lookups.size();
    network_.lookups.push_back({std::move(table), indices});
    return add({.operation = Operation::element, .detail = lookup, .bounds = entries}, {index});
}

View Builder::choice(const Views& index_and_options, const Spans& indices) {
    Span all = bounds(index_and_options[1]);
    for (const View& option : std::span(index_and_options).subspan(2)) {
        all = hull(all, bounds(option));
    }
    const Index set = network_.sets.size();
    network_.sets.push_back(store(indices));
    return add({.operation = Operation::choice, .detail = set, .bounds = all}, index_and_options);
}

View Builder::mismatch(const Views& views, const Table& table) {
    network_.tables.push_back(&table);
    return add({.operation = Operation::mismatch,
                .detail = static_cast<Index>(network_.tables.size() - 1),
                .bounds = {0, static_cast<Value>(views.size())}},
               views);
}

View Builder::apply(Operation operation, const Views& views, Span useful) {
    const Span first = bounds(views[0]);
    const Span last = bounds(views.back());
    const auto clipped = [&](Span span) {
        return Span{std::clamp(span.low, useful.low, useful.high),
                    std::clamp(span.high, useful.low, useful.high)};
    };
    Span all = first;
    switch (operation) {
        case Operation::absolute:
            all = {std::max<Value>({0, first.low, -first.high}), magnitude(first)};
            break;
        case Operation::product:
            all = clipped(hull(times(first, last.low), times(first, last.high)));
            break;
        case Operation::quotient:
        case Operation::remainder:
            if (first.low >= 0 && last.low > 0 && last.low == last.high) {
                return operation == Operation::quotient ? divided(views[0], last.low)
                                                        : modulo(views[0], last.low);
            }
            require(views[1], all_but(0));
            all = clipped({-magnitude(first), magnitude(first)});
            break;
        case Operation::minimum:
        case Operation::maximum:
            for (const View& view : views) {
                const Span one = bounds(view);
                all = operation == Operation::minimum
                          ? Span{std::min(all.low, one.low), std::min(all.high, one.high)}
                          : Span{std::max(all.low, one.low), std::max(all.high, one.high)};
            }
            break;
        default:
            all = useful;
    }
    return add({.operation = operation, .bounds = all}, views);
}

Index Builder::add_bins(const Views& views, bool by_position) {
    network_.bins.push_back({.inputs = store(views), .by_position = by_position});
    bin_of_key_.emplace_back();
    return network_.bins.size() - 1;
}

View Builder::bin(Index bins, Value key) {
    Node& node = bin_of_key_[bins][key];
    if (node != 0) return {node, 1, 0};
    Bins& all = network_.bins[bins];
    const Value count = all.inputs.size();
    node = add({.operation = Operation::bin,
                .detail = bins,
                .inputs = all.inputs,
                .constant = key,
                .bounds = {0, all.by_position ? count * (count - 1) / 2 : count}},
               {})
               .node;
    if (all.first == 0) all.first = node;
    return {node, 1, 0};
}

void Builder::require(View view, const Spans& allowed) {
    const Span reached = bounds(view);
    if (magnitude(reached) > largest_magnitude) hopeless_ = true;
    if (allowed.size() == 1 && allowed[0].low <= reached.low && reached.high <= allowed[0].high) {
        return;
    }
    Spans inside = preimage(view, allowed);
    if (inside.size() == 1 && width(inside[0]) == width(network_.formulas[view.node].bounds))
        return;
    if (place_in_allowed_.size() <= view.node) place_in_allowed_.resize(network_.size());
    Index& place = place_in_allowed_[view.node];
    if (place == 0) {
        place = allowed_.size();
        allowed_.emplace_back();
    }
    Spans& known = allowed_[place];
    known = known.empty() ? std::move(inside) : intersection(known, inside);
    if (known.empty()) hopeless_ = true;
}

// Seats the views in the latest counter, whose first cell stands for that value.
void Builder::add_seats(Progression progression, Value first_value) {
    View& view = progression.first;
    const Value shift = network_.counters.back().cells.begin - first_value;
    Seat seat{};
    if (const Formula& formula = network_.formulas[view.node];
        formula.operation == Operation::modulo && view.scale == 1) {
        const View dividend = network_.inputs[formula.inputs.begin];
        const Value modulus = formula.constant;
        const Value whole = modulus * floor_quotient(bounds(dividend).low, modulus);
        if (bounds(dividend).high - whole < 2 * modulus) {
            seat.limit = view.offset + shift + modulus;
            seat.modulus = modulus;
            view = dividend.mapped(1, view.offset - whole);
        }
    }
    seat.scale = static_cast<Index>(view.scale);
    seat.offset = static_cast<Index>(view.offset + shift);
    network_.formulas.shared(view.node).live = true;
    seat_rows_.push_back({{view.node, static_cast<Index>(network_.counters.size() - 1)},
                          seat,
                          progression.count,
                          static_cast<Index>(progression.step)});
}

void Builder::add_counter(const std::vector<Progression>& progressions, Index members) {
    const auto view_in = [](const Progression& progression, Index k) {
        const auto [node, scale, offset] = progression.first;
        return View{node + k, scale, saturated(progression.step, k, offset)};
    };
    Span all = bounds(progressions[0].first);
    for (const Progression& one : progressions) {
        all = hull(all, hull(bounds(one.first), bounds(view_in(one, one.count - 1))));
    }
    if (magnitude(all) > largest_magnitude) hopeless_ = true;
    if (hopeless_) return;

    const bool wide = width(all) > tuning::most_cells(members);
    // The values before and after a move need a cell each, and the rest make sweeps rare.
    if (wide) all = {0, Value{4} * members - 1};
    // A seat's arithmetic needs room for twice the number of cells.
    if (network_.cell_count + width(all) > no_index / 2) hopeless_ = true;
    const Index counter = network_.counters.size();
    const Index first = network_.cell_count;
    network_.cell_count += width(all);
    network_.counters.push_back({{first, network_.cell_count},
                                 static_cast<double>(members) / static_cast<double>(width(all))});
    for (const Progression& progression : progressions) {
        if (!wide) add_seats(progression, all.low);
        for (Index k = 0; wide && k < progression.count; ++k) {
            const Formula number{.operation = Operation::number, .detail = counter, .bounds = all};
            add_seats({add(number, {view_in(progression, k)})}, all.low);
        }
    }
}

void Builder::minimise(View view) {
    network_.ranges[objective_range].inputs = store(Views{view});
    network_.has_objective = true;
}

}  // namespace qs::detail::swaps
