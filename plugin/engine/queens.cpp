#include "engine/queens.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "engine/read/unofficial.hpp"

namespace qs::engine {
namespace {

class ViewHolder : public Gecode::Propagator {
public:
    ViewHolder(const Gecode::Home& home, const detail::LongViews& queens)
        : Gecode::Propagator(home), views(queens) {}
    ViewHolder(Gecode::Space& home, ViewHolder& other)
        : Gecode::Propagator(home, other),
          views(detail::LongViews::updated(home, other.views)),
          killed(other.killed) {}

    Gecode::Actor* copy(Gecode::Space& home) override { return new (home) ViewHolder(home, *this); }
    [[nodiscard]] Gecode::PropCost cost(const Gecode::Space& /*home*/,
                                        const Gecode::ModEventDelta& /*delta*/) const override {
        return Gecode::PropCost::unary(Gecode::PropCost::LO);
    }
    void reschedule(Gecode::Space& /*home*/) override {}
    Gecode::ExecStatus propagate(Gecode::Space& /*home*/,
                                 const Gecode::ModEventDelta& /*delta*/) override {
        return Gecode::ES_FIX;
    }
    std::size_t dispose(Gecode::Space& home) override {
        // It outlives a kill, under the same id: the engine must still read the solution's queens.
        if (!released) (new (home) ViewHolder(home(*this), views))->killed = true;
        Gecode::Propagator::dispose(home);
        return sizeof(*this);
    }

    detail::LongViews views;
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
    if (holders.size() < ids.size()) throw std::logic_error("qs: a space has lost its queens");
    return holders;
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

void Queens::assign_all(const Placement& placement) const {
    for (Index slot = 0; slot < placement.size(); ++slot) {
        detail::look_ahead(views_.all(), slot);
        assign(slot, placement[slot]);
    }
}

QueensHandle::QueensHandle(Gecode::Space& root, RecognisedBoard& board)
    : revocable_(board.revocable), offsets_(std::exchange(board.offsets, {})) {
    std::vector<Gecode::Int::IntView> queens = std::exchange(board.queens, {});
    if (queens.empty()) {
        offsets_ = {0};
        for (const auto& row : std::exchange(board.cells, {})) {
            queens.emplace_back(column_of_row(root, row));
        }
    }
    const auto shared = std::exchange(board.shared_queens, std::nullopt);
    const detail::LongViews views = shared ? *shared : detail::LongViews::copy_of(root, queens);
    ids_.push_back((new (root) ViewHolder(root, views))->id());
    if (!revocable_) return;
    for (Gecode::PropagatorGroup group : board.groups) {
        ids_.push_back((new (root) ViewHolder(group(root), views))->id());
    }
}

Queens QueensHandle::in(Gecode::Space& space) const {
    return {space, holders_in(space, {ids_.data(), 1}).front()->views, offsets_};
}

bool QueensHandle::is_intact(Gecode::Space& space) const {
    if (!revocable_) return true;
    const std::vector<const ViewHolder*> holders = holders_in(space, ids_);
    return std::none_of(holders.begin(), holders.end(), [](const ViewHolder* holder) {
        return holder->killed || holder->disabled();
    });
}

std::optional<Placement> QueensHandle::placement_in(Gecode::Space& space) const {
    if (!is_intact(space)) return std::nullopt;
    const Queens queens = in(space);
    Placement columns(queens.size());
    for (Index slot = 0; slot < columns.size(); ++slot) {
        if (!queens.view(slot).assigned()) return std::nullopt;
        columns[slot] = queens.column(slot, queens.view(slot).val());
    }
    return columns;
}

void QueensHandle::remove_from(Gecode::Space& space) const {
    for (const ViewHolder* holder : holders_in(space, ids_)) holder->released = true;
    remove_propagators(space, ids_);
}

}  // namespace qs::engine
