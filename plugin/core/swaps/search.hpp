// QS for any model: a local search over the constraints that are understood.
#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <span>
#include <vector>

#include "core/base/method.hpp"
#include "core/model/model.hpp"

namespace qs::detail::swaps {

// One for each decision variable.
using Values = std::vector<int>;
constexpr int no_value = std::numeric_limits<int>::min();

class Search {
public:
    enum class Step {
        running,
        closer,     // Fewer constraints are broken than ever before.
        abandoned,  // A start was given up; the next slice makes another.
        solved,     // values() is ready; the next slice looks for other, or better, ones.
        finished,   // It has nothing to offer on this model, which proves nothing.
    };

    virtual ~Search() = default;

    // Works for a slice, and charges its ticks. The first slices lay the search out.
    virtual Step advance() = 0;

    // They meet all constraints but the opaque ones, and beat the best objective so far. A variable
    // that is better left to propagation, as one in opaque constraints alone is, has no value.
    [[nodiscard]] virtual Values values() const = 0;

    // The latest values were rejected. The suspects are positions among them, and may be none.
    virtual void refuse(std::span<const Index> suspects) = 0;

    // A solution from elsewhere, whose objective is the one to beat from now on.
    virtual void beat(const Values& solution) = 0;

    // How many constraints are broken at the moment.
    [[nodiscard]] virtual std::uint64_t conflicts() const = 0;
};

// The decision variables may be assigned, defined by others or repeated. Unless `start` is empty,
// the search begins from as many of its values as it can keep.
std::unique_ptr<Search> make_search(std::shared_ptr<const Model> model, Variables decisions,
                                    Values start, Context& context);

}  // namespace qs::detail::swaps
