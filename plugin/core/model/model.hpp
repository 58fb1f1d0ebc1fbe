// What a stable space says, as plain data that no longer depends on which of Gecode's many classes
// said it. Nearly every propagator is one record, however many variables it has.
#pragma once

#include <cstdint>
#include <deque>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

#include "core/base/lines.hpp"
#include "core/model/sequence.hpp"

namespace qs::detail {

using Variable = Index;
using Variables = Sequence<Variable>;
using ConstraintId = Index;  // Constraints of all kinds count from 0, in posting order.

// As in Gecode, no value is larger than this, or smaller than its negative.
constexpr int largest_value = std::numeric_limits<int>::max() - 1;

struct Interval {
    int min = 0;
    int max = 0;

    bool operator==(const Interval&) const = default;
};
using Domain = std::span<const Interval>;  // Ascending and disjoint.

// Values from low to high, which may lie beyond any domain.
struct Span {
    static constexpr std::int64_t unbounded = std::int64_t{1} << 62U;

    std::int64_t low = 0;
    std::int64_t high = 0;

    [[nodiscard]] Span mapped(int sign, std::int64_t offset) const {
        return sign > 0 ? Span{low + offset, high + offset} : Span{offset - high, offset - low};
    }
    bool operator==(const Span&) const = default;
};

struct Constraint {
    Variables variables{};
    ConstraintId id = 0;
};

// All variables[i] + offsets[i] differ. Some variables may be assigned.
struct Distinct : Constraint {
    Sequence<int> offsets{};
};

// qs::queens, on the values from `base` on. An assigned variable may leave no holes in the others.
struct QueensConstraint : Constraint {
    int base = 0;
};

enum class Relation { equal, unequal, at_most };

// The sum of factors[i] * variables[i] stands in that relation to the constant, into which the
// assigned variables have been folded.
struct Linear : Constraint {
    Sequence<int> factors{};
    Relation relation = Relation::equal;
    std::int64_t constant = 0;
};

// side(0)[i] + offsets[0] = j exactly if side(1)[j] + offsets[1] = i.
struct Inverse : Constraint {
    int offsets[2] = {0, 0};

    [[nodiscard]] Variables side(Index which) const {
        return variables.slice(which * variables.size() / 2, (which + 1) * variables.size() / 2);
    }
};

// A 0/1 cell for each value in the domain of the index, ascending: that of its value alone is 1.
struct Indicators : Constraint {
    [[nodiscard]] Variable index() const { return variables[0]; }
    [[nodiscard]] Variables cells() const { return variables.slice(1, variables.size()); }
};

// The first variable is a function of the others. A linear equality can define any of its
// variables, and so is not among these. A constant argument is an assigned variable.
struct Definition : Constraint {
    enum class Function {
        absolute,
        element,  // Of `table`.
        product,
        quotient,  // These two round towards zero, as C++ does.
        remainder,
        power,  // The second argument is the exponent,
        root,   // or the degree. It rounds towards zero.
        minimum,
        maximum,
        parity,  // 1 if an odd number of the arguments are 1.
        // The first argument chooses among the others: one for each value in its domain, ascending.
        choice,
    };

    Function function = Function::absolute;
    std::shared_ptr<const int[]> table{};  // Of an element; it covers its argument's domain.

    [[nodiscard]] Variable result() const { return variables[0]; }
    [[nodiscard]] Variable argument() const { return variables[1]; }
};

// The last variable is 0 or 1, and tells whether the sum of factors[i] * variables[i] over the
// others lies in one of the spans. All reified relations and Boolean connectives come to this.
struct Reified : Constraint {
    enum class Mode { both_ways, control_implies, implies_control };

    Sequence<int> factors{};
    std::vector<Span> spans{};  // Ascending and disjoint, within Span::unbounded.
    Mode mode = Mode::both_ways;

    [[nodiscard]] Variable control() const { return variables[variables.size() - 1]; }
};

// Counts among variables[i] + offsets[i], for as many as there are offsets. The variables after
// those are the ones that the tallies name.
struct Count : Constraint {
    struct Tally {
        std::vector<Interval> values{};  // What is counted, unless there is a target:
        Variable target = no_index;      // then its value is.
        Variable total = no_index;       // If there is one, it is subtracted from the count.
        Span allowed{};
    };

