#include "engine/read/assembly.hpp"

#include <algorithm>
#include <functional>
#include <string>

#include "engine/read/domains.hpp"

namespace qs::engine::recognition {
namespace {

// Sorts out which propagators belong to the board alone. All links start as the board's; whatever
// another constraint reads takes the links down to its root out again.
class Bookkeeper {
public:
    Bookkeeper(const Gecode::Space& space, const Statement& statement, PropagatorSet& own)
        : space_(space), owners_(statement.owners), own_(own) {
        for (Index at = 0; at < owners_.size(); ++at) {
            if (owners_[at].parent != absent) own_.insert(owners_[at].link);
        }
        for (const Difference& difference : statement.differences) settle(difference);
        for (const std::vector<Magnitude>& distances : statement.distances) {
            for (const Magnitude& distance : distances) settle(distance);
        }
        if (statement.dual) settle(*statement.dual);
    }

    // Whether another constraint reaches the root.
    bool settle_root(Index root) {
        bool reached = false;
        for (Index at = root; at != absent; at = owners_[at].next) {
            if (!is_constrained(space_, owners_[at].variable, own_)) continue;
            reached = true;
            for (Index up = at; up != root; up = owners_[up].parent) own_.erase(owners_[up].link);
        }
        return reached;
    }

private:
    void release_links(Index root) {
        for (Index at = owners_[root].next; at != absent; at = owners_[at].next) {
            own_.erase(owners_[at].link);
        }
    }

    void settle(const Magnitude& magnitude) {
        own_.insert(magnitude.id);
        if (settle_root(magnitude.root)) release(magnitude);
    }

    void release(const Magnitude& magnitude) {
        own_.erase(magnitude.id);
        release_links(magnitude.root);
    }

    // The gaps in the helpers' domains belong to the board only if all of them are attacks.
    void settle(const Difference& difference) {
        if (difference.magnitude) settle(*difference.magnitude);
        if (!settle_root(difference.root)) return;
        own_.erase(difference.equation);
        release_links(difference.root);
        if (difference.magnitude) release(*difference.magnitude);
    }

    void settle(const Dual& dual) {
        bool reached = false;
        for (Index j = 0; j < dual.side.size; ++j) {
            if (settle_root(dual.side.begin + j)) reached = true;
        }
        if (reached) own_.erase(dual.channel);
    }

    const Gecode::Space& space_;
    const Owners& owners_;
    PropagatorSet& own_;
};

std::string form_of(const Statement& statement, const PropagatorSet& entailed) {
    const Side& side = statement.queens;
    const auto is_entailed = [&](const auto& fact) { return entailed.contains(fact.id); };
    const auto families = std::count_if(side.families.begin(), side.families.end(), is_entailed);
    const bool pairs = std::any_of(side.exclusions.begin(), side.exclusions.end(), is_entailed);
    const bool absolute = std::any_of(
        statement.differences.begin(), statement.differences.end(),
        [&](const Difference& d) { return d.magnitude && entailed.contains(d.equation); });
    if (statement.dual) return "two dual models joined by a channel";
    if (families >= 3) return "three distinct constraints";
    if (absolute) return "absolute differences";
    if (pairs && families == 0) return "pairwise disequalities";
    return pairs ? "distinct and pairwise disequalities" : "distinct constraints";
}

// The queens by ascending row.
std::vector<Index> slot_order(const Numbers& rows, Index n) {
    std::vector<Index> order(n, absent);
    for (Index queen = 0; queen < rows.size(); ++queen) order[rows[queen]] = queen;
    std::erase(order, absent);
    return order;
}

}  // namespace

Outcome assemble(const Gecode::Space& space, const Statement& statement, const Layout& layout,
                 Coverage coverage, Outline outline) {
    const std::vector<Index> order = slot_order(layout.rows, outline.n);
    RecognisedBoard board;
    board.size = static_cast<Index>(order.size());
    for (const Index queen : order) {
        if (!Gecode::Int::Limits::valid(static_cast<long long>(layout.shifts[queen]))) {
            return Unrecognised{"its columns lie too close to the limits of Gecode's integers"};
        }
        outline.rows.push_back(static_cast<Index>(layout.rows[queen]));
        board.queens.push_back(statement.queen(queen));
        board.offsets.push_back(static_cast<int>(-layout.shifts[queen]));
    }
    const auto end = board.offsets.end();
    if (std::adjacent_find(board.offsets.begin(), end, std::not_equal_to()) == end) {
        board.offsets = {board.offsets[0]};
    }

    const bool with_dual = statement.dual && coverage.entailed.contains(statement.dual->channel);
    Domains domains(statement, layout, outline.n, with_dual);
    OpenLines lines = open_lines(
        std::move(outline), [&](Index slot, Ranges& ranges) { domains.read(order[slot], ranges); });
    if (!lines.fault.empty()) return Unrecognised{lines.fault};
    board.open = std::move(lines.board);
    board.implied = coverage.complete() && !lines.narrowed;
    board.form = board.implied ? form_of(statement, coverage.entailed) : "named queens";

    Bookkeeper bookkeeper(space, statement, coverage.entailed);
    for (Index slot = 0; slot < board.size; ++slot) {
        if (bookkeeper.settle_root(order[slot])) board.constrained_slots.push_back(slot);
    }
    board.board_propagators = coverage.entailed.ascending();
    return board;
}

}  // namespace qs::engine::recognition
