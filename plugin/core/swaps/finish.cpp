// The builder's last step: requirements become ranges, and each node learns what depends on it.
#include <bit>
#include <cstdlib>

#include "core/base/bits.hpp"
#include "core/base/tuning.hpp"
#include "core/swaps/builder.hpp"

namespace qs::detail::swaps {
namespace {

// A chain of formulas with one input is followed by recursion, which this keeps shallow.
constexpr Index longest_recursion = 32;

// Whether the node has inputs that no earlier node speaks for.
bool reads_inputs(const Network& network, Node node) {
    return network.formulas[node].operation != Operation::source && network.leader(node) == node;
}

Edge edge_to(const Network& network, Node node, Index position) {
    const Formula& formula = network.formulas[node];
    if (formula.operation == Operation::bin) return {node, Edge::Kind::sort_into_bins, position};
    if (formula.operation == Operation::sum) {
        return {node, Edge::Kind::add, network.views(formula.inputs)[position].scale};
    }
    const bool now = formula.inputs.size() == 1 && network.levels[node] % longest_recursion != 0;
    return {node, now ? Edge::Kind::evaluate_now : Edge::Kind::evaluate_later};
}

void classify_groups(Network& network) {
    Bits visited(network.cell_count);
    for (Group& group : network.groups) {
        Index others = 0;
        const Value any = network.slot_values[group.slots.begin];
        group.apart = true;
        for (Node node = group.members.begin; node < group.members.end; ++node) {
            if (!network.flat[node]) ++others;
            for (const Seat& seat : network.seats[node]) {
                if (visited.test(seat.cell(any))) group.apart = false;
                visited.set(seat.cell(any));
            }
        }
        group.flat =
            !group.circuit && others <= group.members.size() / tuning::members_for_an_exception;
        if (&group == &network.groups.back()) break;
        for (Node node = group.members.begin; node < group.members.end; ++node) {
            for (const Seat& seat : network.seats[node]) visited.reset(seat.cell(any));
        }
    }
}

}  // namespace

void Builder::mark_live(Stretch inputs) {
    for (const View& view : network_.views(inputs)) network_.formulas.shared(view.node).live = true;
}

void Builder::add_range(Stretch inputs, const Spans& allowed) {
    Value least_step = Span::unbounded;
    Value reach = 1;
    for (const View& view : network_.views(inputs)) {
        least_step = std::min(least_step, std::abs(view.scale));
        reach = std::max(reach, width(bounds(view)) - 1);
    }
    // A power of two keeps prices exact. An equation of many terms is met by closing in on it,
    // and the others by a lucky value, for which the distance matters little.
    const bool closes_in = inputs.size() > tuning::terms_of_a_short_sum;
    const auto unit = std::bit_floor(static_cast<std::uint64_t>(closes_in ? least_step : reach));
    network_.ranges.push_back({inputs, store(allowed), 1 / static_cast<double>(unit)});
    mark_live(inputs);
}

// Gives a source its domain. It hands any other node's requirement down to the input where that
// spares the search the node.
void Builder::settle_requirement(Node node) {
    const Spans allowed = std::move(allowed_[place_in_allowed_[node]]);
    const Formula formula = network_.formulas[node];
    if (formula.operation == Operation::source) {
        if (formula.detail != no_index) network_.formulas.stop_sharing(node);
        // Millions of sources may have the same plain domain.
        const auto stored = static_cast<Index>(network_.spans.size());
        network_.formulas.shared(node).inputs =
            allowed.empty() && network_.spans.back() == formula.bounds
                ? Stretch{stored - 1, stored}
                : store(allowed.empty() ? Spans{formula.bounds} : allowed);
        // Any other source stays in its domain, but a swap may push a partner out.
        if (formula.detail == no_index) return;
    }

    Spans arguments;
    if (formula.operation == Operation::absolute) {
        for (std::size_t k = allowed.size(); k-- > 0;) append(arguments, allowed[k].mapped(-1, 0));
        for (const Span& span : allowed) append(arguments, span);
    } else if (formula.operation == Operation::element &&
               width(network_.lookups[formula.detail].indices) <= tuning::longest_inverted_table) {
        const auto& [table, indices] = network_.lookups[formula.detail];
        for (Value index = indices.low; index <= indices.high; ++index) {
            if (contains(allowed, table[index])) append(arguments, {index, index});
        }
        extra_effort_ += 2 * width(indices);
    } else {
        const bool unused_sum = formula.operation == Operation::sum && !formula.live;
        return add_range(unused_sum ? formula.inputs : store(Views{{node, 1, 0}}), allowed);
    }
    require(network_.inputs[formula.inputs.begin], arguments);
}

void Builder::connect() {
    Network& network = network_;
    const Index size = network.size();
    network.levels.resize(size);
    network.sources.reserve(size);
    std::vector<Node> readers;
    for (Node node = 1; node < size; ++node) {
        const Formula& formula = network.formulas[node];
        Index& level = network.levels[node];
        if (reads_inputs(network, node)) {
            if (formula.live) readers.push_back(node);
            for (const View& view : network.views(formula.inputs)) {
                level = std::max(level, network.levels[view.node] + 1);
            }
        } else if (formula.operation == Operation::bin) {
            level = network.levels[network.leader(node)];
        } else if (formula.live) {
            network.sources.push_back(node);
        }
    }
    network.edges = Lists<Edge>(size, [&](auto add) {
        for (const Node node : readers) {
            for (Index k = 0; const View& view : network.views(network.formulas[node].inputs)) {
                add(view.node, edge_to(network, node, k++));
            }
        }
    });
    network.terms = Lists<Term>(size, [&](auto add) {
        for (Index range = 0; range < network.ranges.size(); ++range) {
            for (const View& view : network.views(network.ranges[range].inputs)) {
                if (view.scale != 0) add(view.node, Term{range, view.scale});
            }
        }
    });
}

void Builder::list_seats() {
    Network& network = network_;
    const Index size = network.size();
    std::size_t seat_count = 0;
    for (const SeatRow& row : seat_rows_) seat_count += row.count;
    network.owners.resize(seat_count);
    network.seats = Lists<Seat>(size, [&](auto add) {
        for (const auto& [first, seat, count, step] : seat_rows_) {
            for (Index k = 0; k < count; ++k) {
                const Index position = add(
                    first.node + k, {seat.scale, seat.offset + k * step, seat.limit, seat.modulus});
                if (position != no_index)
                    network.owners[position] = {first.node + k, first.counter};
            }
        }
    });

    network.flat.resize(size);
    for (Node node = 0; node < size; ++node) network.flat[node] = network.edges[node].empty();
    for (std::size_t k = 1; k < seat_count; ++k) {
        const auto [node, counter] = network.owners[k];
        if (node == network.owners[k - 1].node && counter == network.owners[k - 1].counter)
            network.flat[node] = false;
    }
}

Task<bool> Builder::settle_requirements() {
    place_in_allowed_.resize(network_.size());
    mark_live(network_.ranges[objective_range].inputs);
    for (Node node = network_.size() - 1; node > 0 && !hopeless_; --node) {
        if (node % tuning::steps_in_a_piece == 0) co_await pause;
        const bool lacks_a_domain = network_.formulas[node].operation == Operation::source &&
                                    network_.formulas[node].detail == no_index;
        if (lacks_a_domain || place_in_allowed_[node] != 0) settle_requirement(node);
        const Formula& formula = network_.formulas[node];
        if (!formula.live || formula.operation == Operation::source) continue;
        if (reads_inputs(network_, node)) mark_live(formula.inputs);
        network_.formulas.shared(network_.leader(node)).live = true;
    }
    allowed_ = Array<Spans>();
    co_return !hopeless_;
}

Task<Network> Builder::finish(bool pauses) {
    const bool possible = co_await settle_requirements();
    if (!possible) co_return Network();
    if (pauses) co_await pause;
    for (std::size_t k = 0; k < bin_of_key_.size(); ++k) {
        for (const auto& [key, node] : bin_of_key_[k]) network_.bins[k].bins.push_back({key, node});
    }
    connect();
    if (pauses) co_await pause;
    list_seats();
    if (pauses) co_await pause;
    classify_groups(network_);
    co_return std::move(network_);
}

}  // namespace qs::detail::swaps
