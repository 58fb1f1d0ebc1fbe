// cumulative, disjunctive and diffn. In MiniZinc a task that takes no time takes no resource
// either, so here it is an optional task that is absent.

#include <algorithm>
#include <cstdint>

#include "flatzinc/constraints.hpp"

namespace qs::flatzinc {
namespace {

using Gecode::BoolVar;
using Gecode::IntArgs;
using Gecode::IntVar;
using Gecode::IntVarArgs;

constexpr int greatest_integer = Gecode::Int::Limits::max;

IntArgs values_of(const IntVarArgs& fixed) {
    IntArgs values;
    for (const IntVar& variable : fixed) values << variable.val();
    return values;
}

IntVarArgs ends_of(Gecode::Space& space, const IntVarArgs& starts, const IntVarArgs& lengths) {
    IntVarArgs ends;
    for (int i = 0; i < starts.size(); ++i) ends << expr(space, starts[i] + lengths[i]);
    return ends;
}

// Gecode refuses a task whose end might not be one of its integers.
void keep_ends_in_range(Gecode::Space& space, const IntVarArgs& starts, const IntVarArgs& lengths) {
    for (int i = 0; i < starts.size(); ++i) {
        const int longest = lengths[i].assigned() ? greatest_integer : greatest_integer / 2;
        rel(space, starts[i], Gecode::IRT_LQ,
            greatest_integer - std::clamp(lengths[i].max(), 0, longest));
        rel(space, lengths[i], Gecode::IRT_LQ, greatest_integer - std::max(starts[i].max(), 0));
    }
}

// Those that may take some of the resource. Their durations are positive.
struct Tasks {
    IntVarArgs starts;
    IntVarArgs durations;
    IntVarArgs usages;
    Gecode::BoolVarArgs present;
};

Tasks real_tasks(Gecode::Space& space, const Tasks& stated) {
    Tasks tasks;
    for (int i = 0; i < stated.starts.size(); ++i) {
        IntVar duration = stated.durations[i];
        BoolVar present = stated.present[i];
        if (duration.max() <= 0 || stated.usages[i].max() <= 0 || present.zero()) continue;
        if (duration.min() <= 0) {
            present = expr(space, present && duration > 0);
            duration = expr(space, max(duration, 1));
        }
        tasks.starts << stated.starts[i];
        tasks.durations << duration;
        tasks.usages << stated.usages[i];
        tasks.present << present;
    }
    keep_ends_in_range(space, tasks.starts, tasks.durations);
    return tasks;
}

// Only `cumulatives` takes variable usages. It has no optional tasks and its capacity is fixed, so
// absent tasks use nothing, and one more task takes up what the capacity falls short of its bound.
void post_variable_usages(Gecode::Space& space, Tasks tasks, const IntVar& capacity) {
    IntVarArgs ends = ends_of(space, tasks.starts, tasks.durations);
    for (int i = 0; i < ends.size(); ++i) {
        if (tasks.present[i].one()) continue;
        tasks.usages[i] = expr(space, tasks.usages[i] * channel(space, tasks.present[i]));
    }
    if (!capacity.assigned()) {
        // In two parts, since the whole horizon might be too long for an integer.
        int first = greatest_integer;
        int last = -greatest_integer;
        for (const IntVar& start : tasks.starts) first = std::min(first, start.min());
        for (const IntVar& end : ends) last = std::max(last, end.max());
        for (const auto& [from, to] :
             {std::pair(first, std::min(last, 0)), std::pair(std::max(first, 0), last)}) {
            if (from >= to) continue;
            tasks.starts << IntVar(space, from, from);
            tasks.durations << IntVar(space, to - from, to - from);
            ends << IntVar(space, to, to);
            tasks.usages << expr(space, capacity.max() - capacity);
        }
    }
    cumulatives(space, IntArgs::create(ends.size(), 0, 0), tasks.starts, tasks.durations, ends,
                tasks.usages, IntArgs({capacity.max()}), true);
}

// Seen along one axis, boxes are tasks that share the extent of the other.
void post_projection(Gecode::Space& space, const IntVarArgs& starts, const IntArgs& lengths,
                     const IntVarArgs& across, const IntArgs& widths) {
    std::int64_t low = greatest_integer;
    std::int64_t high = -greatest_integer;
    std::int64_t total = 0;
    for (int i = 0; i < across.size(); ++i) {
        low = std::min<std::int64_t>(low, across[i].min());
        high = std::max(high, std::int64_t{across[i].max()} + widths[i]);
        total += widths[i];
    }
    if (high - low < std::min<std::int64_t>(total, greatest_integer)) {
        cumulative(space, static_cast<int>(high - low), starts, lengths, widths);
    }
}

}  // namespace

void post_cumulative(FlatZincSpace& space, const ConExpr& call) {
    const Tasks tasks =
        real_tasks(space, {space.arg2intvarargs(call[0]), space.arg2intvarargs(call[1]),
                           space.arg2intvarargs(call[2]), space.arg2boolvarargs(call[3])});
    IntVar capacity = space.arg2IntVar(call[4]);
    rel(space, capacity, Gecode::IRT_GQ, 0);
    std::int64_t total = 0;
    for (const IntVar& usage : tasks.usages) total += usage.max();
    if (space.failed() || total <= capacity.min()) return;
    if (total < capacity.max()) capacity = expr(space, min(capacity, static_cast<int>(total)));

    if (!tasks.usages.assigned()) {
        post_variable_usages(space, tasks, capacity);
    } else if (tasks.durations.assigned()) {
        cumulative(space, capacity, tasks.starts, values_of(tasks.durations),
                   values_of(tasks.usages), tasks.present);
    } else {
        cumulative(space, capacity, tasks.starts, tasks.durations,
                   ends_of(space, tasks.starts, tasks.durations), values_of(tasks.usages),
                   tasks.present);
    }
}

void post_disjunctive(FlatZincSpace& space, const ConExpr& call) {
    const IntVarArgs starts = space.arg2intvarargs(call[0]);
    const Tasks tasks =
        real_tasks(space, {starts, space.arg2intvarargs(call[1]),
                           IntVarArgs(space, starts.size(), 1, 1), space.arg2boolvarargs(call[2])});
    if (space.failed() || tasks.starts.size() < 2) return;
    if (tasks.durations.assigned()) {
        unary(space, tasks.starts, values_of(tasks.durations), tasks.present);
    } else {
        unary(space, tasks.starts, tasks.durations, ends_of(space, tasks.starts, tasks.durations),
              tasks.present);
    }
}

void post_diffn(FlatZincSpace& space, const ConExpr& call) {
    const IntVarArgs x = space.arg2intvarargs(call[0]);
    const IntVarArgs y = space.arg2intvarargs(call[1]);
    const IntVarArgs widths = space.arg2intvarargs(call[2]);
    const IntVarArgs heights = space.arg2intvarargs(call[3]);
    keep_ends_in_range(space, x, widths);
    keep_ends_in_range(space, y, heights);
    if (space.failed()) return;
    if (!widths.assigned() || !heights.assigned()) {
        const IntVarArgs right = ends_of(space, x, widths);
        return nooverlap(space, x, widths, right, y, heights, ends_of(space, y, heights));
    }
    const IntArgs across = values_of(widths);
    const IntArgs up = values_of(heights);
    nooverlap(space, x, across, y, up);
    if (std::ranges::count(across + up, 0) > 0) return;
    post_projection(space, x, across, y, up);
    post_projection(space, y, up, x, across);
}

}  // namespace qs::flatzinc
