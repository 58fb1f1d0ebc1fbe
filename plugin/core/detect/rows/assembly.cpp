// From a statement and the layout that fits it to the board.

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <string>

#include "core/detect/rows/coverage.hpp"
#include "core/detect/split.hpp"

namespace qs::detail::detect {
namespace {

// The columns that each queen may take. Links that propagate only bounds, and channels that
// propagate only values, leave holes in helpers and duals that the queen's own domain lacks.
class AllowedColumns {
public:
    AllowedColumns(const Statement& statement, const Layout& layout, const Coverage& coverage,
                   Index n)
        : dependents_(statement.dependents), shifts_(layout.shifts), n_(n) {
        if (statement.dual && coverage.entailed[statement.dual->channel]) read(*statement.dual);
    }

    void fill(Index queen, Ranges& ranges) {
        // Without helpers or duals, the queen's own domain says it all.
        if (dependents_[queen].next == no_index && blocked_.empty()) {
            const Domain domain = dependents_.model().domain(dependents_[queen].variable);
            const auto shift = static_cast<Index>(shifts_[queen]);
            ranges.resize(domain.size());
            std::ranges::transform(domain, ranges.begin(), [shift](Interval values) {
                return ColumnRange{values.min + shift, values.max + shift};
            });
            return;
        }
        gaps_.clear();
        dependents_.for_each_gap(queen, [this](Span gap) { gaps_.push_back(gap); });
        if (!blocked_.empty()) {
            for (const int value : blocked_[queen]) gaps_.push_back({value, value});
        }
        if (!std::ranges::is_sorted(gaps_, {}, &Span::low)) {
            std::ranges::stable_sort(gaps_, {}, &Span::low);
        }
        // The queen's own gaps cover all that lies off the board.
        std::int64_t next = 0;
        for (const Span values : gaps_) {
            const Span gap = values.mapped(1, shifts_[queen]);
            if (next < std::min<std::int64_t>(gap.low, n_)) {
                assert(gap.low <= n_);
                ranges.push_back({static_cast<Index>(next), static_cast<Index>(gap.low - 1)});
            }
            next = std::max(next, gap.high + 1);
        }
    }

private:
    void read(const Dual& dual) {
        const auto [least, most] = std::ranges::minmax(dual.positions);
        std::vector<Index> queen_at(most - least + 1, no_index);
        for (Index i = 0; i < dual.side.size; ++i) queen_at[dual.positions[i] - least] = i;
        blocked_.resize(dual.side.size);
        const auto last = static_cast<std::int64_t>(queen_at.size()) - 1;
        for (Index j = 0; j < dual.side.size; ++j) {
            if (std::abs(dual.values[j]) > largest_value) continue;
            dependents_.for_each_gap(dual.side.begin + j, [&, shift = -least](Span positions) {
                const Span gap = positions.mapped(1, shift);
                for (auto at = std::max<std::int64_t>(gap.low, 0); at <= std::min(gap.high, last);
                     ++at) {
                    if (queen_at[at] == no_index) continue;
                    blocked_[queen_at[at]].push_back(static_cast<int>(dual.values[j]));
                }
            });
        }
    }

    const Dependents& dependents_;
    const Numbers& shifts_;
    Index n_;
    std::vector<std::vector<int>> blocked_;  // For each queen, the values that the duals rule out.
    std::vector<Span> gaps_;
};

ConstraintSplit split_constraints(const Statement& statement, const Coverage& coverage) {
    const Dependents& dependents = statement.dependents;
    ConstraintSplit split(statement.model(), coverage.entailed);
    // A side constraint needs the ties from the helpers that it reads back to the queens.
    for (Index at = dependents.size(); at-- > statement.queens.size;) {
        const Dependents::Entry& entry = dependents[at];
        if (split.reached(entry.variable)) split.release(*entry.tie);
    }
    // Unlike a queen's, the gaps among the dependents of another root need not be the board's.
    for (Index at = statement.queens.size; at < dependents.size(); ++at) {
        const Index root = dependents[at].root;
        if (root >= statement.queens.size && split.reached(dependents[root].variable)) {
            split.release(*dependents[at].tie);
        }
    }
    return split;
}

std::string form_of(const Statement& statement, const std::vector<bool>& entailed) {
    if (statement.dual) return "two dual models joined by a channel";
    const auto is_entailed = [&](const auto& rule) -> bool { return entailed[rule.id]; };
    const auto families = std::ranges::count_if(statement.queens.families, is_entailed);
    if (families >= 3) return "three distinct constraints";
    const Dependents& dependents = statement.dependents;
    for (Index at = 0; at < dependents.size(); ++at) {
        const Constraint* equation = dependents[dependents[at].root].tie;
        if (!dependents[at].is_alias() && equation != nullptr && is_entailed(*equation)) {
            return "absolute differences";
        }
    }
    if (std::ranges::none_of(statement.queens.exclusions, is_entailed))
        return "distinct constraints";
    return families == 0 ? "pairwise disequalities" : "distinct and pairwise disequalities";
}

}  // namespace

Detection assemble(const Statement& statement, const Layout& layout, const Coverage& coverage,
                   Outline outline) {
    std::vector<Index> queen_in(outline.n, no_index);  // Each row, and then each slot.
    for (Index queen = 0; queen < layout.rows.size(); ++queen) queen_in[layout.rows[queen]] = queen;
    std::erase(queen_in, no_index);
    assert(queen_in.size() == statement.queens.size);

    DetectedBoard board{.implied = coverage.complete()};
    outline.rows.clear();
    for (const Index queen : queen_in) {
        if (std::abs(layout.shifts[queen]) > largest_value) {
            return NoBoard{"its columns lie too close to the limits of Gecode's integers"};
        }
        outline.rows.push_back(static_cast<Index>(layout.rows[queen]));
        board.variables.push_back(statement.queen(queen));
        board.offsets.push_back(static_cast<int>(-layout.shifts[queen]));
    }
    if (std::ranges::adjacent_find(board.offsets, std::not_equal_to()) == board.offsets.end()) {
        board.offsets = {board.offsets[0]};
    }

    AllowedColumns columns(statement, layout, coverage, outline.n);
    Detection found =
        with_squares(std::move(board), std::move(outline),
                     [&](Index slot, Ranges& ranges) { columns.fill(queen_in[slot], ranges); });
    if (auto* whole = std::get_if<DetectedBoard>(&found)) {
        whole->form = whole->implied ? form_of(statement, coverage.entailed) : "named queens";
        split_constraints(statement, coverage).write_to(*whole);
    }
    return found;
}

}  // namespace qs::detail::detect
