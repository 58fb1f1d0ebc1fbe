#include "core/detect/branching.hpp"

#include <algorithm>
#include <string>

#include "core/base/tuning.hpp"
#include "core/detect/dependents.hpp"

namespace qs::detail::detect {
namespace {

// Whether the wanted variables are sure to be assigned once the given ones are: by links and
// channels, if they are not among them.
bool decide(const Model& model, const std::vector<const Variables*>& given,
            const Variables& wanted) {
    // The usual case, and the one that comes in millions of rows.
    if (std::ranges::any_of(given, [&](const Variables* some) { return *some == wanted; })) {
        return true;
    }
    std::vector<bool> decided(model.variable_count());
    const auto are_decided = [&](const Variables& some) {
        return std::all_of(some.begin(), some.end(),
                           [&](Variable x) { return decided[x] || model.assigned(x); });
    };
    bool grew = false;
    const auto add = [&](const Variables& some) {
        for (const Variable x : some) {
            grew = grew || !decided[x];
            decided[x] = true;
        }
    };
    const auto join = [&](const Variables& these, const Variables& those) {
        if (are_decided(these)) add(those);
        if (are_decided(those)) add(these);
    };
    for (const Variables* some : given) add(*some);
    for (int round = 0; !are_decided(wanted); ++round) {
        grew = false;
        for (const Binary& link : links_of(model)) join({link.x}, {link.y});
        for (const Inverse& inverse : model.all<Inverse>()) join(inverse.side(0), inverse.side(1));
        for (const Indicators& row : model.all<Indicators>()) join({row.index()}, row.cells());
        if (!grew || round == tuning::most_rounds_through_channels) return false;
    }
    return true;
}

bool has_work(const Model& model, const Variables& variables) {
    const auto is_open = [&](Variable x) { return !model.assigned(x); };
    return variables.empty() || std::any_of(variables.begin(), variables.end(), is_open);
}

std::string in_words(Brancher::Kind kind) {
    if (kind == Brancher::Kind::assign) return "an assign brancher";
    if (kind == Brancher::Kind::filtered) return "a brancher with a filter";
    if (kind == Brancher::Kind::custom_commit) return "a brancher with its own commit function";
    return "a brancher of an unknown kind";
}

struct Enumeration {
    std::vector<const Variables*> variables{};  // Of the exhaustive branchers that come first.
    std::optional<Brancher::Kind> first_other{};
    std::optional<NoBoard> objection{};  // If even their order matters to the solutions.
};

Enumeration enumeration_of(const Model& model) {
    Enumeration found;
    for (const Brancher& brancher : model.branchers) {
        if (brancher.kind == Brancher::Kind::symmetry_breaking) {
            return {.objection = NoBoard{"it breaks symmetries while branching (LDSB)"}};
        }
        if (model.calls_user_code && brancher.in_group) {
            return {.objection =
                        NoBoard{"its own code may kill a group of branchers during propagation"}};
        }
        if (brancher.finished) continue;
        if (brancher.kind == Brancher::Kind::exhaustive) {
            if (!found.first_other) found.variables.push_back(&brancher.variables);
        } else if (has_work(model, brancher.variables)) {
            if (brancher.kind == Brancher::Kind::random_assign) {
                return {.objection = NoBoard{"an assign brancher picks at random"}};
            }
            found.first_other = found.first_other.value_or(brancher.kind);
        }
    }
    return found;
}

Variables variables_of(const DetectedBoard& board) {
    Variables queens = board.variables;
    for (const auto& row : board.matrix) {
        for (const auto& cell : row) queens.push_back(cell.variable);
    }
    return queens;
}

}  // namespace

std::optional<NoBoard> objection_of_branchers(const Model& model, const DetectedBoard& board) {
    const Enumeration first = enumeration_of(model);
    if (first.objection || decide(model, first.variables, variables_of(board))) {
        return first.objection;
    }
    if (!first.first_other) return NoBoard{"its branchers do not cover every queen"};
    return NoBoard{in_words(*first.first_other) + " runs before every queen is assigned"};
}

std::vector<Variable> enumerated_variables(const Model& model, const DetectedBoard* board) {
    const Variables queens = board != nullptr ? variables_of(*board) : Variables();
    std::vector<Variable> found;
    std::vector<bool> seen;
    for (const Variables* some : enumeration_of(model).variables) {
        if (*some == queens) continue;
        if (seen.empty()) {
            seen.resize(model.variable_count());
            for (const Variable queen : queens) seen[queen] = true;
        }
        for (const Variable x : *some) {
            if (!seen[x] && !model.assigned(x)) found.push_back(x);
            seen[x] = true;
        }
    }
    return found;
}

}  // namespace qs::detail::detect
