// Gecode has no notion of an objective, only the constrain() of the model. What that does to a
// space before any propagation shows what the model wants to be small.

#include <algorithm>
#include <cstdlib>

#include "engine/read/reading.hpp"

namespace qs::engine::read {
namespace {

using detail::Linear;
using detail::Model;
using detail::Objective;
using detail::Task;

struct Pruning {
    Variable variable = 0;
    int sign = 0;  // 1 if only the largest values went, -1 if only the least, and else 0.
};

template <class View>
void note_pruning(Variable x, View view, const Model& model, std::vector<Pruning>& prunings) {
    if (view.varimp() == nullptr) return;
    std::int64_t before = 0;
    std::int64_t within_bounds = 0;
    for (const auto [min, max] : model.domain(x)) {
        before += std::int64_t{max} - min + 1;
        within_bounds += std::max<std::int64_t>(
            0, std::int64_t{std::min(max, view.max())} - std::max(min, view.min()) + 1);
    }
    if (before == view.size()) return;
    const int sign = int{view.max() < model.max(x)} - int{view.min() > model.min(x)};
    prunings.push_back({x, within_bounds == view.size() ? sign : 0});
}

std::vector<Pruning> prunings_since(const Reading& reading) {
    std::vector<Pruning> prunings;
    for (Variable x = 0; x < reading.model->variable_count(); ++x) {
        note_pruning(x, reading.numbering.integer(x), *reading.model, prunings);
        note_pruning(x, reading.numbering.boolean(x), *reading.model, prunings);
    }
    return prunings;
}

unsigned int next_propagator_id(const Gecode::Space& space) {
    unsigned int next = 0;
    for (Gecode::Propagators each(space, Gecode::PropagatorGroup::all); each(); ++each) {
        next = std::max(next, each.propagator().id() + 1);
    }
    return next;
}

// The constraints that constrain() has posted, read apart from the others.
class PostedBound {
public:
    PostedBound(const Gecode::Space& space, unsigned int first_id, Reading& whole) {
        without_pauses(read_propagators(space, posted_, first_id));
        old_count_ = whole.model->variable_count();
        for (Variable x = 0; x < model_.variable_count(); ++x) {
            const IntView integer = posted_.numbering.integer(x);
            const BoolView boolean = posted_.numbering.boolean(x);
            Variable& number = in_whole_.emplace_back(detail::no_index);
            if (integer.varimp() != nullptr) number = whole.numbering.of(integer);
            if (boolean.varimp() != nullptr) number = whole.numbering.of(boolean);
        }
        uses_.resize(model_.variable_count());
        model_.for_each_constraint([this](const detail::Constraint& constraint) {
            for (const Variable x : constraint.variables) ++uses_[x];
        });
    }

    [[nodiscard]] Index size() const { return model_.constraint_count(); }

    // The sum that the one inequality limits, and the id of its propagator, if all else may be the
    // definitions of new variables.
    [[nodiscard]] std::optional<std::pair<Objective, unsigned int>> limited_sum() const {
        std::optional<std::pair<Objective, unsigned int>> found;
        detail::ConstraintId bound = 0;
        for (const Linear& linear : model_.all<Linear>()) {
            std::optional<Objective> sum = sum_limited_by(linear);
            if (!sum) continue;
            if (found) return std::nullopt;
            found.emplace(std::move(*sum), posted_.propagator_ids[linear.id]);
            bound = linear.id;
        }
        model_.for_each_constraint([&](const detail::Constraint& other) {
            const auto is_helper = [this](Variable x) { return is_new(x); };
            if (other.id != bound &&
                std::none_of(other.variables.begin(), other.variables.end(), is_helper)) {
                found.reset();
            }
        });
        return found;
    }

private:
    [[nodiscard]] bool is_new(Variable x) const { return in_whole_[x] >= old_count_; }

    [[nodiscard]] std::optional<Objective> sum_limited_by(const Linear& linear) const {
        if (linear.relation == detail::Relation::at_most)
            return sum_of(linear, 1, detail::no_index);
        if (linear.relation != detail::Relation::equal) return std::nullopt;
        // A new variable for the total, whose domain has been cut off at one end, says the same.
        for (Index total = 0; total < linear.variables.size(); ++total) {
            const Variable x = linear.variables[total];
            if (!is_new(x) || uses_[x] > 1 || std::abs(linear.factors[total]) != 1) continue;
            const int sign = -linear.factors[total];
            long double least = -static_cast<long double>(sign * linear.constant);
            long double most = least;
            for (Index i = 0; i < linear.variables.size(); ++i) {
                if (i == total) continue;
                const std::int64_t factor = std::int64_t{sign} * linear.factors[i];
                const std::int64_t at_min = factor * model_.min(linear.variables[i]);
                const std::int64_t at_max = factor * model_.max(linear.variables[i]);
                least += static_cast<long double>(std::min(at_min, at_max));
                most += static_cast<long double>(std::max(at_min, at_max));
            }
            const int cut = int{static_cast<long double>(model_.max(x)) < most} -
                            int{static_cast<long double>(model_.min(x)) > least};
            if (cut != 0) return sum_of(linear, sign * cut, total);
        }
        return std::nullopt;
    }

    [[nodiscard]] Objective sum_of(const Linear& linear, int sign, Index left_out) const {
        Objective sum;
        for (Index i = 0; i < linear.variables.size(); ++i) {
            if (i == left_out) continue;
            sum.variables.push_back(in_whole_[linear.variables[i]]);
            sum.factors.push_back(sign * linear.factors[i]);
        }
        return sum;
    }

    Reading posted_;
    const Model& model_ = *posted_.model;
    Index old_count_ = 0;
    std::vector<Variable> in_whole_;  // For each variable, its number in the whole model,
    std::vector<Index> uses_;         // and how many of these constraints have it.
};

Task<Reading> read_with_decisions(const Gecode::Space& space, std::span<const IntView> integers,
                                  std::span<const BoolView> booleans) {
    Reading reading;
    reading.named = reading.numbering.of_all(integers);
    for (const BoolView view : booleans) reading.named.push_back(reading.numbering.of(view));
    const OpaqueById opaque = co_await read_propagators(space, reading);
    read_branchers(space, reading);
    find_opaque_variables(opaque, reading);
    co_return reading;
}

}  // namespace

Task<BoundedModel> read_bounded(Gecode::Space& space, std::span<const IntView> integers,
                                std::span<const BoolView> booleans,
                                std::function<void()> post_bound) {
    Reading reading = co_await read_with_decisions(space, integers, booleans);
    if (!post_bound) co_return {reading.model, reading.named};
    const unsigned int first_id = next_propagator_id(space);
    post_bound();
    if (space.failed()) co_return {};

    const std::vector<Pruning> prunings = prunings_since(reading);
    const PostedBound posted(space, first_id, reading);
    if (posted.size() == 0 && prunings.size() == 1 && prunings[0].sign != 0) {
        reading.model->objective = Objective{{prunings[0].variable}, {prunings[0].sign}};
        co_return {reading.model, reading.named};
    }
    // Posting a relation of two variables already narrows both.
    const auto sum = posted.limited_sum();
    if (sum && (prunings.empty() || (posted.size() == 1 && sum->first.variables.size() == 2))) {
        co_await read_propagators(space, reading, first_id, sum->second);
        reading.model->objective = sum->first;
        co_return {reading.model, reading.named};
    }
    if (space.status() == Gecode::SS_FAILED) co_return {};
    const Reading bounded = co_await read_with_decisions(space, integers, booleans);
    co_return {bounded.model, bounded.named};
}

}  // namespace qs::engine::read
