// Three distinct on an empty board, whose arrays agree position by position. detect_row_variables()
// would find it too, but this one comes in millions of rows, and is found without a look at each.

#include <algorithm>
#include <set>

#include "core/detect/dependents.hpp"
#include "core/detect/split.hpp"

namespace qs::detail::detect {

Detection detect_three_distinct(const Model& model, const Variables& named) {
    const auto& distincts = model.all<Distinct>();
    if (distincts.size() != 3) return NoBoard{};
    const Variables& queens = distincts[0].variables;
    if (queens.size() < 2 || (!named.empty() && named != queens)) return NoBoard{};

    std::set<std::optional<std::int64_t>> steps;
    std::vector<bool> owned(model.constraint_count());
    for (const Distinct& distinct : distincts) {
        if (distinct.variables == queens) steps.insert(distinct.offsets.step());
        owned[distinct.id] = true;
    }
    const Domain first = model.domain(queens[0]);
    if (steps != decltype(steps){-1, 0, 1} ||
        std::int64_t{first[0].max} - first[0].min + 1 != queens.size() ||
        !model.all_have_domain(queens, first[0])) {
        return NoBoard{};
    }
    // Helpers and duals can hold more of the board's own constraints.
    const auto has_helper = [&](const Binary& link) {
        return !model.is_boolean(link.x) && !model.is_boolean(link.y);
    };
    if (!model.all<Inverse>().empty() || std::ranges::any_of(links_of(model), has_helper)) {
        return NoBoard{};
    }

    DetectedBoard board{.form = "three distinct constraints",
                        .size = queens.size(),
                        .variables = queens,
                        .offsets = {first[0].min},
                        .implied = true};
    ConstraintSplit(model, std::move(owned)).write_to(board);
    return board;
}

}  // namespace qs::detail::detect
