// The board of the queens that the user names, whether or not the constraints confirm it.

#include <algorithm>

#include "core/detect/rows/coverage.hpp"

namespace qs::detail::detect {

Detection detect_named_queens(const Model& model, const Variables& named) {
    if (named.empty()) return NoBoard{};
    Span values{largest_value, -largest_value};
    for (const Variable queen : named) {
        values = {std::min(values.low, model.min(queen)), std::max(values.high, model.max(queen))};
    }
    const std::int64_t n = std::max<std::int64_t>(named.size(), values.high - values.low + 1);
    if (n > largest_plausible_board(named.size())) {
        return NoBoard{"the named queens have far more columns than rows"};
    }

    Variables open;
    Outline outline = outline_of(model, named, values.low, static_cast<Index>(n), open);
    if (open.empty()) return NoBoard{"all the named queens are assigned already"};
    const std::optional<Statement> statement = restate(model, open);
    if (!statement) return NoBoard{"one variable is named for two queens"};
    const Layout layout{{outline.rows.begin(), outline.rows.end()},
                        Numbers(open.size(), -values.low)};
    return assemble(*statement, layout, check_coverage(*statement, layout), std::move(outline));
}

}  // namespace qs::detail::detect