    Sequence<int> offsets{};
    std::vector<Tally> tallies{};
};

// The variables take the values of one of the rows or, if those are forbidden, of none.
struct Table : Constraint {
    std::shared_ptr<const int[]> entries{};  // Many tables may share them.
    Sequence<Index> rows{};                  // Where each begins among the entries.
    Sequence<Index> columns{};               // For each variable, its place in a row.
    bool forbidden = false;
};

// The first half of the variables comes before the second in lexicographic order.
struct Lexicographic : Constraint {
    bool strict = false;
};

// variables[i] + offset is the successor of i on one cycle through all of them.
struct Circuit : Constraint {
    int offset = 0;
};

// A propagator that is not understood. Its variables are those that it subscribes to, as far as the
// rest of the model names them.
struct Opaque : Constraint {
    const char* type = "";  // The name from typeid.
};

// The sum of factors[i] * variables[i] is to be as small as possible.
struct Objective {
    Variables variables{};
    Sequence<int> factors{};
};

struct Brancher {
    enum class Kind {
        exhaustive,     // Its alternatives split the domains until all its variables are assigned.
        assign,         // It tries one value only.
        random_assign,  // It does so by chance, so that two searches differ.
        filtered,
        custom_commit,
        symmetry_breaking,
        unknown,
    };

    Kind kind = Kind::unknown;
    Variables variables{};         // Empty unless it is known to branch on integers or Booleans.
    bool finished = false;         // Neither it nor any brancher before it has work left.
    bool in_group = false;         // Outside the default group, so that the model can kill it.
    bool calls_user_code = false;  // Code that can change the space.
};

class Model {
public:
    Variable add_variable(Domain values, bool boolean = false);
    // One more with the domain of the last, as quickly as a loop over millions needs it.
    void add_similar_variable() { domain_of_.push_back(static_cast<Index>(domains_.size() - 1)); }

    [[nodiscard]] Index variable_count() const { return domain_of_.size(); }
    [[nodiscard]] Domain domain(Variable x) const {
        const StoredDomain& stored = domains_[domain_of_[x]];
        return {blocks_[stored.block].data() + stored.begin, stored.size};
    }
    [[nodiscard]] std::int64_t min(Variable x) const { return domains_[domain_of_[x]].bounds.min; }
    [[nodiscard]] std::int64_t max(Variable x) const { return domains_[domain_of_[x]].bounds.max; }
    [[nodiscard]] bool assigned(Variable x) const { return min(x) == max(x); }
    [[nodiscard]] bool is_boolean(Variable x) const { return domains_[domain_of_[x]].boolean; }
    // Whether each has just these values. It takes no time if they were added together.
    [[nodiscard]] bool all_have_domain(const Variables& variables, Interval values) const;

    // Gives the constraint its id. Records never move, so they may be referred to by address.
    template <class Kind>
    Kind& add(Kind constraint) {
        constraint.id = constraint_count_++;
        return std::get<std::deque<Kind>>(constraints_).emplace_back(std::move(constraint));
    }

    [[nodiscard]] Index constraint_count() const { return constraint_count_; }
    template <class Kind>
    [[nodiscard]] const std::deque<Kind>& all() const {
        return std::get<std::deque<Kind>>(constraints_);
    }
    template <class Callback>
    void for_each_constraint(Callback callback) const {
        const auto visit = [&](const auto& of_one_kind) {
            for (const auto& constraint : of_one_kind) callback(constraint);
        };
        std::apply([&](const auto&... kinds) { (visit(kinds), ...); }, constraints_);
    }
    // For the one that for_each_constraint() comes to after so many others.
    template <class Callback>
    void with_constraint(std::size_t place, Callback callback) const {
        const auto visit = [&](const auto& of_one_kind) {
            const bool found = place < of_one_kind.size();
            if (found) callback(of_one_kind[place]);
            place -= of_one_kind.size();
            return found;
        };
        std::apply([&](const auto&... kinds) { return (visit(kinds) || ...); }, constraints_);
    }

    std::vector<Brancher> branchers;  // In the order in which they run.
    std::optional<Objective> objective;
    bool some_disabled = false;  // Disabled propagators have no record.
    // Whether propagation runs the user's code: by `wait`, `when` or a propagator class.
    bool calls_user_code = false;

private:
    struct StoredDomain {
        Index block = 0;
        Index begin = 0;
        Index size = 0;
        bool boolean = false;
        Interval bounds{};  // Among the intervals, each would be a cache miss.
    };
    template <class... Kinds>
    using Records = std::tuple<std::deque<Kinds>...>;

    // A variable shares the domain of the one before it if it can, so this never descends.
    Sequence<Index> domain_of_;
    std::vector<StoredDomain> domains_;
    // The intervals. One long vector would be copied whenever it grows.
    std::vector<std::vector<Interval>> blocks_{1};
    Records<Distinct, QueensConstraint, Linear, Inverse, Indicators, Definition, Reified, Count,
            Table, Lexicographic, Circuit, Opaque>
        constraints_;
    Index constraint_count_ = 0;
};

}  // namespace qs::detail
