// The exact search's innermost tier, for boards small enough to live in a few vector registers.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/base/method.hpp"
#include "core/base/vector_path.hpp"
#include "core/exact/square_lists.hpp"

namespace qs::detail {

class PackedSearch {
public:
    static constexpr Index most_rows = 64;
    static constexpr Index widest_line = 16;

    virtual ~PackedSearch() = default;

    // As Method::advance(); the steps are running, solved and exhausted.
    virtual Step advance() = 0;

    // After Step::solved: the queens, as positions among the squares that were given.
    [[nodiscard]] virtual std::vector<SquareId> queens() const = 0;

    // The share of the search tree that is behind it.
    [[nodiscard]] virtual double done() const = 0;
};

// The squares' rows are numbered below `rows`, their columns from there below 2 * rows, and their
// diagonals from there below `lines`. Each row and column has 2 to widest_line squares, which are
// tried in the order given.
std::unique_ptr<PackedSearch> make_packed_search(std::span<const SquareLines> squares, Index rows,
                                                 LineId lines, Context& context,
                                                 VectorPath path = fastest_vector_path());

}  // namespace qs::detail
