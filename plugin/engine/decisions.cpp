#include "engine/decisions.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "engine/read/unofficial.hpp"

namespace qs::engine {
namespace {

// Evenly spaced slots, and others for each turn.
detail::tuning::Sample sample_of(const DecisionViews& views, std::uint64_t turn) {
    const Index size = views.size();
    const Index stride = size / detail::tuning::sampled_variables(size);
    Index sampled = 0;
    Index open = 0;
    Index holes = 0;
    Index values = 0;
    for (Index slot = Random(turn).below(stride); slot < size; slot += stride) {
        ++sampled;
        if (views.with(slot, [](auto view) { return view.assigned(); })) continue;
        ++open;
        if (slot >= views.first_boolean()) continue;
        values += std::min(size_of(views.integer(slot)), detail::tuning::most_sampled_values);
        Gecode::Int::ViewRanges<Gecode::Int::IntView> range(views.integer(slot));
        for (++range; range(); ++range) ++holes;
    }
    if (open == 0) return {.open = 0};
    const auto mean = [](Index sum, Index count) {
        return static_cast<float>(sum) / static_cast<float>(count);
    };
    return {mean(open, sampled), mean(holes, open), mean(values, open)};
}

class ViewHolder : public Gecode::Propagator {
public:
    // A witness has no meter.
    ViewHolder(const Gecode::Home& home, const DecisionViews& held, Meter* of_clones)
        : Gecode::Propagator(home), views(held), meter(of_clones) {}
    ViewHolder(Gecode::Space& home, ViewHolder& other)
        : Gecode::Propagator(home, other),
          views{detail::LongViews::updated(home, other.views.leading)},
          meter(other.meter),
          killed(other.killed) {
        views.integers.update(home, other.views.integers);
        views.booleans.update(home, other.views.booleans);
        if (meter != nullptr) meter->note_clone(sample_of(views, meter->clones()));
    }

    Gecode::Actor* copy(Gecode::Space& home) override { return new (home) ViewHolder(home, *this); }
    [[nodiscard]] Gecode::PropCost cost(const Gecode::Space& /*home*/,
                                        const Gecode::ModEventDelta& /*delta*/) const override {
        return Gecode::PropCost::record();
    }
    void reschedule(Gecode::Space& /*home*/) override {}
    Gecode::ExecStatus propagate(Gecode::Space& /*home*/,
                                 const Gecode::ModEventDelta& /*delta*/) override {
        return Gecode::ES_FIX;
    }
    std::size_t dispose(Gecode::Space& home) override {
        // It outlives a kill, under the same id: the engine must still read the solution's values.
        if (!released) (new (home) ViewHolder(home(*this), views, meter))->killed = true;
        Gecode::Propagator::dispose(home);
        return sizeof(*this);
    }

    DecisionViews views;
    Meter* meter;
    bool killed = false;
    mutable bool released = false;
};

std::vector<const ViewHolder*> holders_in(Gecode::Space& space, std::span<const unsigned int> ids) {
    std::vector<const ViewHolder*> holders;
    for (Gecode::Propagators each(space, Gecode::PropagatorGroup::all);
         each() && holders.size() < ids.size(); ++each) {
        if (std::binary_search(ids.begin(), ids.end(), each.propagator().id())) {
            holders.push_back(&static_cast<const ViewHolder&>(each.propagator()));
        }
    }
    if (holders.size() < ids.size())
        throw std::logic_error("qs: a space has lost its decision variables");
    return holders;
}

template <class View>
Gecode::ViewArray<View> taken_into(Gecode::Space& home, std::vector<View>& views) {
    Gecode::ViewArray<View> array(home, static_cast<int>(views.size()));
    std::ranges::copy(std::exchange(views, {}), array.begin());
    return array;
}

Gecode::IntVar column_of_row(Gecode::Space& home, const std::vector<RecognisedBoard::Cell>& row) {
    const auto first = static_cast<int>(row.front().column);
    const auto last = static_cast<int>(row.back().column);
    Gecode::BoolVarArgs cells(home, last - first + 1, 0, 0);
    for (const auto& cell : row) {
        Gecode::BoolVar& flag = cells[static_cast<int>(cell.column) - first];
        if (cell.is_number()) {
            flag = Gecode::BoolVar(home, 0, 1);
            Gecode::channel(home, flag, Gecode::IntVar(cell.number));
        } else {
            flag = cell.view;
        }
    }
    Gecode::IntVar column(home, first, last);
    Gecode::channel(home, cells, column, first);
    return column;
}

}  // namespace

void Decisions::assign_all(const Placement& placement) const {
    for (Index slot = 0; slot < placement.size(); ++slot) {
        detail::look_ahead(leading, static_cast<int>(slot));
        assign(slot, placement[slot]);
    }
}

Handle::Handle(Gecode::Space& root, Recognition& found, Meter& meter)
    : revocable_(found.revocable) {
    std::vector<Gecode::Int::IntView> leading;
    std::optional<detail::LongViews> shared;
    if (auto* board = std::get_if<RecognisedBoard>(&found.board)) {
        leading = std::exchange(board->queens, {});
        shared = std::exchange(board->shared_queens, std::nullopt);
        offsets_ = leading.empty() ? std::vector{0} : std::exchange(board->offsets, {});
        for (const auto& row : std::exchange(board->cells, {})) {
            leading.emplace_back(column_of_row(root, row));
        }
    } else {
        leading = std::exchange(found.integers, {});
    }
    const DecisionViews views{shared ? *shared : detail::LongViews::copy_of(root, leading),
                              taken_into(root, found.integers), taken_into(root, found.booleans)};
    ids_.push_back((new (root) ViewHolder(root, views, &meter))->id());
    if (!revocable_) return;
    for (Gecode::PropagatorGroup group : found.groups) {
        ids_.push_back((new (root) ViewHolder(group(root), {views.leading}, nullptr))->id());
    }
}

Decisions Handle::in(Gecode::Space& space) const {
    return {space, holders_in(space, {ids_.data(), 1}).front()->views, offsets_};
}

bool Handle::is_intact(Gecode::Space& space) const {
    if (!revocable_) return true;
    const std::vector<const ViewHolder*> holders = holders_in(space, ids_);
    return std::none_of(holders.begin(), holders.end(), [](const ViewHolder* holder) {
        return holder->killed || holder->disabled();
    });
}

std::optional<Placement> Handle::placement_in(Gecode::Space& space) const {
    if (!is_intact(space)) return std::nullopt;
    const Decisions decisions = in(space);
    const auto leading = static_cast<Index>(decisions.leading.size());
    Placement columns(decisions.size());
    for (Index slot = 0; slot < columns.size(); ++slot) {
        if (!decisions.with(slot, [](auto view) { return view.assigned(); })) {
            columns.resize(leading);
            return slot >= leading && leading > 0 ? std::optional(columns) : std::nullopt;
        }
        columns[slot] =
            decisions.column(slot, decisions.with(slot, [](auto view) { return view.val(); }));
    }
    return columns;
}

void Handle::remove_from(Gecode::Space& space) const {
    for (const ViewHolder* holder : holders_in(space, ids_)) holder->released = true;
    remove_propagators(space, ids_);
}

}  // namespace qs::engine
