#include "engine/read/branchers.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "engine/read/brancher_kinds.hpp"
#include "engine/read/unofficial.hpp"

namespace qs::engine::recognition {
namespace {

// The variables that are sure to be assigned once some branchers are done: their own, and those
// that links and channels then assign.
class Decided {
public:
    void add(const BrancherReading& brancher) {
        for (const IntView variable : brancher.numbers) add(variable);
        for (const BoolView variable : brancher.flags) add(variable);
    }

    // Whether anything was added.
    bool follow(const Facts& facts) {
        grew_ = false;
        for (const Relation& link : facts.links) join(link.x, link.y);
        for (const Twins& twins : facts.twins) join(twins.flag, twins.number);
        for (const Inverse& inverse : facts.inverses) {
            if (has_all(inverse.sides[0])) add_all(inverse.sides[1]);
            if (has_all(inverse.sides[1])) add_all(inverse.sides[0]);
        }
        for (const Tally& tally : facts.tallies) {
            if (tally.index.varimp() == nullptr) continue;
            if (has_all(tally.cells)) add(tally.index);
            if (has(tally.index)) add_all(tally.cells);
        }
        return grew_;
    }

    [[nodiscard]] bool covers(const RecognisedBoard& board) const {
        return has_all(board.queens) && has_all(board.cells);
    }

private:
    template <class View>
    void add(View variable) {
        if (index_.insert(variable.varimp(), 0)) grew_ = true;
    }
    void add(const Variable& cell) { cell.is_number() ? add(cell.number) : add(cell.flag); }

    template <class View>
    [[nodiscard]] bool has(View variable) const {
        return index_.find(variable.varimp()) != absent || variable.assigned();
    }
    [[nodiscard]] bool has(const Variable& cell) const {
        return cell.is_number() ? has(cell.number) : has(cell.flag);
    }
    [[nodiscard]] bool has(const RecognisedBoard::Cell& cell) const {
        return has(Variable{cell.number, cell.view});
    }
    [[nodiscard]] bool has(const std::vector<RecognisedBoard::Cell>& row) const {
        return has_all(row);
    }

    template <class Items>
    [[nodiscard]] bool has_all(const Items& items) const {
        return std::all_of(items.begin(), items.end(),
                           [this](auto& item) { return this->has(item); });
    }
    template <class Items>
    void add_all(const Items& items) {
        for (const auto& item : items) add(item);
    }
    template <class A, class B>
    void join(A a, B b) {
        if (has(a)) {
            add(b);
        } else if (has(b)) {
            add(a);
        }
    }

    VariableIndex index_;
    bool grew_ = false;
};

// The usual case needs no table: the branchers list the queens by row, perhaps among others.
bool lists_in_order(const std::vector<BrancherReading>& branchers, const RecognisedBoard& board) {
    auto next = board.queens.begin();
    for (const BrancherReading& brancher : branchers) {
        for (const IntView variable : brancher.numbers) {
            if (next != board.queens.end() && variable == *next) ++next;
        }
    }
    return board.cells.empty() && next == board.queens.end();
}

bool decides_every_queen(const std::vector<BrancherReading>& branchers, const Facts& facts,
                         const RecognisedBoard& board) {
    if (lists_in_order(branchers, board)) return true;
    Decided decided;
    for (const BrancherReading& brancher : branchers) decided.add(brancher);
    // Each round is a pass over the facts, and real models need two at most.
    constexpr int most_rounds = 8;
    for (int round = 0; round < most_rounds; ++round) {
        if (decided.covers(board)) return true;
        if (!decided.follow(facts)) break;
    }
    return false;
}

bool has_work(const BrancherReading& brancher) {
    const auto is_open = [](auto variable) { return !variable.assigned(); };
    return (brancher.numbers.empty() && brancher.flags.empty()) ||
           std::any_of(brancher.numbers.begin(), brancher.numbers.end(), is_open) ||
           std::any_of(brancher.flags.begin(), brancher.flags.end(), is_open);
}

std::string obstacle(BrancherKind kind) {
    switch (kind) {
        case BrancherKind::assign:
            return "an assign brancher";
        case BrancherKind::filtered:
            return "a brancher with a filter";
        case BrancherKind::custom_commit:
            return "a brancher with its own commit function";
        default:
            return "a brancher of an unknown kind";
    }
}

}  // namespace

bool branchers_call_the_model(const Gecode::Space& space) {
    for (Gecode::Branchers each(space, Gecode::BrancherGroup::all); each(); ++each) {
        const Gecode::Brancher& brancher = each.brancher();
        if (is_models_code(typeid(brancher)) ||
            read_brancher(brancher).kind == BrancherKind::custom_commit) {
            return true;
        }
    }
    return false;
}

std::optional<Unrecognised> check_branchers(const Gecode::Space& space, const Facts& facts,
                                            const RecognisedBoard& board) {
    std::vector<BrancherReading> leading;
    std::optional<BrancherKind> first_other;
    for (Gecode::Branchers each(space, Gecode::BrancherGroup::all); each(); ++each) {
        const BrancherReading brancher = read_brancher(each.brancher());
        if (brancher.kind == BrancherKind::symmetry_breaking) {
            return Unrecognised{"it breaks symmetries while branching (LDSB)"};
        }
        if (facts.calls_the_model && each.brancher().group() != Gecode::BrancherGroup::def) {
            return Unrecognised{"its own code may kill a group of branchers during propagation"};
        }
        // As Gecode does, pass over the branchers at the front that have nothing left to do.
        if (leading.empty() && !first_other && !each.brancher().status(space)) continue;
        if (brancher.kind == BrancherKind::exhaustive) {
            if (!first_other) leading.push_back(brancher);
        } else if (brancher.kind == BrancherKind::unknown || has_work(brancher)) {
            if (brancher.kind == BrancherKind::random_assign) {
                return Unrecognised{"an assign brancher picks at random"};
            }
            first_other = first_other.value_or(brancher.kind);
        }
    }
    if (decides_every_queen(leading, facts, board)) return std::nullopt;
    if (!first_other) return Unrecognised{"its branchers do not cover every queen"};
    return Unrecognised{obstacle(*first_other) + " runs before every queen is assigned"};
}

}  // namespace qs::engine::recognition
